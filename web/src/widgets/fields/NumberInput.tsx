import { useEffect, useId, useState } from "preact/hooks";
import type { NumberField } from "../../protocol";
import { dropUnsavedText, keepUnsavedText, unsavedText } from "../../state/drafts/edits";
import { enterValue } from "../../state/field-input";
import { Tap } from "../basics/Buttons";
import { current, type Drawn, onward, useHeld } from "./values";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export function Numeric({ widget, slot }: Drawn<NumberField>) {
  const { key, label, low, high, look } = widget;
  const id = useId();
  const [typing, setTyping] = useState<string | null>(null);
  const value = current(slot, widget);
  const set = (to: number) => enterValue(slot, key, to);

  // A live page would save each digit: 18 would pass through 1, and drag other values down with it.
  const live = slot.panel.peek()?.live;
  const send = (text = unsavedText(slot, widget)) => {
    if (!live || text === undefined || slot.unsaved.peek()[key] === Number(text)) return;
    const whole = text !== "" && Number.isSafeInteger(Number(text));
    if (!whole || Number(text) === current(slot, widget)) return dropUnsavedText(slot, widget);
    keepUnsavedText(slot, widget, `${Number(text)}`);
    set(Number(text));
  };
  const unsent = useHeld(slot, widget, send);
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
      // A phone's keypad has no minus sign.
      inputMode={look === "pad" ? "none" : low < 0 ? undefined : "numeric"}
      min={low}
      max={high}
      value={typing ?? unsent ?? value}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={() => {
        setTyping(null);
        send();
      }}
      onKeyDown={onward(slot)}
      onInput={({ currentTarget: { value: text, valueAsNumber } }) => {
        setTyping(text);
        if (live) keepUnsavedText(slot, widget, text);
        else if (Number.isSafeInteger(valueAsNumber)) set(valueAsNumber);
      }}
    />
  );
  const step = (by: number) => (
    <Tap
      class="step"
      data-quick
      look="icon"
      icon={by < 0 ? "less" : "add"}
      label={by < 0 ? "One less" : "One more"}
      aria-describedby={`${id}-label`}
      off={by < 0 ? value <= low : value >= high}
      press={() => {
        dropUnsavedText(slot, widget);
        set(current(slot, widget) + by);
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
      {look === "pad" && <Pad value={value} low={low} high={high} set={set} />}
    </div>
  );
}

interface PadProps {
  value: number;
  low: number;
  high: number;
  set(to: number): void;
}

function Pad({ value, low, high, set }: PadProps) {
  // The first digit replaces the number that was there.
  const [keyed, setKeyed] = useState<number | null>(null);
  const put = (to: number) => {
    setKeyed(to);
    set(to);
  };
  const digit = (figure: number) => {
    const longer = keyed === value ? Number(`${value}${figure}`) : figure;
    const press = () => put(longer > high ? figure : longer);
    return <Tap key={figure} label={`${figure}`} press={press} />;
  };
  return (
    <div class="pad" data-quick>
      {DIGITS.map(digit)}
      {low < 0 ? (
        <Tap label="±" press={() => put(-value)} />
      ) : (
        <Tap label="Clear" press={() => put(0)} />
      )}
      {digit(0)}
      <Tap
        look="icon"
        icon="erase"
        label="Erase a digit"
        press={() => put(Math.trunc(value / 10))}
      />
    </div>
  );
}
