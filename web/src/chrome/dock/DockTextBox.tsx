// This is the dock's text box, which takes a note, a question for the oracle or the text of a move.

import { DOCK_TEXT_ID } from "../../device/shortcuts";
import type { NextRoll } from "../../state/next-roll";
import { addNote, pressMain } from "../../state/presses";
import { nextRolls } from "../../state/screens";
import { BaseButton } from "../../widgets/basics/Buttons";

import { onEnter } from "../../widgets/fields/enter-key";

export function DockTextBox({
  roll,
  asks,
  prompt,
}: {
  roll: NextRoll;
  asks: boolean;
  prompt: string;
}) {
  const takesNotes = roll !== nextRolls.oracle;
  const writeNote = () => {
    if (roll.text.peek().trim()) addNote(roll);
    else document.getElementById(DOCK_TEXT_ID)?.focus();
  };
  const submit = ({ ctrlKey, metaKey }: KeyboardEvent) => {
    const makesMove = !takesNotes || asks || ctrlKey || metaKey;
    if (makesMove) pressMain(roll.slot);
    else writeNote();
  };
  return (
    <div class="standing-field">
      <div class="grows" data-text={roll.text.value}>
        <textarea
          id={DOCK_TEXT_ID}
          rows={1}
          dir="auto"
          enterkeyhint="send"
          aria-label={prompt}
          placeholder={prompt}
          value={roll.text.value}
          onInput={(event) => roll.setText(event.currentTarget.value)}
          onKeyDown={onEnter(submit)}
        />
      </div>
      {takesNotes && <BaseButton look="icon" icon="edit" label="Add note" press={writeNote} />}
    </div>
  );
}
