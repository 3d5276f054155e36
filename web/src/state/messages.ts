// This module holds what the app has to say apart from its pages, such as refusals and toasts.

import { signal } from "@preact/signals";
import { playDiceFeedback } from "../device/dice-feedback";
import type { Reply, Toast } from "../protocol";

const TUMBLE_MS = 600;

/** A toast with `undo` can take back something that the shell did by itself. */
export type ShownToast = Toast & { undo?: () => void };

export const refusal = signal("");
export const toast = signal<ShownToast | null>(null);
/** This passing message is not about the last action, so the next action does not clear it. */
export const news = signal("");
/** This asks for a backup, for as long as Python says so. */
export const reminder = signal("");
export const notices = signal<string[]>([]);
/** A screen reader says this. The count makes it say the same words a second time. */
export const announcement = signal({ text: "", count: 0 });
/** This names the entry whose dice are landing. */
export const tumbling = signal<{ entry: number; count: number } | null>(null);

let rolls = 0;
/** This was the step to undo when the toast appeared. */
let stepOfToast: string | undefined;

/** Have a screen reader say the text. */
export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
}

/** Show the text as a toast, and announce it. */
export function showToast(text: string, undo?: () => void): void {
  toast.value = { text, button: null, undo };
  announce(text);
}

/** Show the messages of a reply, and start the animation of its dice. */
export function showMessages(reply: Reply, answersCommand: boolean): void {
  reminder.value = reply.reminder;
  if (reply.outdated_notices.length)
    notices.value = notices.peek().filter((text) => !reply.outdated_notices.includes(text));
  if (answersCommand || reply.refusal) refusal.value = reply.refusal;
  // A toast's Undo lasts only until another step is made, here or on another device.
  const step = reply.frame?.undo_step;
  if (answersCommand || reply.toast) [toast.value, stepOfToast] = [reply.toast, step];
  else if (step !== stepOfToast && toast.peek()?.button?.action.type === "Undo") toast.value = null;
  const words = reply.announce || reply.toast?.text;
  if (words) announce(words);
  if (reply.rolled !== null) animateRoll(reply.rolled);
}

function animateRoll(entry: number): void {
  const count = ++rolls;
  // The sound and the vibration wait until the result is painted.
  requestAnimationFrame(() => setTimeout(playDiceFeedback));
  tumbling.value = { entry, count };
  setTimeout(() => {
    if (count === rolls) tumbling.value = null;
  }, TUMBLE_MS);
}

/** Add notices, which stay at the top of the screen until they are dismissed. */
export function addNotices(texts: string[]): void {
  if (texts.length) notices.value = [...new Set([...notices.peek(), ...texts])];
}

/** Clear the refusal. It was about what was entered at the time, so any change ends it. */
export function dismissRefusal(): void {
  refusal.value = "";
}

/** Clear the refusal, the toast and the announcement. */
export function clearMessages(): void {
  dismissRefusal();
  toast.value = null;
  announce("");
}
