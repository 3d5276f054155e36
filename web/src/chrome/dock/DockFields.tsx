// This component packs a move's fields into a row of chips that scrolls, over a line for the odds.

import { useLayoutEffect, useState } from "preact/hooks";
import { isShortScreen } from "../../device/media-queries";
import type { Widget } from "../../protocol";
import { tumbling } from "../../state/messages";
import type { NextRoll } from "../../state/next-roll";
import { fieldKeys } from "../../state/panels";
import { nextRolls } from "../../state/screens";
import { BesideButtons } from "../../widgets/basics/ActionButtons";
import { BaseButton } from "../../widgets/basics/Buttons";
import { Icon } from "../../widgets/basics/Icon";
import { ChoiceChip } from "../../widgets/fields/Choices";
import { Toggle } from "../../widgets/fields/Toggle";
import { PanelRefusal } from "../../widgets/Panel";
import { Widgets } from "../../widgets/Widgets";
import type { DockPlace } from "./layout";
import { flattenSections, isFold, placeOf } from "./layout";

export function DockFields({ roll, widgets }: { roll: NextRoll; widgets: Widget[] }) {
  const { slot } = roll;
  const [opened, setOpened] = useState<number | null>(null);
  const rolled = tumbling.value;
  // On a small phone, an open fold would cover the result.
  useLayoutEffect(() => {
    if (rolled && isShortScreen.peek()) setOpened(null);
  }, [rolled]);

  const values = slot.values.value;
  const last = slot.draft.value.last.value;
  const keys = fieldKeys(widgets);
  const lastRollHadChips = keys.some((key) => last[key]);
  const someAreSetAgain = keys.some((key) => key in last && values[key]);
  const canRepeat = lastRollHadChips && !someAreSetAgain;

  const all = flattenSections(widgets);
  const widgetsAt = (place: DockPlace) =>
    all.filter((each, index) => placeOf(each, all[index - 1]) === place);
  const draw = (some: Widget[]) => <Widgets widgets={some} slot={slot} />;
  const folds = all.filter(isFold);
  const open = opened === null ? undefined : folds[opened];
  const chips = widgetsAt("chips");
  const notes = widgetsAt("notes");
  const choices = all.filter((each) => each.type === "Choice");
  const rowIsShared = chips.filter((each) => each.type !== "Button").length + choices.length > 1;
  // A choice that shares the row would push the rest out of sight: it gets its own, or shrinks.
  const segmented = choices.find(
    (each) => each.look === "segments" && !(rowIsShared && isShortScreen.value),
  );
  const choiceInOwnRow = rowIsShared && segmented;
  const crowded = notes.length + widgetsAt("typed").length > 0;
  const repeat = canRepeat && (
    <BaseButton look="quiet" icon="reroll" label="Same again" press={() => roll.sameAgain()} />
  );

  return (
    <div class={open ? "dock-fields is-open" : "dock-fields"}>
      {choiceInOwnRow && <div class="chip-row is-labelled">{draw([choiceInOwnRow])}</div>}
      <div class="chip-row">
        {folds.map((fold, index) => (
          <FoldChip
            key={fold.title}
            title={fold.title}
            bare={folds.length === 1}
            open={fold === open}
            set={fieldKeys(fold.widgets).some((key) => values[key])}
            toggle={() => setOpened(fold === open ? null : index)}
          />
        ))}
        {roll === nextRolls.gm && (
          <Toggle label="Secret" on={roll.secret.value} set={(on) => roll.setSecret(on)} />
        )}
        {draw(widgetsAt("tools"))}
        {draw(chips.filter((each) => each.type === "Button"))}
        {segmented && !choiceInOwnRow && draw([segmented])}
        {choices.map(
          (each) => each !== segmented && <ChoiceChip key={each.key} widget={each} slot={slot} />,
        )}
        {draw(chips.filter((each) => each.type !== "Button"))}
        {crowded && repeat}
      </div>
      {open && <div class="stack unfolded">{draw(open.widgets)}</div>}
      <div class="move-list">{draw(widgetsAt("list"))}</div>
      <div class={notes.length ? "odds-line has-notes" : "odds-line"}>
        <div class="typed">{draw(widgetsAt("typed"))}</div>
        <div class="notes">{draw(notes)}</div>
        <PanelRefusal slot={slot} />
        {draw(widgetsAt("odds"))}
        {!crowded && repeat}
        <BesideButtons slot={slot} />
      </div>
    </div>
  );
}

interface FoldProps {
  title: string;
  /** Only the icon is drawn, which says enough when there is one fold. */
  bare: boolean;
  open: boolean;
  set: boolean;
  toggle(): void;
}

function FoldChip({ title, bare, open, set, toggle }: FoldProps) {
  return (
    <button
      type="button"
      class={bare ? "chip is-fold is-bare" : "chip is-fold"}
      title={title}
      data-tone={set ? "plain" : undefined}
      aria-label={set ? `${title} (set)` : title}
      aria-expanded={open}
      onClick={toggle}
    >
      <Icon name={open ? "close" : "options"} />
      {!bare && <span class="words">{title}</span>}
    </button>
  );
}
