// This widget draws one line of a list, which can be tapped or have buttons of its own.

import type { Listing } from "../../protocol";
import { perform } from "../../state/actions";
import { ActionButton } from "../basics/ActionButtons";
import { dialogHint } from "../basics/Buttons";
import { Icon } from "../basics/Icon";
import type { WidgetProps } from "../props";

export function ListLine({ widget, slot }: WidgetProps<Listing>) {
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
          {...dialogHint(action)}
          onClick={() => perform(action, slot)}
        >
          {body}
          {buttons.length === 0 && <Icon name="chevron" />}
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
