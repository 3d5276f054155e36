import { useEffect } from "preact/hooks";
import type { Progress } from "../../protocol";
import { mergeValues } from "../../state/values";
import type { Drawn } from "../fields/values";

/** Each drawing asks for the next, so the work stops when its page is closed. */
export function LongWork({ widget, slot }: Drawn<Progress>) {
  const { label, percent, again } = widget;
  useEffect(() => mergeValues(slot.transient, again.values), [again, slot]);
  return (
    <label class="long-work">
      {label}…
      <progress value={percent} max={100} />
    </label>
  );
}
