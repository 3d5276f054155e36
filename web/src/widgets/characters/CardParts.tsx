// Every form of a character's card is made of these parts.

import type { Card, Meter } from "../../protocol";
import { perform } from "../../state/actions";
import { BaseButton, dialogHint } from "../basics/Buttons";
import type { WidgetProps } from "../props";
import { FEW_PIPS, fraction, hasFewPips, meterReading, Pips } from "./Meter";

/** Draw a name. A long one is cut short, but never the number that tells two foes apart. */
export function CharacterName({ name, ...rest }: { name: string; class?: string }) {
  const [, stem, number] = /^(.*?)( \d+)?$/s.exec(name) ?? [];
  return (
    <strong class={rest.class}>
      <span dir="auto">{stem}</span>
      {number}
    </strong>
  );
}

export function SheetButton({ widget: { name, sheet }, slot }: WidgetProps<Card>) {
  if (!sheet) return null;
  return (
    <BaseButton
      look="icon"
      icon="sheet"
      label={`Sheet of ${name}`}
      {...dialogHint(sheet)}
      press={() => perform(sheet, slot)}
    />
  );
}

/** Draw pips while they can be counted at a glance, and figures beyond that. */
export function Points({ meter }: { meter: Meter }) {
  const few = hasFewPips(meter);
  return (
    <>
      <span class={few ? "points is-few" : "points"} aria-hidden="true">
        <Pips meter={meter} most={few ? FEW_PIPS : 0} />
        <span class="figures">{fraction(meter)}</span>
      </span>
      <span class="unseen">{`${meterReading(meter)} ${meter.short}`}</span>
    </>
  );
}
