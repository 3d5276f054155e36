/**
 * One tab plays. It holds a Web Lock, and leaves its mark in each store. Plain http has no locks:
 * there the tab opened last plays, and the others stop when they find its mark.
 */

import { type ReadonlySignal, signal } from "@preact/signals";
import { attempt, trySet, WRITER } from "./keys";

type Role = "asking" | "playing" | "elsewhere";

/** After a reload, the page that went before takes a moment to let go of the lock. */
const PATIENCE_MS = 1000;
const TAKING_OVER = "sixfold:taking-over";
/** A lock that a tab holds for as long as it has play that is in neither store. */
const UNSAVED = "sixfold:unsaved";

const role = signal<Role>("asking");
export const tab: ReadonlySignal<Role> = role;

/** Of one length, so that it can replace another tab's in a full store. */
export const mark = Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
  byte.toString(16).padStart(2, "0"),
).join("");

/** The mark that localStorage held after we wrote ours: an older one, if that write failed. */
let markSeen: string | null = null;
let claim: Promise<void> | undefined;
let hasPlayed = false;
let begin = () => {};
let release = () => {};
const queued = new AbortController();

/** Resolves once this tab is the one that plays, which may be when another tab closes. */
export function claimTab(): Promise<void> {
  claim ??= new Promise((resolve) => {
    begin = resolve;
    const takingOver = attempt(() => sessionStorage.getItem(TAKING_OVER));
    attempt(() => sessionStorage.removeItem(TAKING_OVER));
    void hold(takingOver ? { steal: true } : { signal: queued.signal });
    setTimeout(admitElsewhere, PATIENCE_MS);
  });
  return claim;
}

export function takeOver(): void {
  if (role.peek() !== "elsewhere") return;
  if (hasPlayed) {
    // What this page holds in memory is stale, so it starts again.
    attempt(() => sessionStorage.setItem(TAKING_OVER, "yes"));
    location.reload();
  } else if (!queued.signal.aborted) {
    queued.abort();
    void hold({ steal: true });
  }
}

/** Lets the other tabs see that this one has unsaved play. Returns the way to take that back. */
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

/** Whether this tab may write. */
export function stillPlaying(): boolean {
  if (role.peek() !== "playing") return false;
  const found = localMark();
  if (found !== null && found !== markSeen) stepDown();
  return role.peek() === "playing";
}

/** True once after localStorage was emptied under this page. */
export function localWasEmptied(): boolean {
  if (markSeen === null || localMark() !== null) return false;
  leaveMark();
  return true;
}

export function stepDown(): void {
  role.value = "elsewhere";
  release();
}

async function hold(options: LockOptions): Promise<void> {
  let held = false;
  try {
    await navigator.locks.request(WRITER, options, () => {
      held = true;
      return new Promise<void>((resolve) => {
        release = resolve;
        play();
      });
    });
  } catch {
    if (held) stepDown();
    else if (!options.signal?.aborted) play(); // There are no locks here, or they are refused.
  }
}

async function admitElsewhere(): Promise<void> {
  // On a busy page the timer can beat a lock already granted. An answer to this comes after it.
  if (role.peek() === "asking") await navigator.locks.query().catch(() => {});
  if (role.peek() === "asking") role.value = "elsewhere";
}

function play(): void {
  if (hasPlayed) return;
  hasPlayed = true;
  leaveMark();
  addEventListener("storage", stillPlaying);
  addEventListener("pageshow", stillPlaying);
  role.value = "playing";
  begin();
}

function leaveMark(): void {
  trySet(WRITER, mark);
  markSeen = localMark();
}

function localMark(): string | null {
  return attempt(() => localStorage.getItem(WRITER)) ?? null;
}
