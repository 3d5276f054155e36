// This module remembers the last screen, so that the next launch can paint before Python is up.

import { effect, untracked } from "@preact/signals";
import type { Frame, Panel, Reply } from "../../protocol";
import { askToPersist, loadShellValue, saveShellValue } from "../../storage";

import { moveKey } from "../page-slot";
import { askPython } from "../request";
import { SCREENS, type Screen } from "../screens";
import { drawnRevision, lastShown, type View } from "../view";
import { lastUsed, opensOnPlay } from "./after-break";
import { campaign, frames, type Selection, screen, seat, selection } from "./location";

interface Place {
  campaign: string;
  screen: Screen;
  selection: Selection;
  /** This is when the app was last used. */
  at?: number;
}

/** A `StoredScreen` holds the panels of a screen. `key` names its build, campaign and screen. */
interface StoredScreen {
  key: string;
  frame: Frame | null;
  revision: number | null;
  panels: (Panel | null)[];
  moveKeys: string[];
}

/** Browsers ration writes to localStorage, and the saves come first. */
const QUIET_MS = 1000;

let storedReply: Reply | undefined;

/** Go back to where the app was left, and fill its slots from the stored screen. */
export function restoreLastScreen(): void {
  const place = loadShellValue<Place>("place");
  if (place && place.screen in SCREENS) {
    campaign.value = place.campaign;
    screen.value = place.at && opensOnPlay(place.screen, place.at) ? "play" : place.screen;
    selection.value = place.selection;
  }
  const stored = loadShellValue<StoredScreen>("screen");
  if (stored?.key !== screenKey(screen.peek())) return;
  frames.value = { [seat.peek()]: stored.frame };
  drawnRevision.value = stored.revision;
  SCREENS[screen.peek()].forEach((slot, index) => {
    slot.panel.value = stored.panels[index];
    slot.drawnFor = stored.moveKeys[index] ?? "";
  });
}

/** Keep the stored place and screen up to date from now on. */
export function rememberLastScreen(): void {
  // The place is stored at once, so that Player view cannot come back from a crash as the GM
  // screen.
  effect(() => {
    void campaign.value;
    void screen.value;
    untracked(storePlace);
  });
  effect(() => {
    if (campaign.value) void askToPersist();
  });
  effect(() => {
    void lastShown.value;
    const timer = setTimeout(storePlaceAndScreen, QUIET_MS);
    return () => clearTimeout(timer);
  });
  addEventListener("pagehide", storePlaceAndScreen);
  document.addEventListener("visibilitychange", () => document.hidden && storePlaceAndScreen());
}

function storePlace(): void {
  const place: Place = {
    campaign: campaign.peek(),
    screen: screen.peek(),
    selection: selection.peek(),
    at: lastUsed(),
  };
  saveShellValue("place", place);
}

/** Store the place and the screen. A screen with secrets is first redrawn for an onlooker. */
function storePlaceAndScreen(): void {
  storePlace();
  const last = lastShown.peek();
  if (!last || last.reply === storedReply || !isHere(last.view)) return;
  const { view, reply } = last;
  storedReply = reply;
  if (!reply.secret) {
    storeScreen(view, reply);
    return;
  }
  const pages = view.pages.slice(0, SCREENS[view.screen].length);
  askPython({ ...view.settings, seat: "onlooker", pages }).then(
    (safe) => isHere(view) && storeScreen(view, safe),
    () => {}, // The runtime's banner says why.
  );
}

function storeScreen(view: View, { frame, panels, revision }: Reply): void {
  const count = SCREENS[view.screen].length;
  const stored: StoredScreen = {
    key: screenKey(view.screen),
    frame,
    revision,
    panels: panels.slice(0, count),
    moveKeys: view.pages.slice(0, count).map(moveKey),
  };
  saveShellValue("screen", stored);
}

function isHere(view: View): boolean {
  const sameCampaign = view.screen === "start" || view.settings.campaign === campaign.peek();
  return view.screen === screen.peek() && sameCampaign;
}

function screenKey(at: Screen): string {
  return `${BUILD_ID} ${campaign.peek()} ${at}`;
}
