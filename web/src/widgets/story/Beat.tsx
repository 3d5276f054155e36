// These components draw one beat of an entry: its dice, its working and its outcome.

import { useState } from "preact/hooks";
import type { Beat } from "../../protocol";
import { Icon } from "../basics/Icon";
import { withMinusSign } from "../basics/numbers";
import { Dice, faceName } from "./Dice";

interface LineProps {
  beat: Beat;
  roll: number;
  /** This beat is the result, and is drawn large. */
  lead: boolean;
}

/** Draw a roll on a table. What it gave matters more than how, so the working folds away. */
export function TableBeatLine({ beat, roll, lead }: LineProps) {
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
        {beat.outcome} {beat.secret && <SecretMark />}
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

/** Return the total to show, which is none for a lone die that is its own total. */
const shownTotal = ({ dice, total }: Beat) =>
  dice.length === 1 && dice[0]?.face === total ? null : total;

function Total({ beat }: { beat: Beat }) {
  const sum = shownTotal(beat);
  if (sum === null) return null;
  return (
    <span class="total">
      <span class="unseen">Total </span>
      {withMinusSign(`${sum}`)}
    </span>
  );
}

export function BeatLine({ beat, roll, lead }: LineProps) {
  const { label, dice, working, outcome, detail, changes } = beat;
  const summed = shownTotal(beat) !== null;
  const dropped = dice.filter((die) => die.dropped);
  const how = (label || working || beat.secret) && (
    <p class="working" dir="auto">
      {[label, working].filter(Boolean).join(" · ")} {beat.secret && <SecretMark />}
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

export function SecretMark() {
  return (
    <span class="tag is-secret">
      <Icon name="hide" />
      Secret
    </span>
  );
}
