// This component shows a page inside another, and asks for it only when its values change.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Deferred, Page, Widget } from "../protocol";
import type { ContainerProps } from "../widgets/props";
import { drawOnce } from "./draw-once";

export function DeferredPage({
  widget: { page, waiting },
  slot,
  Children,
}: ContainerProps<Deferred>) {
  const [drawn, setDrawn] = useState<{ page: Page; widgets: Widget[] }>();
  // Replies share their unchanged parts, so `page` is a new object only if it differs.
  useLayoutEffect(() => {
    let wanted = true;
    void drawOnce(page)
      .catch(({ message }): Widget[] => [{ type: "Prose", text: message, look: "warning" }])
      .then((widgets) => wanted && setDrawn({ page, widgets }));
    return () => {
      wanted = false;
      // What had the focus is about to go, and the keys must still scroll the page.
      const focused = document.activeElement?.closest(".deferred");
      focused?.closest<HTMLElement>("[tabindex]")?.focus();
    };
  }, [page]);
  // What was drawn for other values goes at once, since it may hold secrets.
  const widgets: Widget[] =
    drawn?.page === page ? drawn.widgets : [{ type: "Prose", text: waiting, look: "hint" }];
  return (
    <div class="deferred stack">
      <Children widgets={widgets} slot={slot} />
    </div>
  );
}
