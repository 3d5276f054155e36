// This module decides which game's cover gives the app its colours.

import { computed, effect } from "@preact/signals";
import { setColours } from "../device/settings";
import type { Cover } from "../protocol";
import { loadShellValue, saveShellValue } from "../storage";
import { campaign, dialogs, frame, screen } from "./navigation/location";

/** This is the last campaign's cover, for a launch that has no stored screen to paint. */
let last = loadShellValue<{ campaign: string; cover: Cover }>("cover");

/** This is undefined until Python has drawn a campaign that has just been entered. */
const cover = computed((): Cover | undefined => {
  if (screen.value === "start") {
    const about = dialogs.value.map(({ page }) => page.subject);
    return CATALOGUE.find(({ id }) => about.includes(id))?.cover ?? "dice";
  }
  return frame.value?.cover ?? (last?.campaign === campaign.value ? last.cover : undefined);
});

/** Keep the app's colours in step with the cover, and remember it for the next launch. */
export function applyCover(): void {
  effect(() => {
    const now = frame.value;
    if (!now || (now.campaign === last?.campaign && now.cover === last.cover)) return;
    last = { campaign: now.campaign, cover: now.cover };
    saveShellValue("cover", last);
  });
  effect(() => {
    if (cover.value) setColours({ cover: cover.value });
  });
}
