import { signal } from "@preact/signals";
import { everything } from "./in-memory";
import { attempt, itemsUnder, SAVES } from "./keys";

/** WebKit's, the smallest. Browsers do not tell theirs. */
const LIMIT = 2_600_000;

const KINDS_OF_SAVE = ["campaign", "table", "game", "library"] as const;

/** Each kind is freed in a way of its own. */
export type Kind =
  (typeof KINDS_OF_SAVE)[number] | "deleted" | "damaged" | "unread" | "drafts" | "foreign";

/** One save, or everything of a kind that is not told apart. */
export interface User {
  kind: Kind;
  id: string;
  name: string;
  size: number;
}

/** In characters of localStorage. Other apps on this origin count, as they share the room. */
export interface Space {
  used: number;
  limit: number;
  /** What uses the room, largest first. */
  users: User[];
  /** Whether localStorage cannot be read at all. */
  refused: boolean;
  persistent: boolean;
}

export async function space(): Promise<Space> {
  const stored = attempt(() => itemsUnder(""));
  const items = new Map(stored);
  // What did not fit counts too, since it may be the very thing that is too large.
  for (const [key, value] of everything) items.set(SAVES + key, value);
  const users = new Map<string, User>();
  let used = 0;
  for (const [key, value] of items) {
    const owner = ownerOf(key);
    const user = users.get(owner) ?? userOf(key, items.get(`${owner}.head`));
    users.set(owner, user);
    user.size += key.length + value.length;
    used += key.length + value.length;
  }
  return {
    used,
    limit: Math.max(LIMIT, used),
    users: [...users.values()].sort((one, other) => other.size - one.size),
    refused: !stored?.length,
    persistent: await ask("persisted"),
  };
}

/** A save's prefix, or else a kind. */
function ownerOf(key: string): string {
  return kindApart(key) ?? key.replace(/\..*/, "");
}

/** The kind of a key that is no part of a save. */
function kindApart(key: string): Kind | undefined {
  if (!key.startsWith("sixfold:")) return "foreign";
  if (!key.startsWith(SAVES)) return "drafts";
  return key.includes(".kept-") ? "damaged" : undefined;
}

/** Every format keeps a head's envelope and its summary (rules/sixfold/saves/values.py). */
function userOf(key: string, head = ""): User {
  const { kind, summary } = attempt(() => JSON.parse(head.slice(head.indexOf("{")))) ?? {};
  const ofSave = summary?.deleted ? "deleted" : KINDS_OF_SAVE.find((each) => each === kind);
  const id = ownerOf(key).slice(SAVES.length);
  return { kind: kindApart(key) ?? ofSave ?? "unread", id, name: summary?.name ?? "", size: 0 };
}

/** Whether the browser may erase the saves by itself, as far as it has said. */
export const erasable = signal(false);

export function checkPersistence(): void {
  void ask("persisted");
}

/** Whether the browser now promises not to erase the saves by itself. */
export function askToPersist(): Promise<boolean> {
  return ask("persist");
}

async function ask(question: "persist" | "persisted"): Promise<boolean> {
  try {
    erasable.value = !(await navigator.storage[question]());
  } catch {
    erasable.value = true; // Plain http has no `navigator.storage`.
  }
  return !erasable.peek();
}
