// This widget draws a group of chips. Each tap moves a chip on to its next state.

import type { Chip, Chips } from "../../protocol";
import { currentValue, enterValue } from "../../state/field-input";
import type { WidgetProps } from "../props";

export function ChipGroup({ widget, slot }: WidgetProps<Chips>) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot flow with its chips
    <div class="chips" role="group" aria-label={widget.label}>
      {widget.label && (
        <span class="label" aria-hidden="true" dir="auto">
          {widget.label}
        </span>
      )}
      {widget.chips.map((chip) => (
        <CyclingChip key={chip.key} widget={chip} slot={slot} />
      ))}
    </div>
  );
}

function CyclingChip({ widget, slot }: WidgetProps<Chip>) {
  const { key, label, states } = widget;
  const value = currentValue(slot, widget);
  const at = states.findIndex((state) => state.value === value);
  const state = states[at];
  const mark = state?.mark ?? widget.mark;
  return (
    <button
      type="button"
      class="chip"
      // Two taps reach its second state. With only one, they would undo each other.
      data-quick={states.length > 1 || undefined}
      data-tone={state?.tone}
      aria-label={`${label}: ${state?.word ?? "off"}`}
      aria-description={state ? undefined : mark || undefined}
      onClick={() => enterValue(slot, key, states[at + 1]?.value ?? "")}
    >
      {/* The mark is drawn by CSS, since "+1" is no part of the name that someone would say. */}
      {mark && <span class="mark" data-mark={mark} />}
      <span class="words" dir="auto">
        {label}
      </span>
    </button>
  );
}
