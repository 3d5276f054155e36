import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isShortScreen } from "../../device/media-queries";
import type { Aside, EntryView, Story } from "../../protocol";
import { pythonHasAnswered } from "../../state/exchange";
import { tumbling } from "../../state/messages";
import { ActionButton } from "../basics/Buttons";
import { Scroller } from "../basics/Scroller";
import type { Drawn } from "../fields/values";
import { type EntryProps, isHeading, StoryEntry } from "./Entry";

/** The story has about half of the window. */
const WINDOW_PER_ENTRY_PX = 140;
/** Long enough for Python's worker to start, which needs the page's thread. */
const FIRST_PAINT_MS = 150;

/** Bookkeeping, such as a clock's tick, which is no result of its own. */
const isPassing = ({ entry, buttons }: EntryView) =>
  entry.kind === "change" &&
  entry.status === "done" &&
  !buttons.length &&
  !entry.beats.some((beat) => beat.dice.length);

/** While a roll waits for its faces, the one before it must not pass for its result. */
const isResult = (told: EntryView) =>
  !isPassing(told) && (told.entry.beats.length > 0 || told.entry.status === "waiting");

export function StorySoFar({ widget, slot }: Drawn<Story>) {
  const { entries, empty, feature_last, aside } = widget;
  const area = useRef<HTMLDivElement>(null);
  const rolled = tumbling.value;
  const newest = entries.findLast((told) => isResult(told) || isHeading(told.entry));
  const card = feature_last && newest && !isHeading(newest.entry) ? newest : undefined;
  const endsOnCard = card !== undefined && card === entries.findLast((told) => !isPassing(told));
  const recalls = aside?.look === "previously";
  const onlyNewest = useFirstPaint() && feature_last && !recalls;

  // The area is laid out from its end, so this is the end, and it stays there as the dock grows.
  useLayoutEffect(() => {
    const story = area.current;
    if (!story) return;
    story.scrollTop = 0;
    const kept = recalls ? ".aside" : endsOnCard && ".is-result .beat";
    const top = kept && story.querySelector(kept)?.getBoundingClientRect().top;
    if (typeof top === "number") story.scrollTop = top - story.getBoundingClientRect().top - 6;
  }, [entries.at(-1), recalls]);

  // An offer goes once it is taken. Unless a question takes the focus, that stays in the story.
  const focused = area.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!focused) return;
    queueMicrotask(() => {
      if (document.activeElement === document.body) area.current?.focus({ preventScroll: true });
    });
  });

  // On a small phone there is room under the card for only the last thing that came of it.
  const under =
    endsOnCard && isShortScreen.value ? entries.slice(entries.indexOf(card) + 1, -1) : [];
  const drawn = entries
    .filter((told) => !under.includes(told))
    .map((told) => (
      <Remembered
        key={told.id}
        told={told}
        slot={slot}
        big={told === card && !(recalls && isShortScreen.value)}
        roll={rolled?.entry === told.id ? rolled.count : 0}
      />
    ));
  if (aside) {
    const at = endsOnCard ? entries.indexOf(card) : entries.length;
    drawn.splice(at, 0, <Interjection key="aside" widget={aside} slot={slot} />);
  }
  return (
    <Scroller class="story" label="Story" area={area}>
      <div class="entries">
        {!entries.length && <p class="prose is-empty">{empty}</p>}
        {onlyNewest ? drawn.slice(-Math.ceil(innerHeight / WINDOW_PER_ENTRY_PX)) : drawn}
      </div>
    </Scroller>
  );
}

/** Whether the app is being launched, when entries that are out of sight would delay the screen. */
function useFirstPaint(): boolean {
  const [first, setFirst] = useState(!pythonHasAnswered.peek());
  useEffect(() => {
    const timer = setTimeout(() => setFirst(false), FIRST_PAINT_MS);
    return () => clearTimeout(timer);
  }, []);
  return first;
}

function Remembered({ told, slot, big, roll }: EntryProps) {
  return useMemo(() => <StoryEntry {...{ told, slot, big, roll }} />, [told, slot, big, roll]);
}

function Interjection({ widget: { look, title, quotation, lines, buttons }, slot }: Drawn<Aside>) {
  return (
    <div class={`aside is-${look}`} role="note" aria-label={title}>
      <div class="telling">
        {look === "previously" && <h2 class="heading">{title}</h2>}
        {quotation && <q dir="auto">{quotation}</q>}
        {lines.map((line) => (
          <p key={line} dir="auto">
            {line}
          </p>
        ))}
      </div>
      {buttons.map((button) => (
        <ActionButton key={button.label} button={button} slot={slot} />
      ))}
    </div>
  );
}
