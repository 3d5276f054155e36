// This module has Python draw a page that is not on screen, and so is not drawn at every request.

import type { Page, Widget } from "../protocol";
import { askPython } from "../state/request";
import { view } from "../state/view";

/** Return the page's widgets. An error's message can be shown. */
export async function drawOnce(page: Page): Promise<Widget[]> {
  const reply = await askPython({ ...view.peek().settings, pages: [page] });
  const [panel] = reply.panels;
  const refusal = reply.refusal || panel?.refusal;
  if (refusal || !panel) throw new Error(refusal || "That is no longer there.");
  return panel.widgets;
}
