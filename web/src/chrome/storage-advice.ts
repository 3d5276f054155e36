// This module puts into words what takes up localStorage, and how to free it.

import { useEffect, useState } from "preact/hooks";
import type { Page } from "../protocol";
import { pageNamed } from "../state/page-slot";
import { lastShown } from "../state/view";
import { measureUsage, type StorageItem, type StorageKind, type Usage } from "../storage";

const MOST_NAMED = 3;
const THEN_ERASE = "then erase it under Deleted, on the start screen";

/** These kinds are counted together, unless there is only one table or one game. */
const GROUP_NAMES: Record<Exclude<StorageKind, "campaign">, string> = {
  table: "your random tables",
  game: "your own games",
  library: "the bestiary and favourite rolls",
  deleted: "what is in Deleted",
  damaged: "damaged values",
  unread: "what is left of erased or unreadable saves",
  drafts: "drafts and settings",
  foreign: "other apps on this site",
};

interface Advice {
  text: string;
  /** This is the page on which to follow the advice. */
  link?: { label: string; page: Page };
}

/** Return the storage's usage. It is measured after each write, to follow what is freed. */
export function useStorageUsage(): Usage | undefined {
  const [usage, setUsage] = useState<Usage>();
  const [first] = useState(() => lastShown.peek()?.reply);
  useEffect(() => {
    void measureUsage().then(setUsage);
    return lastShown.subscribe((last) => {
      if (last?.reply !== first && last?.reply.writes.length) void measureUsage().then(setUsage);
    });
  }, [first]);
  return usage;
}

export function percent(size: number, { limit }: Usage): string {
  return `${Math.ceil((100 * size) / limit)}%`;
}

function totals<K>(items: StorageItem[], keyOf: (item: StorageItem) => K): [K, number][] {
  const sizes = new Map<K, number>();
  for (const item of items) sizes.set(keyOf(item), (sizes.get(keyOf(item)) ?? 0) + item.size);
  return [...sizes].sort((one, other) => other[1] - one[1]);
}

/** Return the names and sizes of what takes up the storage, largest first. */
export function sizesByName({ items }: Usage): [string, number][] {
  const alone = (kind: StorageKind) => items.filter((item) => item.kind === kind).length === 1;
  const single = (["table", "game"] as StorageKind[]).filter(alone);
  return totals(items, ({ kind, name }) => {
    if (kind === "campaign") return `“${name}”`;
    return single.includes(kind) ? `the ${kind} “${name}”` : GROUP_NAMES[kind];
  });
}

export function describeLargest(usage: Usage): string {
  const items = sizesByName(usage)
    .slice(0, MOST_NAMED)
    .map(([name, size]) => `${name} (${percent(size, usage)})`);
  return items.length ? `Using the most room: ${items.join(", ")}.` : "";
}

/** Return advice on the kind of thing that takes the most, among those that can be freed. */
export function howToMakeRoom(usage: Usage): Advice | undefined {
  const freeable = usage.items.filter(({ kind }) => kind !== "drafts" && kind !== "unread");
  const [kind] = totals(freeable, (item) => item.kind)[0] ?? [];
  const largest = freeable.find((item) => item.kind === kind);
  if (!largest) return undefined;
  const advice = adviceOn(largest, `“${largest.name}” (${percent(largest.size, usage)})`);
  return { ...advice, text: `To free some, ${advice.text}.` };
}

function adviceOn({ kind, id, name }: StorageItem, largest: string): Advice {
  const link = (label: string, page: string, subject = "") => ({
    label,
    page: pageNamed(page, subject),
  });
  switch (kind) {
    case "campaign":
      return {
        text: `back up a campaign that you have finished, delete it, ${THEN_ERASE}. The largest is ${largest}`,
        link: link(`Rename or delete “${name}”`, "manage", id),
      };
    case "table":
      return {
        text: `export a table or a group under Random tables, delete it, ${THEN_ERASE}. The largest is ${largest}`,
        link: link("Random tables", "tables"),
      };
    case "game":
      return {
        text: `back up, delete a game under Change the game, ${THEN_ERASE}. The largest is ${largest}`,
        link: link(`Change “${name}”`, "build", id),
      };
    case "library":
      return { text: "forget foes that you no longer need: Foe, then Pick from the bestiary" };
    case "deleted":
      return {
        text: "erase what is under Deleted, on the start screen",
        link: link("Deleted", "deleted"),
      };
    case "damaged":
      return {
        text: "download the damaged values under Back up, then discard them",
        link: link("The damaged values", "damaged"),
      };
    default:
      return {
        text: "delete things in those apps. Clearing the site's data would erase Sixfold's too",
      };
  }
}
