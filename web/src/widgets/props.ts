// These are the props of the components that draw Python's widgets.

import type { ComponentType } from "preact";
import type { Widget } from "../protocol";
import type { PageSlot } from "../state/page-slot";

/** Every widget is drawn with the slot of the page that it is on. */
export interface WidgetProps<W> {
  widget: W;
  slot: PageSlot;
}

/** A widget that holds others is handed the component that draws them, which draws it too. */
export interface ContainerProps<W> extends WidgetProps<W> {
  Children: ComponentType<{ widgets: Widget[]; slot: PageSlot }>;
}
