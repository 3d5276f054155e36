// This module draws a tree of elements that Python built. Its strings are only ever text.

import { type ComponentChild, type ComponentType, h } from "preact";
import type { TreeElement } from "../../protocol";

/** Such a component is drawn in place of a tag, and is given the element's attributes. */
export type StandIns = Record<string, ComponentType<TreeElement["attributes"]>>;

export function drawElement(part: TreeElement | string, standIns: StandIns = {}): ComponentChild {
  if (typeof part === "string") return part;
  const standIn = standIns[part.tag];
  if (standIn) return h(standIn, part.attributes);
  return h(part.tag, part.attributes, ...part.parts.map((each) => drawElement(each, standIns)));
}
