import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Additions, Band } from "../protocol";
import { perform } from "../state/actions";
import { OPENS, Tap } from "../widgets/basics/Buttons";
import { Icon } from "../widgets/basics/Icon";
import type { Drawn } from "../widgets/fields/values";
import { Widgets } from "../widgets/Widgets";

export function BandLine({ widget, slot }: Drawn<Band>) {
  const { name, tone, flag, widgets, percent, line, action } = widget;
  return (
    <div class={flag ? "band is-flag" : "band"} data-tone={tone}>
      <button
        type="button"
        class="band-name"
        dir="auto"
        {...OPENS}
        onClick={() => perform(action, slot)}
      >
        <span>{name}</span>
        <Icon name="onward" />
      </button>
      <Widgets widgets={widgets} slot={slot} />
      <span class="share">{percent}</span>
      {line && <small dir="auto">{line}</small>}
    </div>
  );
}

export function AdditionsMenu({ widget: { label, buttons }, slot }: Drawn<Additions>) {
  const [open, setOpen] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollIntoView({ block: "nearest" }), [open]);
  return (
    <>
      <Tap
        class="adds"
        icon="add"
        label={label}
        aria-expanded={open}
        press={() => setOpen(!open)}
      />
      {open && (
        <div class="additions" ref={list}>
          {buttons.map(({ label, hint, action }) => (
            <Tap
              key={label}
              look="quiet"
              {...{ label, hint }}
              press={() => {
                (list.current?.previousElementSibling as HTMLElement | null)?.focus();
                setOpen(false);
                perform(action, slot);
              }}
            />
          ))}
        </div>
      )}
    </>
  );
}
