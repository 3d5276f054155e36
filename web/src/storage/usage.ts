// This module measures what takes up the space in localStorage.

import { savesInMemory } from "./in-memory";
import { attempt, itemsUnder, SAVES } from "./keys";
import { queryPersistence } from "./persistence";

/** This is WebKit's limit in characters, the smallest. Browsers do not tell theirs. */
const LIMIT = 2_600_000;

const KINDS_OF_SAVE = ["campaign", "table", "game", "library"] as const;

/** Each kind of item is freed in a way of its own. */
export type StorageKind =
  (typeof KINDS_OF_SAVE)[number] | "deleted" | "damaged" | "unread" | "drafts" | "foreign";

/** A `StorageItem` is one save, or everything of a kind that is not told apart. */
export interface StorageItem {
  kind: StorageKind;
  id: string;
  name: string;
  size: number;
}

/** `Usage` counts characters of localStorage. Other apps on this origin share it, and count too. */
export interface Usage {
  used: number;
  limit: number;
  /** These take up the space, largest first. */
  items: StorageItem[];
  /** This is true if localStorage cannot be read at all. */
  refused: boolean;
  persistent: boolean;
}

export async function measureUsage(): Promise<Usage> {
  const stored = attempt(() => itemsUnder(""));
  const values = new Map(stored);
  // What did not fit counts too, since it may be the very thing that is too large.
  for (const [key, value] of savesInMemory) values.set(SAVES + key, value);
  const items = new Map<string, StorageItem>();
  let used = 0;
  for (const [key, value] of values) {
    const owner = ownerOf(key);
    const item = items.get(owner) ?? newItem(key, values.get(`${owner}.head`));
    items.set(owner, item);
    item.size += key.length + value.length;
    used += key.length + value.length;
  }
  return {
    used,
    limit: Math.max(LIMIT, used),
    items: [...items.values()].sort((one, other) => other.size - one.size),
    refused: !stored?.length,
    persistent: await queryPersistence("persisted"),
  };
}

/** Return what a key is counted under: its save's prefix, or else its kind. */
function ownerOf(key: string): string {
  return kindOutsideSaves(key) ?? key.replace(/\..*/, "");
}

/** Return the kind of a key that is no part of a save. */
function kindOutsideSaves(key: string): StorageKind | undefined {
  if (!key.startsWith("sixfold:")) return "foreign";
  if (!key.startsWith(SAVES)) return "drafts";
  return key.includes(".kept-") ? "damaged" : undefined;
}

/**
 * Return an empty item for a key, named from its save's head. Every format keeps a head's envelope
 * and its summary (rules/sixfold/saves/values.py).
 */
function newItem(key: string, head = ""): StorageItem {
  const { kind, summary } = attempt(() => JSON.parse(head.slice(head.indexOf("{")))) ?? {};
  const ofSave = summary?.deleted ? "deleted" : KINDS_OF_SAVE.find((each) => each === kind);
  const id = ownerOf(key).slice(SAVES.length);
  return {
    kind: kindOutsideSaves(key) ?? ofSave ?? "unread",
    id,
    name: summary?.name ?? "",
    size: 0,
  };
}
