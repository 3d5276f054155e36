// This widget draws one result of a check, with its range and its chance.

import type { Band } from "../protocol";
import { perform } from "../state/actions";
import { OPENS_DIALOG } from "../widgets/basics/Buttons";
import { Icon } from "../widgets/basics/Icon";
import type { WidgetProps } from "../widgets/props";
import { Widgets } from "../widgets/Widgets";

export function BandLine({ widget, slot }: WidgetProps<Band>) {
  const { name, tone, flag, widgets, percent, line, action } = widget;
  return (
    <div class={flag ? "band is-flag" : "band"} data-tone={tone}>
      <button
        type="button"
        class="band-name"
        dir="auto"
        {...OPENS_DIALOG}
        onClick={() => perform(action, slot)}
      >
        <span>{name}</span>
        <Icon name="chevron" />
      </button>
      <Widgets widgets={widgets} slot={slot} />
      <span class="share">{percent}</span>
      {line && <small dir="auto">{line}</small>}
    </div>
  );
}
