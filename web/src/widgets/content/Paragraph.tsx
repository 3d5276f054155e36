// This widget draws a paragraph of prose, a hint or a warning.

import type { Prose } from "../../protocol";
import { Icon } from "../basics/Icon";

export function Paragraph({ widget }: { widget: Pick<Prose, "text" | "look"> }) {
  return (
    <p class={`prose is-${widget.look}`} dir="auto">
      {widget.look === "warning" && <Icon name="warning" />}
      {widget.text}
    </p>
  );
}
