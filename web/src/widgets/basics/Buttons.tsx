import type { ButtonHTMLAttributes } from "preact";
import type { Action, Button } from "../../protocol";
import { perform } from "../../state/actions";
import type { PageSlot } from "../../state/page-slot";
import { fillInTurn, pressMain, pressWithValues } from "../../state/presses";
import { nextRollOf } from "../../state/screens";
import { Icon, type IconName } from "./Icon";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "role"> {
  label: string;
  press: () => void;
  icon?: IconName;
  look?: Button["look"];
  hint?: string;
  /** Unlike `disabled`, this leaves the focus where it is. */
  off?: boolean;
  class?: string;
}

export function Tap({ label, press, icon = "", look = "plain", hint, off, ...rest }: Props) {
  const bare = look === "icon" && icon !== "";
  return (
    <button
      type="button"
      title={bare ? hint || label : undefined}
      aria-label={bare ? label : undefined}
      aria-disabled={off || undefined}
      {...rest}
      class={`button is-${look === "icon" && !bare ? "quiet" : look} ${rest.class ?? ""}`}
      onClick={(event) => {
        // Safari would leave the focus in a field, whose text this press may change.
        event.currentTarget.focus({ preventScroll: true });
        if (!off) press();
      }}
    >
      <Icon name={icon} />
      {!bare && (
        <span class="words" dir="auto">
          {label}
          {hint && <small> {hint}</small>}
        </span>
      )}
    </button>
  );
}

/** Tells a screen reader that a control opens a dialog. */
export const OPENS = { "aria-haspopup": "dialog" } as const;
export const opens = (action: Action) => (action.type === "Open" ? OPENS : {});

interface ActionProps {
  button: Button;
  slot?: PageSlot;
}

export function ActionButton({ button, slot }: ActionProps) {
  const { label, icon, look, hint, action } = button;
  if (action.type === "Fill" && slot && nextRollOf(slot)) {
    const press = () => fillInTurn(slot, label, action);
    return <Tap {...{ label, icon, look, hint, press }} data-quick />;
  }
  return (
    <Tap {...{ label, icon, look, hint }} {...opens(action)} press={() => perform(action, slot)} />
  );
}

export function BesideButtons({ slot }: { slot: PageSlot }) {
  return (
    <>
      {slot.panel.value?.beside.map((button) => (
        <Tap
          key={button.label}
          class="beside"
          label={button.label}
          icon={button.icon}
          look={button.look}
          hint={button.hint}
          {...opens(button.action)}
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
    <Tap
      label={main.label}
      icon={main.icon}
      look={main.look === "danger" ? "danger" : "main"}
      hint={main.hint}
      press={() => pressMain(slot)}
    />
  );
}
