import { discardDraft } from "../../state/drafts/edits";
import type { PageSlot } from "../../state/page-slot";
import { Tap } from "../basics/Buttons";

/** Says that what is on screen is not what is saved. With `field`, it speaks of that one alone. */
export function DraftNote({ slot, field }: { slot: PageSlot; field?: string }) {
  const press = () => {
    // The button is about to go, and would leave the keyboard nowhere.
    document.activeElement?.closest<HTMLElement>("dialog, [tabindex]")?.focus();
    discardDraft(slot, field);
  };
  return (
    <div class="draft-note" role="note">
      <p>This is a draft. It has not been saved.</p>
      <Tap look="quiet" icon="undo" label="Discard draft" press={press} />
    </div>
  );
}
