// This component draws what a character's line shows once the GM has opened it.

import type { Card } from "../../protocol";
import { ActionButton } from "../basics/ActionButtons";
import type { WidgetProps } from "../props";
import { SheetButton } from "./CardParts";
import { HouseRuleMark, MeterStep, meterReading } from "./Meter";
import { makeActor, toggleTarget } from "./selection";

export function CardDetails({ widget: card, slot }: WidgetProps<Card>) {
  const { name, role } = card;
  const [first, ...others] = card.meters;
  const about = [card.line, ...card.secrets, ...card.states].filter(Boolean).join(" · ");
  return (
    <>
      <div class="card-row">
        <span class="roles">
          <RoleToggle
            label="Acts"
            name={name}
            on={role === "Acting"}
            press={() => makeActor(card)}
          />
          <RoleToggle
            label="Target"
            name={name}
            on={role === "Target"}
            press={() => toggleTarget(card)}
          />
          <SheetButton widget={card} slot={slot} />
        </span>
        {first && <MeterStep meter={first} by={1} whose={name} />}
      </div>
      {card.buttons.length > 0 && (
        <div class="card-row is-offers">
          {card.buttons.map((button) => (
            <ActionButton key={button.label} button={button} slot={slot} />
          ))}
        </div>
      )}
      {others.map((meter) => (
        <div key={meter.label} class="card-row is-lesser">
          <span class="reading">
            {`${meterReading(meter)} ${meter.short}`}
            <HouseRuleMark meter={meter} />
          </span>
          {[-1, 1].map((by) => (
            <MeterStep key={by} meter={meter} by={by} whose={name} />
          ))}
        </div>
      ))}
      {about && (
        <small class="about" dir="auto">
          {about}
        </small>
      )}
    </>
  );
}

function RoleToggle(props: { label: string; name: string; on: boolean; press(): void }) {
  const { label, name, on, press } = props;
  return (
    <button
      type="button"
      class="role"
      aria-label={`${label}: ${name}`}
      aria-pressed={on}
      onClick={press}
    >
      <span>{label}</span>
    </button>
  );
}
