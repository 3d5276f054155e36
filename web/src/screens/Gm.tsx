// The GM screen has three parts: the party and foes, the scene, and the story with the dice.

import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Dock } from "../chrome/dock/Dock";
import { HostButton } from "../chrome/LiveTableStatus";
import { Tabs } from "../chrome/Tabs";
import { fitsTwoGmColumns } from "../device/media-queries";
import { useWakeLock } from "../device/wake-lock";
import { frame } from "../state/navigation/location";
import { nextRolls, slots } from "../state/screens";
import { lastShown } from "../state/view";
import { closeCard } from "../widgets/characters/CardLine";
import { PanelBody } from "../widgets/Panel";
import { GmBar, SearchButton } from "./GmBar";
import { GmColumns } from "./GmColumns";

/** Draw a label whose second half is left out on a narrow screen. */
const TabLabel = ({ first, rest }: { first: string; rest: string }) => (
  <>
    {first} <span class="rest">{rest}</span>
  </>
);

/** A phone has room for one of these at a time, and an upright tablet for the story and one more. */
const PARTS = [
  { id: "cast", label: <TabLabel first="Party" rest="and foes" /> },
  { id: "scene", label: "Scene" },
  { id: "story", label: <TabLabel first="Story" rest="and dice" /> },
];

/** This is the topic of the scene page when its part last came forward. */
let lastSceneTopic = "";

export function Gm() {
  useWakeLock();
  const part = useSignal("cast");
  useSignalEffect(() => {
    const rolled = lastShown.value?.view.screen === "gm" && lastShown.value.reply.eventful;
    if (rolled) closeCard(); // The turn is over, and the clocks want the room.
    if ((rolled || slots.question.panel.value) && !fitsTwoGmColumns.peek()) part.value = "story";
  });
  useEffect(() => closeCard, []);
  // Where the parts take turns, the scene's comes forward whenever there is a new one to read.
  useSignalEffect(() => {
    const topic = slots.scene.panel.value?.topic;
    if (!topic || topic === lastSceneTopic) return;
    lastSceneTopic = topic;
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
        <GmColumns />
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
