// These components draw a meter, such as a hero's health, at several sizes.

import type { Meter } from "../../protocol";
import { changeMeter } from "../../state/presses";
import { BaseButton } from "../basics/Buttons";
import { withMinusSign } from "../basics/numbers";

const MOST_PIPS = 12;
/** So many pips can be counted at a glance. */
export const FEW_PIPS = 6;

/** Return the meter's value in words, as a screen reader should say it. */
export function meterReading({ now, most }: Meter): string {
  return withMinusSign(`${now} of ${most}`);
}

export function fraction({ now, most }: Meter): string {
  return withMinusSign(`${now}/${most}`);
}

export function hasFewPips({ now, most }: Meter): boolean {
  return most <= FEW_PIPS && now >= 0 && now <= most;
}

const places = ({ most }: Meter) => Array.from({ length: most }, (_, index) => index + 1);

/** Draw pips, or a gauge if there would be more than `most`. The caller gives the words. */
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

/** Draw a meter where there is room only for a few pips, or else for the figures. */
export function SmallMeter({ meter }: { meter: Meter }) {
  const pips = hasFewPips(meter);
  return (
    <span class="small-meter" role="img" aria-label={`${meter.label}: ${meterReading(meter)}`}>
      <Pips meter={meter} most={pips ? MOST_PIPS : 0} />
      {!pips && `${meter.now}/${meter.most}`}
    </span>
  );
}

/** Draw a hero's meters in the top bar. Several go one above the other, by their short names. */
export function Vitals({ meters }: { meters: Meter[] }) {
  if (meters.length < 2) return meters[0] ? <SmallMeter meter={meters[0]} /> : null;
  return (
    <span class="vitals">
      {meters.map((meter) => (
        <span key={meter.label} role="img" aria-label={`${meter.label}: ${meterReading(meter)}`}>
          <span class="short">{meter.short || meter.label}</span>
          <Pips meter={meter} most={0} />
          <span>{fraction(meter)}</span>
        </span>
      ))}
    </span>
  );
}

/** Draw the button that changes a meter by one. */
export function MeterStep({ meter, by, whose }: { meter: Meter; by: number; whose?: string }) {
  if (!meter.change) return null;
  const track = whose ? `${whose}, ${meter.label}` : meter.label;
  return (
    <BaseButton
      class="step"
      data-quick
      look="icon"
      icon={by < 0 ? "less" : "add"}
      label={`${track}: one ${by < 0 ? "less" : "more"}`}
      press={() => changeMeter(meter, "by", by)}
    />
  );
}

export function HouseRuleMark({ meter }: { meter: Meter }) {
  return meter.house ? <small class="house-mark"> house&nbsp;rule</small> : null;
}

/** Draw a meter at full size, with pips that can be tapped. */
export function Track({ widget: meter }: { widget: Meter }) {
  const tappable = meter.change && meter.most <= MOST_PIPS;
  return (
    <div class={`track ${tappable ? "has-pips" : ""} ${meter.change ? "" : "is-fixed"}`}>
      <div class="track-head">
        <span class="track-name" dir="auto">
          {meter.label}
          <HouseRuleMark meter={meter} />
        </span>
        <span class="track-reading">
          <MeterStep meter={meter} by={-1} />
          <strong>{meterReading(meter)}</strong>
          <MeterStep meter={meter} by={1} />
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
