// This module draws the app's basic button.

import type { ButtonHTMLAttributes } from "preact";
import type { Action, Button } from "../../protocol";
import { Icon, type IconName } from "./Icon";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "role"> {
  label: string;
  press: () => void;
  icon?: IconName;
  look?: Button["look"];
  hint?: string;
  /** This stops presses. Unlike `disabled`, it leaves the focus where it is. */
  off?: boolean;
  class?: string;
}

export function BaseButton({ label, press, icon = "", look = "plain", hint, off, ...rest }: Props) {
  const iconOnly = look === "icon" && icon !== "";
  const drawnLook = look === "icon" && !iconOnly ? "quiet" : look;
  return (
    <button
      type="button"
      title={iconOnly ? hint || label : undefined}
      aria-label={iconOnly ? label : undefined}
      aria-disabled={off || undefined}
      {...rest}
      class={`button is-${drawnLook} ${rest.class ?? ""}`}
      onClick={(event) => {
        // Safari would leave the focus in a field, whose text this press may change.
        event.currentTarget.focus({ preventScroll: true });
        if (!off) press();
      }}
    >
      <Icon name={icon} />
      {!iconOnly && (
        <span class="words" dir="auto">
          {label}
          {hint && <small> {hint}</small>}
        </span>
      )}
    </button>
  );
}

/** This attribute tells a screen reader that a control opens a dialog. */
export const OPENS_DIALOG = { "aria-haspopup": "dialog" } as const;
export const dialogHint = (action: Action) => (action.type === "Open" ? OPENS_DIALOG : {});
