// This module lets a newcomer read a story's opening while Python loads.

import type { CatalogueGame, Panel } from "../protocol";
import { commandAwaitsStart, pythonHasAnswered } from "./exchange";
import { openDialog } from "./navigation/location";
import type { PageSlot } from "./page-slot";
import { slots } from "./screens";

/** Open a game's page from the catalogue, which needs no Python. */
export function openGame({ page, panel, openings }: CatalogueGame): void {
  // Python, once it is up, picks an opening that this device has not played.
  const newcomer = !pythonHasAnswered.peek() && !slots.campaigns.panel.peek()?.main;
  const opening = Math.floor(Math.random() * openings.length);
  openDialog(newcomer ? { ...page, values: { opening } } : page, panel);
}

/** Return the opening that this page's Quick start is waiting to begin. */
export function awaitedOpening({ page }: PageSlot): Panel | undefined {
  const game = CATALOGUE.find(({ id }) => id === page.subject);
  return commandAwaitsStart.value ? game?.openings[Number(page.values.opening)] : undefined;
}
