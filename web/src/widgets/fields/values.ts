import { useLayoutEffect } from "preact/hooks";
import type { NumberField, TextField, Value } from "../../protocol";
import { dropUnsavedText, unsavedText } from "../../state/drafts/edits";
import type { PageSlot } from "../../state/page-slot";
import { pressMain } from "../../state/presses";

export interface Drawn<W> {
  widget: W;
  slot: PageSlot;
}

const TYPED = "textarea, input:is([type=text], [type=number])";
const FIELDS = `${TYPED}, input:checked, select, [role=switch], .chips > button`;

/** What was last entered in a field, ahead of Python's word on it. */
export function current<V extends Value>(slot: PageSlot, field: { key: string; value: V }): V {
  const values = slot.panel.peek()?.live ? slot.unsaved : slot.values;
  const entered = values.value[field.key];
  // Two moves may use one key for fields of different kinds.
  return typeof entered === typeof field.value ? (entered as V) : field.value;
}

/** Typing that a live page has not saved. It is sent again when its page comes back. */
export function useHeld(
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

/** A key handler. Enter also ends a word in an input method, which is not meant here. */
export function onEnter(run: (event: KeyboardEvent) => void) {
  return (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    run(event);
  };
}

/** Enter goes to the next field. It submits from a page's last field, or its only typed one. */
export function onward(slot: PageSlot) {
  return onEnter(({ target }) => {
    const field = target as HTMLElement;
    const page = field.closest(".dock-fields, [data-page]");
    const fields = [...(page?.querySelectorAll<HTMLElement>(FIELDS) ?? [])].filter(
      (each) => each.offsetParent && !each.matches("[readonly]"),
    );
    const alone = fields.filter((each) => each.matches(TYPED)).length === 1;
    const next = alone ? undefined : fields[fields.indexOf(field) + 1];
    if (next) next.focus();
    else if (slot.panel.peek()?.live) field.blur();
    else pressMain(slot);
  });
}
