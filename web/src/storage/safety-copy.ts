// This module keeps the safety copy in IndexedDB. It takes a batch in one transaction, so it is
// always whole.

import { signal } from "@preact/signals";
import { entries, promisifyRequest } from "idb-keyval";
import { openDatabase } from "./database";
import { savesInMemory } from "./in-memory";
import { AHEAD, SAVES, WRITER, type Write } from "./keys";
import { localIsCurrent } from "./local-storage";
import { stepDown, stillPlaying, tabId } from "./tab-lock";

const database = openDatabase("sixfold", "copy");

/** This is true if the copy could be read, and took the last batch. */
export const copyIsCurrent = signal(false);

/** A copy that Python has not read may be the only one left of some save, so it is left alone. */
let inUse = false;
/** The copy held this tab id after we wrote ours. It is an older one if that write failed. */
let tabIdSeen: unknown;
const pending = new Map<string, Write>();

/**
 * Return the copy's saves, or undefined if it is refused. This may never resolve, since a request
 * to open a database can go unanswered.
 */
export async function readCopy(): Promise<Map<string, string> | undefined> {
  // The tab id has a transaction of its own, so that a copy on a full disk can still be read.
  writeTabId().catch(() => {});
  const found = await readAll().catch(() => undefined);
  if (!found) return undefined;
  tabIdSeen = found.find(([key]) => key === WRITER)?.[1];
  return new Map(
    found
      .filter(([key]) => String(key).startsWith(SAVES))
      .map(([key, value]) => [String(key).slice(SAVES.length), String(value)]),
  );
}

/** Record whether Python has read the copy, which is written to only from then on. */
export function setCopyInUse(read: boolean): void {
  inUse = copyIsCurrent.value = read;
}

/** Write a batch. Resolve once the browser has been told to commit it, or has refused it. */
export function writeCopy(writes: Write[]): Promise<void> {
  if (!inUse) return Promise.resolve();
  for (const write of writes) pending.set(write[0], write);
  if (pending.size === 0) return Promise.resolve();
  return new Promise((handedOver) => {
    database("readwrite", (store) => writePending(store, handedOver))
      .then(
        () => (copyIsCurrent.value = stillPlaying() || pending.size === 0),
        () => (copyIsCurrent.value = false),
      )
      .then(() => handedOver());
  });
}

/** Write all that is pending in one transaction, unless another tab has taken over. */
async function writePending(store: IDBObjectStore, handedOver: () => void): Promise<void> {
  const found = await promisifyRequest(store.get(WRITER));
  if (found !== undefined && found !== tabIdSeen && found !== tabId) return stepDown();
  if (found === undefined) {
    // The copy was emptied under this page, and a head is no use without its parts.
    for (const [key, value] of savesInMemory) pending.set(key, [key, value]);
  }
  const batch = [...pending.values()];
  try {
    if (found !== tabId) store.put(tabId, WRITER);
    if (localIsCurrent.peek()) store.delete(AHEAD);
    else store.put("yes", AHEAD);
    for (const [key, value] of batch) {
      if (value === null) store.delete(SAVES + key);
      else store.put(value, SAVES + key);
    }
    // Otherwise the commit waits until this page, which is busy drawing, has heard of each write.
    store.transaction.commit();
  } catch (error) {
    store.transaction.abort(); // Otherwise the accepted part would be committed.
    throw error;
  }
  handedOver();
  await promisifyRequest(store.transaction);
  for (const write of batch) if (pending.get(write[0]) === write) pending.delete(write[0]);
}

async function writeTabId(): Promise<void> {
  await database("readwrite", (store) => {
    if (stillPlaying()) store.put(tabId, WRITER);
    return promisifyRequest(store.transaction);
  });
}

async function readAll(): Promise<[IDBValidKey, unknown][]> {
  return entries(database);
}
