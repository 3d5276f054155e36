// This module keeps Python's keys and values in localStorage, with a safety copy in IndexedDB.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Stored } from "../protocol";
import { savesInMemory } from "./in-memory";
import type { Write } from "./keys";
import { localIsCurrent, readLocal, writeLocal } from "./local-storage";
import { copyIsCurrent, readCopy, setCopyInUse, writeCopy } from "./safety-copy";
import { showUnsaved, stillPlaying } from "./tab-lock";

export { askToPersist, checkPersistence, erasable } from "./persistence";
export { copyIsCurrent } from "./safety-copy";
export { deleteShellValue, loadShellValue, saveShellValue } from "./shell-values";
export { claimTab, tabRole, takeOver, unsavedElsewhere } from "./tab-lock";
export { measureUsage, type StorageItem, type StorageKind, type Usage } from "./usage";

/** A launch waits this long for the copy, unless Python takes longer to start. */
const PATIENCE_MS = 5000;
/** A result waits this long for the copy to take it. */
const FRAME_MS = 16;

export const saving: ReadonlySignal<"saved" | "copy-only" | "not-saving"> = computed(() => {
  if (localIsCurrent.value) return "saved";
  return copyIsCurrent.value ? "copy-only" : "not-saving";
});

/** This holds what the copy answered, until Python is told. */
const copyContents = signal<Map<string, string> | undefined>(undefined);
let copyState: "unread" | "asked" | "answered" = "unread";
/** This names the store that the launch had to do without, if it found saves in the other. */
const missedStore = signal<"local" | "copy" | undefined>(undefined);

/** This is true while the copy has an answer that `takeStored` has yet to pass on. */
export const copyHasNews = computed(() => copyContents.value !== undefined);
export const playMayBeMissing = computed(() => missedStore.value !== undefined);

/**
 * Read both stores, once `claimTab` has resolved. A copy that is slow is not waited for, but its
 * answer is still used when it comes.
 */
export async function openStores(pythonUp: Promise<void>): Promise<void> {
  await Promise.race([requestCopy(), Promise.allSettled([sleep(PATIENCE_MS), pythonUp])]);
  for (const [key, value] of readLocal()) savesInMemory.set(key, value);
  const copy = copyContents.peek();
  copyIsCurrent.value = copy !== undefined;
  // With no save to be seen, this is most likely a first visit, and nothing can be behind.
  if (!copy && savesInMemory.size) missedStore.value = "copy";
  if (!localIsCurrent.peek() && copy?.size) missedStore.value = "local";
  effect(() => (saving.value === "not-saving" ? showUnsaved() : undefined));
}

async function requestCopy(): Promise<void> {
  copyState = "asked";
  const found = await readCopy();
  copyState = found ? "answered" : "unread";
  copyContents.value = found;
}

/**
 * Return the saves as they stand, for Python to load. No other request may be under way, since its
 * writes would be missing. Call `loaded` with the reply's `loaded` before storing its writes.
 */
export function takeStored(): { stored: Stored; loaded(done: boolean): void } {
  const copy = copyContents.peek();
  copyContents.value = undefined;
  // A copy that could not be read is not an empty one, so nothing is said to differ.
  const keys = copy ? [...new Set([...savesInMemory.keys(), ...copy.keys()])] : [];
  const differences = keys
    .filter((key) => copy?.get(key) !== savesInMemory.get(key))
    .map((key): Write => [key, copy?.get(key) ?? null]);
  return {
    stored: { local: Object.fromEntries(savesInMemory), copy: Object.fromEntries(differences) },
    loaded(done) {
      if (!copy) return;
      setCopyInUse(done);
      if (done && missedStore.peek() === "copy") missedStore.value = undefined;
    },
  };
}

/**
 * Make the writes in both stores, along with any that failed before. Resolve once the copy is
 * committing them, which then needs nothing more of this page, or else after a frame.
 */
export async function storeWrites(writes: Write[]): Promise<void> {
  if (!stillPlaying()) return;
  for (const [key, value] of writes) {
    if (value === null) savesInMemory.delete(key);
    else savesInMemory.set(key, value);
  }
  writeLocal(writes);
  const handedOver = writeCopy(writes);
  if (writes.length === 0) return;
  if (copyState === "unread") void requestCopy();
  await Promise.race([handedOver, sleep(FRAME_MS)]);
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
