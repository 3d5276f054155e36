// A character at a glance: a line on the GM screen, a plate on Player view, a chip above the story.
import { signal, useComputed } from "@preact/signals";
import type { Card, Meter } from "../../protocol";
import { perform } from "../../state/actions";
import { choose, isFoeActing, NOBODY } from "../../state/navigation/location";
import { slots } from "../../state/screens";
import { ActionButton, opens, Tap } from "../basics/Buttons";
import { Icon } from "../basics/Icon";
import type { Drawn } from "../fields/values";
import { Portrait } from "../LazyPictures";
import { HouseMark, Pips, reading, SmallMeter, Step } from "./Meter";

/** One at a time, so that a crowd still fits. */
const openCard = signal(NOBODY);

export function closeCard(): void {
  openCard.value = NOBODY;
}

const act = (card: Card) => card.act && perform(card.act);
const aimAt = (card: Card) => choose({ target: card.role === "Target" ? NOBODY : card.id });
/** A tap on the side that is acting changes who acts; on the other side, who is targeted. */
const select = (card: Card) => (card.foe === isFoeActing() ? act(card) : aimAt(card));

export function Character(props: Drawn<Card>) {
  if (props.slot === slots.foes) return <CardChip {...props} />;
  return props.slot === slots.players ? <Plate {...props} /> : <CardLine {...props} />;
}

/** A long name is cut short, but never the number that tells two foes apart. */
function Name({ name, ...rest }: { name: string; class?: string }) {
  const [, stem, number] = /^(.*?)( \d+)?$/s.exec(name) ?? [];
  return (
    <strong class={rest.class}>
      <span dir="auto">{stem}</span>
      {number}
    </strong>
  );
}

function CardLine({ widget: card, slot }: Drawn<Card>) {
  const { id, name, role, blow, mark, states, secrets } = card;
  const open = useComputed(() => openCard.value === id).value;
  const [first, ...others] = card.meters;
  const line = [
    role === "Acting" ? "Acts" : role,
    ...secrets.map((secret) => (mark === "hide" ? secret : `${secret} (secret)`)),
    ...states,
    ...others.map((meter) => `${meter.now}/${meter.most} ${meter.short}`),
  ].filter(Boolean);
  const tap = () => {
    openCard.value = open ? NOBODY : id;
    // Nobody aims at a foe that is out of sight.
    if (!open && !role && (mark !== "hide" || isFoeActing())) select(card);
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
          <Portrait picture={card.portrait} />
          <span class="words">
            <Name name={name} /> <small dir="auto">{line.join(" · ")}</small>
            {mark === "phone" && <span class="unseen">, on a phone</span>}
          </span>
        </button>
        {first && blow && (
          <button
            type="button"
            class="reading"
            title="Take a blow"
            {...opens(blow)}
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
        {first && <Step meter={first} by={-1} whose={name} />}
      </div>
      {open && <Opened widget={card} slot={slot} />}
    </article>
  );
}

function SheetButton({ widget: { name, sheet }, slot }: Drawn<Card>) {
  if (!sheet) return null;
  return (
    <Tap
      look="icon"
      icon="sheet"
      label={`Sheet of ${name}`}
      {...opens(sheet)}
      press={() => perform(sheet, slot)}
    />
  );
}

function CardChip({ widget: card, slot }: Drawn<Card>) {
  const [meter] = card.meters;
  return (
    <div class="card-chip" data-role={card.role || undefined} data-down={card.down || undefined}>
      <button type="button" aria-pressed={card.role !== ""} onClick={() => select(card)}>
        {card.role && <Icon name={card.role === "Target" ? "target" : "hero"} />}
        <Name name={card.name} class="words" />
        {card.down && <span class="unseen">, down</span>}
        {meter && <SmallMeter meter={meter} />}
      </button>
      {card.role && <SheetButton widget={card} slot={slot} />}
    </div>
  );
}

function Opened({ widget: card, slot }: Drawn<Card>) {
  const { name, role } = card;
  const [first, ...others] = card.meters;
  const about = [card.line, ...card.secrets, ...card.states].filter(Boolean).join(" · ");
  return (
    <>
      <div class="card-row">
        <span class="roles">
          <RoleToggle label="Acts" name={name} on={role === "Acting"} press={() => act(card)} />
          <RoleToggle label="Target" name={name} on={role === "Target"} press={() => aimAt(card)} />
          <SheetButton widget={card} slot={slot} />
        </span>
        {first && <Step meter={first} by={1} whose={name} />}
      </div>
      {card.buttons.length > 0 && (
        <div class="card-row is-offers">
          {card.buttons.map((button) => (
            <ActionButton key={button.label} button={button} slot={slot} />
          ))}
        </div>
      )}
      {others.map((meter) => (
        <div key={meter.label} class="card-row is-lesser">
          <span class="reading">
            {`${reading(meter)} ${meter.short}`}
            <HouseMark meter={meter} />
          </span>
          {[-1, 1].map((by) => (
            <Step key={by} meter={meter} by={by} whose={name} />
          ))}
        </div>
      ))}
      {about && (
        <small class="about" dir="auto">
          {about}
        </small>
      )}
    </>
  );
}

function Plate({ widget: card }: Drawn<Card>) {
  const [first] = card.meters;
  return (
    <article
      class={card.foe ? "card plate is-foe" : "card plate"}
      aria-label={card.name}
      data-role={card.role || undefined}
      data-down={card.down || undefined}
    >
      <Portrait picture={card.portrait} />
      <div class="who">
        <Name name={card.name} />
        <span class="reading">{first && <Points meter={first} />}</span>
        {card.states.length > 0 && <small dir="auto">{card.states.join(" · ")}</small>}
      </div>
    </article>
  );
}

/** Pips while they can be counted at a glance, and figures beyond that. */
function Points({ meter }: { meter: Meter }) {
  const few = meter.most <= 6 && meter.now >= 0 && meter.now <= meter.most;
  return (
    <>
      <span class={few ? "points is-few" : "points"} aria-hidden="true">
        <Pips meter={meter} most={few ? 6 : 0} />
        <span class="figures">{`${meter.now}/${meter.most}`.replace("-", "−")}</span>
      </span>
      <span class="unseen">{`${reading(meter)} ${meter.short}`}</span>
    </>
  );
}

function RoleToggle(props: { label: string; name: string; on: boolean; press(): void }) {
  const { label, name, on, press } = props;
  return (
    <button
      type="button"
      class="role"
      aria-label={`${label}: ${name}`}
      aria-pressed={on}
      onClick={press}
    >
      <span>{label}</span>
    </button>
  );
}
