// Clocks, threads, people and places, in small.
import type { Meter, Token } from "../../protocol";
import { perform } from "../../state/actions";
import { slots } from "../../state/screens";
import { ActionButton, opens } from "../basics/Buttons";
import { Icon } from "../basics/Icon";
import { reading, Step } from "../characters/Meter";
import type { Drawn } from "../fields/values";

/** On the GM screen a clock has its tick beside it, and a secret its way into the open. */
export function TokenChip(props: Drawn<Token>) {
  if (props.slot !== slots.party) return <Chip {...props} />;
  const { clock, reveal } = props.widget;
  return (
    <div class="card token-line">
      <Chip {...props} />
      {reveal && <ActionButton button={reveal} slot={props.slot} />}
      {clock && <Step meter={clock} by={1} />}
    </div>
  );
}

function Chip({ widget: { name, icon, action, clock, secret, reveal }, slot }: Drawn<Token>) {
  return (
    <button
      type="button"
      class="chip token"
      aria-label={[name, clock && reading(clock), secret && "secret"].filter(Boolean).join(", ")}
      {...opens(action)}
      onClick={() => perform(action, slot)}
    >
      {clock ? <Pie clock={clock} /> : <Icon name={icon} />}
      <span class="words" dir="auto">
        {name}
      </span>
      {secret && !reveal && <Icon name="hide" />}
    </button>
  );
}

/** On a result card. A lone clock needs no name. */
export function Tick({ widget, slot, named }: Drawn<Token> & { named: boolean }) {
  const { name, clock, action } = widget;
  return (
    <button
      type="button"
      class="button is-plain token"
      title={`Tick ${name}`}
      aria-label={`Tick ${name} +1`}
      onClick={() => perform(action, slot)}
    >
      {clock && <Pie clock={clock} />}
      {named && (
        <span class="words" dir="auto">
          {name}
        </span>
      )}{" "}
      <span>+1</span>
    </button>
  );
}

export function Pie({ clock: { now, most } }: { clock: Meter }) {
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
