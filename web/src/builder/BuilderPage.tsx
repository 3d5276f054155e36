// This component lays out a page of the builder. Its name and Undo stay in view above, and the odds
// below.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isTyping } from "../device/keyboard";
import type { Button, Section, Widget } from "../protocol";
import { perform } from "../state/actions";
import { sendCommand } from "../state/exchange";
import { closeDialog } from "../state/navigation/location";
import type { PageSlot } from "../state/page-slot";
import { BaseButton } from "../widgets/basics/Buttons";
import { Icon } from "../widgets/basics/Icon";
import { Scroller } from "../widgets/basics/Scroller";
import { PanelButtons, PanelRefusal } from "../widgets/Panel";
import { BuilderWidgets, Widgets } from "../widgets/Widgets";
import { AdditionsMenu } from "./AdditionsMenu";
import { BandLine } from "./BandLine";
import { SpreadChart } from "./SpreadChart";

const WIDGETS = { Additions: AdditionsMenu, Band: BandLine, Spread: SpreadChart };

function findSection(widgets: Widget[], look: Section["look"]): Section | undefined {
  return widgets.find((each): each is Section => each.type === "Section" && each.look === look);
}

export function BuilderPage({ slot, top }: { slot: PageSlot; top: boolean }) {
  const panel = slot.panel.value;
  const widgets = panel?.widgets ?? [];
  const head = findSection(widgets, "head");
  const foot = findSection(widgets, "foot");
  const name = head?.widgets.filter((widget) => widget.type === "Text") ?? [];
  const tool = (icon: Button["icon"]) =>
    head?.widgets.find((each): each is Button => each.type === "Button" && each.icon === icon);
  const undo = tool("undo");
  const redo = tool("redo");
  // This avoids `perform`, which would drop the second of two quick presses.
  const pressTool = (button?: Button) => {
    const { action } = button ?? {};
    if (action?.type === "Submit") sendCommand({ command: action, done() {} });
    else if (action) perform(action, slot);
  };

  const naming = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const field = naming.current?.querySelector("textarea");
    if (!slot.page.values.fresh || !field) return;
    field.focus();
    field.select();
  }, [slot, name.length]);

  useEffect(() => {
    const keys = (event: KeyboardEvent) => {
      const command = event.ctrlKey || event.metaKey;
      if (!top || !command || event.key.toLowerCase() !== "z" || isTyping()) return;
      event.preventDefault();
      pressTool(event.shiftKey ? redo : undo);
    };
    addEventListener("keydown", keys);
    return () => removeEventListener("keydown", keys);
  });

  return (
    <BuilderWidgets.Provider value={WIDGETS}>
      <div class="builder-head">
        <BaseButton look="icon" icon="back" label="Back" press={() => closeDialog(slot)} />
        <div class="naming" ref={naming}>
          <h2 class={name.length ? "unseen" : undefined} dir="auto">
            {panel?.title || "One moment…"}
          </h2>
          {name.length > 0 && (
            <div class="renamable">
              <Widgets widgets={name} slot={slot} />
              <Icon name="edit" />
            </div>
          )}
          <small dir="auto">{head?.title}</small>
        </div>
        {redo && <BaseButton look="icon" icon="redo" label="Redo" press={() => pressTool(redo)} />}
        <BaseButton
          look="icon"
          icon="undo"
          label="Undo"
          off={!undo}
          press={() => pressTool(undo)}
        />
      </div>
      <Scroller class="dialog-body stack" label="Contents">
        <Widgets widgets={widgets.filter((each) => each !== head && each !== foot)} slot={slot} />
      </Scroller>
      <div class="builder-foot">
        {foot && <Widgets widgets={foot.widgets} slot={slot} />}
        <PanelRefusal slot={slot} />
        <PanelButtons slot={slot} />
      </div>
    </BuilderWidgets.Provider>
  );
}
