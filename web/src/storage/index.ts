/** Keeps Python's keys and values in localStorage, with a safety copy in IndexedDB. */

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { everything } from "./in-memory";
import type { Write } from "./keys";
import { localFollows, readLocal, writeLocal } from "./local-storage";
import { copyFollows, readCopy, setCopyInUse, writeCopy } from "./safety-copy";
import { showUnsaved, stillPlaying } from "./tab-lock";

export { copyFollows } from "./safety-copy";
export { forget, recall, remember } from "./shell-values";
export { claimTab, tab, takeOver, unsavedElsewhere } from "./tab-lock";
export {
  askToPersist,
  checkPersistence,
  erasable,
  type Kind,
  type Space,
  space,
  type User,
} from "./usage";

export interface Stored {
  local: Record<string, string>;
  /** How the safety copy differs from `local`; null where it lacks the key. */
  copy: Record<string, string | null>;
}

/** How long a launch waits for the copy, unless Python takes longer to start. */
const PATIENCE_MS = 5000;
/** How long a result waits for the copy to take it. */
const FRAME_MS = 16;

export const saving: ReadonlySignal<"saved" | "copy-only" | "not-saving"> = computed(() => {
  if (localFollows.value) return "saved";
  return copyFollows.value ? "copy-only" : "not-saving";
});

/** What the copy holds, from its answer until Python is told. */
const answered = signal<Map<string, string> | undefined>(undefined);
let copyState: "unread" | "asked" | "answered" = "unread";
/** The store that the launch had to do without, if it found saves in the other. */
const missed = signal<"local" | "copy" | undefined>(undefined);

/** Whether the copy has an answer that `takeStored` has yet to pass on. */
export const copyHasNews = computed(() => answered.value !== undefined);
export const playMayBeMissing = computed(() => missed.value !== undefined);

/** Call it once `claimTab` has resolved. It gives up waiting for the copy, but not listening. */
export async function openStores(pythonUp: Promise<void>): Promise<void> {
  await Promise.race([askTheCopy(), Promise.allSettled([after(PATIENCE_MS), pythonUp])]);
  for (const [key, value] of readLocal()) everything.set(key, value);
  const copy = answered.peek();
  copyFollows.value = copy !== undefined;
  // With no save to be seen, this is most likely a first visit, and nothing can be behind.
  if (!copy && everything.size) missed.value = "copy";
  if (!localFollows.peek() && copy?.size) missed.value = "local";
  effect(() => (saving.value === "not-saving" ? showUnsaved() : undefined));
}

async function askTheCopy(): Promise<void> {
  copyState = "asked";
  const found = await readCopy();
  copyState = found ? "answered" : "unread";
  answered.value = found;
}

/**
 * The saves as they stand, for Python to load. No other request may be under way, since its writes
 * would be missing. Call `loaded` with the reply's word on it, before storing the reply's writes.
 */
export function takeStored(): { stored: Stored; loaded(done: boolean): void } {
  const copy = answered.peek();
  answered.value = undefined;
  // A copy that could not be read is not an empty one, so nothing is said to differ.
  const keys = copy ? [...new Set([...everything.keys(), ...copy.keys()])] : [];
  const differences = keys
    .filter((key) => copy?.get(key) !== everything.get(key))
    .map((key): Write => [key, copy?.get(key) ?? null]);
  return {
    stored: { local: Object.fromEntries(everything), copy: Object.fromEntries(differences) },
    loaded(done) {
      if (!copy) return;
      setCopyInUse(done);
      if (done && missed.peek() === "copy") missed.value = undefined;
    },
  };
}

/**
 * Makes the writes in both stores, along with any that failed before. Resolves once the copy is
 * committing them, which then needs nothing more of this page, or else after a frame.
 */
export async function store(writes: Write[]): Promise<void> {
  if (!stillPlaying()) return;
  for (const [key, value] of writes) {
    if (value === null) everything.delete(key);
    else everything.set(key, value);
  }
  writeLocal(writes);
  const handedOver = writeCopy(writes);
  if (writes.length === 0) return;
  if (copyState === "unread") void askTheCopy();
  await Promise.race([handedOver, after(FRAME_MS)]);
}

function after(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
