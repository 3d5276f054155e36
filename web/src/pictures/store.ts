// Pictures in a database of their own, so that a launch reads none and no save shares their fate.
import { signal } from "@preact/signals";
import { delMany, get, promisifyRequest, set } from "idb-keyval";
import { openDatabase } from "../storage/database";
import { hashOf } from "./hash";

export type Bytes = Uint8Array<ArrayBuffer>;

export const MOST_BYTES = 1_000_000;
/** The saves' safety copy has the same allowance, and pictures must not take the last of it. */
const LEFT_FOR_SAVES = 10_000_000;
export const JPEG = "image/jpeg";

const FULL = "This device has no room for the picture. Free some under Storage, in the menu.";
const REFUSED = "This browser would not store the picture.";

/** Counts what has been stored, so that whatever was missing is looked for again. */
export const arrivals = signal(0);

/** What a live table has to say of pictures that are not here yet. */
export const awaited = signal<Record<string, string>>({});

const database = openDatabase("sixfold-pictures", "pictures");

/** Bytes, because Safari's private windows refuse to store a Blob. */
export function read(hash: string): Promise<Bytes | undefined> {
  return get<Bytes>(hash, database).catch(() => undefined);
}

export function has(hash: string): Promise<boolean> {
  const count = database("readonly", (store) => promisifyRequest(store.count(hash)));
  return count.then(Boolean, () => false);
}

async function roomLeft(): Promise<number> {
  try {
    const { quota = Infinity, usage = 0 } = await navigator.storage.estimate();
    return quota - usage;
  } catch {
    return Infinity; // Plain http and Safari 16 do not say.
  }
}

/** Gives the hash. What it throws can be shown. */
export async function keep(bytes: Bytes): Promise<string> {
  const hash = hashOf(bytes);
  if (await has(hash)) return hash;
  if ((await roomLeft()) < bytes.length + LEFT_FOR_SAVES) throw new Error(FULL);
  try {
    await set(hash, bytes, database);
  } catch (error) {
    throw new Error((error as Error | null)?.name === "QuotaExceededError" ? FULL : REFUSED);
  }
  arrivals.value++;
  return hash;
}

/** For what comes from a file or another device. */
export function isWhole(hash: string, bytes: Bytes): boolean {
  const jpeg = bytes[0] === 0xff && bytes[1] === 0xd8;
  return jpeg && bytes.length <= MOST_BYTES && hashOf(bytes) === hash;
}

export function sizes(): Promise<Map<string, number>> {
  return database("readonly", async (store) => {
    const found = new Map<string, number>();
    const walk = store.openCursor();
    walk.onsuccess = () => {
      if (walk.result) found.set(String(walk.result.key), walk.result.value.length);
      walk.result?.continue();
    };
    await promisifyRequest(store.transaction);
    return found;
  });
}

export function discard(hashes: string[]): Promise<void> {
  return delMany(hashes, database);
}
