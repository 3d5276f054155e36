/** The safety copy in IndexedDB. It takes a batch in one transaction, so it is always whole. */

import { signal } from "@preact/signals";
import { entries, promisifyRequest } from "idb-keyval";
import { databaseCalled } from "./database";
import { everything } from "./in-memory";
import { AHEAD, SAVES, WRITER, type Write } from "./keys";
import { localFollows } from "./local-storage";
import { mark, stepDown, stillPlaying } from "./tab-lock";

const database = databaseCalled("sixfold", "copy");

/** Whether the copy could be read, and took the last batch. */
export const copyFollows = signal(false);

/** A copy that Python has not read may be the only one left of some save, so it is left alone. */
let inUse = false;
/** The mark that the copy held after we wrote ours: an older one, if that write failed. */
let markSeen: unknown;
const owed = new Map<string, Write>();

/** Undefined when the copy is refused. A request to open a database can go unanswered for ever. */
export async function readCopy(): Promise<Map<string, string> | undefined> {
  // The mark has a transaction of its own, so that a copy on a full disk can still be read.
  leaveMark().catch(() => {});
  const found = await readAll().catch(() => undefined);
  if (!found) return undefined;
  markSeen = found.find(([key]) => key === WRITER)?.[1];
  return new Map(
    found
      .filter(([key]) => String(key).startsWith(SAVES))
      .map(([key, value]) => [String(key).slice(SAVES.length), String(value)]),
  );
}

/** Says whether Python has read the copy, which is written to only from then on. */
export function setCopyInUse(read: boolean): void {
  inUse = copyFollows.value = read;
}

/** Resolves once the browser has the whole batch and the word to commit it, or has refused it. */
export function writeCopy(writes: Write[]): Promise<void> {
  if (!inUse) return Promise.resolve();
  for (const write of writes) owed.set(write[0], write);
  if (owed.size === 0) return Promise.resolve();
  return new Promise((handedOver) => {
    database("readwrite", (store) => pay(store, handedOver))
      .then(
        () => (copyFollows.value = stillPlaying() || owed.size === 0),
        () => (copyFollows.value = false),
      )
      .then(() => handedOver());
  });
}

async function pay(store: IDBObjectStore, handedOver: () => void): Promise<void> {
  const found = await promisifyRequest(store.get(WRITER));
  if (found !== undefined && found !== markSeen && found !== mark) return stepDown();
  if (found === undefined) {
    // The copy was emptied under this page, and a head is no use without its parts.
    for (const [key, value] of everything) owed.set(key, [key, value]);
  }
  const batch = [...owed.values()];
  try {
    if (found !== mark) store.put(mark, WRITER);
    if (localFollows.peek()) store.delete(AHEAD);
    else store.put("yes", AHEAD);
    for (const [key, value] of batch) {
      if (value === null) store.delete(SAVES + key);
      else store.put(value, SAVES + key);
    }
    // Otherwise the commit waits until this page, which is busy drawing, has heard of each write.
    store.transaction.commit();
  } catch (error) {
    store.transaction.abort(); // Or the part that was accepted would be committed.
    throw error;
  }
  handedOver();
  await promisifyRequest(store.transaction);
  for (const write of batch) if (owed.get(write[0]) === write) owed.delete(write[0]);
}

async function leaveMark(): Promise<void> {
  await database("readwrite", (store) => {
    if (stillPlaying()) store.put(mark, WRITER);
    return promisifyRequest(store.transaction);
  });
}

async function readAll(): Promise<[IDBValidKey, unknown][]> {
  return entries(database);
}
