// A page of the builder: its name and Undo above, and the odds below, stay in view.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isTyping } from "../device/keyboard";
import type { Button, Section, Widget } from "../protocol";
import { perform } from "../state/actions";
import { sendCommand } from "../state/exchange";
import { closeDialog } from "../state/navigation/location";
import type { PageSlot } from "../state/page-slot";
import { Tap } from "../widgets/basics/Buttons";
import { Icon } from "../widgets/basics/Icon";
import { Scroller } from "../widgets/basics/Scroller";
import { PanelButtons, PanelRefusal } from "../widgets/Panel";
import { Widgets } from "../widgets/Widgets";

export { AdditionsMenu, BandLine } from "./BandLine";
export { SpreadChart } from "./SpreadChart";

const looks =
  (look: Section["look"]) =>
  (widget: Widget): widget is Section =>
    widget.type === "Section" && widget.look === look;

export function Workbench({ slot, top }: { slot: PageSlot; top: boolean }) {
  const panel = slot.panel.value;
  const widgets = panel?.widgets ?? [];
  const [head, foot] = [widgets.find(looks("head")), widgets.find(looks("foot"))];
  const name = head?.widgets.filter((widget) => widget.type === "Text") ?? [];
  const tool = (label: string) =>
    head?.widgets.find((each): each is Button => each.type === "Button" && each.label === label);
  const [undo, redo] = [tool("Undo"), tool("Redo")];
  // Not `perform`, which would drop the second of two quick presses.
  const take = (button?: Button) => {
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
      take(event.shiftKey ? redo : undo);
    };
    addEventListener("keydown", keys);
    return () => removeEventListener("keydown", keys);
  });

  return (
    <>
      <div class="bench-head">
        <Tap look="icon" icon="back" label="Back" press={() => closeDialog(slot)} />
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
        {redo && <Tap look="icon" icon="redo" label="Redo" press={() => take(redo)} />}
        <Tap look="icon" icon="undo" label="Undo" off={!undo} press={() => take(undo)} />
      </div>
      <Scroller class="dialog-body stack" label="Contents">
        <Widgets widgets={widgets.filter((each) => each !== head && each !== foot)} slot={slot} />
      </Scroller>
      <div class="bench-foot">
        {foot && <Widgets widgets={foot.widgets} slot={slot} />}
        <PanelRefusal slot={slot} />
        <PanelButtons slot={slot} />
      </div>
    </>
  );
}
