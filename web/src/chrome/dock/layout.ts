// These functions decide where in the dock each of a move's widgets goes.

import type { Section, Widget } from "../../protocol";

export type DockPlace =
  "folds" | "choices" | "tools" | "chips" | "list" | "typed" | "notes" | "odds";

export const isFold = (widget: Widget): widget is Section =>
  widget.type === "Section" && widget.look === "fold";

/** Return the widgets with every section replaced by its contents, except those that fold. */
export const flattenSections = (widgets: Widget[]): Widget[] =>
  widgets.flatMap((each) =>
    each.type === "Section" && each.look !== "fold" ? flattenSections(each.widgets) : each,
  );

/** Return a widget's place. An icon button stays with a text field that comes just before it. */
export function placeOf(widget: Widget, before?: Widget): DockPlace {
  switch (widget.type) {
    case "Section":
      return "folds";
    case "Choice":
      return "choices";
    case "Listing":
      return "list";
    case "Text":
      return "typed";
    case "Prose":
      return "notes";
    case "OddsBar":
    case "Histogram":
      return "odds";
    case "Button":
      if (widget.look !== "icon") return "chips";
      return before?.type === "Text" ? "typed" : "tools";
    default:
      return "chips";
  }
}
