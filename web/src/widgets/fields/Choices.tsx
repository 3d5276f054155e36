// These components draw a choice among options: as radio buttons, a menu or a chip.

import { useId } from "preact/hooks";
import type { Choice, ChoiceOption } from "../../protocol";
import { currentValue, enterValue } from "../../state/field-input";
import { Icon } from "../basics/Icon";
import type { WidgetProps } from "../props";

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

function optionsProps({ widget, slot }: WidgetProps<Choice>): OptionsProps {
  const { key, label, look, options } = widget;
  const entered = currentValue(slot, widget);
  // A draft can outlive an option.
  const value = options.some((option) => option.value === entered) ? entered : widget.value;
  return { label, look, options, value, set: (to) => enterValue(slot, key, to) };
}

export function ChoiceField(props: WidgetProps<Choice>) {
  const { look } = props.widget;
  const Control = look === "menu" || look === "mark" ? Select : Radios;
  return <Control {...optionsProps(props)} />;
}

/** Draw a choice as a chip that is only as wide as what is chosen. */
export function ChoiceChip(props: WidgetProps<Choice>) {
  const { label, options, value, set } = optionsProps(props);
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
