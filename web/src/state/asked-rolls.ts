// This module opens a player's dock on the roll that the GM has asked for.

import { effect, untracked } from "@preact/signals";
import type { AskedRoll } from "../protocol";
import { choose, NOBODY, OBVIOUS, selection } from "./navigation/location";
import { getTyped, setTyped } from "./page-slot";
import { nextRolls } from "./screens";

/** The dock's draft holds the roll that it was last opened on, so that a reload keeps its place. */
const OPENED = "asked";

let lastOpened: AskedRoll | undefined;

/** Open the dock once on each asked roll. The player is then free to go to another tab. */
export function watchAskedRolls(): void {
  const { slot } = nextRolls.play;
  effect(() => {
    const asked = slot.panel.value?.asked;
    if (asked) untracked(() => follow(asked));
  });
}

function follow(asked: AskedRoll[]): void {
  const { slot } = nextRolls.play;
  const opened = getTyped<string>(slot, OPENED, "");
  if (asked.some(({ id }) => id === opened)) return;
  // The GM's choice of nobody was for that roll alone.
  if (lastOpened?.choose.target === NOBODY && selection.value.target === NOBODY) {
    choose({ target: OBVIOUS });
  }
  [lastOpened] = asked;
  setTyped(slot.draft.value, OPENED, lastOpened?.id ?? "");
  if (lastOpened) choose(lastOpened.choose);
}
