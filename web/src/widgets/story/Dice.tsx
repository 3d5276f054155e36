import type { Die } from "../../protocol";

/** Where each face's pips are, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One path a face: a stroke of no length with round ends is a dot. */
const PATHS = PIPS.map((places) =>
  places.map((at) => `M${6.5 + (at % 3) * 5.5} ${6.5 + Math.floor(at / 3) * 5.5}h0`).join(""),
);

export function faceName({ face, low }: Pick<Die, "face" | "low">): string {
  return low < 0 ? (["−", "0", "+"][face + 1] ?? `${face}`) : `${face}`;
}

export function Face(die: Omit<Die, "dropped">) {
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
          <Face {...die} />
        </span>
      ))}
    </span>
  );
}
