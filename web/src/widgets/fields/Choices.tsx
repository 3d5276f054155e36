import { useId } from "preact/hooks";
import type { Choice, ChoiceOption, Switch } from "../../protocol";
import { enterValue } from "../../state/field-input";
import { Icon } from "../basics/Icon";
import { current, type Drawn } from "./values";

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

export function SwitchField({ widget, slot }: Drawn<Switch>) {
  const set = (on: boolean) => enterValue(slot, widget.key, on);
  return <Toggle label={widget.label} hint={widget.hint} on={current(slot, widget)} set={set} />;
}

interface OptionsProps {
  label: string;
  look: Choice["look"];
  options: ChoiceOption[];
  value: string;
  set(value: string): void;
}

export function Radios({ label, look, options, value, set }: OptionsProps) {
  const id = useId();
  return (
    <fieldset class={`field choice is-${look}`}>
      <legend class="label" dir="auto">
        {label}
      </legend>
      <div class="options">
        {options.map((option, index) => (
          <label key={option.value} class="option">
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              aria-labelledby={`${id}-${index}`}
              aria-describedby={option.hint ? `${id}-${index}-hint` : undefined}
              onChange={() => set(option.value)}
            />
            <span class="words" dir="auto">
              <span id={`${id}-${index}`}>{option.label}</span>
              {option.hint && <small id={`${id}-${index}-hint`}>{option.hint}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Select({ label, look, options, value, set }: OptionsProps) {
  const id = useId();
  const mark = look === "mark";
  return (
    <div class={`field choice is-${look}`}>
      <label for={id} class={mark ? "unseen" : "label"} dir="auto">
        {label}
      </label>
      <div class="select">
        <select id={id} value={value} onChange={(event) => set(event.currentTarget.value)}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {[option.label, option.hint].filter(Boolean).join(mark ? " " : " · ")}
            </option>
          ))}
        </select>
        <span aria-hidden="true">
          {mark ? options.find((option) => option.value === value)?.label : <Icon name="fold" />}
        </span>
      </div>
    </div>
  );
}

function controlOf({ widget, slot }: Drawn<Choice>): OptionsProps {
  const { key, label, look, options } = widget;
  const entered = current(slot, widget);
  // A draft can outlive an option.
  const value = options.some((option) => option.value === entered) ? entered : widget.value;
  return { label, look, options, value, set: (to) => enterValue(slot, key, to) };
}

export function ChoiceField(props: Drawn<Choice>) {
  const { look } = props.widget;
  const Control = look === "menu" || look === "mark" ? Select : Radios;
  return <Control {...controlOf(props)} />;
}

/** Only as wide as what is chosen. */
export function ChoiceChip(props: Drawn<Choice>) {
  const { label, options, value, set } = controlOf(props);
  return (
    <div class="chip is-choice">
      <span class="words" aria-hidden="true" dir="auto">
        <small>{label}</small>
        {options.find((option) => option.value === value)?.label}
      </span>
      <Icon name="fold" />
      <select aria-label={label} value={value} onChange={(event) => set(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {[option.label, option.hint].filter(Boolean).join(" · ")}
          </option>
        ))}
      </select>
    </div>
  );
}
