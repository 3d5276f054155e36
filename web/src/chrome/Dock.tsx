// The moves, under the thumb.
import { useLayoutEffect, useRef } from "preact/hooks";
import { realDice } from "../device/settings";
import { ASK_MOVE, DOCK_TEXT_ID } from "../device/shortcuts";

import { choose, selection } from "../state/navigation/location";
import type { NextRoll } from "../state/next-roll";
import { addNote, pressMain } from "../state/presses";
import { nextRolls, slots } from "../state/screens";
import { MainButton, Tap } from "../widgets/basics/Buttons";
import { onEnter } from "../widgets/fields/values";
import { PanelButtons, PanelRefusal } from "../widgets/Panel";
import { Widgets } from "../widgets/Widgets";
import { DockFields } from "./DockFields";
import { Tabs } from "./Tabs";

let afterQuestion = false;

/** The open move's question, or else the screen's dock if it has one. */
export function Dock({ roll }: { roll?: NextRoll }) {
  if (slots.question.panel.value) return <Question />;
  return roll ? <Moves roll={roll} /> : null;
}

function Moves({ roll }: { roll: NextRoll }) {
  const { slot } = roll;
  const panel = slot.panel.value;
  const dock = useRef<HTMLElement>(null);
  // The answer that had the focus has just gone, with its question.
  useLayoutEffect(() => {
    if (afterQuestion && document.activeElement === document.body) {
      dock.current
        ?.querySelector<HTMLElement>(".standing .is-main")
        ?.focus({ preventScroll: true });
    }
    afterQuestion = false;
  }, []);
  if (!panel) return null;
  const { move } = selection.value;
  const chosen = panel.tabs.some((tab) => tab.id === move) ? move : panel.tab;
  return (
    <section
      ref={dock}
      class="dock"
      aria-label="Moves"
      data-page={slot.page.name}
      data-secret={roll.secret.value || undefined}
    >
      {panel.tabs.length > 0 && (
        <Tabs label="Moves" tabs={panel.tabs} chosen={chosen} pick={(id) => choose({ move: id })} />
      )}
      <DockFields key={panel.tab} roll={roll} widgets={panel.widgets} />
      <div class="standing">
        <StandingField
          roll={roll}
          asks={chosen === ASK_MOVE}
          prompt={panel.prompt || "Write a note"}
        />
        <MainButton slot={slot} />
        {realDice.value && panel.main && <span class="real-dice">Real dice</span>}
      </div>
    </section>
  );
}

function StandingField({ roll, asks, prompt }: { roll: NextRoll; asks: boolean; prompt: string }) {
  const takesNotes = roll !== nextRolls.oracle;
  const write = () => {
    if (roll.text.peek().trim()) addNote(roll);
    else document.getElementById(DOCK_TEXT_ID)?.focus();
  };
  return (
    <div class="standing-field">
      <div class="grows" data-text={roll.text.value}>
        <textarea
          id={DOCK_TEXT_ID}
          rows={1}
          dir="auto"
          enterkeyhint="send"
          aria-label={prompt}
          placeholder={prompt}
          value={roll.text.value}
          onInput={(event) => roll.setText(event.currentTarget.value)}
          onKeyDown={onEnter(({ ctrlKey, metaKey }) =>
            takesNotes && !asks && !ctrlKey && !metaKey ? write() : pressMain(roll.slot),
          )}
        />
      </div>
      {takesNotes && <Tap look="icon" icon="edit" label="Add note" press={write} />}
    </div>
  );
}

function Question() {
  const slot = slots.question;
  const panel = slot.panel.value;
  const sheet = useRef<HTMLElement>(null);
  // The button that had the focus has just gone with the dock, or with the last question.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) sheet.current?.focus({ preventScroll: true });
    afterQuestion = true;
  }, [panel]);
  if (!panel) return null;
  return (
    <section
      ref={sheet}
      class="dock question"
      data-page={slot.page.name}
      aria-labelledby="question"
      tabIndex={-1}
    >
      <h2 id="question" dir="auto">
        {panel.title}
      </h2>
      <div class="stack asked">
        <Widgets widgets={panel.widgets} slot={slot} />
      </div>
      <PanelRefusal slot={slot} />
      <PanelButtons slot={slot} />
    </section>
  );
}
