// This module names the keys in storage, and reads and writes them without throwing. Every project
// under user.github.io shares one origin, so each key has a prefix.

export const SAVES = "sixfold:save:";
export const SHELL_VALUES = "sixfold:shell:";
/** This names the lock, and the key in each store that says which tab writes there. */
export const WRITER = "sixfold:writer";

/**
 * The copy has this key while it holds play for which localStorage had no room. Python reads it.
 */
export const AHEAD = `${SAVES}ahead`;

/** A `Write` is a key without its prefix, and its value or null to delete it. */
export type Write = [key: string, value: string | null];

/** Return the action's result, or undefined if it throws. Even naming `localStorage` can throw. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Set or remove a key of localStorage, and say whether that worked. */
export function trySet(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** Return the full keys under a prefix, with their values. Throw where storage is refused. */
export function itemsUnder(prefix: string): [string, string][] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => [key, localStorage.getItem(key) ?? ""]);
}
