// This component is a pad of digits, for keying in a number with no keyboard.

import { useState } from "preact/hooks";
import { BaseButton } from "../basics/Buttons";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

interface PadProps {
  value: number;
  low: number;
  high: number;
  set(to: number): void;
}

export function NumberPad({ value, low, high, set }: PadProps) {
  // The first digit replaces the number that was there.
  const [keyed, setKeyed] = useState<number | null>(null);
  const put = (to: number) => {
    setKeyed(to);
    set(to);
  };
  const digit = (figure: number) => {
    const longer = keyed === value ? Number(`${value}${figure}`) : figure;
    const press = () => put(longer > high ? figure : longer);
    return <BaseButton key={figure} label={`${figure}`} press={press} />;
  };
  return (
    <div class="pad" data-quick>
      {DIGITS.map(digit)}
      {low < 0 ? (
        <BaseButton label="±" press={() => put(-value)} />
      ) : (
        <BaseButton label="Clear" press={() => put(0)} />
      )}
      {digit(0)}
      <BaseButton
        look="icon"
        icon="erase"
        label="Erase a digit"
        press={() => put(Math.trunc(value / 10))}
      />
    </div>
  );
}
