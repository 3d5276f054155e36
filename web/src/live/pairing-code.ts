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

/** So many phones can answer one code. Each more makes the QR codes finer. */
export const CONNECTIONS_IN_A_CODE = 6;

const FORMAT = "2";
const MOST_ADDRESSES = 6;
const [IPV4, MDNS] = [0, 1];
/** In place of a family, this and the numbers above it stand for the code's earlier hosts. */
const FIRST_REPEAT = 3;
const SHORTEST_ICE_WORD = 4;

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

/** Return connections as the fragment of a link. They share a kind, an id and a fingerprint. */
export function writeCode(...connections: PairingCode[]): string {
  const code = connections[0] as PairingCode;
  const hosts: string[] = [];
  const addressBytes = (address: Address) => {
    const port = toBytes(address.port, 2);
    if (hosts.includes(address.host)) return [FIRST_REPEAT + hosts.indexOf(address.host), ...port];
    hosts.push(address.host);
    return [familyOf(address), ...hostToBytes(address.host), ...port];
  };
  const bytes = [...toBytes(code.id, 3), ...fromHex(code.fingerprint)];
  for (const connection of connections) {
    const addresses = connection.addresses
      .filter((address) => familyOf(address) >= 0)
      .sort((one, other) => familyOf(one) - familyOf(other))
      .slice(0, MOST_ADDRESSES);
    bytes.push(...wordToBytes(connection.name), ...wordToBytes(connection.password));
    bytes.push(addresses.length, ...addresses.flatMap(addressBytes));
  }
  const base64 = btoa(String.fromCharCode(...bytes, ...toBytes(checksum(bytes), 3)));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#t${FORMAT}${code.kind[0]}${text}`;
}

/** Find the code of one connection in `text`, or throw a `PairingError`. */
export function readCode(text: string, kind: PairingCode["kind"]): PairingCode {
  return readConnections(text, kind)[0] as PairingCode;
}

/** Find the code in `text` and return its connections, or throw a `PairingError`. */
export function readConnections(text: string, kind: PairingCode["kind"]): PairingCode[] {
  const [, format, letter, body = ""] =
    /#t(\d+)([a-z]?)([\w-]{0,2000})/.exec(text.replace(/[\r\n]/g, "")) ?? [];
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
  // These go into a session description. Being Base64, they cannot hold a line break.
  const word = () => {
    const length = toNumber(take(1));
    if (length < SHORTEST_ICE_WORD) throw new PairingError(DAMAGED);
    return btoa(String.fromCharCode(...take(3 * Math.ceil(length / 4)))).slice(0, length);
  };
  const hosts: string[] = [];
  const address = (): Address => {
    const family = toNumber(take(1));
    const isNew = family < FIRST_REPEAT;
    if (isNew) hosts.push(hostFromBytes(family, take(family === IPV4 ? 4 : 16)));
    const host = isNew ? hosts.at(-1) : hosts[family - FIRST_REPEAT];
    if (!host) throw new PairingError(DAMAGED);
    return { host, port: toNumber(take(2)) };
  };
  const id = toNumber(take(3));
  const fingerprint = toHex(take(32));
  const connections: PairingCode[] = [];
  do {
    const [name, password, count] = [word(), word(), toNumber(take(1))];
    if (count > MOST_ADDRESSES || connections.length === CONNECTIONS_IN_A_CODE) {
      throw new PairingError(DAMAGED);
    }
    const addresses = Array.from({ length: count }, address);
    connections.push({ kind, id, name, password, fingerprint, addresses });
  } while (bytes.length);
  return connections;
}

/** Pack an ICE name or password, whose letters are those of Base64, behind its length. */
function wordToBytes(word: string): number[] {
  const packed = atob(word.padEnd(4 * Math.ceil(word.length / 4), "A"));
  return [word.length, ...Array.from(packed, (each) => each.charCodeAt(0))];
}

export function hostToBytes(host: string): number[] {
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
