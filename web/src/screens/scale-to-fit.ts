// This hook sets Player view as large as will fit, since nobody scrolls a screen across the table.

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";

const SCALES = [1, 0.92, 0.85, 0.78, 0.71, 0.65, 0.6];
/** A picture keeps this share of the screen's height, while the rest can still be smaller. */
const PICTURE_SHARE = 0.33;

export function useScaleToFit(stage: RefObject<HTMLElement | null>): void {
  // A roll or a new foe changes the room that is left, and so do turning the device and a font.
  useLayoutEffect(() => fit(stage.current));
  useEffect(() => {
    const refit = () => fit(stage.current);
    addEventListener("resize", refit);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      removeEventListener("resize", refit);
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [stage]);
}

function fit(stage: HTMLElement | null): void {
  if (!stage) return;
  for (const scale of SCALES) {
    stage.style.setProperty("--scale", `${scale}`);
    if (fits(stage)) return;
  }
  // What was revealed last is what the table is waiting to read.
  const words = stage.querySelector(".on-show");
  if (words?.querySelector(".is-point:last-child")) words.scrollTop = words.scrollHeight;
}

function fits(stage: HTMLElement): boolean {
  const picture = stage.querySelector(".picture.is-map");
  if (picture && picture.clientHeight < stage.clientHeight * PICTURE_SHARE) return false;
  const areas = stage.querySelectorAll(".on-show, .at-stake, .story, .present");
  return Array.from(areas).every((area) => area.scrollHeight <= area.clientHeight + 1);
}
