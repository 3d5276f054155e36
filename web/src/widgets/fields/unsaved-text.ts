// This hook gives a field of a live page the text that is not saved yet.

import { useLayoutEffect } from "preact/hooks";
import type { NumberField, TextField } from "../../protocol";
import { dropUnsavedText, unsavedText } from "../../state/drafts/edits";
import type { PageSlot } from "../../state/page-slot";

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
