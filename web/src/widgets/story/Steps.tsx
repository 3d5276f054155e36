// This widget draws a thread's steps: in one line on Play, or with their history on its page.

import type { Steps } from "../../protocol";
import { perform } from "../../state/actions";
import { dialogHint } from "../basics/Buttons";
import { Icon } from "../basics/Icon";
import type { WidgetProps } from "../props";

export function ThreadSteps({ widget, slot }: WidgetProps<Steps>) {
  const { name, caption, action, secret, history } = widget;
  if (action) {
    return (
      <button
        type="button"
        class="story-question"
        aria-label={[name, caption, secret && "secret"].filter(Boolean).join(", ")}
        {...dialogHint(action)}
        onClick={() => perform(action, slot)}
      >
        <span class="words" dir="auto">
          {name}
        </span>
        {secret && <Icon name="hide" />}
        <Boxes {...widget} />
      </button>
    );
  }
  return (
    <div class="stack steps">
      <p>
        <Boxes {...widget} />
        {caption}
      </p>
      {history.length > 0 && (
        <ol class="card">
          {history.map((step, index) => (
            <li key={index}>
              <small>{step.caption}</small>
              <p dir="auto">{step.words}</p>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

function Boxes({ now, most, settled }: Steps) {
  return (
    <span class="step-boxes" aria-hidden="true" data-settled={settled || undefined}>
      {Array.from({ length: most }, (_, at) => (
        <i key={at} class={at < now ? "is-filled" : undefined} />
      ))}
    </span>
  );
}
