// A pairing code: the little that one device must know to reach another. See docs/live-table.md.

export interface Address {
  /** IPv4, IPv6, or the mDNS name behind which a browser hides either. */
  host: string;
  port: number;
}

export interface Code {
  kind: "offer" | "answer";
  /** The offer's number, which its answer repeats. */
  id: number;
  name: string;
  password: string;
  /** SHA-256, in hexadecimal. */
  fingerprint: string;
  addresses: Address[];
}

/** Its message is for the player. */
export class Trouble extends Error {}

const FORMAT = "1";
const MOST_ADDRESSES = 6;
const [IPV4, NAME, IPV6] = [0, 1, 2];
const ICE_WORD = /^[A-Za-z0-9+/]{4,255}$/;

const NOT_A_CODE = "That is not a code for a live table.";
const DAMAGED = "That code is cut short or damaged. Scan it, or copy the whole of it, again.";
const OTHER_FORMAT = "That code is from another version of Sixfold. Update both devices.";
const WRONG_WAY = {
  offer: "That is a player's code. Scan the one on the GM's screen.",
  answer: "That is a GM's code. Scan the one that the player's phone shows in return.",
};

export const isIpv4 = (host: string) => /^\d+(\.\d+){3}$/.test(host);
export const isName = (host: string) =>
  /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.local$/.test(host);
const isIpv6 = (host: string) => /^[\da-f]*(:[\da-f]*){2,7}$/.test(host);
const familyOf = ({ host }: Address) => [isIpv4, isName, isIpv6].findIndex((is) => is(host));

export function newId(): number {
  return toNumber([...crypto.getRandomValues(new Uint8Array(3))]);
}

/** A link's fragment. */
export function writeCode(code: Code): string {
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
      ...packed(each.host),
      ...toBytes(each.port, 2),
    ]),
  ];
  const base64 = btoa(String.fromCharCode(...bytes, ...toBytes(checksum(bytes), 3)));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#t${FORMAT}${code.kind[0]}${text}`;
}

/** Finds the code in `text`, or throws a Trouble. */
export function readCode(text: string, kind: Code["kind"]): Code {
  const [, format, letter, body = ""] =
    /#t(\d+)([a-z]?)([\w-]{0,1000})/.exec(text.replace(/[\r\n]/g, "")) ?? [];
  if (!format) throw new Trouble(NOT_A_CODE);
  if (format !== FORMAT) throw new Trouble(OTHER_FORMAT);
  if (body.length % 4 === 1) throw new Trouble(DAMAGED);
  const plain = atob(body.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Array.from(plain, (each) => each.charCodeAt(0));
  if (toNumber(bytes.splice(-3)) !== checksum(bytes)) throw new Trouble(DAMAGED);
  if (letter !== kind[0]) throw new Trouble(WRONG_WAY[kind]);

  const take = (count: number) => {
    if (bytes.length < count) throw new Trouble(DAMAGED);
    return bytes.splice(0, count);
  };
  // These go into a session description, where a line break would begin a line of its own.
  const word = () => {
    const found = String.fromCharCode(...take(toNumber(take(1))));
    if (!ICE_WORD.test(found)) throw new Trouble(DAMAGED);
    return found;
  };
  const [id, name, password, fingerprint] = [toNumber(take(3)), word(), word(), toHex(take(32))];
  const addresses: Address[] = [];
  while (bytes.length) {
    const family = toNumber(take(1));
    if (family > IPV6 || addresses.length === MOST_ADDRESSES) throw new Trouble(DAMAGED);
    const host = unpacked(family, take(family === IPV4 ? 4 : 16));
    addresses.push({ host, port: toNumber(take(2)) });
  }
  return { kind, id, name, password, fingerprint, addresses };
}

function packed(host: string): number[] {
  if (isIpv4(host)) return host.split(".").map(Number);
  if (isName(host)) return fromHex(host.replace(/-|\.local/g, ""));
  const [front = "", back = ""] = host
    .split("::")
    .map((half) => half.replace(/[^:]+/g, (group) => group.padStart(4, "0")).replaceAll(":", ""));
  return fromHex(front + back.padStart(32 - front.length, "0"));
}

function unpacked(family: number, bytes: number[]): string {
  if (family === IPV4) return bytes.join(".");
  const hex = toHex(bytes);
  if (family === NAME) return hex.replace(/(.{8})(.{4})(.{4})(.{4})(.+)/, "$1-$2-$3-$4-$5.local");
  return hex.replace(/.{4}(?!$)/g, "$&:");
}

/** FNV-1a, cut to three bytes. */
function checksum(bytes: number[]): number {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 8;
}

const toNumber = (bytes: number[]) => bytes.reduce((sum, byte) => sum * 256 + byte, 0);
const toBytes = (value: number, count: number) =>
  fromHex(value.toString(16).padStart(2 * count, "0"));
const toHex = (bytes: number[]) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (hex: string) => (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
