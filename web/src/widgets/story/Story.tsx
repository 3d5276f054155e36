// This widget draws the story so far, with its newest result as a card.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isShortScreen } from "../../device/media-queries";
import type { Aside, EntryView, Story } from "../../protocol";
import { pythonHasAnswered } from "../../state/exchange";
import { tumbling } from "../../state/messages";
import { ActionButton } from "../basics/ActionButtons";
import { Scroller } from "../basics/Scroller";
import type { WidgetProps } from "../props";
import { type EntryProps, isHeading, StoryEntry } from "./Entry";

/** A first paint draws one entry for so much of the window, of which the story has half. */
const WINDOW_PER_ENTRY_PX = 140;
/** This is long enough for Python's worker to start, which needs the page's thread. */
const FIRST_PAINT_MS = 150;

/** Say whether an entry is no result of its own, as a clock's tick or an undone roll is not. */
const isBookkeeping = ({ entry, buttons }: EntryView) =>
  entry.status.startsWith("undone") ||
  (entry.kind === "change" &&
    entry.status === "done" &&
    !buttons.length &&
    !entry.beats.some((beat) => beat.dice.length));

/**
 * Say whether an entry is a result. A roll that waits for its faces counts, or the one before it
 * would pass for its result.
 */
const isResult = (view: EntryView) =>
  !isBookkeeping(view) && (view.entry.beats.length > 0 || view.entry.status === "waiting");

export function StorySoFar({ widget, slot }: WidgetProps<Story>) {
  const { entries, empty, feature_last, aside } = widget;
  const area = useRef<HTMLDivElement>(null);
  const rolled = tumbling.value;
  const newest = entries.findLast((view) => isResult(view) || isHeading(view.entry));
  const card = feature_last && newest && !isHeading(newest.entry) ? newest : undefined;
  const endsOnCard =
    card !== undefined && card === entries.findLast((view) => !isBookkeeping(view));
  const showsPreviously = aside?.look === "previously";
  const onlyNewest = useFirstPaint() && feature_last && !showsPreviously;

  // The area is laid out from its end, so this is the end, and it stays there as the dock grows.
  useLayoutEffect(() => {
    const story = area.current;
    if (!story) return;
    story.scrollTop = 0;
    if (showsPreviously) scrollToTop(story, ".aside");
    else if (endsOnCard) scrollToTop(story, ".is-result .beat");
  }, [entries.at(-1), endsOnCard && card, showsPreviously]);

  // An offer goes once it is taken. Unless a question takes the focus, that stays in the story.
  const focused = area.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!focused) return;
    queueMicrotask(() => {
      if (document.activeElement === document.body) area.current?.focus({ preventScroll: true });
    });
  });

  // On a small phone there is room under the card for only the last thing that came of it.
  const omitted =
    endsOnCard && isShortScreen.value ? entries.slice(entries.indexOf(card) + 1, -1) : [];
  const drawn = entries
    .filter((view) => !omitted.includes(view))
    .map((view) => (
      <MemoizedEntry
        key={view.id}
        view={view}
        slot={slot}
        isResultCard={view === card && !(showsPreviously && isShortScreen.value)}
        roll={rolled?.entry === view.id ? rolled.count : 0}
      />
    ));
  if (aside) {
    const at = endsOnCard ? entries.indexOf(card) : entries.length;
    drawn.splice(at, 0, <StoryAside key="aside" widget={aside} slot={slot} />);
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

function scrollToTop(story: HTMLElement, selector: string): void {
  const top = story.querySelector(selector)?.getBoundingClientRect().top;
  if (top !== undefined) story.scrollTop = top - story.getBoundingClientRect().top - 6;
}

/** Say whether the app is launching, when entries out of sight would delay the screen. */
function useFirstPaint(): boolean {
  const [first, setFirst] = useState(!pythonHasAnswered.peek());
  useEffect(() => {
    const timer = setTimeout(() => setFirst(false), FIRST_PAINT_MS);
    return () => clearTimeout(timer);
  }, []);
  return first;
}

function MemoizedEntry({ view, slot, isResultCard: big, roll }: EntryProps) {
  return useMemo(
    () => <StoryEntry {...{ view, slot, isResultCard: big, roll }} />,
    [view, slot, big, roll],
  );
}

function StoryAside({
  widget: { look, title, quotation, lines, buttons },
  slot,
}: WidgetProps<Aside>) {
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
