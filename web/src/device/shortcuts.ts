// This module handles the keyboard shortcuts.

import { perform } from "../state/actions";
import {
  choose,
  closeDialog,
  dialogs,
  goToScreen,
  openDialog,
  screen,
  selection,
} from "../state/navigation/location";
import { pageNamed } from "../state/page-slot";
import { actWithText, pressMain } from "../state/presses";
import { nextRollOn, slots } from "../state/screens";
import { isTyping } from "./keyboard";

/** This is the id of the dock's text box. */
export const DOCK_TEXT_ID = "standing-field";

/** This is the id of the move that asks the oracle. */
export const ASK_MOVE = "ask";

export const SHORTCUTS = [
  ["R", "Roll"],
  ["A", "Ask the oracle"],
  ["N", "Write a note"],
  ["/", "Search"],
  ["U or Ctrl/⌘ Z", "Undo"],
  ["Shift U or Ctrl/⌘ Shift Z", "Redo"],
  ["1 to 6", "Enter a real die"],
] as const;

export const openSearch = () => openDialog(pageNamed("search"));

export function watchShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") {
      if (dialogs.peek().length) closeDialog();
      else leaveField();
      return;
    }
    const run = shortcutFor(event);
    if (!run) return;
    event.preventDefault();
    run();
  });
}

/** Say whether a key pressed now is meant for the screen, not for a field or a dialog. */
export function keysAreFree(): boolean {
  return !isTyping() && !document.activeElement?.matches("select") && !dialogs.peek().length;
}

function shortcutFor(event: KeyboardEvent): (() => void) | undefined {
  const at = screen.peek();
  if (at === "start" || at === "players" || !keysAreFree() || event.altKey || event.repeat) return;
  const key = (event.ctrlKey || event.metaKey ? "^" : "") + event.key.toLowerCase();
  if (key === "u" || key === "^z")
    return () => perform(event.shiftKey ? { type: "Redo" } : { type: "Undo", step: "" });
  if (key === "/") return openSearch;
  if (slots.question.panel.peek()) return;
  const roll = nextRollOn(at);
  if (key === "r" && roll) return () => pressMain(roll.slot);
  if (key === "a" && roll) return () => actWithText(roll, ASK_MOVE);
  if (key === "n") return writeNote;
}

function writeNote(): void {
  if (screen.peek() !== "gm") goToScreen("play");
  // On that tab, Enter would ask the note of the oracle.
  if (selection.peek().move === ASK_MOVE) choose({ move: "" });
  // The box gets the focus once the screen has been drawn, and before the next key.
  queueMicrotask(() => document.getElementById(DOCK_TEXT_ID)?.focus());
}

function leaveField(): void {
  if (isTyping()) (document.activeElement as HTMLElement).blur();
}
