// This module stores drafts. IndexedDB has them all, and outlasts a kill. localStorage has the
// newest short ones too, since it can be read before the first paint and written as the page goes.

import { delMany, entries, set } from "idb-keyval";
import type { Values } from "../../protocol";
import { loadShellValue, saveShellValue, tabRole } from "../../storage";
import { openDatabase } from "../../storage/database";
import { forgetDockDrafts, readDockDrafts } from "./migrations";

export interface DraftParts {
  values: Values;
  typed: Values;
  last: Values;
}

export interface StoredDraft {
  at: number;
  parts: DraftParts;
}

/** Drafts may take this many characters of localStorage. The saves have the rest. */
const ROOM = { each: 25_000, all: 50_000 };
/** A paste or a file of more characters than this lasts only while the app is open. */
const LONGEST = 5_000_000;
/** Older drafts than these are dropped, since their pages may be long gone. */
const MOST_DRAFTS = 200;
/** An emptied draft is stored for a while, to overrule a stale copy in the other store. */
const BLANK_MS = 7 * 24 * 60 * 60 * 1000;

const database = openDatabase("sixfold-drafts", "drafts");
const changed = new Set<string>();

/** Return the drafts that localStorage has. */
export function readLocalDrafts(): Map<string, StoredDraft> {
  return new Map([
    ...readDockDrafts(),
    ...(loadShellValue<[string, StoredDraft][]>("typing") ?? []),
  ]);
}

/** Return the drafts that IndexedDB has, and delete those that are too old. */
export async function readAllDrafts(): Promise<[string, StoredDraft][]> {
  try {
    const all = newestFirst(await entries<string, StoredDraft>(database));
    const written = all.filter(([, each]) => !isBlank(each));
    const old = all.filter(([, each]) => isBlank(each) && Date.now() - each.at > BLANK_MS);
    const dropped = [...old, ...written.slice(MOST_DRAFTS)].map(([address]) => address);
    if (dropped.length) await delMany(dropped, database);
    return all.filter(([address]) => !dropped.includes(address));
  } catch {
    return []; // The banner about saving says when storage is refused.
  }
}

/** Store a draft a microtask from now, so that all that one tap changes is written once. */
export function storeDraft(address: string, saved: Map<string, StoredDraft>): void {
  if (!changed.size) queueMicrotask(() => flush(saved));
  changed.add(address);
}

function flush(saved: Map<string, StoredDraft>): void {
  const fresh = [...saved].filter(([address]) => changed.has(address));
  changed.clear();
  if (tabRole.peek() === "elsewhere") return;
  for (const [address, each] of fresh) put(address, each).catch(() => {});
  saveShellValue("typing", newestThatFit(saved));
  forgetDockDrafts();
}

/** Return the newest drafts that are short enough for localStorage. */
function newestThatFit(saved: Map<string, StoredDraft>): [string, StoredDraft][] {
  let room = ROOM.all;
  return newestFirst([...saved]).filter(([address, each]) => {
    const length = address.length + lengthOf(each);
    if (length > Math.min(ROOM.each, room)) return false;
    room -= length;
    return true;
  });
}

async function put(address: string, each: StoredDraft): Promise<void> {
  const blank = { at: each.at, parts: { values: {}, typed: {}, last: {} } };
  await set(address, lengthOf(each) > LONGEST ? blank : each, database);
}

const lengths = new WeakMap<StoredDraft, number>();

function lengthOf(each: StoredDraft): number {
  const length = lengths.get(each) ?? JSON.stringify(each).length;
  lengths.set(each, length);
  return length;
}

function newestFirst(all: [string, StoredDraft][]): [string, StoredDraft][] {
  return all.sort(([, one], [, other]) => other.at - one.at);
}

function isBlank({ parts }: StoredDraft): boolean {
  return Object.values(parts).every((part) => Object.keys(part).length === 0);
}
