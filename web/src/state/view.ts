// What is on screen, as Python is told it, and putting Python's answer there.
import { computed, signal } from "@preact/signals";
import { roomy } from "../device/media-queries";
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
import { aim, type Slot } from "./page-slot";
import { mended } from "./panels";
import { nextRolls, SCREENS, type Screen, slots as screenSlots } from "./screens";
import { reuse } from "./structural-sharing";

export type Setting = Pick<Ask, "campaign" | "actor" | "seat" | "real_dice" | "secret">;

export interface View {
  screen: Screen;
  setting: Setting;
  slots: Slot[];
  pages: Page[];
}

/**
 * A refused panel stops short, perhaps before the field at fault. With no earlier drawing to mend
 * it from, the page is drawn once without its draft.
 */
const bare = signal<Slot[]>([]);

const redraws = signal(0);

/** For when time has passed, which changes what Python would draw. */
export function redraw(): void {
  redraws.value++;
}

/** A new object whenever Python would draw something else. */
export const view = computed((): View => {
  void redraws.value;
  // Only where there is room, so that a tap on a phone does not pay for the card.
  const beside = screen.value === "play" && roomy.value ? [screenSlots.sheet] : [];
  const slots = [...SCREENS[screen.value], ...beside, ...dialogs.value];
  return {
    screen: screen.value,
    setting: {
      campaign: screen.value === "start" ? "" : campaign.value,
      actor: selection.value.actor,
      seat: seat.value,
      real_dice: realDice.value,
      secret: screen.value === "gm" && nextRolls.gm.secret.value,
    },
    slots,
    pages: slots.map((slot) =>
      bare.value.includes(slot) ? { ...pageOf(slot), values: slot.passing.value } : pageOf(slot),
    ),
  };
});

/** The last reply that was put on screen. */
export const shown = signal<{ view: View; reply: Reply } | null>(null);

/** The save's revision when the screen was drawn, on this launch or the last. */
export const drawnAt = signal<number | null>(null);

export function sameSetting(one: Setting, other: Setting): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function show(asked: View, reply: Reply): void {
  const { seat, campaign } = asked.setting;
  if (campaign) {
    frames.value = { ...frames.peek(), [seat]: reuse(frames.peek()[seat], reply.frame) };
  }
  const cutShort: Slot[] = [];
  asked.slots.forEach((slot, index) => {
    const [old, fresh, page] = [slot.panel.peek(), reply.panels[index], asked.pages[index]];
    if (fresh === undefined || !page) return;
    slot.panel.value = reuse(old, old && fresh ? mended(old, fresh) : fresh);
    if (fresh?.refusal && fresh.tab !== old?.tab) cutShort.push(slot);
    slot.drawnFor = aim(page);
    if (!fresh) closeDialog(slot);
  });
  if (cutShort.length || bare.peek().length) bare.value = cutShort;
  drawnAt.value = reply.revision;
  shown.value = { view: asked, reply };
}
