// These signals follow the screen sizes that call for other controls or pages, not only other
// styles.

import { type ReadonlySignal, signal } from "@preact/signals";

function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

export const isShortScreen = matching("(max-height: 44rem)");
/** This is true when the hero's card fits beside the story. */
export const fitsSheetBeside = matching("(min-width: 48rem) and (min-height: 30rem)");
/** This is true when the GM's story fits beside one more column. */
export const fitsTwoGmColumns = matching("(min-width: 42rem)");
