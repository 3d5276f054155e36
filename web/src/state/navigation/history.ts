// This module makes Back close a dialog, then return to Play, then to Start. The browser's history
// holds only that depth.

import { batch, effect } from "@preact/signals";
import { TABLE_LINK, tableLink } from "../../live/peers";
import type { Page } from "../../protocol";
import { pageNamed } from "../page-slot";
import type { Screen } from "../screens";
import { closeDialog, dialogs, goToScreen, openDialog, screen } from "./location";

/** This gives the screen to which Back leads from each. */
const PARENT_SCREEN: Partial<Record<Screen, Screen>> = {
  play: "start",
  oracle: "play",
  sheet: "play",
  journal: "play",
  gm: "play",
  players: "gm",
};
export const SHARED_LINK = /#s\d/;

let depth = 0;
/** This is true while the history is being moved by the app, and not by the player. */
let navigating = false;

export function startHistory(): void {
  adoptEntry(history.state?.depth ?? 0);
  addEventListener("popstate", ({ state }) => {
    const ours = navigating;
    navigating = false;
    // Only a change of fragment makes an entry that has no depth.
    if (!state) adoptEntry(depth + 1);
    else depth = state.depth;
    if (state && !ours) goBackTo(depth);
    syncHistory();
  });
  effect(syncHistory);
}

/** Record the depth in the current history entry, and open any link that its address holds. */
function adoptEntry(at: number): void {
  const { hash, href } = location;
  depth = at;
  history.replaceState({ depth }, "", location.pathname + location.search);
  if (SHARED_LINK.test(hash)) openSharedLink(href);
  else if (TABLE_LINK.test(hash)) openTableLink(hash);
}

/** Open the page that previews a shared link. */
export function openSharedLink(text: string): void {
  openLinkDialog(pageNamed("receive", "", { text }));
}

/** Open the page that joins a live table, with the table's link. */
export function openTableLink(link: string): void {
  tableLink.value = link;
  if (dialogs.peek().at(-1)?.page.name !== "join") openLinkDialog(pageNamed("join"));
}

function openLinkDialog(page: Page): void {
  batch(() => {
    if (screen.peek() === "players") goToScreen("start");
    openDialog(page);
  });
}

/** Close dialogs and leave screens until the app is no deeper than `wanted`. */
function goBackTo(wanted: number): void {
  navigating = true;
  while (depthNow() > wanted) {
    if (dialogs.peek().length) closeDialog();
    else goToScreen(PARENT_SCREEN[screen.peek()] ?? "start");
  }
  navigating = false;
}

/** Push or pop history entries until there is one for each level of the app. */
function syncHistory(): void {
  const wanted = depthNow();
  if (navigating) return;
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  if (depth > wanted) {
    navigating = true;
    history.go(wanted - depth);
  }
}

function depthNow(): number {
  return depthOf(screen.value) + dialogs.value.length;
}

function depthOf(at: Screen): number {
  const parent = PARENT_SCREEN[at];
  return parent ? depthOf(parent) + 1 : 0;
}
