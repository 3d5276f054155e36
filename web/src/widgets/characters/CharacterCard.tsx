// This module draws a character at a glance: as a chip above the story, a plate on Player view, or
// a line on the GM screen.

import type { Card } from "../../protocol";
import { slots } from "../../state/screens";
import { Icon } from "../basics/Icon";

import { LazyPortrait } from "../LazyPictures";
import type { WidgetProps } from "../props";
import { CardLine } from "./CardLine";
import { CharacterName, Points, SheetButton } from "./CardParts";
import { SmallMeter } from "./Meter";
import { selectCharacter } from "./selection";

export function CharacterCard(props: WidgetProps<Card>) {
  if (props.slot === slots.foes) return <CardChip {...props} />;
  return props.slot === slots.players ? <Plate {...props} /> : <CardLine {...props} />;
}

function CardChip({ widget: card, slot }: WidgetProps<Card>) {
  const [meter] = card.meters;
  return (
    <div class="card-chip" data-role={card.role || undefined} data-down={card.down || undefined}>
      <button type="button" aria-pressed={card.role !== ""} onClick={() => selectCharacter(card)}>
        {card.role && <Icon name={card.role === "Target" ? "target" : "hero"} />}
        <CharacterName name={card.name} class="words" />
        {card.down && <span class="unseen">, down</span>}
        {meter && <SmallMeter meter={meter} />}
      </button>
      {card.role && <SheetButton widget={card} slot={slot} />}
    </div>
  );
}

function Plate({ widget: card }: WidgetProps<Card>) {
  const [first] = card.meters;
  return (
    <article
      class={card.foe ? "card plate is-foe" : "card plate"}
      aria-label={card.name}
      data-role={card.role || undefined}
      data-down={card.down || undefined}
    >
      <LazyPortrait picture={card.portrait} />
      <div class="who">
        <CharacterName name={card.name} />
        <span class="reading">{first && <Points meter={first} />}</span>
        {card.states.length > 0 && <small dir="auto">{card.states.join(" · ")}</small>}
      </div>
    </article>
  );
}
