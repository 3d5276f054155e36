// Lists of short phrases.
import type { ComponentChildren } from "preact";
import type { Adder, Tags } from "../../protocol";
import { addPhrase, addTyped, enterValue } from "../../state/field-input";
import { getTyped, setTyped } from "../../state/page-slot";
import { Tap } from "../basics/Buttons";
import { Icon } from "../basics/Icon";
import { current, type Drawn, onEnter } from "./values";

interface EntryProps {
  label: string;
  placeholder: string;
  text: string;
  suggestions: string[];
  type(text: string): void;
  add(phrase: string, typed: boolean): void;
  children?: ComponentChildren;
}

function PhraseEntry({ label, placeholder, text, suggestions, type, add, children }: EntryProps) {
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
        <Tap class="step" look="icon" icon="add" label="Add" hint={label} press={addText} />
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

export function AdderField({ widget, slot }: Drawn<Adder>) {
  const { key, label, suggestions } = widget;
  const text = getTyped<string>(slot, key, "");
  const type = (typing: string) => setTyped(slot.draft.peek(), key, typing);
  const add = (phrase: string, typed: boolean) =>
    typed ? addTyped(slot, key) : addPhrase(slot, key, phrase);
  return <PhraseEntry {...{ label, text, suggestions, type, add }} placeholder={label} />;
}

/** The phrase being typed is the last of the list already, so that leaving it there loses nothing. */
export function TagsField({ widget, slot }: Drawn<Tags>) {
  const { key, label } = widget;
  const typed = getTyped<string>(slot, key, "");
  const all = current(slot, widget);
  const text = all.at(-1) === typed ? typed : "";
  const tags = text ? all.slice(0, -1) : all;
  const set = (entered: string[], typing: string) => {
    setTyped(slot.draft.peek(), key, typing);
    enterValue(slot, key, typing ? [...entered, typing] : entered);
  };
  return (
    <PhraseEntry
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
    </PhraseEntry>
  );
}
