// Lets a newcomer read the story's opening while Python loads.
import type { Listed, Panel } from "../protocol";
import { live, waiting } from "./exchange";
import { openDialog } from "./navigation/location";
import type { Slot } from "./page-slot";
import { slots } from "./screens";

export function openGame({ page, panel, openings }: Listed): void {
  // Python, once it is up, picks an opening that this device has not played.
  const newcomer = !live.peek() && !slots.campaigns.panel.peek()?.main;
  const opening = Math.floor(Math.random() * openings.length);
  openDialog(newcomer ? { ...page, values: { opening } } : page, panel);
}

/** The opening that this page's Quick start is waiting to begin. */
export function awaitedOpening({ page }: Slot): Panel | undefined {
  const game = CATALOGUE.find(({ id }) => id === page.subject);
  return waiting.value ? game?.openings[Number(page.values.opening)] : undefined;
}
