// These functions handle the buttons that send along what has been entered on their page.

import { batch } from "@preact/signals";
import type { Act, Answer, Button, Fill, Meter } from "../protocol";
import { clearSentDraft, onMoveCancelled, perform, pressCommand, runCommand } from "./actions";
import { pythonHasAnswered, sayStillStarting, whenSettled } from "./exchange";
import { addAllTyped } from "./field-input";
import { closeDialog, pageOf } from "./navigation/location";
import type { NextRoll } from "./next-roll";
import { moveKey, type PageSlot, widgetsIn } from "./page-slot";
import { buttonActions } from "./panels";
import { nextRollOf, slots } from "./screens";

let lastFill = Promise.resolve();

/**
 * Press a button of the dice tray once every earlier press has been drawn. Each die adds to what
 * Python last drew, so the button's action is looked up afresh.
 */
export function fillInTurn(slot: PageSlot, action: Fill): void {
  const press = () => perform(newestFill(slot, action), slot);
  if (pythonHasAnswered.peek()) lastFill = lastFill.then(whenSettled).then(press);
  else press();
}

function newestFill(slot: PageSlot, pressed: Fill): Fill {
  if (!pressed.id) return pressed;
  const fills = buttonActions(widgetsIn(slot)).filter((action) => action.type === "Fill");
  return fills.find(({ id }) => id === pressed.id) ?? pressed;
}

/** Press a panel's main button, or one beside it. These take the page's values along. */
export function pressWithValues(slot: PageSlot, button: Button): void {
  const { action } = button;
  const isMain = button === slot.panel.peek()?.main;
  if (isMain || slot.panel.peek()?.live) addAllTyped(slot);
  if (action.type === "Act" || (isMain && action.type === "Answer")) {
    batch(() => sendWithValues(slot, action, isMain));
  } else if (action.type === "Press") {
    runCommand(pressCommand(slot, action.key), slot, (reply) => {
      if (reply) clearSentDraft(slot);
    });
  } else {
    perform(action, slot);
  }
}

function sendWithValues(slot: PageSlot, action: Act | Answer, closesDialog: boolean): void {
  const command = { ...action, values: { ...action.values, ...slot.values.peek() } };
  const roll = nextRollOf(slot);
  if (roll && command.type === "Act") {
    const act = { ...command, text: roll.text.peek().trim() || command.text };
    makeMove(roll, act, roll.consume());
    return;
  }
  runCommand(command, slot, (reply) => {
    if (!reply) return;
    const refill = clearSentDraft(slot);
    if (command.type === "Act") onMoveCancelled(refill);
    if (closesDialog) closeDialog(slot);
  });
}

/** Press the page's main button, waiting first if the one on screen is out of date. */
export function pressMain(slot: PageSlot): void {
  const press = () => {
    const main = slot.panel.peek()?.main;
    if (main) pressWithValues(slot, main);
  };
  // Just after a change of tab or target, the button on screen is still the old move's.
  if (!nextRollOf(slot) || slot.drawnFor === moveKey(pageOf(slot))) press();
  else if (pythonHasAnswered.peek()) void whenSettled().then(press);
  else sayStillStarting();
}

/** Write the dock's text into the journal. */
export function addNote(roll: NextRoll): void {
  const text = roll.text.peek().trim();
  if (!text) return;
  const restore = roll.consumeText();
  runCommand({ type: "Note", text }, roll.slot, (reply) => {
    if (!reply) restore();
  });
}

/** Make a move other than the dock's own with the dock's text. The chips stay as they are. */
export function actWithText(roll: NextRoll, move: string): void {
  const text = roll.text.peek().trim();
  const act: Act = { type: "Act", move, actor: null, target: null, values: {}, text };
  makeMove(roll, act, roll.consumeText());
}

/** Send a move from a dock. `restore` puts back what it used up, if it is refused. */
function makeMove(roll: NextRoll, act: Act, restore: () => void): void {
  runCommand(act, roll.slot, (reply) => {
    if (!reply) restore();
    else if (slots.question.panel.peek()) roll.keepWaitingText(act.text);
  });
}

/** Answer a question with the faces of real dice. */
export function answerFaces(answer: Answer, faces: string): void {
  runCommand({ ...answer, values: { faces } });
}

/** Set a meter to an amount, or change it by one. */
export function changeMeter({ change }: Meter, how: "to" | "by", amount: number): void {
  if (change) runCommand({ ...change, values: { ...change.values, [how]: amount } });
}
