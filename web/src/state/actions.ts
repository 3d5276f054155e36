// What a tap does.
import { batch } from "@preact/signals";
import type { Act, Action, Answer, Button, Command, Fill, Meter, Reply, Values } from "../protocol";
import { clear } from "./drafts/drafts";
import { askForPatience, live, type Sending, send, settled } from "./exchange";
import { addAllTyped, fill } from "./field-input";
import {
  choose,
  closeDialog,
  closeDialogs,
  dialogs,
  go,
  openDialog,
  pageOf,
  screen,
} from "./navigation/location";
import type { NextRoll } from "./next-roll";
import { aim, merge, type Slot } from "./page-slot";
import { everyWidget, questionIn } from "./panels";
import { nextRollOn, nextRolls, SCREENS, type Screen, slots } from "./screens";

const WITH_STORY: Screen[] = ["play", "oracle", "journal", "gm", "players"];

/** Buttons whose command is on its way. A double tap must not start two campaigns. */
const pressed = new Set<string>();

/** Refills the dialog whose move is waiting for an answer, should the move be cancelled. */
let giveBack: (() => void) | undefined;

/** `slot` is the page that the action was on, if any. */
export function perform(action: Action, slot?: Slot): void {
  batch(() => {
    switch (action.type) {
      case "Press":
        if (slot) issue(pressing(slot, action.key), slot);
        return;
      case "Fill":
        return slot && fill(slot, action.values);
      case "Open":
        return openDialog(action.page);
      case "Close":
        return action.every ? closeDialogs() : closeDialog();
      case "Choose":
        choose(action);
        if (action.move === null) return;
        go(screen.peek() === "gm" ? "gm" : "play");
        return setUp(action.values);
      case "Go":
        return go(action.screen, action.campaign);
      case "Print":
        return void settled().then(() => requestAnimationFrame(() => print()));
      default:
        return issue(action, slot);
    }
  });
}

function setUp(values: Values): void {
  const roll = nextRollOn(screen.peek());
  if (roll) merge(roll.slot.draft.peek().values, values);
}

let filled = Promise.resolve();

/** Each of the tray's dice adds to what Python last drew, so a quick tap waits for the last one. */
export function fillInTurn(slot: Slot, label: string, action: Fill): void {
  const press = () => {
    const widgets = everyWidget(slot.panel.peek()?.widgets ?? []);
    const now = widgets.find((each) => each.type === "Button" && each.label === label);
    perform(now?.type === "Button" ? now.action : action, slot);
  };
  if (live.peek()) filled = filled.then(settled).then(press);
  else press();
}

/** Presses a panel's main button, or one beside it: these take the page's values along. */
export function pressWithValues(slot: Slot, button: Button): void {
  const { action } = button;
  const main = button === slot.panel.peek()?.main;
  if (main || slot.panel.peek()?.live) addAllTyped(slot);
  if (action.type !== "Act" && !(main && action.type === "Answer")) {
    if (action.type === "Press") issue(pressing(slot, action.key), slot, (r) => r && spend(slot));
    else perform(action, slot);
    return;
  }
  batch(() => {
    const command = { ...action, values: { ...action.values, ...slot.values.peek() } };
    const roll = nextRollOf(slot);
    if (roll && command.type === "Act") {
      const act = { ...command, text: roll.text.peek().trim() || command.text };
      make(roll, act, roll.spend());
    } else {
      issue(command, slot, (reply) => {
        if (!reply) return;
        const refill = spend(slot);
        if (command.type === "Act") giveBack = slots.question.panel.peek() ? refill : undefined;
        if (main) closeDialog(slot);
      });
    }
  });
}

export function pressMain(slot: Slot): void {
  const press = () => {
    const main = slot.panel.peek()?.main;
    if (main) pressWithValues(slot, main);
  };
  // Just after a change of tab or target, the button on screen is still the old move's.
  if (!nextRollOf(slot) || slot.drawnFor === aim(pageOf(slot))) press();
  else if (live.peek()) void settled().then(press);
  else askForPatience();
}

export function addNote(roll: NextRoll): void {
  const text = roll.text.peek().trim();
  if (!text) return;
  const restore = roll.spendText();
  issue({ type: "Note", text }, roll.slot, (reply) => reply || restore());
}

/** Makes a move other than the dock's own, so the chips stay as they are. */
export function actWithText(roll: NextRoll, move: string): void {
  const text = roll.text.peek().trim();
  const act: Act = { type: "Act", move, actor: null, target: null, values: {}, text };
  make(roll, act, roll.spendText());
}

function make(roll: NextRoll, act: Act, restore: () => void): void {
  issue(act, roll.slot, (reply) => {
    if (!reply) restore();
    else if (slots.question.panel.peek()) roll.waitWith(act.text);
  });
}

export function answerFaces(answer: Answer, faces: string): void {
  issue({ ...answer, values: { faces } });
}

export function changeMeter({ change }: Meter, how: "to" | "by", amount: number): void {
  if (change) issue({ ...change, values: { ...change.values, [how]: amount } });
}

function pressing(slot: Slot, press: string): Command {
  return { type: "Submit", page: pageOf(slot), press };
}

/** A dialog's draft has been sent. Its values go with the dialog, unless this puts them back. */
function spend(slot: Slot): (() => void) | undefined {
  if (Object.values(SCREENS).flat().includes(slot) || slot.panel.peek()?.live) return;
  const draft = slot.draft.peek();
  const values = draft.values.peek();
  merge(slot.passing, values);
  clear(draft);
  return () => merge(draft.values, values);
}

export function issue(command: Command, slot?: Slot, after?: Sending["done"]): void {
  const once = slot && dialogs.peek().includes(slot) ? JSON.stringify(command) : "";
  if (pressed.has(once)) return;
  if (once) pressed.add(once);
  const asking = questionIn(slots.question.panel.peek());
  const answers = slots.question.draft.peek();
  const done: Sending["done"] = (reply) => {
    pressed.delete(once);
    after?.(reply);
    if (!reply) return;
    const question = questionIn(slots.question.panel.peek());
    if (asking && (question !== asking || command.type === "Answer")) clear(answers);
    if (asking && !question) {
      const cancelled = command.type === "Cancel" || command.type === "Undo";
      for (const roll of Object.values(nextRolls)) roll.stopWaiting(cancelled);
      if (cancelled) giveBack?.();
      giveBack = undefined;
    }
    if (reply.eventful || (question && !asking)) closeDialogs();
    if (reply.eventful && !screenShows(reply.rolled)) go("play");
    follow(reply, slot);
    // With no main button, any of a dialog's buttons is what its fields were filled in for.
    if (slot && !(slot.panel.peek()?.main && dialogs.peek().includes(slot))) spend(slot);
  };
  send({ command, done });
}

/** Whether the screen has a place for a result. A search or a filter can keep a roll out of it. */
function screenShows(rolled: Reply["rolled"]): boolean {
  if (screen.peek() !== "journal" || rolled === null) return WITH_STORY.includes(screen.peek());
  return everyWidget(slots.journal.panel.peek()?.widgets ?? []).some(
    (widget) => widget.type === "Story" && widget.entries.some(({ id }) => id === rolled),
  );
}

export function follow(reply: Reply, slot?: Slot): void {
  // The device may have been turned round since the command was sent.
  if (screen.peek() === "players") return;
  for (const action of reply.then) perform(action, slot);
}

export function nextRollOf(slot?: Slot): NextRoll | undefined {
  return Object.values(nextRolls).find((roll) => roll.slot === slot);
}
