// This component draws one entry of the story.

import type { Button, Entry, EntryView } from "../../protocol";
import { perform } from "../../state/actions";
import type { PageSlot } from "../../state/page-slot";
import { ActionButton } from "../basics/ActionButtons";
import { BaseButton, dialogHint } from "../basics/Buttons";
import { LazyPicture } from "../LazyPictures";
import type { WidgetProps } from "../props";
import { BeatLine, SecretMark, TableBeatLine } from "./Beat";
import { ClockTickButton } from "./Token";

const SHOWN = "A picture that was shown";
const STATUS = {
  done: "",
  waiting: "Waiting for an answer",
  cancelled: "Cancelled",
  undone: "Undone",
  undone_by_gm: "Undone by the GM",
};

export const isHeading = ({ kind }: Entry) => kind === "scene" || kind === "session";

export interface EntryProps {
  view: EntryView;
  slot: PageSlot;
  /** The entry is drawn as the result card. */
  isResultCard: boolean;
  /** This counts the roll that is tumbling here, and is otherwise 0. */
  roll: number;
}

export function StoryEntry({ view, slot, isResultCard, roll }: EntryProps) {
  const { entry, edit } = view;
  const { kind, title, who, text, beats, status, picture } = entry;
  const what = isHeading(entry) ? "" : title;
  const tone = beats.findLast((beat) => beat.tone !== "plain")?.tone ?? "plain";
  const size = isResultCard ? "is-result" : "is-compact";
  // In a contest, neither side's dice are the result.
  const lead = Math.max(
    view.lead,
    beats.findIndex((beat, at) => at >= view.lead && beat.outcome),
  );
  const Line = kind === "table" ? TableBeatLine : BeatLine;
  return (
    <article
      class={`entry is-${kind} ${size} ${beats.length > 1 ? "has-steps" : ""}`}
      data-tone={tone}
      data-status={status}
      data-plot={entry.plot?.event}
    >
      <div class="telling">
        {isHeading(entry) && <SceneHeading entry={entry} />}
        {(who || what || entry.secret || status !== "done") && (
          <p class="about">
            {who && <bdi>{who}</bdi>}
            {who && what ? ` · ${what}` : what} {entry.secret && <SecretMark />}{" "}
            {status !== "done" && <span class="tag">{STATUS[status]}</span>}
          </p>
        )}
        {text && (
          <p class="said" dir="auto">
            {text}
          </p>
        )}
        {picture && (
          <LazyPicture
            widget={{ type: "Picture", picture, label: SHOWN, look: "plain" }}
            slot={slot}
          />
        )}
        {beats.map((beat, index) => (
          <Line key={index} beat={beat} roll={roll} lead={isResultCard && index === lead} />
        ))}
        <Offers widget={view} slot={slot} />
      </div>
      {edit && (
        <BaseButton
          class="edit"
          look="icon"
          icon="edit"
          label={`Edit ${kind}`}
          {...dialogHint(edit)}
          press={() => perform(edit, slot)}
        />
      )}
    </article>
  );
}

function SceneHeading({ entry: { kind, number, scene, title } }: { entry: Entry }) {
  const sceneNumber = kind === "session" ? scene : number;
  return (
    <h2>
      {kind === "session" && <span class="heading is-session">{`Session ${number}`}</span>}{" "}
      {sceneNumber > 0 && <span class="heading">{`Scene ${sceneNumber}`}</span>}{" "}
      {title && <bdi>{title}</bdi>}
    </h2>
  );
}

/**
 * Draw what can follow a result. The move's own offers and the likeliest follow-up are always in
 * view, and the rest scroll.
 */
function Offers({ widget: { buttons, follow_ups, clocks }, slot }: WidgetProps<EntryView>) {
  if (!buttons.length && !follow_ups.length && !clocks.length) return null;
  const draw = (button: Button) => <ActionButton key={button.label} button={button} slot={slot} />;
  return (
    <div class="offers">
      {[...buttons, ...follow_ups.slice(0, 1)].map(draw)}
      {clocks.length + follow_ups.slice(1).length > 0 && (
        <div class="further">
          {clocks.map((clock) => (
            <ClockTickButton key={clock.id} widget={clock} slot={slot} named={clocks.length > 1} />
          ))}
          {follow_ups.slice(1).map(draw)}
        </div>
      )}
    </div>
  );
}
