// What belongs to this device, whatever the campaign.
import { effect, type Signal, signal } from "@preact/signals";
import { loadShellValue, saveShellValue } from "../storage";

export type Theme = "system" | "light" | "dark";

function setting<T>(name: string, usual: T): Signal<T> {
  let last = loadShellValue<T>(name) ?? usual;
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
/** The names of the hints that have been put away. */
export const dismissed = setting<string[]>("dismissed", []);
export const toldReady = setting("told-ready", false);

/** Marks <html> with what decides its colours, and gives the browser's own bars the same. */
export function dress(marks: { theme: string } | { cover: string }): void {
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
    dress({ theme: theme.value === "system" ? system : theme.value });
  };
  systemIsLight.addEventListener("change", apply);
  effect(apply);
}
