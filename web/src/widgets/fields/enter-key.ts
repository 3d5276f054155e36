// These functions make handlers for the Enter key.

import type { PageSlot } from "../../state/page-slot";
import { pressMain } from "../../state/presses";

const TYPED = "textarea, input:is([type=text], [type=number])";

const FIELDS = `${TYPED}, input:checked, select, [role=switch], .chips > button`;

/** Return a key handler that runs on Enter, except during IME composition. */
export function onEnter(run: (event: KeyboardEvent) => void) {
  return (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    run(event);
  };
}

/**
 * Return a key handler by which Enter goes to the next field. From a page's last field, or its only
 * typed one, it submits the page.
 */
export function nextFieldOnEnter(slot: PageSlot) {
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
