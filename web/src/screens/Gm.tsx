import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Dock } from "../chrome/Dock";
import { HostButton, TableLine } from "../chrome/LiveTableStatus";
import { OFFLINE_WORDS } from "../chrome/Readiness";
import { SecretTag } from "../chrome/SecretTag";
import { Tabs } from "../chrome/Tabs";
import { Bar, openNextScene } from "../chrome/TopBar";
import { fitsTwoGmColumns } from "../device/media-queries";
import { openSearch } from "../device/shortcuts";
import { useWakeLock } from "../device/wake-lock";
import type { Widget } from "../protocol";
import { offlineStatus } from "../runtime/offline";
import { frame, goToScreen } from "../state/navigation/location";
import { everyWidget } from "../state/panels";
import { nextRolls, slots } from "../state/screens";
import { lastShown } from "../state/view";
import { saving } from "../storage";
import { OPENS, Tap } from "../widgets/basics/Buttons";
import { closeCard } from "../widgets/characters/CharacterCard";
import { PanelBody, PanelRefusal } from "../widgets/Panel";
import { Widgets } from "../widgets/Widgets";

const Short = ({ first, rest }: { first: string; rest: string }) => (
  <>
    {first} <span class="rest">{rest}</span>
  </>
);

/** A phone has room for one of these at a time, and an upright tablet for the story and one more. */
const PARTS = [
  { id: "cast", label: <Short first="Party" rest="and foes" /> },
  { id: "scene", label: "Scene" },
  { id: "story", label: <Short first="Story" rest="and dice" /> },
];

/** More cards than this go in two columns. */
const CROWD = 8;

/** Where the parts take turns, the scene's comes forward whenever there is a new one to read. */
let lastPrepared = "";

function preparedNow(): string {
  const [head] = slots.scene.panel.value?.widgets ?? [];
  if (head?.type !== "Section") return "";
  const action = head.widgets.find((widget) => widget.type === "Listing")?.action;
  return action?.type === "Open" ? `${head.title.split(" · ")[0]} ${action.page.subject}` : "";
}

export function Gm() {
  useWakeLock();
  const part = useSignal("cast");
  useSignalEffect(() => {
    const rolled = lastShown.value?.view.screen === "gm" && lastShown.value.reply.eventful;
    if (rolled) closeCard(); // The turn is over, and the clocks want the room.
    if ((rolled || slots.question.panel.value) && !fitsTwoGmColumns.peek()) part.value = "story";
  });
  useEffect(() => closeCard, []);
  useSignalEffect(() => {
    const prepared = preparedNow();
    if (!prepared || prepared === lastPrepared) return;
    lastPrepared = prepared;
    if (!slots.question.panel.peek()) part.value = "scene";
  });
  const parts = fitsTwoGmColumns.value ? PARTS.slice(0, 2) : PARTS;
  const chosen = parts.some(({ id }) => id === part.value) ? part.value : "cast";
  return (
    <>
      <GmBar />
      <main class="gm" data-part={chosen}>
        <div class="parts">
          <Tabs label="GM screen" tabs={parts} chosen={chosen} pick={(id) => (part.value = id)} />
          {!frame.value?.table && <HostButton />}
          <SearchButton />
        </div>
        <Columns />
        <div class="telling-side">
          <div class="fills">
            <PanelBody slot={slots.gmStory} />
          </div>
          <Dock roll={nextRolls.gm} />
        </div>
      </main>
    </>
  );
}

const count = (type: Widget["type"], widgets: Widget[]) =>
  everyWidget(widgets).filter((widget) => widget.type === type).length;

/** The foes follow the party. The notes and tables of both pages go under the scene. */
function Columns() {
  const { party, encounter } = slots;
  const [ours, theirs] = [party.panel.value?.widgets ?? [], encounter.panel.value?.widgets ?? []];
  const reference = theirs.filter((widget) => count("Grid", [widget]));
  const notes = ours.filter((widget) => count("Text", [widget]));
  // A new scene is read from its top.
  const desk = useRef<HTMLElement>(null);
  useEffect(() => {
    desk.current?.scrollTo(0, 0);
  }, [frame.value?.scene.split(" · ")[0]]);
  const crowded = count("Card", [...ours, ...theirs]) > CROWD;
  return (
    <>
      <div class={crowded ? "cast is-crowded" : "cast"}>
        <section aria-label="Party">
          <Widgets widgets={ours.slice(0, 1)} slot={party} />
        </section>
        <section aria-label="Encounter">
          <Widgets widgets={theirs.filter((each) => !reference.includes(each))} slot={encounter} />
          <PanelRefusal slot={encounter} />
        </section>
        <Widgets widgets={ours.slice(1).filter((each) => !notes.includes(each))} slot={party} />
        <PanelRefusal slot={party} />
      </div>
      <section ref={desk} class="desk stack" aria-label="Scene">
        <div class="scene-page">
          <PanelBody slot={slots.scene} />
        </div>
        <div class="stack" data-page={party.page.name}>
          <Widgets widgets={notes} slot={party} />
        </div>
        <Widgets widgets={reference} slot={encounter} />
      </section>
    </>
  );
}

function SearchButton() {
  return (
    <Tap class="find" look="icon" icon="search" label="Search" {...OPENS} press={openSearch} />
  );
}

function GmBar() {
  const now = frame.value;
  const before = [now?.game, now?.session].filter(Boolean).join(" · ");
  const line = (
    <p class="line" dir="auto">
      {now?.scene ? <span class="when-wide">{before} · </span> : before}
      {now?.scene}
    </p>
  );
  const state = [
    offlineStatus.value === "ready" && OFFLINE_WORDS.ready,
    saving.value === "not-saving" ? "Not saved" : "Saved",
  ];
  return (
    <Bar
      title={now?.name}
      line={nextRolls.gm.secret.value ? <SecretTag /> : line}
      table={<TableLine />}
    >
      <span class="state">{state.filter(Boolean).join(" · ")}</span>
      {!now?.table && <HostButton />}
      <Tap class="shrinks" icon="next" label="Next scene" {...OPENS} press={openNextScene} />
      <Tap class="shrinks" icon="hide" label="Player view" press={() => goToScreen("players")} />
      <SearchButton />
    </Bar>
  );
}
