/** The shell's own small things: theme, drafts, the last screen. Any of them may go missing. */

import { attempt, SMALL_THINGS, trySet } from "./keys";
import { tab } from "./tab-lock";

export function remember(name: string, value: unknown): void {
  if (tab.peek() === "elsewhere") return;
  const text = attempt(() => JSON.stringify(value)) ?? null;
  // A failed write leaves the old value, which would be recalled as if it were the new one.
  if (!trySet(SMALL_THINGS + name, text)) forget(name);
}

export function recall<T>(name: string): T | undefined {
  return attempt(() => {
    const text = localStorage.getItem(SMALL_THINGS + name);
    return text === null ? undefined : (JSON.parse(text) as T);
  });
}

export function forget(name: string): void {
  if (tab.peek() !== "elsewhere") trySet(SMALL_THINGS + name, null);
}
