// This component shows the passing messages, over the screen and its dialogs.

import { useEffect } from "preact/hooks";
import { perform } from "../state/actions";
import { commandAwaitsStart } from "../state/exchange";
import {
  announcement,
  dismissRefusal,
  news,
  refusal,
  type ShownToast,
  toast,
} from "../state/messages";
import { BaseButton } from "../widgets/basics/Buttons";
import { Icon } from "../widgets/basics/Icon";

const TOAST_MS = { plain: 3500, withButton: 10_000 };

export function Messages() {
  const { text, count } = announcement.value;
  // Typing is heard here, because many fields keep their text to themselves until it is sent.
  useEffect(() => {
    addEventListener("input", dismissRefusal, true);
    return () => removeEventListener("input", dismissRefusal, true);
  }, []);
  return (
    <aside class="messages" aria-label="Messages">
      <div class="unseen" role="status">
        <span key={count}>{text}</span>
      </div>
      <div aria-live="polite">
        {commandAwaitsStart.value && (
          <p class="message">
            <span class="spinner" />
            <span class="words">That will be done as soon as the rules have loaded…</span>
          </p>
        )}
        {news.value && (
          <p class="message">
            <Icon name="done" />
            <span class="words">{news.value}</span>
          </p>
        )}
      </div>
      {refusal.value && (
        <div class="message is-refusal">
          <Icon name="warning" />
          <p class="words" role="alert" dir="auto">
            {refusal.value}
          </p>
          <BaseButton look="icon" icon="close" label="Dismiss" press={dismissRefusal} />
        </div>
      )}
      {toast.value && <ToastMessage shown={toast.value} />}
    </aside>
  );
}

function ToastMessage({ shown }: { shown: ShownToast }) {
  const { text, button, undo } = shown;
  const act = button ? () => perform(button.action) : undo;
  const dismiss = () => {
    if (toast.peek() === shown) toast.value = null;
  };
  useEffect(() => {
    const timer = setTimeout(dismiss, act ? TOAST_MS.withButton : TOAST_MS.plain);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="message">
      <p class="words" dir="auto">
        {text}
      </p>
      {act && (
        <BaseButton
          look="quiet"
          label={button?.label ?? "Undo"}
          press={() => {
            dismiss();
            act();
          }}
        />
      )}
    </div>
  );
}
