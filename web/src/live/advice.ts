// This module words the advice for two devices that cannot reach each other.

import { compareNetworks, kindOf, seemsOnIphoneHotspot, seemsOnlyOnMobileData } from "./addresses";
import type { Address } from "./pairing-code";

// WebKit offers only the network of its default route, which on an iPhone that is the hotspot is
// mobile data. Android may prefer mobile data to a Wi-Fi that has no internet.
const NETWORKS = "a router, an Android hotspot, or the hotspot of an iPhone that is not playing";
const USE_ONE_NETWORK = `Put everyone on ${NETWORKS}, and turn mobile data off.`;

export const NO_WEBRTC =
  "This browser has no WebRTC, which a live table needs. Turn that on, or use another browser. " +
  "You can still play here, and pass heroes by link.";
export const NO_NETWORK = `This device is on no network. Join ${NETWORKS}.`;
export const LOCAL_NETWORK_ACCESS = "In Chrome, allow this site Local Network Access.";

/** Return advice on why the devices that offer these addresses may not reach each other. */
export function likelyCause(one: Address[], other: Address[]): string {
  const networks = compareNetworks(one, other);
  if (networks === "different" && [one, other].some(seemsOnIphoneHotspot)) {
    return `Only one device seems to be on an iPhone's hotspot. That iPhone itself probably cannot play. ${USE_ONE_NETWORK}`;
  }
  if (networks !== "same" && [one, other].some(seemsOnlyOnMobileData)) {
    return `A device seems to be on mobile data or a VPN. ${USE_ONE_NETWORK}`;
  }
  if (networks === "different") {
    return `The two devices seem to be on different networks. ${USE_ONE_NETWORK}`;
  }
  if ([...one, ...other].every((address) => kindOf(address) === "hidden")) {
    return `Without the camera, browsers hide their addresses, and this network may not find them. Allow the camera on either device. ${USE_ONE_NETWORK}`;
  }
  const elsewhere = networks === "same" ? "" : ", or they are on different ones";
  return `The Wi-Fi may keep its devices apart, as guest networks do${elsewhere}. ${USE_ONE_NETWORK} ${LOCAL_NETWORK_ACCESS}`;
}
