// These components draw a page's panel and its standard parts.

import type { PageSlot } from "../state/page-slot";
import { BesideButtons, MainButton } from "./basics/ActionButtons";
import { Paragraph } from "./content/StaticText";
import { DraftNote } from "./fields/DraftNote";
import { Widgets } from "./Widgets";

/** Show why the page's values cannot be used so far. */
export function PanelRefusal({ slot }: { slot: PageSlot }) {
  const text = slot.panel.value?.refusal;
  return <div aria-live="polite">{text && <Paragraph widget={{ text, look: "warning" }} />}</div>;
}

export function PanelButtons({ slot }: { slot: PageSlot }) {
  const panel = slot.panel.value;
  if (!panel?.main && !panel?.beside.length && !panel?.draft) return null;
  return (
    <div class="main-buttons">
      {panel.draft && <DraftNote slot={slot} />}
      <BesideButtons slot={slot} />
      <MainButton slot={slot} />
    </div>
  );
}

/** Draw a whole page, as part of a screen. */
export function PanelBody({ slot }: { slot: PageSlot }) {
  const panel = slot.panel.value;
  if (!panel) return null;
  return (
    <div class="stack panel" data-page={slot.page.name}>
      <Widgets widgets={panel.widgets} slot={slot} />
      <PanelRefusal slot={slot} />
      <PanelButtons slot={slot} />
    </div>
  );
}
