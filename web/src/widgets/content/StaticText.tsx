// These widgets only show text: a paragraph, and a reference table. They share a file because the
// late scripts use both, and apart they would cost a launch one more script.

import type { Grid, Prose } from "../../protocol";
import { Icon } from "../basics/Icon";
import { Scroller } from "../basics/Scroller";

export function Table({ widget }: { widget: Grid }) {
  const { title, columns, rows, tones } = widget;
  return (
    <div class="grid">
      {title && (
        <h2 class="heading" dir="auto">
          {title}
        </h2>
      )}
      <Scroller
        class={columns.length > 3 ? "sideways is-wide" : "sideways"}
        label={title || "Table"}
      >
        <table>
          {columns.some(Boolean) && (
            <thead>
              <tr>
                {columns.map((column, index) =>
                  column ? (
                    <th key={index} scope="col">
                      {cell(column)}
                    </th>
                  ) : (
                    <td key={index} />
                  ),
                )}
              </tr>
            </thead>
          )}
          <tbody>
            {rows.map(([head = "", ...cells], row) => (
              <tr key={row} data-tone={tones[row]}>
                <th scope="row" dir="auto">
                  {cell(head)}
                </th>
                {cells.map((text, index) => (
                  <td key={index} dir="auto">
                    {cell(text)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </div>
  );
}

/** Draw a cell's first line at full size, and any others in small type. */
function cell(text: string) {
  const [first, ...rest] = text.split("\n");
  return (
    <>
      {first}
      {rest.length > 0 && <small> {rest.join("\n")}</small>}
    </>
  );
}

export function Paragraph({ widget }: { widget: Pick<Prose, "text" | "look"> }) {
  return (
    <p class={`prose is-${widget.look}`} dir="auto">
      {widget.look === "warning" && <Icon name="warning" />}
      {widget.text}
    </p>
  );
}
