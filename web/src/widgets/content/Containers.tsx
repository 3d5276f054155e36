// Widgets that hold others.
import { useState } from "preact/hooks";
import type { Item, Section } from "../../protocol";
import { perform } from "../../state/actions";
import { Tap } from "../basics/Buttons";
import { Icon } from "../basics/Icon";
import type { Drawn } from "../fields/values";
import { Widgets } from "../Widgets";

export function Group({ widget, slot }: Drawn<Section>) {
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
        <Widgets widgets={widgets} slot={slot} />
      </div>
    </section>
  );
}

/** One line of a list that is edited in place: its mark, then its name over the rest. */
export function ListItem({ widget: { widgets, remove }, slot }: Drawn<Item>) {
  const marks = widgets.filter((each) => each.type === "Choice" && each.look === "mark");
  return (
    <div class="item">
      <Widgets widgets={marks} slot={slot} />
      <div class="item-body">
        <Widgets widgets={widgets.filter((each) => !marks.includes(each))} slot={slot} />
      </div>
      <Tap
        class="edit"
        look="icon"
        icon="close"
        label={remove.label}
        press={() => perform(remove.action, slot)}
      />
    </div>
  );
}
