// Remembers the place and its screen, so that the next launch can paint before Python is up.
import { effect, untracked } from "@preact/signals";
import type { Frame, Panel, Reply } from "../../protocol";
import { askToPersist, recall, remember } from "../../storage";
import { ask } from "../exchange";
import { aim } from "../page-slot";
import { SCREENS, type Screen } from "../screens";
import { drawnAt, shown, type View } from "../view";
import { lastUsed, opensOnPlay } from "./after-break";
import { campaign, frames, type Selection, screen, seat, selection } from "./location";

interface Place {
  campaign: string;
  screen: Screen;
  selection: Selection;
  /** When it was last used. */
  at?: number;
}

interface Picture {
  of: string;
  frame: Frame | null;
  revision: number | null;
  panels: (Panel | null)[];
  aims: string[];
}

/** Browsers ration writes to localStorage, and the saves come first. */
const QUIET_MS = 1000;

let pictured: Reply | undefined;

export function resume(): void {
  const place = recall<Place>("place");
  if (place && place.screen in SCREENS) {
    campaign.value = place.campaign;
    screen.value = place.at && opensOnPlay(place.screen, place.at) ? "play" : place.screen;
    selection.value = place.selection;
  }
  const picture = recall<Picture>("screen");
  if (picture?.of !== subject(screen.peek())) return;
  frames.value = { [seat.peek()]: picture.frame };
  drawnAt.value = picture.revision;
  SCREENS[screen.peek()].forEach((slot, index) => {
    slot.panel.value = picture.panels[index];
    slot.drawnFor = picture.aims[index] ?? "";
  });
}

export function keepPlace(): void {
  // At once, so that a player view cannot come back from a crash as the GM screen.
  effect(() => {
    void campaign.value;
    void screen.value;
    untracked(rememberPlace);
  });
  effect(() => {
    if (campaign.value) void askToPersist();
  });
  effect(() => {
    void shown.value;
    const timer = setTimeout(keep, QUIET_MS);
    return () => clearTimeout(timer);
  });
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => document.hidden && keep());
}

function rememberPlace(): void {
  const place: Place = {
    campaign: campaign.peek(),
    screen: screen.peek(),
    selection: selection.peek(),
    at: lastUsed(),
  };
  remember("place", place);
}

function keep(): void {
  rememberPlace();
  const last = shown.peek();
  if (!last || last.reply === pictured || !isHere(last.view)) return;
  const { view, reply } = last;
  pictured = reply;
  if (!reply.secret) {
    keepPicture(view, reply);
    return;
  }
  const pages = view.pages.slice(0, SCREENS[view.screen].length);
  ask({ ...view.setting, seat: "onlooker", pages }).then(
    (safe) => isHere(view) && keepPicture(view, safe),
    () => {}, // The runtime's banner says why.
  );
}

function keepPicture(view: View, { frame, panels, revision }: Reply): void {
  const count = SCREENS[view.screen].length;
  const picture: Picture = {
    of: subject(view.screen),
    frame,
    revision,
    panels: panels.slice(0, count),
    aims: view.pages.slice(0, count).map(aim),
  };
  remember("screen", picture);
}

function isHere(view: View): boolean {
  const sameCampaign = view.screen === "start" || view.setting.campaign === campaign.peek();
  return view.screen === screen.peek() && sameCampaign;
}

function subject(at: Screen): string {
  return `${BUILD_ID} ${campaign.peek()} ${at}`;
}
