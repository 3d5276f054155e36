// These widgets add short phrases to a list, by typing or from suggestions.

import type { ComponentChildren } from "preact";
import type { Adder, Tags } from "../../protocol";
import { addPhrase, addTyped, currentValue, enterValue } from "../../state/field-input";
import { getTyped, setTyped } from "../../state/page-slot";
import { BaseButton } from "../basics/Buttons";
import { Icon } from "../basics/Icon";
import type { WidgetProps } from "../props";
import { onEnter } from "./enter-key";

interface PhraseInputProps {
  label: string;
  placeholder: string;
  text: string;
  suggestions: string[];
  type(text: string): void;
  add(phrase: string, typed: boolean): void;
  children?: ComponentChildren;
}

function PhraseInput({
  label,
  placeholder,
  text,
  suggestions,
  type,
  add,
  children,
}: PhraseInputProps) {
  const addText = () => text.trim() && add(text.trim(), true);
  return (
    <div class="field phrases">
      {children}
      <div class="entry-line">
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          enterkeyhint="enter"
          aria-label={label}
          placeholder={placeholder}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={onEnter(addText)}
        />
        <BaseButton class="step" look="icon" icon="add" label="Add" hint={label} press={addText} />
      </div>
      {suggestions.length > 0 && (
        <div class="suggestions">
          {suggestions.map((phrase) => (
            <button key={phrase} type="button" class="chip" onClick={() => add(phrase, false)}>
              <Icon name="add" />
              <span class="words">{phrase}</span>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

export function AdderField({ widget, slot }: WidgetProps<Adder>) {
  const { key, label, suggestions } = widget;
  const text = getTyped<string>(slot, key, "");
  const type = (typing: string) => setTyped(slot.draft.peek(), key, typing);
  const add = (phrase: string, typed: boolean) =>
    typed ? addTyped(slot, key) : addPhrase(slot, key, phrase);
  return <PhraseInput {...{ label, text, suggestions, type, add }} placeholder={label} />;
}

/** Draw a list of tags. The phrase being typed is already its last, so leaving it loses nothing. */
export function TagsField({ widget, slot }: WidgetProps<Tags>) {
  const { key, label } = widget;
  const typed = getTyped<string>(slot, key, "");
  const all = currentValue(slot, widget);
  const text = all.at(-1) === typed ? typed : "";
  const tags = text ? all.slice(0, -1) : all;
  const set = (entered: string[], typing: string) => {
    setTyped(slot.draft.peek(), key, typing);
    enterValue(slot, key, typing ? [...entered, typing] : entered);
  };
  return (
    <PhraseInput
      label={label}
      placeholder={
        widget.suggestions.length ? "Type your own, or tap one" : "Type one, then add it"
      }
      text={text}
      suggestions={widget.suggestions.filter((phrase) => !tags.includes(phrase))}
      type={(typing) => set(tags, typing)}
      add={(phrase, wasTyped) => set([...tags, phrase], wasTyped ? "" : text)}
    >
      <span class="label" aria-hidden="true" dir="auto">
        {label}
      </span>
      {tags.length > 0 && (
        <div class="chips">
          {tags.map((tag, index) => (
            <button
              key={tag + index}
              type="button"
              class="chip"
              data-tone="plain"
              aria-label={`Remove ${tag}`}
              onClick={() => set(tags.toSpliced(index, 1), text)}
            >
              <span class="words" dir="auto">
                {tag}
              </span>
              <Icon name="close" />
            </button>
          ))}
        </div>
      )}
    </PhraseInput>
  );
}
