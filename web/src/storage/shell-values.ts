// This module stores the shell's own values, such as the theme, drafts and the last screen. Any of
// them may go missing, because the saves come first.

import { attempt, SHELL_VALUES, trySet } from "./keys";
import { tabRole } from "./tab-lock";

export function saveShellValue(name: string, value: unknown): void {
  if (tabRole.peek() === "elsewhere") return;
  const text = attempt(() => JSON.stringify(value)) ?? null;
  // A failed write leaves the old value, which would be recalled as if it were the new one.
  if (!trySet(SHELL_VALUES + name, text)) deleteShellValue(name);
}

export function loadShellValue<T>(name: string): T | undefined {
  return attempt(() => {
    const text = localStorage.getItem(SHELL_VALUES + name);
    return text === null ? undefined : (JSON.parse(text) as T);
  });
}

export function deleteShellValue(name: string): void {
  if (tabRole.peek() !== "elsewhere") trySet(SHELL_VALUES + name, null);
}
