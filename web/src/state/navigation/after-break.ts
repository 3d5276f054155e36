// This module opens Play for a player who returns after a break, so that they see "Previously".

import { batch, effect } from "@preact/signals";
import { BREAK_MS } from "../../protocol";
import type { Screen } from "../screens";
import { lastShown, redraw } from "../view";
import { goToScreen, screen } from "./location";

/** Only these screens give way to Play. The GM screen and Player view stay as they are. */
const PLAYERS_SCREENS: Screen[] = ["play", "oracle", "sheet", "journal"];
/** A tab that never left the display gets no event on a return, so it looks this often. */
const LOOK_EVERY_MS = 60_000;

let lastUse = Date.now();

/** Return when the screen was last drawn, which every tap and key brings about. */
export function lastUsed(): number {
  return lastUse;
}

/** Say whether a screen that was left at this time should give way to Play. */
export function opensOnPlay(left: Screen, at: number): boolean {
  return PLAYERS_SCREENS.includes(left) && Date.now() - at >= BREAK_MS;
}

export function watchForReturn(): void {
  effect(() => {
    if (lastShown.value) lastUse = Date.now();
  });
  document.addEventListener("visibilitychange", () => document.hidden || comeBack());
  addEventListener("focus", endAnyBreak);
  setInterval(endAnyBreak, LOOK_EVERY_MS);
}

/** Redraw in any case, since Python counts a break from the last entry, not the last use. */
function comeBack(): void {
  endAnyBreak();
  redraw();
}

function endAnyBreak(): void {
  if (!opensOnPlay(screen.peek(), lastUse)) return;
  batch(() => {
    goToScreen("play");
    redraw();
  });
}
