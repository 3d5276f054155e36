// These migrations read drafts as earlier releases stored them.

import type { Values } from "../../protocol";
import { deleteShellValue, loadShellValue } from "../../storage";
import { draftAddress } from "./address";
import type { StoredDraft } from "./store";

type DockDraft = { values: Values; last: Values; kept: string[]; text: string; secret: boolean };

const DOCKS_KEY = "drafts";

/** Return the drafts of the first release, which stored only the three docks, under one key. */
export function readDockDrafts(): [string, StoredDraft][] {
  const drafts: [string, StoredDraft][] = [];
  for (const [campaign, docks] of loadShellValue<[string, Record<string, DockDraft>][]>(
    DOCKS_KEY,
  ) ?? []) {
    for (const [name, { values, last, ...typed }] of Object.entries(docks)) {
      const seat = name === "gm" ? "gm" : "player";
      const page = name === "oracle" ? "oracle-dock" : "dock";
      drafts.push([draftAddress(campaign, seat, page), { at: 0, parts: { values, typed, last } }]);
    }
  }
  return drafts;
}

/** Remove the first release's drafts, once they have been stored in the present form. */
export function forgetDockDrafts(): void {
  deleteShellValue(DOCKS_KEY);
}

/**
 * Return the stored keys that must be dropped from a dock's draft of release 1.1.0.
 * That release kept a value under a plain key, where a field now has "<key> of <owner>". Python
 * still takes the plain key, so the old value would set the field for every character and fight.
 */
export function ownerlessKeys(storedKeys: string[], fieldKeys: string[]): string[] {
  return storedKeys.filter((stored) => fieldKeys.some((key) => key.startsWith(`${stored} of `)));
}
