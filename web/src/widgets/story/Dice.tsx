// These components draw dice as they fell.

import type { Die } from "../../protocol";

/** This gives the places of each face's pips, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Each face is one path, since a stroke of no length with round ends is a dot. */
const PATHS = PIPS.map((places) =>
  places.map((at) => `M${6.5 + (at % 3) * 5.5} ${6.5 + Math.floor(at / 3) * 5.5}h0`).join(""),
);

/** Return a face as it is read. A Fudge die, whose lowest face is below zero, shows signs. */
export function faceName({ face, low }: Pick<Die, "face" | "low">): string {
  return low < 0 ? (["−", "0", "+"][face + 1] ?? `${face}`) : `${face}`;
}

export function DieFace(die: Omit<Die, "dropped">) {
  const pips = die.low === 1 && die.high <= 6 && PATHS[die.face - 1];
  if (!pips) return <span class="figure">{faceName(die)}</span>;
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={pips} />
    </svg>
  );
}

export function Dice({ dice, tumbling }: { dice: Die[]; tumbling?: boolean }) {
  const name = dice.map((die) => faceName(die) + (die.dropped ? " dropped" : "")).join(", ");
  const size = dice.length > 4 ? "is-many" : "";
  return (
    <span
      class={`dice ${size} ${tumbling ? "is-tumbling" : ""}`}
      role="img"
      aria-label={`Dice: ${name}`}
    >
      {dice.map((die, index) => (
        <span key={index} class={die.dropped ? "die is-dropped" : "die"}>
          <DieFace {...die} />
        </span>
      ))}
    </span>
  );
}
