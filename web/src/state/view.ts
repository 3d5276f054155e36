// This module describes what is on screen for Python, and puts Python's answer there.

import { computed, signal } from "@preact/signals";
import { fitsSheetBeside } from "../device/media-queries";
import { realDice } from "../device/settings";
import type { Ask, Page, Reply } from "../protocol";
import {
  campaign,
  closeDialog,
  dialogs,
  frames,
  pageOf,
  screen,
  seat,
  selection,
} from "./navigation/location";
import { moveKey, type PageSlot } from "./page-slot";
import { completeRefusedPanel } from "./panels";
import { nextRolls, SCREENS, type Screen, slots as screenSlots } from "./screens";
import { reuseUnchanged } from "./structural-sharing";

/** `ViewSettings` say who is asking, in which campaign, and with which switches on. */
export type ViewSettings = Pick<Ask, "campaign" | "actor" | "seat" | "real_dice" | "secret">;

/** A `View` lists the pages on screen, each beside the slot that is to get its panel. */
export interface View {
  screen: Screen;
  settings: ViewSettings;
  slots: PageSlot[];
  pages: Page[];
}

/**
 * These pages are drawn once without their drafts. Their panels were refused, and so stop short,
 * and there is no earlier drawing from which to complete them.
 */
const drawnWithoutDraft = signal<PageSlot[]>([]);

const redraws = signal(0);

/** Have Python draw the screen again, for when time has passed. */
export function redraw(): void {
  redraws.value++;
}

/** This becomes a new object whenever Python would draw something else. */
export const view = computed((): View => {
  void redraws.value;
  // The sheet is asked for only where there is room, so that a tap on a phone does not pay for it.
  const beside = screen.value === "play" && fitsSheetBeside.value ? [screenSlots.sheet] : [];
  const slots = [...SCREENS[screen.value], ...beside, ...dialogs.value];
  return {
    screen: screen.value,
    settings: {
      campaign: screen.value === "start" ? "" : campaign.value,
      actor: selection.value.actor,
      seat: seat.value,
      real_dice: realDice.value,
      secret: screen.value === "gm" && nextRolls.gm.secret.value,
    },
    slots,
    pages: slots.map((slot) =>
      drawnWithoutDraft.value.includes(slot)
        ? { ...pageOf(slot), values: slot.transient.value }
        : pageOf(slot),
    ),
  };
});

/** This is the last reply that was put on screen. */
export const lastShown = signal<{ view: View; reply: Reply } | null>(null);

/** This is the save's revision when the screen was drawn, on this launch or the last. */
export const drawnRevision = signal<number | null>(null);

export function sameSettings(one: ViewSettings, other: ViewSettings): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Put the frame and the panels of a reply into the slots that asked for them. */
export function showReply(asked: View, reply: Reply): void {
  const { seat, campaign } = asked.settings;
  if (campaign) {
    frames.value = { ...frames.peek(), [seat]: reuseUnchanged(frames.peek()[seat], reply.frame) };
  }
  const cutShort: PageSlot[] = [];
  asked.slots.forEach((slot, index) => {
    const old = slot.panel.peek();
    const fresh = reply.panels[index];
    const page = asked.pages[index];
    if (fresh === undefined || !page) return;
    slot.panel.value = reuseUnchanged(old, old && fresh ? completeRefusedPanel(old, fresh) : fresh);
    if (fresh?.refusal && fresh.tab !== old?.tab) cutShort.push(slot);
    slot.drawnFor = moveKey(page);
    if (!fresh) closeDialog(slot);
  });
  if (cutShort.length || drawnWithoutDraft.peek().length) drawnWithoutDraft.value = cutShort;
  drawnRevision.value = reply.revision;
  lastShown.value = { view: asked, reply };
}
