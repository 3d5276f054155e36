// This widget draws a number field, with steppers or a pad.

import { useEffect, useId, useState } from "preact/hooks";
import type { NumberField } from "../../protocol";
import { dropUnsavedText, keepUnsavedText, unsavedText } from "../../state/drafts/edits";
import { currentValue, enterValue } from "../../state/field-input";
import { BaseButton } from "../basics/Buttons";
import type { WidgetProps } from "../props";
import { nextFieldOnEnter } from "./enter-key";
import { NumberPad } from "./NumberPad";
import { useUnsavedText } from "./unsaved-text";

export function NumberInput({ widget, slot }: WidgetProps<NumberField>) {
  const { key, label, low, high, look } = widget;
  const id = useId();
  const [typing, setTyping] = useState<string | null>(null);
  const value = currentValue(slot, widget);
  const set = (to: number) => enterValue(slot, key, to);

  // A live page would save each digit: 18 would pass through 1, and drag other values down with it.
  const live = slot.panel.peek()?.live;
  const send = (text = unsavedText(slot, widget)) => {
    if (!live || text === undefined || slot.unsaved.peek()[key] === Number(text)) return;
    const whole = text !== "" && Number.isSafeInteger(Number(text));
    if (!whole || Number(text) === currentValue(slot, widget)) return dropUnsavedText(slot, widget);
    keepUnsavedText(slot, widget, `${Number(text)}`);
    set(Number(text));
  };
  const unsent = useUnsavedText(slot, widget, send);
  useEffect(() => {
    if (unsent === undefined) return;
    const hidden = () => document.hidden && send();
    document.addEventListener("visibilitychange", hidden);
    return () => document.removeEventListener("visibilitychange", hidden);
  });

  const input = (
    <input
      id={id}
      type="number"
      inputMode={inputModeOf(widget)}
      min={low}
      max={high}
      value={typing ?? unsent ?? value}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={() => {
        setTyping(null);
        send();
      }}
      onKeyDown={nextFieldOnEnter(slot)}
      onInput={({ currentTarget: { value: text, valueAsNumber } }) => {
        setTyping(text);
        if (live) keepUnsavedText(slot, widget, text);
        else if (Number.isSafeInteger(valueAsNumber)) set(valueAsNumber);
      }}
    />
  );
  const step = (by: number) => (
    <BaseButton
      class="step"
      data-quick
      look="icon"
      icon={by < 0 ? "less" : "add"}
      label={by < 0 ? "One less" : "One more"}
      aria-describedby={`${id}-label`}
      off={by < 0 ? value <= low : value >= high}
      press={() => {
        dropUnsavedText(slot, widget);
        set(currentValue(slot, widget) + by);
      }}
    />
  );

  return (
    <div class={`field number is-${look}`}>
      <label id={`${id}-label`} for={id} class="label" dir="auto">
        {label}
      </label>
      <div class="stepper">
        {look !== "stat" && step(-1)}
        {input}
        {look !== "stat" && step(1)}
      </div>
      {look === "pad" && <NumberPad value={value} low={low} high={high} set={set} />}
    </div>
  );
}

function inputModeOf({ look, low }: NumberField) {
  if (look === "pad") return "none";
  // A phone's keypad has no minus sign.
  return low < 0 ? undefined : "numeric";
}
