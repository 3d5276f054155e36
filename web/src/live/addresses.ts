// This module guesses what a device's addresses say of its network. A code does not say how large a
// network is, or of what kind.

import { type Address, hostToBytes, isIpv4, isMdnsName } from "./pairing-code";

export type AddressKind = "hidden" | "local" | "mobile" | "public" | "ipv6";

/** Carriers give these to phones: the shared 100.64.0.0/10, and 192.0.0.0/24 for IPv4 over IPv6. */
const MOBILE = /^(100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])|192\.0\.0)\./;
const LOCAL = /^(10|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254)\./;
const IPHONE_HOTSPOT = /^172\.20\.10\.(\d|1[0-5])$/;

export function kindOf({ host }: Address): AddressKind {
  if (isMdnsName(host)) return "hidden";
  if (!isIpv4(host)) return "ipv6";
  if (MOBILE.test(host)) return "mobile";
  return LOCAL.test(host) ? "local" : "public";
}

/** Say whether two devices seem to share a network. Hidden addresses tell nothing. */
export function compareNetworks(
  one: Address[],
  other: Address[],
): "same" | "different" | "unknown" {
  const theirs = networksOf(other);
  if (networksOf(one).some((network) => theirs.includes(network))) return "same";
  const hasIpv4 = (addresses: Address[]) => addresses.some(({ host }) => isIpv4(host));
  return hasIpv4(one) && hasIpv4(other) ? "different" : "unknown";
}

export function seemsOnlyOnMobileData(addresses: Address[]): boolean {
  const kinds = addresses.map(kindOf);
  return kinds.includes("mobile") && !kinds.includes("local");
}

export function seemsOnIphoneHotspot(addresses: Address[]): boolean {
  return addresses.some(({ host }) => IPHONE_HOTSPOT.test(host));
}

function networksOf(addresses: Address[]): string[] {
  return addresses.flatMap((address) => {
    const kind = kindOf(address);
    // Two phones of one carrier are not on one network.
    if (kind === "hidden" || kind === "mobile") return [];
    const bytes = hostToBytes(address.host);
    if (kind === "ipv6") return bytes.slice(0, 8).join(":");
    return bytes.slice(0, bytes[0] === 192 ? 3 : 2).join(".");
  });
}
