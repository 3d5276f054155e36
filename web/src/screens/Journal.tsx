// The Journal screen shows the whole story, under a search and its tools.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Dock } from "../chrome/dock/Dock";
import { TopBar } from "../chrome/TopBar";
import type { Widget } from "../protocol";
import { tumbling } from "../state/messages";
import { frame } from "../state/navigation/location";
import { slots } from "../state/screens";
import { Scroller } from "../widgets/basics/Scroller";
import { PanelRefusal } from "../widgets/Panel";
import { Widgets } from "../widgets/Widgets";

/** The search and tools before these stay in reach, however far the reader has scrolled. */
const READING: Widget["type"][] = ["Story", "Button", "Listing"];

export function Journal() {
  const slot = slots.journal;
  const now = frame.value;
  const widgets = slot.panel.value?.widgets ?? [];
  const split = Math.max(
    0,
    widgets.findIndex((widget) => READING.includes(widget.type)),
  );
  const head = widgets.slice(0, split);
  const entries = widgets.find((widget) => widget.type === "Story")?.entries;

  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // After a jump to a scene, reading starts at the top, unless a roll has just been added.
    const forwards = !entries || (Number(slot.values.peek().from) >= 0 && !tumbling.peek());
    area.current?.scrollTo(0, forwards ? 0 : area.current.scrollHeight);
  }, [entries?.at(-1)?.id, entries?.[0]?.id]);

  return (
    <>
      <TopBar title="Journal" line={[now?.name, now?.session].filter(Boolean).join(" · ")} />
      <main data-page={slot.page.name}>
        <div class="journal-head">
          <Widgets widgets={head.filter(({ type }) => type !== "Section")} slot={slot} />
          <div class="journal-tools">
            <Widgets widgets={head.filter(({ type }) => type === "Section")} slot={slot} />
          </div>
          <PanelRefusal slot={slot} />
        </div>
        <Scroller class="scrolls stack" label="Journal" area={area}>
          <Widgets widgets={widgets.slice(split)} slot={slot} />
        </Scroller>
        <Dock />
      </main>
    </>
  );
}
