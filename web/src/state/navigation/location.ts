// Where the player is: the campaign, the screen, who is chosen, and the dialogs on top.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Choose, Frame, Page, Panel, SeatName } from "../../protocol";
import { draftAt } from "../drafts/drafts";
import { addressOf } from "../drafts/store";
import { dismissRefusal, hush } from "../messages";
import { drop, newSlot, type Slot } from "../page-slot";
import { everyWidget, questionIn } from "../panels";
import { nextRolls, SCREENS, type Screen, slots } from "../screens";

/** The key of any switch that reveals secrets. It is off whenever its page comes back. */
export const SECRETS = "secrets";
export const NOBODY = 0;

export interface Selection {
  move: string;
  actor: number | null;
  target: number | null;
}

const UNCHOSEN: Selection = { move: "", actor: null, target: null };

export const campaign = signal("");
export const screen = signal<Screen>("start");
export const selection = signal(UNCHOSEN);
export const dialogs = signal<Slot[]>([]);

export const seat = computed(() => seatAt(screen.value));

function seatAt(at: Screen): SeatName {
  if (at === "gm") return "gm";
  return at === "players" ? "onlooker" : "player";
}

/** One for each seat, since an undo label can give a secret away. */
export const frames = signal<Partial<Record<SeatName, Frame | null>>>({});
export const frame = computed(() => frames.value[seat.value] ?? null);

/** The open campaign's tabs, as Python last gave them. They outlast a change of seat. */
export const tabs = signal<Screen[] | undefined>(undefined);

effect(() => {
  if (frame.value) tabs.value = frame.value.screens;
});

// Each page of a screen has the draft of its campaign and seat, and of its question.
effect(() => {
  const give = (slot: Slot, at: SeatName, about = "") => {
    slot.draft.value = draftAt(addressOf(campaign.value, at, slot.page.name, about));
  };
  for (const [at, each] of Object.entries(SCREENS)) {
    for (const slot of each) {
      if (slot !== slots.question) give(slot, seatAt(at as Screen));
    }
  }
  give(slots.question, seat.value, questionIn(slots.question.panel.value));
});

// A screen that this campaign lacks gives way to Play.
effect(() => {
  const at = screen.value;
  const lacking = tabs.value && !tabs.value.includes(at === "players" ? "gm" : at);
  const table = (frame.value ?? frames.value.player)?.table;
  const tablesScreen = at === "players" && table?.role === "screen";
  if (lacking && at !== "start" && !tablesScreen) untracked(() => go("play"));
});

/** A number is sent as its field is left, which must be while its page is still the one in use. */
function leaveNumber(): void {
  document.querySelector<HTMLElement>("input[type=number]:focus")?.blur();
}

export function go(to: Screen, id: string | null = null): void {
  leaveNumber();
  batch(() => {
    const from = screen.peek();
    closeDialogs();
    if (id !== null && id !== campaign.peek()) enter(id);
    if (!campaign.peek() && to !== "start") return;
    if (to === from) return;
    if (from === "gm") leaveGm();
    if (from === "players") slots.players.panel.value = undefined;
    if (from === "gm" || to === "players") hush();
    for (const slot of SCREENS[from]) {
      slot.unsaved.value = {};
      drop(slot.passing, (key) => key === SECRETS);
    }
    dismissRefusal();
    screen.value = to;
  });
}

function enter(id: string): void {
  for (const slot of Object.values(SCREENS).flat()) {
    slot.panel.value = undefined;
    slot.passing.value = {};
  }
  frames.value = {};
  tabs.value = undefined;
  selection.value = UNCHOSEN;
  campaign.value = id;
}

function leaveGm(): void {
  const foeActs = isFoeActing();
  for (const slot of SCREENS.gm) slot.panel.value = undefined;
  frames.value = { player: frames.peek().player };
  // The other screens are a hero's.
  if (foeActs) selection.value = { ...UNCHOSEN, move: selection.peek().move };
}

export function isFoeActing(): boolean {
  const cards = everyWidget(slots.encounter.panel.peek()?.widgets ?? []);
  return cards.some((card) => card.type === "Card" && card.id === selection.peek().actor);
}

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

export function openDialog(page: Page, panel?: Panel): void {
  dismissRefusal();
  const { name, subject, actor, target, values } = page;
  const owner = screen.peek() === "start" ? "" : campaign.peek();
  const about = JSON.stringify([subject, actor, target, values]);
  const draft = draftAt(addressOf(owner, seat.peek(), name, about));
  // What a page is opened with, such as a link, comes before an old draft.
  drop(draft.values, (key) => key in values);
  dialogs.value = [...dialogs.peek(), newSlot(page, panel, draft)];
}

export function closeDialog(slot = dialogs.peek().at(-1)): void {
  if (dialogs.peek().some((open) => open === slot)) {
    leaveNumber();
    dismissRefusal();
    dialogs.value = dialogs.peek().filter((open) => open !== slot);
  }
}

export function closeDialogs(): void {
  batch(() => {
    for (const slot of dialogs.peek()) closeDialog(slot);
  });
}

/** The slot's page as Python is to see it now. */
export function pageOf(slot: Slot): Page {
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
