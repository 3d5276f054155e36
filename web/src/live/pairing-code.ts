// This module writes and reads a pairing code, which holds the little that one device must know to
// reach another. See docs/live-table.md.

export interface Address {
  /** This is IPv4, IPv6, or the mDNS name behind which a browser hides either. */
  host: string;
  port: number;
}

export interface PairingCode {
  kind: "offer" | "answer";
  /** This is the offer's number, which its answer repeats. */
  id: number;
  name: string;
  password: string;
  /** This is a SHA-256, in hexadecimal. */
  fingerprint: string;
  addresses: Address[];
}

/** A `PairingError` has a message that is meant for the player. */
export class PairingError extends Error {}

const FORMAT = "1";
const MOST_ADDRESSES = 6;
const [IPV4, MDNS, IPV6] = [0, 1, 2];
const ICE_WORD = /^[A-Za-z0-9+/]{4,255}$/;

const NOT_A_CODE = "That is not a code for a live table.";
const DAMAGED = "That code is cut short or damaged. Scan it, or copy the whole of it, again.";
const OTHER_FORMAT = "That code is from another version of Sixfold. Update both devices.";
const WRONG_WAY = {
  offer: "That is a player's code. Scan the one on the GM's screen.",
  answer: "That is a GM's code. Scan the one that the player's phone shows in return.",
};

export const isIpv4 = (host: string) => /^\d+(\.\d+){3}$/.test(host);
export const isMdnsName = (host: string) =>
  /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.local$/.test(host);
const isIpv6 = (host: string) => /^[\da-f]*(:[\da-f]*){2,7}$/.test(host);
const familyOf = ({ host }: Address) => [isIpv4, isMdnsName, isIpv6].findIndex((is) => is(host));

export function newId(): number {
  return toNumber([...crypto.getRandomValues(new Uint8Array(3))]);
}

/** Return the code as the fragment of a link. */
export function writeCode(code: PairingCode): string {
  const word = (text: string) => [text.length, ...new TextEncoder().encode(text)];
  const addresses = code.addresses
    .filter((address) => familyOf(address) >= 0)
    .sort((one, other) => familyOf(one) - familyOf(other))
    .slice(0, MOST_ADDRESSES);
  const bytes = [
    ...toBytes(code.id, 3),
    ...word(code.name),
    ...word(code.password),
    ...fromHex(code.fingerprint),
    ...addresses.flatMap((each) => [
      familyOf(each),
      ...hostToBytes(each.host),
      ...toBytes(each.port, 2),
    ]),
  ];
  const base64 = btoa(String.fromCharCode(...bytes, ...toBytes(checksum(bytes), 3)));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#t${FORMAT}${code.kind[0]}${text}`;
}

/** Find the code in `text`, or throw a `PairingError`. */
export function readCode(text: string, kind: PairingCode["kind"]): PairingCode {
  const [, format, letter, body = ""] =
    /#t(\d+)([a-z]?)([\w-]{0,1000})/.exec(text.replace(/[\r\n]/g, "")) ?? [];
  if (!format) throw new PairingError(NOT_A_CODE);
  if (format !== FORMAT) throw new PairingError(OTHER_FORMAT);
  if (body.length % 4 === 1) throw new PairingError(DAMAGED);
  const plain = atob(body.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Array.from(plain, (each) => each.charCodeAt(0));
  if (toNumber(bytes.splice(-3)) !== checksum(bytes)) throw new PairingError(DAMAGED);
  if (letter !== kind[0]) throw new PairingError(WRONG_WAY[kind]);

  const take = (count: number) => {
    if (bytes.length < count) throw new PairingError(DAMAGED);
    return bytes.splice(0, count);
  };
  // These go into a session description, where a line break would begin a line of its own.
  const word = () => {
    const found = String.fromCharCode(...take(toNumber(take(1))));
    if (!ICE_WORD.test(found)) throw new PairingError(DAMAGED);
    return found;
  };
  const id = toNumber(take(3));
  const name = word();
  const password = word();
  const fingerprint = toHex(take(32));
  const addresses: Address[] = [];
  while (bytes.length) {
    const family = toNumber(take(1));
    if (family > IPV6 || addresses.length === MOST_ADDRESSES) throw new PairingError(DAMAGED);
    const host = hostFromBytes(family, take(family === IPV4 ? 4 : 16));
    addresses.push({ host, port: toNumber(take(2)) });
  }
  return { kind, id, name, password, fingerprint, addresses };
}

function hostToBytes(host: string): number[] {
  if (isIpv4(host)) return host.split(".").map(Number);
  if (isMdnsName(host)) return fromHex(host.replace(/-|\.local/g, ""));
  const [front = "", back = ""] = host
    .split("::")
    .map((half) => half.replace(/[^:]+/g, (group) => group.padStart(4, "0")).replaceAll(":", ""));
  return fromHex(front + back.padStart(32 - front.length, "0"));
}

function hostFromBytes(family: number, bytes: number[]): string {
  if (family === IPV4) return bytes.join(".");
  const hex = toHex(bytes);
  if (family === MDNS) return hex.replace(/(.{8})(.{4})(.{4})(.{4})(.+)/, "$1-$2-$3-$4-$5.local");
  return hex.replace(/.{4}(?!$)/g, "$&:");
}

/** Return the FNV-1a hash, cut to three bytes. */
function checksum(bytes: number[]): number {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 8;
}

const toNumber = (bytes: number[]) => bytes.reduce((sum, byte) => sum * 256 + byte, 0);
const toBytes = (value: number, count: number) =>
  fromHex(value.toString(16).padStart(2 * count, "0"));
const toHex = (bytes: number[]) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (hex: string) => (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
