// This widget shows the progress of long work, and keeps that work going.

import { useEffect } from "preact/hooks";
import type { Progress } from "../../protocol";
import { mergeValues } from "../../state/values";
import type { WidgetProps } from "../props";

/** Draw the bar, and ask for the next drawing. The work so stops when its page is closed. */
export function ProgressBar({ widget, slot }: WidgetProps<Progress>) {
  const { label, percent, again } = widget;
  useEffect(() => mergeValues(slot.transient, again.values), [again, slot]);
  return (
    <label class="long-work">
      {label}…
      <progress value={percent} max={100} />
    </label>
  );
}
