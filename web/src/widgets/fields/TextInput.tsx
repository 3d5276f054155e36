// This widget draws a text field of one line or several.

import type { TargetedEvent } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { TextField } from "../../protocol";
import { keepUnsavedText } from "../../state/drafts/edits";
import { currentValue, enterValue } from "../../state/field-input";
import type { WidgetProps } from "../props";
import { DraftNote } from "./DraftNote";
import { nextFieldOnEnter } from "./enter-key";
import { pasteFile } from "./FilePicker";
import { useUnsavedText } from "./unsaved-text";

export function TextInput({ widget, slot }: WidgetProps<TextField>) {
  const { key, label } = widget;
  const takesFiles = widget.look === "paste";
  const look = takesFiles ? "long" : widget.look;
  const id = useId();
  // Python may tidy what it saves, which must not move the caret.
  const [typing, setTyping] = useState<string | null>(null);
  const live = slot.panel.peek()?.live;
  const unsaved = useUnsavedText(slot, widget, (text) => enterValue(slot, key, text));
  const value = typing ?? unsaved ?? currentValue(slot, widget);
  const refused = unsaved !== undefined && !(key in slot.unsaved.value);
  const inPlace = look === "bare" || look === "gloss" || look === "title" || look === "search";
  const oneLine = look !== "long" && look !== "rows";

  // A search is opened in order to type, and over whatever was looked for last.
  useEffect(() => {
    const input = look === "search" && (document.getElementById(id) as HTMLInputElement);
    if (!input) return;
    input.focus();
    input.select();
  }, []);

  const field = {
    id,
    value,
    dir: "auto" as const,
    autocomplete: "off",
    placeholder: widget.placeholder || (inPlace ? label : undefined),
    onBlur: () => setTyping(null),
    onInput: ({ currentTarget }: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) => {
      const text = oneLine ? currentTarget.value.replace(/\n/g, " ") : currentTarget.value;
      if (takesFiles && text.includes('"pictures"')) return void pasteFile(slot, key, text);
      enterValue(slot, key, text);
      if (!live) return;
      setTyping(text);
      keepUnsavedText(slot, widget, text);
    },
    onKeyDown: oneLine ? nextFieldOnEnter(slot) : undefined,
  };

  return (
    <div class={`field text is-${look}`} data-empty={value ? undefined : ""}>
      <label for={id} class={inPlace ? "unseen" : "label"} dir="auto">
        {label}
      </label>
      {/* An unseen copy of the text sizes the field, and stands in for it on paper. */}
      <div class="grows" data-text={look === "rows" ? "" : value} dir="auto">
        {look === "line" || look === "search" ? (
          <input type="text" {...field} />
        ) : (
          <textarea rows={1} spellcheck={look === "long"} {...field} />
        )}
      </div>
      {refused && <DraftNote slot={slot} field={key} />}
    </div>
  );
}
