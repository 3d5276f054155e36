// This module lets only one tab play. That tab holds a Web Lock, and writes its id in each store.
// Plain http has no locks: there the tab opened last plays, and the others stop when they find its
// id.

import { type ReadonlySignal, signal } from "@preact/signals";
import { attempt, trySet, WRITER } from "./keys";

type Role = "asking" | "playing" | "elsewhere";

/** After a reload, the page that went before takes a moment to let go of the lock. */
const PATIENCE_MS = 1000;
const TAKING_OVER = "sixfold:taking-over";
/** A tab holds this lock for as long as it has play that is in neither store. */
const UNSAVED = "sixfold:unsaved";

const role = signal<Role>("asking");
export const tabRole: ReadonlySignal<Role> = role;

/** Every id has the same length, so that it can replace another tab's in a full store. */
export const tabId = Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
  byte.toString(16).padStart(2, "0"),
).join("");

/** localStorage held this id after we wrote ours. It is an older one if that write failed. */
let tabIdSeen: string | null = null;
let claim: Promise<void> | undefined;
let hasPlayed = false;
let resolveClaim = () => {};
let releaseLock = () => {};
const queued = new AbortController();

/** Resolve once this tab is the one that plays, which may be when another tab closes. */
export function claimTab(): Promise<void> {
  claim ??= new Promise((resolve) => {
    resolveClaim = resolve;
    const takingOver = attempt(() => sessionStorage.getItem(TAKING_OVER));
    attempt(() => sessionStorage.removeItem(TAKING_OVER));
    void holdLock(takingOver ? { steal: true } : { signal: queued.signal });
    setTimeout(stopWaitingForLock, PATIENCE_MS);
  });
  return claim;
}

/** Make this the tab that plays, in place of another. */
export function takeOver(): void {
  if (role.peek() !== "elsewhere") return;
  if (hasPlayed) {
    // What this page holds in memory is stale, so it starts again.
    attempt(() => sessionStorage.setItem(TAKING_OVER, "yes"));
    location.reload();
  } else if (!queued.signal.aborted) {
    queued.abort();
    void holdLock({ steal: true });
  }
}

/** Let the other tabs see that this one has unsaved play. Return a function that ends that. */
export function showUnsaved(): () => void {
  let saved = () => {};
  const untilSaved = new Promise<void>((resolve) => (saved = resolve));
  navigator.locks?.request(UNSAVED, { mode: "shared" }, () => untilSaved).catch(() => {});
  return saved;
}

export async function unsavedElsewhere(): Promise<boolean> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return locks?.held?.some(({ name }) => name === UNSAVED) ?? false;
}

/** Say whether this tab may write, and step down if another has taken over. */
export function stillPlaying(): boolean {
  if (role.peek() !== "playing") return false;
  const found = storedTabId();
  if (found !== null && found !== tabIdSeen) stepDown();
  return role.peek() === "playing";
}

/** Say whether localStorage was emptied under this page since the last call. */
export function localWasEmptied(): boolean {
  if (tabIdSeen === null || storedTabId() !== null) return false;
  writeTabId();
  return true;
}

export function stepDown(): void {
  role.value = "elsewhere";
  releaseLock();
}

async function holdLock(options: LockOptions): Promise<void> {
  let held = false;
  try {
    await navigator.locks.request(WRITER, options, () => {
      held = true;
      return new Promise<void>((resolve) => {
        releaseLock = resolve;
        startPlaying();
      });
    });
  } catch {
    if (held) stepDown();
    else if (!options.signal?.aborted) startPlaying(); // There are no locks here, or they are refused.
  }
}

/** Conclude that another tab plays, if the lock has not been granted by now. */
async function stopWaitingForLock(): Promise<void> {
  // On a busy page the timer can beat a lock already granted. An answer to this comes after it.
  if (role.peek() === "asking") await navigator.locks.query().catch(() => {});
  if (role.peek() === "asking") role.value = "elsewhere";
}

function startPlaying(): void {
  if (hasPlayed) return;
  hasPlayed = true;
  writeTabId();
  addEventListener("storage", stillPlaying);
  addEventListener("pageshow", stillPlaying);
  role.value = "playing";
  resolveClaim();
}

function writeTabId(): void {
  trySet(WRITER, tabId);
  tabIdSeen = storedTabId();
}

function storedTabId(): string | null {
  return attempt(() => localStorage.getItem(WRITER)) ?? null;
}
