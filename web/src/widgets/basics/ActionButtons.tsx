// These components draw the buttons that Python describes, and perform their actions.

import type { Button } from "../../protocol";
import { perform } from "../../state/actions";
import type { PageSlot } from "../../state/page-slot";
import { fillInTurn, pressMain, pressWithValues } from "../../state/presses";
import { nextRollOf } from "../../state/screens";
import { BaseButton, dialogHint } from "./Buttons";

interface ActionProps {
  button: Button;
  slot?: PageSlot;
}

export function ActionButton({ button, slot }: ActionProps) {
  const { label, icon, look, hint, action } = button;
  if (action.type === "Fill" && slot && nextRollOf(slot)) {
    const press = () => fillInTurn(slot, action);
    return <BaseButton {...{ label, icon, look, hint, press }} data-quick />;
  }
  return (
    <BaseButton
      {...{ label, icon, look, hint }}
      {...dialogHint(action)}
      press={() => perform(action, slot)}
    />
  );
}

/** Draw the buttons that go beside a page's main one. */
export function BesideButtons({ slot }: { slot: PageSlot }) {
  return (
    <>
      {slot.panel.value?.beside.map((button) => (
        <BaseButton
          key={button.label}
          class="beside"
          label={button.label}
          icon={button.icon}
          look={button.look}
          hint={button.hint}
          {...dialogHint(button.action)}
          press={() => pressWithValues(slot, button)}
        />
      ))}
    </>
  );
}

export function MainButton({ slot }: { slot: PageSlot }) {
  const main = slot.panel.value?.main;
  if (!main) return null;
  return (
    <BaseButton
      label={main.label}
      icon={main.icon}
      look={main.look === "danger" ? "danger" : "main"}
      hint={main.hint}
      press={() => pressMain(slot)}
    />
  );
}
