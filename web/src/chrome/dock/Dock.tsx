// The dock holds the moves at the bottom of the screen, or the question of a move that is waiting.

import { useLayoutEffect, useRef } from "preact/hooks";
import { realDice } from "../../device/settings";
import { ASK_MOVE } from "../../device/shortcuts";

import { choose, selection } from "../../state/navigation/location";
import type { NextRoll } from "../../state/next-roll";
import { slots } from "../../state/screens";
import { MainButton } from "../../widgets/basics/ActionButtons";
import { Icon } from "../../widgets/basics/Icon";
import { CharacterName } from "../../widgets/characters/CardParts";
import { PanelButtons, PanelRefusal } from "../../widgets/Panel";
import { Widgets } from "../../widgets/Widgets";
import { Tabs } from "../Tabs";
import { DockFields } from "./DockFields";
import { DockTextBox } from "./DockTextBox";

let afterQuestion = false;

/** Draw the open move's question, or else the screen's moves if it has any. */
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
      {panel.against && (
        <p class="against">
          <Icon name="target" />
          <CharacterName name={panel.against} />
        </p>
      )}
      <div class="standing">
        <DockTextBox
          roll={roll}
          asks={chosen === ASK_MOVE}
          prompt={panel.prompt || "Write a note"}
        />
        <MainButton slot={slot} />
        {realDice.value && panel.main?.action.type === "Act" && (
          <span class="real-dice">Real dice</span>
        )}
      </div>
    </section>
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
