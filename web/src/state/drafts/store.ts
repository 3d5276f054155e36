// Where drafts are stored. IndexedDB has them all, and outlasts a kill. localStorage has the newest
// short ones too, since it can be read before the first paint and written as the page goes.
import { delMany, entries, set } from "idb-keyval";
import type { Values } from "../../protocol";
import { forget, recall, remember, tab } from "../../storage";
import { databaseCalled } from "../../storage/database";

export interface Parts {
  values: Values;
  typed: Values;
  last: Values;
}

export interface Saved {
  at: number;
  parts: Parts;
}

/** In characters. The saves have the rest of localStorage. */
const ROOM = { each: 25_000, all: 50_000 };
/** In characters. A longer paste or file lasts only while the app is open. */
const LONGEST = 5_000_000;
/** The drafts of pages that are gone must go in time. */
const MOST_DRAFTS = 200;
/** An emptied draft is stored for a while, to overrule a stale copy in the other store. */
const BLANK_MS = 7 * 24 * 60 * 60 * 1000;

const database = databaseCalled("sixfold-drafts", "drafts");
const changed = new Set<string>();

export function readAtOnce(): Map<string, Saved> {
  return new Map([...fromDocks(), ...(recall<[string, Saved][]>("typing") ?? [])]);
}

export async function readAll(): Promise<[string, Saved][]> {
  try {
    const all = newestFirst(await entries<string, Saved>(database));
    const written = all.filter(([, each]) => !isBlank(each));
    const old = all.filter(([, each]) => isBlank(each) && Date.now() - each.at > BLANK_MS);
    const dropped = [...old, ...written.slice(MOST_DRAFTS)].map(([address]) => address);
    if (dropped.length) await delMany(dropped, database);
    return all.filter(([address]) => !dropped.includes(address));
  } catch {
    return []; // The banner about saving says when storage is refused.
  }
}

/** A microtask later, so that all that one tap changes is written once. */
export function write(address: string, saved: Map<string, Saved>): void {
  if (!changed.size) queueMicrotask(() => flush(saved));
  changed.add(address);
}

function flush(saved: Map<string, Saved>): void {
  const fresh = [...saved].filter(([address]) => changed.has(address));
  changed.clear();
  if (tab.peek() === "elsewhere") return;
  for (const [address, each] of fresh) put(address, each).catch(() => {});
  let room = ROOM.all;
  const short = newestFirst([...saved]).filter(([address, each]) => {
    const length = address.length + lengthOf(each);
    if (length > Math.min(ROOM.each, room)) return false;
    room -= length;
    return true;
  });
  remember("typing", short);
  forget("drafts");
}

async function put(address: string, each: Saved): Promise<void> {
  const blank = { at: each.at, parts: { values: {}, typed: {}, last: {} } };
  await set(address, lengthOf(each) > LONGEST ? blank : each, database);
}

const lengths = new WeakMap<Saved, number>();

function lengthOf(each: Saved): number {
  const length = lengths.get(each) ?? JSON.stringify(each).length;
  lengths.set(each, length);
  return length;
}

function newestFirst(all: [string, Saved][]): [string, Saved][] {
  return all.sort(([, one], [, other]) => other.at - one.at);
}

function isBlank({ parts }: Saved): boolean {
  return Object.values(parts).every((part) => Object.keys(part).length === 0);
}

export function addressOf(campaign: string, seat: string, page: string, about = ""): string {
  return [campaign, seat, page, about].join("/");
}

export function isOf(address: string, save: string): boolean {
  return address.startsWith(`${save}/`) || address.includes(`["${save}`);
}

type Dock = { values: Values; last: Values; kept: string[]; text: string; secret: boolean };

/** The first release stored the three docks alone, under a key of their own. */
function fromDocks(): [string, Saved][] {
  return (recall<[string, Record<string, Dock>][]>("drafts") ?? []).flatMap(([campaign, docks]) =>
    Object.entries(docks).map(([name, { values, last, ...typed }]): [string, Saved] => [
      addressOf(
        campaign,
        name === "gm" ? "gm" : "player",
        name === "oracle" ? "oracle-dock" : "dock",
      ),
      { at: 0, parts: { values, typed, last } },
    ]),
  );
}
