// This module puts addresses and browsers into words that are safe to pass on.

import { type AddressKind, kindOf } from "../addresses";
import type { Address } from "../pairing-code";

export type Fact = [name: string, value: string];

const KINDS: Record<AddressKind, string> = {
  local: "a real address",
  hidden: "a hidden address (mDNS)",
  mobile: "an address that is likely mobile data",
  public: "a public address",
  ipv6: "an IPv6 address",
};

/** The first that matches is right, since each browser also names those that it descends from. */
const BROWSERS: [string, RegExp][] = [
  ["Edge", /Edg(?:A|iOS)?\/(\d{1,3})/],
  ["Samsung Internet", /SamsungBrowser\/(\d{1,3})/],
  ["Firefox", /(?:Firefox|FxiOS)\/(\d{1,3})/],
  ["Chrome", /(?:Chrome|CriOS)\/(\d{1,3})/],
  ["Safari", /Version\/(\d{1,3}(?:\.\d{1,2})?)/],
  ["WebKit", /AppleWebKit\/(\d{1,3})/],
];
/** An iPad calls itself a Mac, and an Android tablet may call itself Linux. */
const SYSTEMS: [string, RegExp][] = [
  ["iPhone", /iPhone/],
  ["iPad", /iPad/],
  ["Android", /Android/],
  ["Mac or iPad", /Macintosh/],
  ["Windows", /Windows/],
  ["ChromeOS", /CrOS/],
  ["Linux", /Linux/],
];

/** Name an address's kind. Only one that means nothing outside the room is given in full. */
export function describeAddress(address: Address): string {
  const kind = kindOf(address);
  return kind === "local" ? `${KINDS.local} (${address.host})` : KINDS[kind];
}

export function describeAddresses(addresses: Address[]): string {
  const text = [...new Set(addresses.map(describeAddress))].join(", ") || "no address";
  return text.replace(/^./, (first) => first.toUpperCase());
}

/** Name a browser and its system. Nothing but digits is copied from the user agent. */
export function nameBrowser(userAgent: string): string {
  const browser = BROWSERS.find(([, pattern]) => pattern.test(userAgent));
  const system = SYSTEMS.find(([, pattern]) => pattern.test(userAgent));
  const name = browser ? `${browser[0]} ${browser[1].exec(userAgent)?.[1]}` : "An unknown browser";
  return system ? `${name} on ${system[0]}` : name;
}

export function timeOfDay(at: number): string {
  return new Date(at).toTimeString().slice(0, 8);
}
