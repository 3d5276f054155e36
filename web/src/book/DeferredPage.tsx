// This component shows a page inside another, and asks for it only when its values change.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Deferred, Page, Widget } from "../protocol";
import type { ContainerProps } from "../widgets/props";
import { drawOnce } from "./draw-once";

export function DeferredPage({
  widget: { page, waiting },
  slot,
  Children,
}: ContainerProps<Deferred>) {
  const [drawn, setDrawn] = useState<{ page: Page; widgets: Widget[] }>();
  const area = useRef<HTMLDivElement>(null);
  // Replies share their unchanged parts, so `page` is a new object only if it differs.
  useLayoutEffect(() => {
    let wanted = true;
    void drawOnce(page)
      .catch(({ message }): Widget[] => [{ type: "Prose", text: message, look: "warning" }])
      .then((widgets) => wanted && setDrawn({ page, widgets }));
    return () => {
      wanted = false;
    };
  }, [page]);
  // The keys scroll the page from the start, and also once a button on it has gone.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("dialog, body")) return;
    area.current?.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
  }, [drawn]);
  // What was drawn for other values goes at once, since it may hold secrets.
  const widgets: Widget[] =
    drawn?.page === page ? drawn.widgets : [{ type: "Prose", text: waiting, look: "hint" }];
  return (
    <div class="deferred stack" ref={area}>
      <Children widgets={widgets} slot={slot} />
    </div>
  );
}
