// The Play screen shows who is in play, the story and the moves, and on a tablet the hero's card.

import { Dock } from "../chrome/dock/Dock";
import { InPlayStrip } from "../chrome/InPlayStrip";
import { LiveTableStatus } from "../chrome/LiveTableStatus";
import { openNextScene, TopBar } from "../chrome/TopBar";
import { fitsSheetBeside } from "../device/media-queries";
import { frame } from "../state/navigation/location";
import { nextRolls, slots } from "../state/screens";
import { BesideButtons } from "../widgets/basics/ActionButtons";
import { OPENS_DIALOG } from "../widgets/basics/Buttons";
import { Icon } from "../widgets/basics/Icon";
import { Vitals } from "../widgets/characters/Meter";
import { PanelBody } from "../widgets/Panel";
import { Widgets } from "../widgets/Widgets";

export function Play() {
  const now = frame.value;
  const scene = now?.scene ? (
    <button type="button" class="line" title="Next scene" {...OPENS_DIALOG} onClick={openNextScene}>
      <span class="words" dir="auto">
        {now.scene}
      </span>
      <Icon name="chevron" />
    </button>
  ) : null;
  return (
    <>
      <TopBar
        title={now?.hero || now?.name}
        badge={<Vitals meters={now?.meters ?? []} />}
        line={scene}
        table={<LiveTableStatus turn />}
      />
      <main class="play">
        <InPlayStrip />
        <div class="fills">
          <PanelBody slot={slots.story} />
        </div>
        <Dock roll={nextRolls.play} />
        {fitsSheetBeside.value && now?.screens.includes("sheet") && (
          <section class="hero-side" aria-label="Sheet">
            <div class="hero-head">
              <h2 dir="auto">{now.about || "Sheet"}</h2>
              <BesideButtons slot={slots.sheet} />
            </div>
            <div class="stack panel" data-page={slots.sheet.page.name}>
              <Widgets widgets={slots.sheet.panel.value?.widgets ?? []} slot={slots.sheet} />
            </div>
          </section>
        )}
      </main>
    </>
  );
}
