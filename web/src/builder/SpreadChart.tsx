// This widget charts the odds across a number's range. A tap on a column tries the check at that
// value.

import type { Column, Spread } from "../protocol";
import { perform } from "../state/actions";
import { Icon } from "../widgets/basics/Icon";
import type { WidgetProps } from "../widgets/props";

/** A slice with less than this share of a tall column has no room for its figure. */
const ROOM_FOR_WORDS = 0.08;

const describeColumn = ({ label, slices }: Column) =>
  `${label}: ${slices.map((slice) => `${slice.label} ${slice.percent}`).join(", ")}`;

export function SpreadChart({ widget: { label, columns, at, others }, slot }: WidgetProps<Spread>) {
  const choose = (chosen?: Pick<Column, "action">) => chosen && perform(chosen.action, slot);
  return (
    <div class="spread">
      <div class="across">
        <small>Try it with</small>
        <strong dir="auto">
          <span>{label}</span>
          {others.length > 0 && <Icon name="fold" />}
        </strong>
        {others.length > 0 && (
          <select
            aria-label="The number to try"
            value={label}
            onChange={({ currentTarget }) => choose(others[currentTarget.selectedIndex])}
          >
            {others.map((other, index) => (
              <option key={index}>{other.label}</option>
            ))}
          </select>
        )}
      </div>
      <div class="columns">
        {columns.map((column, index) => (
          <span
            key={column.label}
            class={index === at ? "is-chosen" : undefined}
            aria-hidden="true"
          >
            <span class="stacked">
              {column.slices.map(({ tone, share, percent }, place) => (
                <span key={place} data-tone={tone} style={{ flexGrow: share * 100 }}>
                  {share >= ROOM_FOR_WORDS && <span>{percent}</span>}
                </span>
              ))}
            </span>
            {column.label}
          </span>
        ))}
        {/* One slider reaches every column, however thin, by finger or by arrow key. */}
        <input
          type="range"
          aria-label={`Try it with ${label} at`}
          aria-valuetext={columns[at] && describeColumn(columns[at])}
          max={columns.length - 1}
          value={at}
          onInput={({ currentTarget }) => choose(columns[currentTarget.valueAsNumber])}
          onPointerDown={({ currentTarget, clientX }) => {
            // Safari moves a slider only by its thumb.
            const { left, width } = currentTarget.getBoundingClientRect();
            choose(columns[Math.floor(((clientX - left) / width) * columns.length)]);
          }}
          style={{ "--columns": columns.length }}
        />
      </div>
    </div>
  );
}
