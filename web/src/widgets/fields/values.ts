// These functions give a field the value that it should show.

import { useLayoutEffect } from "preact/hooks";
import type { NumberField, TextField, Value } from "../../protocol";
import { dropUnsavedText, unsavedText } from "../../state/drafts/edits";
import type { PageSlot } from "../../state/page-slot";

/** Return what was last entered in a field, even if Python has not answered yet. */
export function currentValue<V extends Value>(slot: PageSlot, field: { key: string; value: V }): V {
  const values = slot.panel.peek()?.live ? slot.unsaved : slot.values;
  const entered = values.value[field.key];
  // Two moves may use one key for fields of different kinds.
  return typeof entered === typeof field.value ? (entered as V) : field.value;
}

/** Return the text that a live page has not saved. It is sent again when its page comes back. */
export function useUnsavedText(
  slot: PageSlot,
  field: TextField | NumberField,
  send: (text: string) => void,
): string | undefined {
  const live = slot.panel.peek()?.live;
  const text = live ? unsavedText(slot, field) : undefined;
  const waits = text !== undefined;
  useLayoutEffect(() => {
    if (waits && !(field.key in slot.unsaved.peek())) send(text);
  }, [slot.draft.value]);
  useLayoutEffect(() => {
    if (live && !waits && !(field.key in slot.unsaved.peek())) dropUnsavedText(slot, field);
  }, [waits]);
  return text;
}
