// Back closes a dialog, then returns to Play, then to Start. The history holds only that depth.
import { batch, effect } from "@preact/signals";
import { TABLE_LINK, tableLink } from "../../live/peers";
import type { Page } from "../../protocol";
import { pageNamed } from "../page-slot";
import type { Screen } from "../screens";
import { closeDialog, dialogs, go, openDialog, screen } from "./location";

const BEHIND: Partial<Record<Screen, Screen>> = {
  play: "start",
  oracle: "play",
  sheet: "play",
  journal: "play",
  gm: "play",
  players: "gm",
};
export const SHARED_LINK = /#s\d/;

let depth = 0;
let travelling = false;

export function startHistory(): void {
  settle(history.state?.depth ?? 0);
  addEventListener("popstate", ({ state }) => {
    const ours = travelling;
    travelling = false;
    // Only a change of fragment makes an entry that has no depth.
    if (!state) settle(depth + 1);
    else depth = state.depth;
    if (state && !ours) retreatTo(depth);
    keepInStep();
  });
  effect(keepInStep);
}

function settle(at: number): void {
  const { hash, href } = location;
  depth = at;
  history.replaceState({ depth }, "", location.pathname + location.search);
  if (SHARED_LINK.test(hash)) receive(href);
  else if (TABLE_LINK.test(hash)) joinBy(hash);
}

export function receive(text: string): void {
  arriveAt(pageNamed("receive", "", { text }));
}

export function joinBy(link: string): void {
  tableLink.value = link;
  if (dialogs.peek().at(-1)?.page.name !== "join") arriveAt(pageNamed("join"));
}

function arriveAt(page: Page): void {
  batch(() => {
    if (screen.peek() === "players") go("start");
    openDialog(page);
  });
}

function retreatTo(wanted: number): void {
  travelling = true;
  while (depthNow() > wanted) {
    if (dialogs.peek().length) closeDialog();
    else go(BEHIND[screen.peek()] ?? "start");
  }
  travelling = false;
}

function keepInStep(): void {
  const wanted = depthNow();
  if (travelling) return;
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  if (depth > wanted) {
    travelling = true;
    history.go(wanted - depth);
  }
}

function depthNow(): number {
  return depthOf(screen.value) + dialogs.value.length;
}

function depthOf(at: Screen): number {
  const behind = BEHIND[at];
  return behind ? depthOf(behind) + 1 : 0;
}
