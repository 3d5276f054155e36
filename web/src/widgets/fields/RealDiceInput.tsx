// This widget asks what real dice show.

import { useLayoutEffect } from "preact/hooks";
import { keysAreFree } from "../../device/shortcuts";
import type { Faces } from "../../protocol";

import { getTyped, setTyped } from "../../state/page-slot";
import { answerFaces } from "../../state/presses";
import { BaseButton } from "../basics/Buttons";
import type { WidgetProps } from "../props";
import { DieFace, faceName } from "../story/Dice";
import { onEnter } from "./enter-key";

const MOST_TAPPED = 6;
const FACES = "faces";
const FUDGE_KEYS: Record<string, number> = { "-": -1, "+": 1 };

export function RealDiceInput(props: WidgetProps<Faces>) {
  const { count, low, high } = props.widget;
  const tapped = count <= MOST_TAPPED && high <= 6 && high - low < 6;
  return tapped ? <TappedFaces {...props} /> : <TypedFaces {...props} />;
}

function TappedFaces({ widget, slot }: WidgetProps<Faces>) {
  const { answer, count, low, high } = widget;
  // The faces are read afresh each time, since two keys can come between two drawings.
  const entered = () => getTyped<string>(slot, FACES, "").split(" ").filter(Boolean).map(Number);
  const keep = (all: number[]) => setTyped(slot.draft.peek(), FACES, all.join(" "));
  const add = (face: number) => {
    const all = [...entered(), face];
    keep(all.length < count ? all : []);
    if (all.length >= count) answerFaces(answer, all.join(" "));
  };
  const takeBack = () => keep(entered().slice(0, -1));

  useLayoutEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey, repeat }: KeyboardEvent) => {
      if (!keysAreFree() || ctrlKey || metaKey || repeat) return;
      const face = FUDGE_KEYS[key] ?? Number.parseInt(key, 10);
      if (face >= low && face <= high) add(face);
      if (key === "Backspace") takeBack();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const faces = entered();
  const given = faces.map((face) => faceName({ face, low })).join(", ");
  return (
    <div class="faces">
      <div class="so-far">
        <span class="dice" role="img" aria-label={`Entered: ${given || "none"} of ${count} dice`}>
          {Array.from({ length: count }, (_, index) => {
            const face = faces[index];
            return (
              <span key={index} class={face === undefined ? "die is-blank" : "die"}>
                {face !== undefined && <DieFace {...{ face, low, high }} />}
              </span>
            );
          })}
        </span>
        {count > 1 && (
          <BaseButton look="quiet" icon="erase" label="Take back" off={!given} press={takeBack} />
        )}
      </div>
      {/* The last face ends the roll, and a tap after it is not meant for the next. */}
      <div class="keys" data-quick={faces.length > 0 || undefined}>
        {Array.from({ length: high - low + 1 }, (_, index) => low + index).map((face) => (
          <button
            key={face}
            type="button"
            class="die"
            aria-label={faceName({ face, low })}
            onClick={() => add(face)}
          >
            <DieFace {...{ face, low, high }} />
          </button>
        ))}
      </div>
    </div>
  );
}

function TypedFaces({ widget, slot }: WidgetProps<Faces>) {
  const { answer, count, low, high } = widget;
  const text = getTyped<string>(slot, FACES, "");
  const send = () => answerFaces(answer, text);
  const range = `${low} to ${high}`;
  return (
    <div class="entry-line">
      <input
        type="text"
        // A phone's keypad has no space bar.
        inputMode={count === 1 && low >= 0 ? "numeric" : "text"}
        autocomplete="off"
        aria-label={count === 1 ? "Face" : "Faces"}
        placeholder={count === 1 ? range : `${count} faces, ${range}, with spaces`}
        value={text}
        onInput={(event) => setTyped(slot.draft.peek(), FACES, event.currentTarget.value)}
        onKeyDown={onEnter(send)}
      />
      <BaseButton look="main" label="Enter" press={send} />
    </div>
  );
}
