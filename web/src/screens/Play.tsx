// Play and Oracle: a hero's own screens.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dock } from "../chrome/Dock";
import { Strip } from "../chrome/InPlayStrip";
import { TableLine } from "../chrome/LiveTableStatus";
import { Bar, openNextScene } from "../chrome/TopBar";
import { fitsSheetBeside } from "../device/media-queries";
import { tumbling } from "../state/messages";
import { frame } from "../state/navigation/location";
import { nextRolls, slots } from "../state/screens";
import { BesideButtons, OPENS } from "../widgets/basics/Buttons";
import { Icon } from "../widgets/basics/Icon";
import { Vitals } from "../widgets/characters/Meter";
import { PanelBody } from "../widgets/Panel";
import { Widgets } from "../widgets/Widgets";

export function Play() {
  const now = frame.value;
  const scene = now?.scene ? (
    <button type="button" class="line" title="Next scene" {...OPENS} onClick={openNextScene}>
      <span class="words" dir="auto">
        {now.scene}
      </span>
      <Icon name="onward" />
    </button>
  ) : null;
  return (
    <>
      <Bar
        title={now?.hero || now?.name}
        badge={<Vitals meters={now?.meters ?? []} />}
        line={scene}
        table={<TableLine turn />}
      />
      <main class="play">
        <Strip />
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

export function Oracle() {
  const page = useRef<HTMLDivElement>(null);
  const rolled = tumbling.value;
  // A table far down the list gives its result at the top.
  useLayoutEffect(() => {
    if (rolled) page.current?.querySelector(".story")?.scrollIntoView({ block: "nearest" });
  }, [rolled]);
  return (
    <>
      <Bar title="Oracle" line="Ask about the world" />
      <main>
        <div class="scrolls" ref={page}>
          <PanelBody slot={slots.oracle} />
        </div>
        <Dock roll={nextRolls.oracle} />
      </main>
    </>
  );
}
