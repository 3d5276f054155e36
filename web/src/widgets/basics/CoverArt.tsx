// This module draws the covers that Python can name. Each is in its accent colour, and gathers to
// the right.

import type { JSX } from "preact";
import type { Cover } from "../../protocol";

/** Return a number from 0 to 1 that looks random, and is the same at every launch. */
function scatter(index: number, salt: number): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

const many = (count: number, draw: (index: number) => JSX.Element) =>
  Array.from({ length: count }, (_, index) => draw(index));

function Stars() {
  return (
    <>
      {many(46, (n) => (
        <circle
          class="pale"
          cx={200 * scatter(n, 1)}
          cy={100 * scatter(n, 2)}
          r={0.35 + scatter(n, 3) ** 3}
          opacity={0.3 + 0.6 * scatter(n, 4)}
        />
      ))}
      <g transform="translate(146 58) rotate(-18)">
        <circle r="40" opacity=".07" />
        <path class="stroke pale" d="M-48 0a48 11 0 0 1 96 0" opacity=".6" />
        <circle r="28" />
        <path class="night" d="M12-25.3A28 28 0 1 1-20 19.6 36 36 0 0 0 12-25.3" opacity=".25" />
        <path class="stroke pale" d="M-48 0a48 11 0 0 0 96 0" stroke-width="1.5" />
      </g>
      <circle class="pale" cx="104" cy="24" r="3.5" />
    </>
  );
}

function Dunes() {
  const near = "M20 100c30-2 52-26 78-27 24 0 34 16 58 14 16-1 28-10 44-14v27z";
  const far = "M0 100c40-8 62-46 88-48 20 0 30 18 50 16 22-3 34-24 62-22v54z";
  return (
    <>
      <circle cx="150" cy="36" r="28" opacity=".08" />
      <circle cx="150" cy="36" r="16" />
      <path class="night" d={far} />
      <path d={far} opacity=".25" />
      <path d={near} opacity=".42" />
      <path d="M84 100c30-2 50-20 74-20 16 0 28 8 42 10v10z" opacity=".6" />
      <path class="stroke pale" d="M106 30q4-4 7 0 3-4 7 0M120 21q3-3 5 0 2-3 5 0" opacity=".7" />
    </>
  );
}

function Ripples() {
  return (
    <>
      {many(7, (n) => (
        <circle
          class="stroke"
          cx="172"
          cy="72"
          r={9 + n * 9 + n * n * 0.4}
          stroke-width={2.4 - n * 0.22}
          opacity={0.95 * 0.68 ** n}
        />
      ))}
      <circle class="pale" cx="172" cy="72" r="2.5" />
    </>
  );
}

function Reeds() {
  return (
    <>
      <circle class="pale" cx="146" cy="44" r="29" opacity=".06" />
      <circle class="pale" cx="146" cy="44" r="18" opacity=".8" />
      {many(40, (n) => {
        const x = 92 + n * 2.7 + 4 * scatter(n, 1);
        const height = Math.min(26 + n * 4, 38 + 44 * scatter(n, 2));
        const lean = 26 * scatter(n, 3) - 14;
        const blade = `q0 ${-height * 0.6} ${lean} ${-height}q${2 - lean} ${height * 0.4} ${2 - lean} ${height}`;
        return <path d={`M${x} 100${blade}z`} opacity={0.3 + 0.65 * scatter(n, 4)} />;
      })}
    </>
  );
}

function Tiles() {
  return (
    <>
      {many(42, (n) => {
        const column = n % 7;
        const row = Math.floor(n / 7);
        const lit = scatter(n, 9) > 0.72 && column > 1;
        const light = lit ? 0.4 + column * 0.07 : 0.04 + column * 0.03 * scatter(n, 2);
        const place = { x: 76 + column * 19, y: row * 19 - 6 };
        return <rect {...place} width="16.5" height="16.5" rx="3" opacity={light} />;
      })}
    </>
  );
}

function Dice() {
  const die = (transform: string, pips: number[][], opacity: number) => (
    <g transform={transform} opacity={opacity}>
      <rect x="-20" y="-20" width="40" height="40" rx="9" />
      {pips.map(([x, y]) => (
        <circle key={`${x} ${y}`} class="night" cx={x} cy={y} r="3.6" />
      ))}
    </g>
  );
  const slant = [-10, 0, 10].map((at) => [at, at]);
  const six = [-10, 0, 10].flatMap((y) => [-9, 9].map((x) => [x, y]));
  return (
    <>
      {die("translate(120 68) rotate(16) scale(.8)", slant, 0.45)}
      {die("translate(164 48) rotate(-12)", six, 1)}
    </>
  );
}

const DRAWINGS: Record<Cover, () => JSX.Element> = {
  dice: Dice,
  stars: Stars,
  dunes: Dunes,
  ripples: Ripples,
  reeds: Reeds,
  tiles: Tiles,
};

/** Draw a cover. It goes first in an element of the class "cover", under its words. */
export function CoverArt({ cover }: { cover: Cover }) {
  const Drawing = DRAWINGS[cover];
  return (
    <svg class="art" viewBox="0 0 200 100" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
      <Drawing />
    </svg>
  );
}
