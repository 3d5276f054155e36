import type { Meter } from "../../protocol";
import { changeMeter } from "../../state/presses";
import { Tap } from "../basics/Buttons";

const MOST_PIPS = 12;

export function reading({ now, most }: Meter): string {
  return `${now} of ${most}`.replace("-", "−");
}

const places = ({ most }: Meter) => Array.from({ length: most }, (_, index) => index + 1);

/** The picture alone. Whoever shows it also gives its `reading`. */
export function Pips({ meter, most = MOST_PIPS }: { meter: Meter; most?: number }) {
  const kind = meter.vital ? "is-vital" : "";
  if (meter.most > most) {
    const full = Math.min(1, Math.max(0, meter.now / meter.most));
    return <span class={`gauge ${kind}`} style={{ "--full": `${full * 100}%` }} />;
  }
  return (
    <span class={`pips ${kind}`}>
      {places(meter).map((place) => (
        <span key={place} class={place <= meter.now ? "pip is-full" : "pip"} />
      ))}
    </span>
  );
}

/** For where there is room only for a few pips, or else for the figures. */
export function SmallMeter({ meter }: { meter: Meter }) {
  const pips = meter.most <= 6 && meter.now >= 0 && meter.now <= meter.most;
  return (
    <span class="small-meter" role="img" aria-label={`${meter.label}: ${reading(meter)}`}>
      <Pips meter={meter} most={pips ? MOST_PIPS : 0} />
      {!pips && `${meter.now}/${meter.most}`}
    </span>
  );
}

/** A hero's meters in the top bar. Several go one above the other, by their short names. */
export function Vitals({ meters }: { meters: Meter[] }) {
  if (meters.length < 2) return meters[0] ? <SmallMeter meter={meters[0]} /> : null;
  return (
    <span class="vitals">
      {meters.map((meter) => (
        <span key={meter.label} role="img" aria-label={`${meter.label}: ${reading(meter)}`}>
          <span class="short">{meter.short || meter.label}</span>
          <Pips meter={meter} most={0} />
          <span>{`${meter.now}/${meter.most}`.replace("-", "−")}</span>
        </span>
      ))}
    </span>
  );
}

export function Step({ meter, by, whose }: { meter: Meter; by: number; whose?: string }) {
  if (!meter.change) return null;
  const track = whose ? `${whose}, ${meter.label}` : meter.label;
  return (
    <Tap
      class="step"
      data-quick
      look="icon"
      icon={by < 0 ? "less" : "add"}
      label={`${track}: one ${by < 0 ? "less" : "more"}`}
      press={() => changeMeter(meter, "by", by)}
    />
  );
}

export function HouseMark({ meter }: { meter: Meter }) {
  return meter.house ? <small class="house-mark"> house&nbsp;rule</small> : null;
}

export function Track({ widget: meter }: { widget: Meter }) {
  const tappable = meter.change && meter.most <= MOST_PIPS;
  return (
    <div class={`track ${tappable ? "has-pips" : ""} ${meter.change ? "" : "is-fixed"}`}>
      <div class="track-head">
        <span class="track-name" dir="auto">
          {meter.label}
          <HouseMark meter={meter} />
        </span>
        <span class="track-reading">
          <Step meter={meter} by={-1} />
          <strong>{reading(meter)}</strong>
          <Step meter={meter} by={1} />
        </span>
      </div>
      {tappable ? (
        <div class={meter.vital ? "pips is-vital" : "pips"}>
          {places(meter).map((place) => {
            const to = place === meter.now ? place - 1 : place;
            return (
              <button
                key={place}
                type="button"
                class={place <= meter.now ? "pip is-full" : "pip"}
                aria-label={`${meter.label} ${place}`}
                aria-pressed={place <= meter.now}
                onClick={() => changeMeter(meter, "to", to)}
              />
            );
          })}
        </div>
      ) : (
        <Pips meter={meter} />
      )}
    </div>
  );
}
