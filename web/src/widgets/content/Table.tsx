// Things to read: prose, tables and lists.
import type { Grid, Listing, Prose } from "../../protocol";
import { perform } from "../../state/actions";
import { ActionButton, opens } from "../basics/Buttons";
import { Icon } from "../basics/Icon";
import { Scroller } from "../basics/Scroller";
import type { Drawn } from "../fields/values";

export function Paragraph({ widget }: { widget: Pick<Prose, "text" | "look"> }) {
  return (
    <p class={`prose is-${widget.look}`} dir="auto">
      {widget.look === "warning" && <Icon name="warning" />}
      {widget.text}
    </p>
  );
}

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

function cell(text: string) {
  const [first, ...rest] = text.split("\n");
  return (
    <>
      {first}
      {rest.length > 0 && <small> {rest.join("\n")}</small>}
    </>
  );
}

export function ListLine({ widget, slot }: Drawn<Listing>) {
  const { title, line, action, buttons, icon } = widget;
  const body = (
    <>
      <Icon name={icon} />
      <span class="words">
        <strong dir="auto">{title}</strong>
        {line && <small dir="auto"> {line}</small>}
      </span>
    </>
  );
  return (
    <div class="listing">
      {action ? (
        <button
          type="button"
          class="listed"
          {...opens(action)}
          onClick={() => perform(action, slot)}
        >
          {body}
          {buttons.length === 0 && <Icon name="onward" />}
        </button>
      ) : (
        <div class="listed">{body}</div>
      )}
      {buttons.length > 0 && (
        <div class="buttons">
          {buttons.map((button, index) => (
            <ActionButton key={index} button={button} slot={slot} />
          ))}
        </div>
      )}
    </div>
  );
}
