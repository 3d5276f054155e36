// This module keeps the saves in localStorage. No write spans two keys, so their order is all that
// keeps a save whole.

import { signal } from "@preact/signals";
import { savesInMemory } from "./in-memory";
import { attempt, itemsUnder, SAVES, SHELL_VALUES, trySet, type Write } from "./keys";
import { localWasEmptied } from "./tab-lock";

/** This is true while localStorage holds all that it was given. */
export const localIsCurrent = signal(true);

let pending: Write[] = [];

export function readLocal(): Map<string, string> {
  const items = attempt(() => itemsUnder(SAVES));
  localIsCurrent.value = items !== undefined;
  return new Map(items?.map(([key, value]) => [key.slice(SAVES.length), value]));
}

/** Make the writes, along with any that failed before. */
export function writeLocal(writes: Write[]): void {
  if (writes.length === 0 && pending.length === 0) return;
  if (localWasEmptied()) pending = [...savesInMemory];
  for (const write of writes) enqueue(write);
  // What one save deletes may make room for another that was stuck.
  let before: number;
  do {
    before = pending.length;
    pending = tryWrites(pending);
  } while (pending.length > 0 && pending.length < before);
  localIsCurrent.value = pending.length === 0;
}

/**
 * Queue a write in place of any earlier one to its key. Deletes that waited for the earlier one now
 * wait for this.
 */
function enqueue(write: Write): void {
  const earlier = pending.findIndex(([key]) => key === write[0]);
  const later = earlier < 0 ? [] : pending.splice(earlier).slice(1);
  const sets = later.filter(([, value]) => value !== null);
  const deletes = later.filter(([, value]) => value === null);
  pending.push(...sets, write, ...deletes);
}

/**
 * Make the writes, and return those that could not be made. A save stops at its first failure, so
 * that nothing its old head needs is deleted. Other saves go on, or erasing one could never free
 * any room.
 */
function tryWrites(writes: Write[]): Write[] {
  const stuck = new Set<string | undefined>();
  return writes.filter(([key, value]) => {
    const save = key.split(".")[0];
    if (!stuck.has(save) && !setMakingRoom(SAVES + key, value)) stuck.add(save);
    return stuck.has(save);
  });
}

/**
 * Set a key, removing the shell's values to make room, largest first. They come back if that was no
 * help.
 */
function setMakingRoom(key: string, value: string | null): boolean {
  if (trySet(key, value)) return true;
  const shellValues = attempt(() => itemsUnder(SHELL_VALUES)) ?? [];
  for (const [shellKey] of shellValues.sort((a, b) => b[1].length - a[1].length)) {
    trySet(shellKey, null);
    if (trySet(key, value)) return true;
  }
  for (const [shellKey, text] of shellValues) trySet(shellKey, text);
  return false;
}
