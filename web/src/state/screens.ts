// This module says which pages make up each screen.

import type { Go } from "../protocol";
import { NextRoll } from "./next-roll";
import { newSlot, type PageSlot, pageNamed } from "./page-slot";

export type Screen = Go["screen"];

const slot = (name: string) => newSlot(pageNamed(name));

/** The GM has a dock and a story apart, so that nothing in them can show on another screen. */
export const nextRolls = {
  play: new NextRoll("dock"),
  oracle: new NextRoll("oracle-dock"),
  gm: new NextRoll("dock"),
};

export const slots = {
  campaigns: slot("campaigns"),
  foes: slot("foes"),
  story: slot("story"),
  question: slot("question"),
  oracle: slot("oracle"),
  sheet: slot("card"),
  journal: slot("journal"),
  party: slot("party"),
  encounter: slot("encounter"),
  scene: slot("scene"),
  gmStory: slot("story"),
  players: slot("players"),
};

export const SCREENS: Record<Screen, PageSlot[]> = {
  start: [slots.campaigns],
  play: [slots.foes, slots.story, nextRolls.play.slot, slots.question],
  oracle: [slots.oracle, nextRolls.oracle.slot, slots.question],
  sheet: [slots.sheet, slots.question],
  journal: [slots.journal, slots.question],
  gm: [slots.party, slots.encounter, slots.scene, slots.gmStory, nextRolls.gm.slot, slots.question],
  players: [slots.players],
};

/** Return the next roll of the screen's dock, if it has a dock. */
export function nextRollOn(screen: Screen): NextRoll | undefined {
  return (nextRolls as Partial<Record<Screen, NextRoll>>)[screen];
}

/** Return the next roll that the slot holds, if the slot is a dock. */
export function nextRollOf(slot?: PageSlot): NextRoll | undefined {
  return Object.values(nextRolls).find((roll) => roll.slot === slot);
}
