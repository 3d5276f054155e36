// This is the root component. It draws the current screen, with the dialogs and messages over it.

import { useComputed } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Gm } from "../screens/Gm";
import { Journal } from "../screens/Journal";
import { Oracle } from "../screens/Oracle";
import { Play } from "../screens/Play";
import { PlayerView } from "../screens/PlayerView";
import { Sheet } from "../screens/Sheet";
import { Start } from "../screens/Start";
import { dialogs, frame, screen } from "../state/navigation/location";
import type { Screen } from "../state/screens";
import { tabRole } from "../storage";
import { Banners } from "./Banners";
import { Dialogs } from "./Dialogs";
import { Messages } from "./Messages";
import { Nav } from "./Nav";
import { OpenInOtherTab } from "./OpenInOtherTab";

const SCREEN_COMPONENTS: Record<Screen, ComponentType> = {
  start: Start,
  play: Play,
  oracle: Oracle,
  sheet: Sheet,
  journal: Journal,
  gm: Gm,
  players: PlayerView,
};

export function App() {
  const at = screen.value;
  const covered = useComputed(() => dialogs.value.length > 0).value;
  const hasContent = useComputed(() => screen.value === "start" || frame.value !== null).value;
  useLayoutEffect(() => {
    if (hasContent) document.documentElement.dataset.painted = "";
  }, [hasContent]);

  if (tabRole.value === "elsewhere") return <OpenInOtherTab />;
  const CurrentScreen = SCREEN_COMPONENTS[at];
  return (
    <>
      <div class="screen" data-screen={at} inert={covered}>
        <Banners />
        <CurrentScreen />
        {at !== "start" && at !== "players" && <Nav />}
      </div>
      <Dialogs />
      <Messages />
    </>
  );
}
