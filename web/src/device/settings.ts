// This module holds the settings that belong to this device, whatever the campaign.

import { effect, type Signal, signal } from "@preact/signals";
import { loadShellValue, saveShellValue } from "../storage";

export type Theme = "system" | "light" | "dark";

/** Return a signal that starts from the stored value, and stores each change. */
function setting<T>(name: string, fallback: T): Signal<T> {
  let last = loadShellValue<T>(name) ?? fallback;
  const value = signal(last);
  value.subscribe((now) => {
    if (now !== last) saveShellValue(name, now);
    last = now;
  });
  return value;
}

export const realDice = setting("real-dice", false);
export const sound = setting("sound", false);
export const theme = setting<Theme>("theme", "system");
/** These are the names of the hints that have been dismissed. */
export const dismissedHints = setting<string[]>("dismissed", []);
export const offlineNoticeShown = setting("told-ready", false);

/** Mark <html> with what decides its colours, and give the browser's own bars the same colour. */
export function setColours(marks: { theme: string } | { cover: string }): void {
  const root = document.documentElement;
  Object.assign(root.dataset, marks);
  const ground = getComputedStyle(root).getPropertyValue("--ground");
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    meta.setAttribute("content", ground);
  }
}

export function applyTheme(): void {
  const systemIsLight = matchMedia("(prefers-color-scheme: light)");
  const apply = () => {
    const system = systemIsLight.matches ? "light" : "dark";
    setColours({ theme: theme.value === "system" ? system : theme.value });
  };
  systemIsLight.addEventListener("change", apply);
  effect(apply);
}
