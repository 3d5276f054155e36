// This component draws a cover, from the shapes that the build takes from Python's ui/covers.py.

import type { Cover } from "../../protocol";
import { drawElement } from "./elements";

const SHAPES = COVER_SHAPES;

/** Draw a cover. It goes first in an element of the class "cover", under its words. */
export function CoverArt({ cover }: { cover: Cover }) {
  return (
    <svg class="art" viewBox="0 0 200 100" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
      {SHAPES[cover].map((shape) => drawElement(shape))}
    </svg>
  );
}
