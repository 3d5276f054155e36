// What the app has to say, apart from its pages.
import { signal } from "@preact/signals";
import { land } from "../device/dice-feedback";
import type { Reply, Toast } from "../protocol";

const TUMBLE_MS = 600;

/** With `undo`, it takes back something that the shell did by itself. */
export type ShownToast = Toast & { undo?: () => void };

export const refusal = signal("");
export const toast = signal<ShownToast | null>(null);
/** Said in passing, and not about the last action, so the next one leaves it be. */
export const news = signal("");
/** Asks for a backup, for as long as Python says so. */
export const reminder = signal("");
export const notices = signal<string[]>([]);
/** The count makes the same words twice over into two announcements. */
export const announcement = signal({ text: "", count: 0 });
/** The entry whose dice are landing. */
export const tumbling = signal<{ entry: number; count: number } | null>(null);

let rolls = 0;

export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
}

export function say(text: string, undo?: () => void): void {
  toast.value = { text, button: null, undo };
  announce(text);
}

export function tell(reply: Reply, commanded: boolean): void {
  reminder.value = reply.reminder;
  if (commanded || reply.refusal) refusal.value = reply.refusal;
  // A toast's Undo must not outlive the action that it names.
  if (commanded || reply.toast) toast.value = reply.toast;
  const words = reply.announce || reply.toast?.text;
  if (words) announce(words);
  if (reply.rolled === null) return;
  const count = ++rolls;
  // After the result is painted.
  requestAnimationFrame(() => setTimeout(land));
  tumbling.value = { entry: reply.rolled, count };
  setTimeout(() => {
    if (count === rolls) tumbling.value = null;
  }, TUMBLE_MS);
}

export function notify(texts: string[]): void {
  if (texts.length) notices.value = [...new Set([...notices.peek(), ...texts])];
}

/** A refusal is about what was entered and chosen at the time, so any change to that ends it. */
export function dismissRefusal(): void {
  refusal.value = "";
}

export function hush(): void {
  dismissRefusal();
  toast.value = null;
  announce("");
}
