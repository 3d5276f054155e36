// This component draws the first two columns of the GM screen: the characters, and the scene.

import { useEffect, useRef } from "preact/hooks";
import type { Widget } from "../protocol";
import { frame } from "../state/navigation/location";
import { everyWidget } from "../state/panels";
import { slots } from "../state/screens";

import { PanelBody, PanelRefusal } from "../widgets/Panel";
import { Widgets } from "../widgets/Widgets";

/** More cards than this go in two columns. */
const CROWD = 8;

const count = (type: Widget["type"], widgets: Widget[]) =>
  everyWidget(widgets).filter((widget) => widget.type === type).length;

/** Draw the foes after the party. The notes and tables of both pages go under the scene. */
export function GmColumns() {
  const { party, encounter } = slots;
  const partyWidgets = party.panel.value?.widgets ?? [];
  const foeWidgets = encounter.panel.value?.widgets ?? [];
  const reference = foeWidgets.filter((widget) => count("Grid", [widget]) > 0);
  const notes = partyWidgets.filter((widget) => count("Text", [widget]) > 0);
  // A new scene is read from its top.
  const sceneColumn = useRef<HTMLElement>(null);
  useEffect(() => {
    sceneColumn.current?.scrollTo(0, 0);
  }, [frame.value?.scene_number]);
  const crowded = count("Card", [...partyWidgets, ...foeWidgets]) > CROWD;
  return (
    <>
      <div class={crowded ? "cast is-crowded" : "cast"}>
        <section aria-label="Party">
          <Widgets widgets={partyWidgets.slice(0, 1)} slot={party} />
        </section>
        <section aria-label="Encounter">
          <Widgets
            widgets={foeWidgets.filter((each) => !reference.includes(each))}
            slot={encounter}
          />
          <PanelRefusal slot={encounter} />
        </section>
        <Widgets
          widgets={partyWidgets.slice(1).filter((each) => !notes.includes(each))}
          slot={party}
        />
        <PanelRefusal slot={party} />
      </div>
      <section ref={sceneColumn} class="desk stack" aria-label="Scene">
        <div class="scene-page">
          <PanelBody slot={slots.scene} />
        </div>
        <div class="stack" data-page={party.page.name}>
          <Widgets widgets={notes} slot={party} />
        </div>
        <Widgets widgets={reference} slot={encounter} />
      </section>
    </>
  );
}
