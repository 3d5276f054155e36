// This module keeps pictures in a database of their own, so that a launch reads none and no save
// shares their fate.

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

/** This counts the pictures stored, so that whatever was missing is looked for again. */
export const storedCount = signal(0);

/** This holds what a live table has to say of each picture that is not here yet. */
export const transferStatus = signal<Record<string, string>>({});

const database = openDatabase("sixfold-pictures", "pictures");

/** Return a picture's bytes. They are not a Blob, because Safari's private windows refuse one. */
export function readPicture(hash: string): Promise<Bytes | undefined> {
  return get<Bytes>(hash, database).catch(() => undefined);
}

export function hasPicture(hash: string): Promise<boolean> {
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

/** Store a picture, and return its hash. An error's message can be shown. */
export async function storePicture(bytes: Bytes): Promise<string> {
  const hash = hashOf(bytes);
  if (await hasPicture(hash)) return hash;
  if ((await roomLeft()) < bytes.length + LEFT_FOR_SAVES) throw new Error(FULL);
  try {
    await set(hash, bytes, database);
  } catch (error) {
    throw new Error((error as Error | null)?.name === "QuotaExceededError" ? FULL : REFUSED);
  }
  storedCount.value++;
  return hash;
}

/** Say whether bytes from a file or another device are the JPEG that the hash names. */
export function isIntact(hash: string, bytes: Bytes): boolean {
  const jpeg = bytes[0] === 0xff && bytes[1] === 0xd8;
  return jpeg && bytes.length <= MOST_BYTES && hashOf(bytes) === hash;
}

/** Return the size of every stored picture, by its hash. */
export function pictureSizes(): Promise<Map<string, number>> {
  return database("readonly", async (store) => {
    const found = new Map<string, number>();
    const cursor = store.openCursor();
    cursor.onsuccess = () => {
      if (cursor.result) found.set(String(cursor.result.key), cursor.result.value.length);
      cursor.result?.continue();
    };
    await promisifyRequest(store.transaction);
    return found;
  });
}

export function deletePictures(hashes: string[]): Promise<void> {
  return delMany(hashes, database);
}
