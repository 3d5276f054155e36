// A player who comes back after a break finds Play, where "Previously" says how things stood.
import { batch, effect } from "@preact/signals";
import { BREAK_MS } from "../../protocol";
import type { Screen } from "../screens";
import { redraw, shown } from "../view";
import { go, screen } from "./location";

/** A GM stays behind the screen, and Player view stays in front of it. */
const PLAYERS_SCREENS: Screen[] = ["play", "oracle", "sheet", "journal"];
/** A tab that never left the display hears of no return. */
const LOOK_EVERY_MS = 60_000;

let lastUse = Date.now();

/** When the screen was last drawn, which every tap and key brings about. */
export function lastUsed(): number {
  return lastUse;
}

export function opensOnPlay(left: Screen, at: number): boolean {
  return PLAYERS_SCREENS.includes(left) && Date.now() - at >= BREAK_MS;
}

export function watchForReturn(): void {
  effect(() => {
    if (shown.value) lastUse = Date.now();
  });
  document.addEventListener("visibilitychange", () => document.hidden || comeBack());
  addEventListener("focus", endAnyBreak);
  setInterval(endAnyBreak, LOOK_EVERY_MS);
}

/** Python counts a break from the last entry, which may be older than the last use. */
function comeBack(): void {
  endAnyBreak();
  redraw();
}

function endAnyBreak(): void {
  if (!opensOnPlay(screen.peek(), lastUse)) return;
  batch(() => {
    go("play");
    redraw();
  });
}
