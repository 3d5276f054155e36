// These components draw clocks, threads, people and places in small.

import type { Meter, Token } from "../../protocol";
import { perform } from "../../state/actions";
import { slots } from "../../state/screens";
import { ActionButton } from "../basics/ActionButtons";
import { dialogHint } from "../basics/Buttons";
import { Icon } from "../basics/Icon";
import { MeterStep, meterReading } from "../characters/Meter";
import type { WidgetProps } from "../props";

/** Draw a token. On the GM screen, a clock has its tick beside it, and a secret its Reveal. */
export function TokenChip(props: WidgetProps<Token>) {
  if (props.slot !== slots.party) return <Chip {...props} />;
  const { clock, reveal } = props.widget;
  return (
    <div class="card token-line">
      <Chip {...props} />
      {reveal && <ActionButton button={reveal} slot={props.slot} />}
      {clock && <MeterStep meter={clock} by={1} />}
    </div>
  );
}

function Chip({ widget: { name, icon, action, clock, secret, reveal }, slot }: WidgetProps<Token>) {
  return (
    <button
      type="button"
      class={`chip token is-${icon}`}
      aria-label={[name, clock && meterReading(clock), secret && "secret"]
        .filter(Boolean)
        .join(", ")}
      {...dialogHint(action)}
      onClick={() => perform(action, slot)}
    >
      {clock ? <ClockFace clock={clock} /> : <Icon name={icon} />}
      <span class="words" dir="auto">
        {name}
      </span>
      {secret && !reveal && <Icon name="hide" />}
    </button>
  );
}

/** Draw the button on a result card that ticks a clock. A lone clock needs no name. */
export function ClockTickButton({ widget, slot, named }: WidgetProps<Token> & { named: boolean }) {
  const { name, clock, action } = widget;
  return (
    <button
      type="button"
      class="button is-plain token"
      title={`Tick ${name}`}
      aria-label={`Tick ${name} +1`}
      onClick={() => perform(action, slot)}
    >
      {clock && <ClockFace clock={clock} />}
      {named && (
        <span class="words" dir="auto">
          {name}
        </span>
      )}{" "}
      <span>+1</span>
    </button>
  );
}

export function ClockFace({ clock: { now, most } }: { clock: Meter }) {
  const rim = (at: number) => {
    const angle = (2 * Math.PI * at) / most;
    return `${(11 * Math.sin(angle)).toFixed(2)} ${(-11 * Math.cos(angle)).toFixed(2)}`;
  };
  return (
    <svg class={now < most ? "pie" : "pie is-full"} viewBox="-12 -12 24 24" aria-hidden="true">
      {Array.from({ length: most }, (_, at) => (
        <path
          key={at}
          class={at < now ? "is-filled" : undefined}
          d={`M0 0L${rim(at)}A11 11 0 0 1 ${rim(at + 1)}z`}
        />
      ))}
    </svg>
  );
}
