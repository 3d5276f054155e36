// These components draw a switch that is on or off.

import { useId } from "preact/hooks";
import type { Switch } from "../../protocol";
import { currentValue, enterValue } from "../../state/field-input";
import type { WidgetProps } from "../props";

interface ToggleProps {
  label: string;
  hint?: string;
  on: boolean;
  set(on: boolean): void;
}

export function Toggle({ label, hint, on, set }: ToggleProps) {
  const id = useId();
  return (
    <button
      type="button"
      role="switch"
      class="switch"
      aria-checked={on}
      aria-labelledby={id}
      aria-describedby={hint ? `${id}-hint` : undefined}
      onClick={() => set(!on)}
    >
      <span class="words" dir="auto">
        <span id={id}>{label}</span>
        {hint && <small id={`${id}-hint`}>{hint}</small>}
      </span>
      <span class="rail" />
    </button>
  );
}

export function SwitchField({ widget, slot }: WidgetProps<Switch>) {
  const set = (on: boolean) => enterValue(slot, widget.key, on);
  return (
    <Toggle label={widget.label} hint={widget.hint} on={currentValue(slot, widget)} set={set} />
  );
}
