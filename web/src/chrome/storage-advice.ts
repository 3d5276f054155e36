// What uses the room in localStorage, and how to free it, in words.
import { useEffect, useState } from "preact/hooks";
import type { Page } from "../protocol";
import { pageNamed } from "../state/page-slot";
import { lastShown } from "../state/view";
import { measureUsage, type StorageItem, type StorageKind, type Usage } from "../storage";

const NAMED = 3;
const THEN_ERASE = "then erase it under Deleted, on the start screen";

/** Each campaign is named by itself, as is a table or a game that is the only one. */
const TOGETHER: Record<Exclude<StorageKind, "campaign">, string> = {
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
  /** The page on which to follow it. */
  way?: { label: string; page: Page };
}

/** Measured again after each write, so that it follows what the player frees. */
export function useSpace(): Usage | undefined {
  const [room, setRoom] = useState<Usage>();
  const [first] = useState(() => lastShown.peek()?.reply);
  useEffect(() => {
    void measureUsage().then(setRoom);
    return lastShown.subscribe((last) => {
      if (last?.reply !== first && last?.reply.writes.length) void measureUsage().then(setRoom);
    });
  }, [first]);
  return room;
}

export function percent(size: number, { limit }: Usage): string {
  return `${Math.ceil((100 * size) / limit)}%`;
}

function totals<K>(users: StorageItem[], keyOf: (user: StorageItem) => K): [K, number][] {
  const sizes = new Map<K, number>();
  for (const user of users) sizes.set(keyOf(user), (sizes.get(keyOf(user)) ?? 0) + user.size);
  return [...sizes].sort((one, other) => other[1] - one[1]);
}

/** Names and sizes, largest first. */
export function namedUsers({ items: users }: Usage): [string, number][] {
  const alone = (kind: StorageKind) => users.filter((user) => user.kind === kind).length === 1;
  const single = (["table", "game"] as StorageKind[]).filter(alone);
  return totals(users, ({ kind, name }) => {
    if (kind === "campaign") return `“${name}”`;
    return single.includes(kind) ? `the ${kind} “${name}”` : TOGETHER[kind];
  });
}

export function largestUsers(room: Usage): string {
  const users = namedUsers(room)
    .slice(0, NAMED)
    .map(([name, size]) => `${name} (${percent(size, room)})`);
  return users.length ? `Using the most room: ${users.join(", ")}.` : "";
}

/** For the kind of thing that takes the most, among those that the player can free. */
export function howToMakeRoom(room: Usage): Advice | undefined {
  const freeable = room.items.filter(({ kind }) => kind !== "drafts" && kind !== "unread");
  const [kind] = totals(freeable, (user) => user.kind)[0] ?? [];
  const largest = freeable.find((user) => user.kind === kind);
  if (!largest) return undefined;
  const advice = adviceOn(largest, `“${largest.name}” (${percent(largest.size, room)})`);
  return { ...advice, text: `To free some, ${advice.text}.` };
}

function adviceOn({ kind, id, name }: StorageItem, largest: string): Advice {
  const way = (label: string, page: string, subject = "") => ({
    label,
    page: pageNamed(page, subject),
  });
  switch (kind) {
    case "campaign":
      return {
        text: `back up a campaign that you have finished, delete it, ${THEN_ERASE}. The largest is ${largest}`,
        way: way(`Rename or delete “${name}”`, "manage", id),
      };
    case "table":
      return {
        text: `export a table or a group under Random tables, delete it, ${THEN_ERASE}. The largest is ${largest}`,
        way: way("Random tables", "tables"),
      };
    case "game":
      return {
        text: `back up, delete a game under Change the game, ${THEN_ERASE}. The largest is ${largest}`,
        way: way(`Change “${name}”`, "build", id),
      };
    case "library":
      return { text: "forget foes that you no longer need: Foe, then Pick from the bestiary" };
    case "deleted":
      return {
        text: "erase what is under Deleted, on the start screen",
        way: way("Deleted", "deleted"),
      };
    case "damaged":
      return {
        text: "download the damaged values under Back up, then discard them",
        way: way("The damaged values", "damaged"),
      };
    default:
      return {
        text: "delete things in those apps. Clearing the site's data would erase Sixfold's too",
      };
  }
}
