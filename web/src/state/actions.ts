// This module performs actions. A command goes to Python, and its reply may name further actions.

import { batch } from "@preact/signals";
import type { Action, Command, Reply, Values } from "../protocol";
import { clearDraft } from "./drafts/drafts";
import { fillValues } from "./drafts/edits";
import { type CommandRequest, sendCommand, whenSettled } from "./exchange";
import {
  choose,
  closeDialog,
  closeDialogs,
  dialogs,
  goToScreen,
  openDialog,
  pageOf,
  screen,
} from "./navigation/location";
import type { PageSlot } from "./page-slot";
import { widgetsIn } from "./page-slot";
import { questionKey } from "./panels";
import { nextRollOn, nextRolls, SCREENS, type Screen, slots } from "./screens";
import { mergeValues } from "./values";

/** These screens have a place to show the result of a roll. */
const SCREENS_WITH_STORY: Screen[] = ["play", "oracle", "journal", "gm", "players"];

/** These commands of dialogs are on their way. A double tap must not start two campaigns. */
const commandsInFlight = new Set<string>();

/** This refills the dialog whose move is waiting for an answer, if the move is cancelled. */
let refillDialog: (() => void) | undefined;

/** Perform an action. `slot` is the page that the action was on, if any. */
export function perform(action: Action, slot?: PageSlot): void {
  batch(() => {
    switch (action.type) {
      case "Press":
        if (slot) runCommand(pressCommand(slot, action.key), slot);
        return;
      case "Fill":
        return slot && fillValues(slot, action.values);
      case "Open":
        return openDialog(action.page);
      case "Close":
        return action.every ? closeDialogs() : closeDialog(slot);
      case "Choose":
        choose(action);
        if (action.move === null) return;
        goToScreen(screen.peek() === "gm" ? "gm" : "play");
        return fillDock(action.values);
      case "ClearDock":
        return void nextRollOn(screen.peek())?.consumeValues();
      case "Go":
        return goToScreen(action.screen, action.campaign);
      case "Print":
        return void whenSettled().then(() => requestAnimationFrame(() => print()));
      default:
        return runCommand(action, slot);
    }
  });
}

/** Put values into the dock of the current screen. */
function fillDock(values: Values): void {
  const roll = nextRollOn(screen.peek());
  if (roll) mergeValues(roll.slot.draft.peek().values, values);
}

/** Return the command that presses the page's button with this key. */
export function pressCommand(slot: PageSlot, press: string): Command {
  return { type: "Submit", page: pageOf(slot), press };
}

/**
 * Clear a dialog's draft once it has been sent, and return a function that puts it back. The values
 * stay on screen until the dialog closes.
 */
export function clearSentDraft(slot: PageSlot): (() => void) | undefined {
  if (Object.values(SCREENS).flat().includes(slot) || slot.panel.peek()?.live) return;
  const draft = slot.draft.peek();
  const values = draft.values.peek();
  mergeValues(slot.transient, values);
  clearDraft(draft);
  return () => mergeValues(draft.values, values);
}

/** Arrange for `refill` to run if the move that has just stopped to ask something is cancelled. */
export function onMoveCancelled(refill: (() => void) | undefined): void {
  refillDialog = slots.question.panel.peek() ? refill : undefined;
}

/** Send a command, and bring the screen into line with its reply. `after` runs first. */
export function runCommand(
  command: Command,
  slot?: PageSlot,
  after?: CommandRequest["done"],
): void {
  const pressKey = slot && dialogs.peek().includes(slot) ? JSON.stringify(command) : "";
  if (commandsInFlight.has(pressKey)) return;
  if (pressKey) commandsInFlight.add(pressKey);
  const questionBefore = questionKey(slots.question.panel.peek());
  const answers = slots.question.draft.peek();
  const done: CommandRequest["done"] = (reply) => {
    commandsInFlight.delete(pressKey);
    after?.(reply);
    if (!reply) return;
    const question = questionKey(slots.question.panel.peek());
    if (questionBefore) {
      if (question !== questionBefore || command.type === "Answer") clearDraft(answers);
      if (!question) endWaitingMove(command);
    }
    if (reply.eventful || (question && !questionBefore)) closeDialogs();
    if (reply.eventful && !screenShows(reply.rolled)) goToScreen("play");
    performFollowUps(reply, slot);
    if (slot && !awaitsMainButton(slot)) clearSentDraft(slot);
  };
  sendCommand({ command, done });
}

/** Let go of what was typed for the waiting move, or give it back if the move was cancelled. */
function endWaitingMove(command: Command): void {
  const cancelled = command.type === "Cancel" || command.type === "Undo";
  for (const roll of Object.values(nextRolls)) roll.stopWaiting(cancelled);
  if (cancelled) refillDialog?.();
  refillDialog = undefined;
}

/** Say whether this is an open dialog with a main button. Any other is used up by any button. */
function awaitsMainButton(slot: PageSlot): boolean {
  return Boolean(slot.panel.peek()?.main) && dialogs.peek().includes(slot);
}

/** Say whether the screen shows this result. A search or a filter can hide a roll. */
function screenShows(rolled: Reply["rolled"]): boolean {
  if (screen.peek() !== "journal" || rolled === null)
    return SCREENS_WITH_STORY.includes(screen.peek());
  return widgetsIn(slots.journal).some(
    (widget) => widget.type === "Story" && widget.entries.some(({ id }) => id === rolled),
  );
}

/** Perform the actions that a reply asks for. */
export function performFollowUps(reply: Reply, slot?: PageSlot): void {
  // The device may have been turned round since the command was sent.
  if (screen.peek() === "players") return;
  for (const action of reply.then) perform(action, slot);
}
