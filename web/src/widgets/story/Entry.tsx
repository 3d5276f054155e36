import { useState } from "preact/hooks";
import type { Beat, Button, Entry, EntryView } from "../../protocol";
import { perform } from "../../state/actions";
import type { PageSlot } from "../../state/page-slot";
import { ActionButton, opens, Tap } from "../basics/Buttons";
import { Icon } from "../basics/Icon";
import type { Drawn } from "../fields/values";
import { ShownPicture } from "../LazyPictures";
import { Dice, faceName } from "./Dice";
import { Tick } from "./Token";

const SHOWN = "A picture that was shown";
const STATUS = { done: "", waiting: "Waiting for an answer", cancelled: "Cancelled" };

export const isHeading = ({ kind }: Entry) => kind === "scene" || kind === "session";

export interface EntryProps {
  told: EntryView;
  slot: PageSlot;
  /** Drawn as the result card. */
  big: boolean;
  /** Which roll is tumbling here, or 0. */
  roll: number;
}

export function StoryEntry({ told, slot, big, roll }: EntryProps) {
  const { entry, edit } = told;
  const { kind, title, who, text, beats, status, picture } = entry;
  const about = [who, !isHeading(entry) && title].filter(Boolean).join(" · ");
  const tone = beats.findLast((beat) => beat.tone !== "plain")?.tone ?? "plain";
  const size = big ? "is-result" : "is-compact";
  // In a contest, neither side's dice are the result.
  const lead = Math.max(
    told.lead,
    beats.findIndex((beat, at) => at >= told.lead && beat.outcome),
  );
  const Line = kind === "table" ? TableLine : BeatLine;
  return (
    <article
      class={`entry is-${kind} ${size} ${beats.length > 1 ? "has-steps" : ""}`}
      data-tone={tone}
      data-status={status}
    >
      <div class="telling">
        {isHeading(entry) && <Heading entry={entry} />}
        {(about || entry.secret || status !== "done") && (
          <p class="about">
            {who && <bdi>{who}</bdi>}
            {about.slice(who.length)} {entry.secret && <Secret />}{" "}
            {status !== "done" && <span class="tag">{STATUS[status]}</span>}
          </p>
        )}
        {text && (
          <p class="said" dir="auto">
            {text}
          </p>
        )}
        {picture && (
          <ShownPicture
            widget={{ type: "Picture", picture, label: SHOWN, look: "plain" }}
            slot={slot}
          />
        )}
        {beats.map((beat, index) => (
          <Line key={index} beat={beat} roll={roll} lead={big && index === lead} />
        ))}
        <Offers widget={told} slot={slot} />
      </div>
      {edit && (
        <Tap
          class="edit"
          look="icon"
          icon="edit"
          label={`Edit ${kind}`}
          {...opens(edit)}
          press={() => perform(edit, slot)}
        />
      )}
    </article>
  );
}

function Heading({ entry: { kind, number, scene, title } }: { entry: Entry }) {
  const sceneNumber = kind === "session" ? scene : number;
  return (
    <h2>
      {kind === "session" && <span class="heading is-session">{`Session ${number}`}</span>}{" "}
      {sceneNumber > 0 && <span class="heading">{`Scene ${sceneNumber}`}</span>}{" "}
      {title && <bdi>{title}</bdi>}
    </h2>
  );
}

/** The move's own offers and the likeliest way on are always in view. The rest scroll. */
function Offers({ widget: { buttons, follow_ups, clocks }, slot }: Drawn<EntryView>) {
  if (!buttons.length && !follow_ups.length && !clocks.length) return null;
  const draw = (button: Button) => <ActionButton key={button.label} button={button} slot={slot} />;
  return (
    <div class="offers">
      {[...buttons, ...follow_ups.slice(0, 1)].map(draw)}
      {clocks.length + follow_ups.slice(1).length > 0 && (
        <div class="further">
          {clocks.map((clock) => (
            <Tick key={clock.id} widget={clock} slot={slot} named={clocks.length > 1} />
          ))}
          {follow_ups.slice(1).map(draw)}
        </div>
      )}
    </div>
  );
}

interface LineProps {
  beat: Beat;
  roll: number;
  lead: boolean;
}

/** What a table gave matters more than how. */
function TableLine({ beat, roll, lead }: LineProps) {
  const [open, setOpen] = useState(false);
  if (!beat.outcome) return <BeatLine beat={beat} roll={roll} lead={false} />;
  const { dice, label, working, detail } = beat;
  const how = [label, working, detail].filter(Boolean).join(" · ");
  const rolled = (
    <>
      {dice.length > 0 && <Dice key={roll} dice={dice} tumbling={roll > 0} />}
      <Total beat={beat} />
    </>
  );
  return (
    <div class={lead ? "beat is-drawn is-lead" : "beat is-drawn"} data-tone={beat.tone}>
      <p class="outcome" dir="auto">
        {beat.outcome} {beat.secret && <Secret />}
      </p>
      <Warning beat={beat} />
      {how ? (
        <button type="button" class="rolled" aria-expanded={open} onClick={() => setOpen(!open)}>
          {rolled} Working
          <Icon name="fold" />
        </button>
      ) : (
        <p class="rolled">{rolled}</p>
      )}
      <p class="detail" dir="auto" hidden={!open}>
        {how}
      </p>
    </div>
  );
}

function Warning({ beat: { warning } }: { beat: Beat }) {
  if (!warning) return null;
  return (
    <p class="detail" dir="auto">
      {warning}
    </p>
  );
}

/** A lone die is its own total. */
const sumOf = ({ dice, total }: Beat) =>
  dice.length === 1 && dice[0]?.face === total ? null : total;

function Total({ beat }: { beat: Beat }) {
  const sum = sumOf(beat);
  if (sum === null) return null;
  return (
    <span class="total">
      <span class="unseen">Total </span>
      {`${sum}`.replace("-", "−")}
    </span>
  );
}

function BeatLine({ beat, roll, lead }: LineProps) {
  const { label, dice, working, outcome, detail, changes } = beat;
  const summed = sumOf(beat) !== null;
  const dropped = dice.filter((die) => die.dropped);
  const how = (label || working || beat.secret) && (
    <p class="working" dir="auto">
      {[label, working].filter(Boolean).join(" · ")} {beat.secret && <Secret />}
    </p>
  );
  // A large total leaves a gap beside the dice, which is where the working goes.
  const between = lead && summed;
  return (
    <div class={`beat ${lead ? "is-lead" : ""} ${summed ? "has-total" : ""}`} data-tone={beat.tone}>
      {dice.length > 0 && <Dice key={roll} dice={dice} tumbling={roll > 0} />}
      {between && (
        <div class="how">
          {how}
          {dropped.length > 0 && (
            <small aria-hidden="true">dropped {dropped.map(faceName).join(", ")}</small>
          )}
        </div>
      )}
      <Total beat={beat} />
      <div class="verdict">
        {!between && how}
        {outcome && (
          <p class="outcome" dir="auto">
            {outcome}
          </p>
        )}
        <Warning beat={beat} />
        {detail && (
          <p class="detail" dir="auto">
            {detail}
          </p>
        )}
        {changes.map((change, index) => (
          <p key={index} class="tag is-change">
            {change}
          </p>
        ))}
      </div>
    </div>
  );
}

function Secret() {
  return (
    <span class="tag is-secret">
      <Icon name="hide" />
      Secret
    </span>
  );
}
