/** localStorage. No write spans two keys, so their order is all that keeps a save whole. */

import { signal } from "@preact/signals";
import { everything } from "./in-memory";
import { attempt, itemsUnder, SAVES, SMALL_THINGS, trySet, type Write } from "./keys";
import { localWasEmptied } from "./tab-lock";

/** Whether localStorage holds all that it was given. */
export const localFollows = signal(true);

let owed: Write[] = [];

export function readLocal(): Map<string, string> {
  const items = attempt(() => itemsUnder(SAVES));
  localFollows.value = items !== undefined;
  return new Map(items?.map(([key, value]) => [key.slice(SAVES.length), value]));
}

export function writeLocal(writes: Write[]): void {
  if (writes.length === 0 && owed.length === 0) return;
  if (localWasEmptied()) owed = [...everything];
  for (const write of writes) owe(write);
  // What one save deletes may make room for another that was stuck.
  let before: number;
  do {
    before = owed.length;
    owed = pay(owed);
  } while (owed.length > 0 && owed.length < before);
  localFollows.value = owed.length === 0;
}

/** Only a key's last write is owed. Deletes that waited for an earlier one now wait for this. */
function owe(write: Write): void {
  const earlier = owed.findIndex(([key]) => key === write[0]);
  const later = earlier < 0 ? [] : owed.splice(earlier).slice(1);
  const sets = later.filter(([, value]) => value !== null);
  const deletes = later.filter(([, value]) => value === null);
  owed.push(...sets, write, ...deletes);
}

/**
 * Gives back what could not be written. A save stops at its first failure, so that nothing its
 * old head needs is deleted. Other saves go on, or erasing one could never free any room.
 */
function pay(writes: Write[]): Write[] {
  const stuck = new Set<string | undefined>();
  return writes.filter(([key, value]) => {
    const save = key.split(".")[0];
    if (!stuck.has(save) && !setMakingRoom(SAVES + key, value)) stuck.add(save);
    return stuck.has(save);
  });
}

/** The shell's small things give way, largest first, and come back if that was no help. */
function setMakingRoom(key: string, value: string | null): boolean {
  if (trySet(key, value)) return true;
  const things = attempt(() => itemsUnder(SMALL_THINGS)) ?? [];
  for (const [thing] of things.sort((a, b) => b[1].length - a[1].length)) {
    trySet(thing, null);
    if (trySet(key, value)) return true;
  }
  for (const [thing, text] of things) trySet(thing, text);
  return false;
}
