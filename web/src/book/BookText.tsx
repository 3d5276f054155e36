// This component draws the book with its own style sheet, which the app's styles do not reach.

import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePictureUrl } from "../pictures/Picture";
import type { BookText, TreeElement } from "../protocol";
import { drawElement } from "../widgets/basics/elements";
import type { WidgetProps } from "../widgets/props";

/** Draw the picture whose hash is `src`, or nothing if this device does not have it. */
function StoredImage({ src = "", alt }: TreeElement["attributes"]) {
  const address = usePictureUrl(src);
  return address ? <img src={address} alt={alt} /> : null;
}

export function BookTextView({ widget }: WidgetProps<BookText>) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open" });
    // The content security policy refuses a style element.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(widget.styles);
    root.adoptedStyleSheets = [sheet];
    const holder = document.createElement("div");
    root.replaceChildren(holder);
    render(drawElement(widget.text, { img: StoredImage }), holder);
    return () => render(null, holder);
  }, [widget]);
  return <div class="book-text" ref={host} />;
}
