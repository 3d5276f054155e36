// This widget is a button that opens a list of things to add to a game.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Additions } from "../protocol";
import { perform } from "../state/actions";
import { BaseButton } from "../widgets/basics/Buttons";
import type { WidgetProps } from "../widgets/props";

export function AdditionsMenu({ widget: { label, buttons }, slot }: WidgetProps<Additions>) {
  const [open, setOpen] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollIntoView({ block: "nearest" }), [open]);
  return (
    <>
      <BaseButton
        class="adds"
        icon="add"
        label={label}
        aria-expanded={open}
        press={() => setOpen(!open)}
      />
      {open && (
        <div class="additions" ref={list}>
          {buttons.map(({ label, hint, action }) => (
            <BaseButton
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
