// This note says that what is on screen is not what is saved.

import { discardDraft } from "../../state/drafts/edits";
import type { PageSlot } from "../../state/page-slot";
import { BaseButton } from "../basics/Buttons";

/** Draw the note for the whole page or, with `field`, for that field alone. */
export function DraftNote({ slot, field }: { slot: PageSlot; field?: string }) {
  const press = () => {
    // The button is about to go, and would leave the keyboard nowhere.
    document.activeElement?.closest<HTMLElement>("dialog, [tabindex]")?.focus();
    discardDraft(slot, field);
  };
  return (
    <div class="draft-note" role="note">
      <p>This is a draft. It has not been saved.</p>
      <BaseButton look="quiet" icon="undo" label="Discard draft" press={press} />
    </div>
  );
}
