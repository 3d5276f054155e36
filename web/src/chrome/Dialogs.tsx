// These components draw the open dialogs, one page in each.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LazyBuilderPage } from "../builder/LazyBuilderPage";
import { pythonHasAnswered } from "../state/exchange";
import { addAllTyped } from "../state/field-input";
import { closeDialog, dialogs } from "../state/navigation/location";
import { awaitedOpening } from "../state/opening";
import type { PageSlot } from "../state/page-slot";
import { BaseButton } from "../widgets/basics/Buttons";
import { Scroller } from "../widgets/basics/Scroller";
import { PanelButtons, PanelRefusal } from "../widgets/Panel";
import { Widgets } from "../widgets/Widgets";
import { CopyLinkForApp } from "./CopyLinkForApp";
import { DeviceMenu, RealDiceSwitch } from "./DeviceMenu";
import { Readiness } from "./Readiness";
import { SecretTag } from "./SecretTag";

/**
 * Draw the dialogs, which are modal because all under them is inert. `showModal` would also silence
 * the status region, and put refusals and toasts out of reach.
 */
export function Dialogs() {
  const open = dialogs.value;
  return (
    <>
      {open.map((slot) => (
        <Dialog key={slot.id} slot={slot} top={slot === open.at(-1)} />
      ))}
    </>
  );
}

function Dialog({ slot, top }: { slot: PageSlot; top: boolean }) {
  const { name } = slot.page;
  const opening = awaitedOpening(slot);
  const panel = opening ?? slot.panel.value;
  const dialog = useRef<HTMLDialogElement>(null);
  const [opener] = useState(document.activeElement as HTMLElement | null);

  useLayoutEffect(() => {
    dialog.current?.focus({ preventScroll: true });
    // What is under the dialog is inert until this drawing ends.
    return () =>
      queueMicrotask(() => opener?.matches("button") && opener.focus({ preventScroll: true }));
  }, [opener]);

  const close = () => {
    if (panel?.live) addAllTyped(slot); // Everything else that was typed here is saved already.
    closeDialog(slot);
  };
  const title = panel?.title || (name === "menu" ? "Menu" : "");
  const startsPlay = name === "game" || name === "receive";
  const awaitsPython = !panel && !pythonHasAnswered.value && name !== "menu";
  const contents = (
    <>
      <div class="dialog-head">
        <h2 dir="auto">{title || "One moment…"}</h2>
        <SecretTag />
        <BaseButton look="icon" icon="close" label="Close" press={close} />
      </div>
      <Scroller class="dialog-body stack" label="Contents">
        {name === "receive" && <CopyLinkForApp />}
        {panel && <Widgets key={opening?.title} widgets={panel.widgets} slot={slot} />}
        {name === "game" && <RealDiceSwitch />}
        {name === "menu" && <DeviceMenu />}
        {(startsPlay || awaitsPython) && <Readiness />}
      </Scroller>
      <div class="dialog-foot">
        <PanelRefusal slot={slot} />
        <PanelButtons slot={slot} />
      </div>
    </>
  );
  return (
    <div class="layer" inert={!top}>
      <div class="scrim" aria-hidden="true" onClick={() => closeDialog(slot)} />
      <dialog open ref={dialog} tabIndex={-1} aria-label={title || "One moment"} data-page={name}>
        {name === "build" ? <LazyBuilderPage slot={slot} top={top} /> : contents}
      </dialog>
    </div>
  );
}
