// This component draws a character as one line of the GM screen, which a tap opens.

import { signal, useComputed } from "@preact/signals";
import type { Card } from "../../protocol";
import { perform } from "../../state/actions";
import { isFoeActing, NOBODY } from "../../state/navigation/location";
import { dialogHint } from "../basics/Buttons";
import { Icon } from "../basics/Icon";

import { LazyPortrait } from "../LazyPictures";
import type { WidgetProps } from "../props";
import { CardDetails } from "./CardDetails";
import { CharacterName, Points } from "./CardParts";
import { MeterStep } from "./Meter";
import { selectCharacter } from "./selection";

const ROLE_WORDS = { Acting: "Acts", Target: "Target" };

/** Only one card is open at a time, so that a crowd still fits. */
const openCard = signal(NOBODY);

export function closeCard(): void {
  openCard.value = NOBODY;
}

export function CardLine({ widget: card, slot }: WidgetProps<Card>) {
  const { id, name, role, blow, mark, states, secrets } = card;
  const open = useComputed(() => openCard.value === id).value;
  const [first, ...others] = card.meters;
  const line = [
    role && ROLE_WORDS[role],
    ...secrets.map((secret) => (mark === "hide" ? secret : `${secret} (secret)`)),
    ...states,
    ...others.map((meter) => `${meter.now}/${meter.most} ${meter.short}`),
  ].filter(Boolean);
  const tap = () => {
    openCard.value = open ? NOBODY : id;
    // Nobody aims at a foe that is out of sight.
    if (!open && !role && (mark !== "hide" || isFoeActing())) selectCharacter(card);
  };
  return (
    <article
      class="card is-line"
      aria-label={name}
      data-role={role || undefined}
      data-down={card.down || undefined}
    >
      <div class="card-row">
        <button type="button" class="who" aria-expanded={open} data-mark={mark} onClick={tap}>
          <Icon name={mark} />
          <LazyPortrait picture={card.portrait} />
          <span class="words">
            <CharacterName name={name} /> <small dir="auto">{line.join(" · ")}</small>
            {mark === "phone" && <span class="unseen">, on a phone</span>}
          </span>
        </button>
        {first && blow && (
          <button
            type="button"
            class="reading"
            title="Take a blow"
            {...dialogHint(blow)}
            onClick={() => perform(blow, slot)}
          >
            <span class="unseen">Blow to {name}: </span>
            <Points meter={first} />
          </button>
        )}
        {first && !blow && (
          <span class="reading">
            <Points meter={first} />
          </span>
        )}
        {first && <MeterStep meter={first} by={-1} whose={name} />}
      </div>
      {open && <CardDetails widget={card} slot={slot} />}
    </article>
  );
}
