// A move's fields, packed into a row of chips that scrolls, over a line for the odds.
import { useLayoutEffect, useState } from "preact/hooks";
import { isShortScreen } from "../device/media-queries";
import type { Section, Widget } from "../protocol";
import { tumbling } from "../state/messages";
import type { NextRoll } from "../state/next-roll";
import { fieldKeys } from "../state/panels";
import { nextRolls } from "../state/screens";
import { BesideButtons, Tap } from "../widgets/basics/Buttons";
import { Icon } from "../widgets/basics/Icon";
import { ChoiceChip, Toggle } from "../widgets/fields/Choices";
import { PanelRefusal } from "../widgets/Panel";
import { Widgets } from "../widgets/Widgets";

type Place = "folds" | "choices" | "tools" | "chips" | "list" | "typed" | "notes" | "odds";

const isFold = (widget: Widget): widget is Section =>
  widget.type === "Section" && widget.look === "fold";

const loose = (widgets: Widget[]): Widget[] =>
  widgets.flatMap((each) =>
    each.type === "Section" && each.look !== "fold" ? loose(each.widgets) : each,
  );

function placeOf(widget: Widget, before?: Widget): Place {
  switch (widget.type) {
    case "Section":
      return "folds";
    case "Choice":
      return "choices";
    case "Listing":
      return "list";
    case "Text":
      return "typed";
    case "Prose":
      return "notes";
    case "OddsBar":
    case "Histogram":
      return "odds";
    case "Button":
      if (widget.look !== "icon") return "chips";
      return before?.type === "Text" ? "typed" : "tools";
    default:
      return "chips";
  }
}

export function DockFields({ roll, widgets }: { roll: NextRoll; widgets: Widget[] }) {
  const { slot } = roll;
  const [opened, setOpened] = useState("");
  const rolled = tumbling.value;
  // On a small phone, an open fold would cover the result.
  useLayoutEffect(() => {
    if (rolled && isShortScreen.peek()) setOpened("");
  }, [rolled]);

  const values = slot.values.value;
  const last = slot.draft.value.last.value;
  const keys = fieldKeys(widgets);
  const again = keys.some((key) => last[key]) && keys.every((key) => !(key in last && values[key]));

  const all = loose(widgets);
  const at = (place: Place) => all.filter((each, index) => placeOf(each, all[index - 1]) === place);
  const draw = (some: Widget[]) => <Widgets widgets={some} slot={slot} />;
  const folds = all.filter(isFold);
  const open = folds.find((fold) => fold.title === opened);
  const [chips, notes] = [at("chips"), at("notes")];
  const choices = all.filter((each) => each.type === "Choice");
  const shared = chips.filter((each) => each.type !== "Button").length + choices.length > 1;
  // A choice that shares the row would push the rest out of sight: it gets its own, or shrinks.
  const spread = choices.find(
    (each) => each.look === "segments" && !(shared && isShortScreen.value),
  );
  const own = shared && spread;
  const crowded = notes.length + at("typed").length > 0;
  const repeat = again && (
    <Tap look="quiet" icon="reroll" label="Same again" press={() => roll.sameAgain()} />
  );

  return (
    <div class={open ? "dock-fields is-open" : "dock-fields"}>
      {own && <div class="chip-row is-labelled">{draw([own])}</div>}
      <div class="chip-row">
        {folds.map((fold) => (
          <FoldChip
            key={fold.title}
            title={fold.title}
            bare={folds.length === 1}
            open={fold === open}
            set={fieldKeys(fold.widgets).some((key) => values[key])}
            toggle={() => setOpened(fold === open ? "" : fold.title)}
          />
        ))}
        {roll === nextRolls.gm && (
          <Toggle label="Secret" on={roll.secret.value} set={(on) => roll.setSecret(on)} />
        )}
        {draw(at("tools"))}
        {draw(chips.filter((each) => each.type === "Button"))}
        {spread && !own && draw([spread])}
        {choices.map(
          (each) => each !== spread && <ChoiceChip key={each.key} widget={each} slot={slot} />,
        )}
        {draw(chips.filter((each) => each.type !== "Button"))}
        {crowded && repeat}
      </div>
      {open && <div class="stack unfolded">{draw(open.widgets)}</div>}
      <div class="move-list">{draw(at("list"))}</div>
      <div class={notes.length ? "odds-line has-notes" : "odds-line"}>
        <div class="typed">{draw(at("typed"))}</div>
        <div class="notes">{draw(notes)}</div>
        <PanelRefusal slot={slot} />
        {draw(at("odds"))}
        {!crowded && repeat}
        <BesideButtons slot={slot} />
      </div>
    </div>
  );
}

interface FoldProps {
  title: string;
  /** With only one fold, its icon says enough. */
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
