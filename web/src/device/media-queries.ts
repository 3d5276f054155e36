// The shapes of screen that call for other controls or pages, and not only for other styles.
import { type ReadonlySignal, signal } from "@preact/signals";

function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

export const short = matching("(max-height: 44rem)");
/** Room for the hero's card beside the story. */
export const roomy = matching("(min-width: 48rem) and (min-height: 30rem)");
/** Room for the GM's story beside one more column. */
export const broad = matching("(min-width: 42rem)");
