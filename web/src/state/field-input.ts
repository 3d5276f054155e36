// What a change to a field does.
import { batch } from "@preact/signals";
import type { Command, NumberField, TextField, Value, Values } from "../protocol";
import { follow, issue } from "./actions";
import { type Sending, send } from "./exchange";
import { dismissRefusal, say } from "./messages";
import { dialogs, pageOf, SECRETS } from "./navigation/location";
import { drop, keepTyped, merge, only, type Slot, typedIn } from "./page-slot";
import { everyWidget, fieldKeys, takesTyping } from "./panels";

type TypedField = TextField | NumberField;

export function enter(slot: Slot, key: string, value: Value): void {
  if (slot.panel.peek()?.live) save(slot, key, value);
  else fill(slot, { [key]: value });
}

/** A dialog that takes no typing starts afresh each time, and so does a switch for secrets. */
export function fill(slot: Slot, values: Values): void {
  const widgets = slot.panel.peek()?.widgets ?? [];
  const fields = takesTyping(widgets) || !dialogs.peek().includes(slot) ? fieldKeys(widgets) : [];
  const kept = slot.draft.peek().values;
  batch(() => {
    dismissRefusal();
    for (const [key, value] of Object.entries(values)) {
      const lasts = key !== SECRETS && (fields.includes(key) || key in kept.peek());
      merge(lasts ? kept : slot.passing, { [key]: value });
    }
  });
}

/**
 * Keeps what is typed on a live page until it is saved. It is kept along with the value that it
 * was typed over, because a list's keys are positions, and the line may have moved since.
 */
export function hold(slot: Slot, field: TypedField, text: string): void {
  keepTyped(slot.draft.peek(), field.key, [`${field.value}`, text]);
}

export function held(slot: Slot, field: TypedField): string | undefined {
  const [over, text] = typedIn<string[]>(slot, field.key, []);
  return over === `${field.value}` ? text : undefined;
}

export function letGo(slot: Slot, { key }: TypedField): void {
  keepTyped(slot.draft.peek(), key, "");
}

/** Words that are refused stay held, so that they can be mended. */
export function save(slot: Slot, key: string, value: Value): void {
  const draft = slot.draft.peek();
  merge(slot.unsaved, { [key]: value });
  const done: Sending["done"] = (reply) => {
    if (slot.unsaved.peek()[key] === value) drop(slot.unsaved, (other) => other === key);
    const [, text] = (draft.typed.peek()[key] ?? []) as string[];
    if (text === `${value}`) {
      if (reply || typeof value === "number") keepTyped(draft, key, "");
    } else if (reply && text !== undefined && draft === slot.draft.peek()) {
      // More has been typed meanwhile, and that now lies over what was just saved.
      const field = typedFields(slot).find((each) => each.key === key);
      if (field) hold(slot, field, text);
    }
    if (reply) follow(reply, slot);
  };
  send({ command: submission(slot, key, value), field: `${slot.id} ${key}`, done });
}

/** Goes back to what is saved: in the whole page, or in one field whose words were refused. */
export function discard(slot: Slot, field?: string): void {
  const draft = slot.draft.peek();
  const part = field === undefined ? draft.values : draft.typed;
  const isDiscarded = (key: string) => field === undefined || key === field;
  const discarded = only(part.peek(), isDiscarded);
  batch(() => {
    drop(part, isDiscarded);
    dismissRefusal();
    say("Draft discarded.", () => merge(part, discarded));
  });
}

export function addPhrase(slot: Slot, key: string, phrase: string): void {
  issue(submission(slot, key, phrase), slot);
}

/** Adds what is typed in an "Add…" field. */
export function addTyped(slot: Slot, key: string): void {
  const [draft, text] = [slot.draft.peek(), typedIn<string>(slot, key, "")];
  if (!text.trim()) return;
  keepTyped(draft, key, "");
  issue(submission(slot, key, text.trim()), slot, (reply) => {
    if (!reply) keepTyped(draft, key, draft.typed.peek()[key] ?? text);
  });
}

export function addAllTyped(slot: Slot): void {
  for (const widget of everyWidget(slot.panel.peek()?.widgets ?? [])) {
    if (widget.type === "Adder") addTyped(slot, widget.key);
  }
}

function typedFields(slot: Slot): TypedField[] {
  const widgets = everyWidget(slot.panel.peek()?.widgets ?? []);
  return widgets.filter((widget) => widget.type === "Text" || widget.type === "Number");
}

function submission(slot: Slot, key: string, value: Value): Command {
  return { type: "Submit", page: { ...pageOf(slot), values: { [key]: value } }, press: "" };
}
