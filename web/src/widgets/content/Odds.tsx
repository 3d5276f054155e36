// These widgets draw odds: as a bar of outcomes, or as a histogram of totals.

import { useState } from "preact/hooks";
import type { Bar, Histogram, OddsBar } from "../../protocol";

const MOST_TICKS = 12;

export function Odds({ widget }: { widget: OddsBar }) {
  const { slices, caption, summary } = widget;
  const [open, setOpen] = useState(false);
  const possible = slices.filter((slice) => slice.share > 0);
  return (
    <div class="odds">
      {open && (
        <dl class="exact">
          {slices.map(({ label, tone, exact, percent }) => (
            <div key={label} data-tone={tone}>
              <dt>{label}</dt>
              <dd>{exact}</dd>
              <dd>{percent}</dd>
            </div>
          ))}
        </dl>
      )}
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span class="unseen">Exact odds. </span>
        <span class="slices" aria-hidden="true">
          {possible.map(({ label, tone, share, percent }) => (
            <span key={label} data-tone={tone} style={{ flexGrow: share * 100 }}>
              <span class={percent.length > 2 ? "is-long" : undefined}>{percent}</span>
            </span>
          ))}
        </span>
        <span class="caption">
          <span dir="auto">{caption}</span> <strong>{summary}</strong>
        </span>
      </button>
    </div>
  );
}

const describeBar = (bar: Bar) => `${bar.label}: ${bar.reading}`;

export function HistogramChart({ widget }: { widget: Histogram }) {
  const { bars, caption, summary } = widget;
  const [at, setAt] = useState<number | null>(null);
  const chosen = at === null ? undefined : bars[at];
  const ticks = bars.some((bar) => bar.label.length > 2) ? MOST_TICKS / 2 : MOST_TICKS;
  const barsPerTick = Math.ceil(bars.length / ticks);
  return (
    <div class="histogram">
      <div class="bars">
        {bars.map((bar, index) => (
          <span
            key={bar.label}
            class={`${bar.marked ? "is-marked" : ""} ${bar === chosen ? "is-chosen" : ""}`}
            style={{ "--height": `${bar.height * 100}%` }}
            data-tick={index % barsPerTick ? undefined : bar.lowest}
            aria-hidden="true"
          />
        ))}
        {/* One slider reads every bar, however thin, by finger or by arrow key. */}
        <input
          type="range"
          aria-label="Chance of each total"
          aria-valuetext={bars[0] && describeBar(chosen ?? bars[0])}
          min={0}
          max={bars.length - 1}
          value={at ?? 0}
          onClick={(event) => setAt(event.currentTarget.valueAsNumber)}
          onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
          onBlur={() => setAt(null)}
        />
      </div>
      <p class="caption">
        <span>{!chosen && caption}</span> <strong>{chosen ? describeBar(chosen) : summary}</strong>
      </p>
    </div>
  );
}
