// This module holds where the player is: the campaign, the screen, who is chosen, and the dialogs.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Choose, Frame, Page, Panel, SeatName } from "../../protocol";
import { draftAddress } from "../drafts/address";
import { draftAt } from "../drafts/drafts";
import { clearMessages, dismissRefusal } from "../messages";
import { newSlot, type PageSlot, widgetsIn } from "../page-slot";
import { questionKey } from "../panels";
import { nextRolls, SCREENS, type Screen, slots } from "../screens";
import { dropValues } from "../values";

/** Any switch that reveals secrets has this key. It is off whenever its page comes back. */
export const SECRETS = "secrets";
export const NOBODY = 0;
/** As a target, this leaves the choice to Python. */
export const OBVIOUS = -1;

export interface Selection {
  move: string;
  actor: number | null;
  target: number | null;
}

const UNCHOSEN: Selection = { move: "", actor: null, target: null };

export const campaign = signal("");
export const screen = signal<Screen>("start");
export const selection = signal(UNCHOSEN);
export const dialogs = signal<PageSlot[]>([]);

export const seat = computed(() => seatAt(screen.value));

function seatAt(at: Screen): SeatName {
  if (at === "gm") return "gm";
  return at === "players" ? "onlooker" : "player";
}

/** Each seat has its own frame, since an undo label can give a secret away. */
export const frames = signal<Partial<Record<SeatName, Frame | null>>>({});
export const frame = computed(() => frames.value[seat.value] ?? null);

/** These are the open campaign's tabs, as Python last gave them. They outlast a change of seat. */
export const tabs = signal<Screen[] | undefined>(undefined);

effect(() => {
  if (frame.value) tabs.value = frame.value.screens;
});

// Each page of a screen has the draft of its campaign and seat, and of its question.
effect(() => {
  const assignDraft = (slot: PageSlot, at: SeatName, about = "") => {
    slot.draft.value = draftAt(draftAddress(campaign.value, at, slot.page.name, about));
  };
  for (const [at, each] of Object.entries(SCREENS)) {
    for (const slot of each) {
      if (slot !== slots.question) assignDraft(slot, seatAt(at as Screen));
    }
  }
  assignDraft(slots.question, seat.value, questionKey(slots.question.panel.value));
});

// A screen that this campaign lacks gives way to Play.
effect(() => {
  const at = screen.value;
  const lacking = tabs.value && !tabs.value.includes(at === "players" ? "gm" : at);
  const table = (frame.value ?? frames.value.player)?.table;
  const tablesScreen = at === "players" && table?.role === "screen";
  if (lacking && at !== "start" && !tablesScreen) untracked(() => goToScreen("play"));
});

/** Leave the focused number field, which sends its value while its page is still in use. */
function blurNumberField(): void {
  document.querySelector<HTMLElement>("input[type=number]:focus")?.blur();
}

/** Go to a screen, closing every dialog. With `id`, open that campaign first. */
export function goToScreen(to: Screen, id: string | null = null): void {
  blurNumberField();
  batch(() => {
    const from = screen.peek();
    closeDialogs();
    if (id !== null && id !== campaign.peek()) enterCampaign(id);
    if (!campaign.peek() && to !== "start") return;
    if (to === from) return;
    if (from === "gm") leaveGm();
    if (from === "players") slots.players.panel.value = undefined;
    if (from === "gm" || to === "players") clearMessages();
    for (const slot of SCREENS[from]) {
      slot.unsaved.value = {};
      dropValues(slot.transient, (key) => key === SECRETS);
    }
    dismissRefusal();
    screen.value = to;
  });
}

function enterCampaign(id: string): void {
  for (const slot of Object.values(SCREENS).flat()) {
    slot.panel.value = undefined;
    slot.transient.value = {};
  }
  frames.value = {};
  tabs.value = undefined;
  selection.value = UNCHOSEN;
  campaign.value = id;
}

/** Forget all that the GM screen showed, so that no secret stays behind. */
function leaveGm(): void {
  const foeActs = isFoeActing();
  for (const slot of SCREENS.gm) slot.panel.value = undefined;
  frames.value = { player: frames.peek().player };
  // The other screens are a hero's.
  if (foeActs) selection.value = { ...UNCHOSEN, move: selection.peek().move };
}

export function isFoeActing(): boolean {
  const cards = widgetsIn(slots.encounter);
  return cards.some((card) => card.type === "Card" && card.id === selection.peek().actor);
}

/** Change the chosen move, actor or target. What is not given stays as it is. */
export function choose({ move, actor, target }: Partial<Omit<Choose, "type">>): void {
  batch(() => {
    const now = selection.peek();
    dismissRefusal();
    if (actor != null && actor !== (now.actor ?? frame.peek()?.actor)) {
      for (const roll of Object.values(nextRolls)) roll.clearChips();
    }
    selection.value = {
      move: move ?? now.move,
      actor: actor ?? now.actor,
      target: target ?? now.target,
    };
  });
}

/** Open a page as a dialog. `panel` is shown until Python has drawn it. */
export function openDialog(page: Page, panel?: Panel): void {
  dismissRefusal();
  const { name, subject, actor, target, values } = page;
  const owner = screen.peek() === "start" ? "" : campaign.peek();
  const about = JSON.stringify([subject, actor, target, values]);
  const draft = draftAt(draftAddress(owner, seat.peek(), name, about));
  // What a page is opened with, such as a link, comes before an old draft.
  dropValues(draft.values, (key) => key in values);
  dialogs.value = [...dialogs.peek(), newSlot(page, panel, draft)];
}

export function closeDialog(slot = dialogs.peek().at(-1)): void {
  if (dialogs.peek().some((open) => open === slot)) {
    blurNumberField();
    dismissRefusal();
    dialogs.value = dialogs.peek().filter((open) => open !== slot);
  }
}

export function closeDialogs(): void {
  batch(() => {
    for (const slot of dialogs.peek()) closeDialog(slot);
  });
}

/** Return the slot's page as Python is to see it now. */
export function pageOf(slot: PageSlot): Page {
  const { name, subject, actor, target } = slot.page;
  const chosen = selection.value;
  return {
    name,
    subject: name === "dock" ? chosen.move : subject,
    actor: actor ?? chosen.actor,
    target: target ?? chosen.target,
    values: slot.values.value,
  };
}
