// These widgets hold others.

import { useState } from "preact/hooks";
import type { Item, Section } from "../../protocol";
import { perform } from "../../state/actions";
import { BaseButton } from "../basics/Buttons";
import { Icon } from "../basics/Icon";
import type { ContainerProps } from "../props";

export function SectionView({ widget, slot, Children }: ContainerProps<Section>) {
  const { title, widgets, look } = widget;
  const [open, setOpen] = useState(false);
  const folds = look === "fold";
  return (
    <section class={`section is-${look}`}>
      {folds && (
        <h2>
          <button type="button" class="fold" aria-expanded={open} onClick={() => setOpen(!open)}>
            <span class="words" dir="auto">
              {title}
            </span>
            <Icon name="fold" />
          </button>
        </h2>
      )}
      {!folds && title && (
        <h2 class="heading" dir="auto">
          {title}
        </h2>
      )}
      <div class={folds && !open ? "stack is-folded" : "stack"}>
        <Children widgets={widgets} slot={slot} />
      </div>
    </section>
  );
}

/** Draw one line of a list that is edited in place: its mark, then its name over the rest. */
export function ListItem({ widget: { widgets, remove }, slot, Children }: ContainerProps<Item>) {
  const marks = widgets.filter((each) => each.type === "Choice" && each.look === "mark");
  return (
    <div class="item">
      <Children widgets={marks} slot={slot} />
      <div class="item-body">
        <Children widgets={widgets.filter((each) => !marks.includes(each))} slot={slot} />
      </div>
      <BaseButton
        class="edit"
        look="icon"
        icon={remove.icon === "remove" ? "close" : remove.icon}
        label={remove.label}
        press={() => perform(remove.action, slot)}
      />
    </div>
  );
}
