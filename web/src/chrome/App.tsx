import { useComputed } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Gm } from "../screens/Gm";
import { Journal } from "../screens/Journal";
import { Oracle, Play } from "../screens/Play";
import { Players } from "../screens/PlayerView";
import { Sheet } from "../screens/Sheet";
import { Start } from "../screens/Start";
import { dialogs, frame, screen } from "../state/navigation/location";
import type { Screen } from "../state/screens";
import { tabRole } from "../storage";
import { Banners, Elsewhere } from "./Banners";
import { Dialogs } from "./Dialogs";
import { Messages } from "./Messages";
import { Nav } from "./Nav";

const DRAWINGS: Record<Screen, ComponentType> = {
  start: Start,
  play: Play,
  oracle: Oracle,
  sheet: Sheet,
  journal: Journal,
  gm: Gm,
  players: Players,
};

export function App() {
  const at = screen.value;
  const covered = useComputed(() => dialogs.value.length > 0).value;
  const real = useComputed(() => screen.value === "start" || frame.value !== null).value;
  useLayoutEffect(() => {
    if (real) document.documentElement.dataset.painted = "";
  }, [real]);

  if (tabRole.value === "elsewhere") return <Elsewhere />;
  const Drawing = DRAWINGS[at];
  return (
    <>
      <div class="screen" data-screen={at} inert={covered}>
        <Banners />
        <Drawing />
        {at !== "start" && at !== "players" && <Nav />}
      </div>
      <Dialogs />
      <Messages />
    </>
  );
}
