// This module takes a change to a field into the page's draft or, on a live page, to Python.

import type { Command, Value } from "../protocol";
import { performFollowUps, runCommand } from "./actions";
import type { TypedField } from "./drafts/edits";
import { fillValues, keepUnsavedText } from "./drafts/edits";
import { type CommandRequest, sendCommand } from "./exchange";
import { pageOf } from "./navigation/location";
import { getTyped, type PageSlot, setTyped, widgetsIn } from "./page-slot";
import { everyWidget } from "./panels";
import { dropValues, mergeValues } from "./values";

/** Take a field's new value. A live page saves it at once, and any other keeps it as a draft. */
export function enterValue(slot: PageSlot, key: string, value: Value): void {
  if (slot.panel.peek()?.live) saveField(slot, key, value);
  else fillValues(slot, { [key]: value });
}

/** Send one field of a live page to Python. Refused text is kept, so that it can be corrected. */
function saveField(slot: PageSlot, key: string, value: Value): void {
  const draft = slot.draft.peek();
  mergeValues(slot.unsaved, { [key]: value });
  const done: CommandRequest["done"] = (reply) => {
    if (slot.unsaved.peek()[key] === value) dropValues(slot.unsaved, (other) => other === key);
    const [, text] = (draft.typed.peek()[key] ?? []) as string[];
    if (text === `${value}`) {
      if (reply || typeof value === "number") setTyped(draft, key, "");
    } else if (reply && text !== undefined && draft === slot.draft.peek()) {
      // More was typed meanwhile, so it now counts as typed over the value just saved.
      const field = typedFields(slot).find((each) => each.key === key);
      if (field) keepUnsavedText(slot, field, text);
    }
    if (reply) performFollowUps(reply, slot);
  };
  sendCommand({ command: submitCommand(slot, key, value), field: `${slot.id} ${key}`, done });
}

/** Add a suggested phrase to a list. */
export function addPhrase(slot: PageSlot, key: string, phrase: string): void {
  runCommand(submitCommand(slot, key, phrase), slot);
}

/** Add what is typed in an "Add…" field, and put the text back if Python refuses it. */
export function addTyped(slot: PageSlot, key: string): void {
  const [draft, text] = [slot.draft.peek(), getTyped<string>(slot, key, "")];
  if (!text.trim()) return;
  setTyped(draft, key, "");
  runCommand(submitCommand(slot, key, text.trim()), slot, (reply) => {
    if (!reply) setTyped(draft, key, draft.typed.peek()[key] ?? text);
  });
}

/** Add what is typed in every "Add…" field of the page. */
export function addAllTyped(slot: PageSlot): void {
  for (const widget of widgetsIn(slot)) {
    if (widget.type === "Adder") addTyped(slot, widget.key);
  }
}

function typedFields(slot: PageSlot): TypedField[] {
  const widgets = everyWidget(slot.panel.peek()?.widgets ?? []);
  return widgets.filter((widget) => widget.type === "Text" || widget.type === "Number");
}

function submitCommand(slot: PageSlot, key: string, value: Value): Command {
  return { type: "Submit", page: { ...pageOf(slot), values: { [key]: value } }, press: "" };
}

/** Return what was last entered in a field, even if Python has not answered yet. */
export function currentValue<V extends Value>(slot: PageSlot, field: { key: string; value: V }): V {
  const values = slot.panel.peek()?.live ? slot.unsaved : slot.values;
  const entered = values.value[field.key];
  // Two moves may use one key for fields of different kinds.
  return typeof entered === typeof field.value ? (entered as V) : field.value;
}
