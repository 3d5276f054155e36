// This script draws the PNG icons from icons/icon.svg, into the folder named on standard input.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { Resvg } from "@resvg/resvg-js";

const folder = await json(process.stdin);
const svg = readFileSync("icons/icon.svg", "utf8");

// A launcher cuts its own shape out of a full square, and keeps only the middle 80% for sure.
const square = (margin) =>
  svg.replace("0 0 64 64", `${-margin} ${-margin} ${64 + 2 * margin} ${64 + 2 * margin}`);

for (const [name, size, drawing, background] of [
  ["icon-192", 192, svg],
  ["icon-512", 512, svg],
  ["favicon", 48, svg],
  ["maskable-512", 512, square(7), "#17151b"],
  ["apple-touch-icon", 180, square(2), "#17151b"],
]) {
  const options = { fitTo: { mode: "width", value: size }, font: { loadSystemFonts: false } };
  const image = new Resvg(drawing, { ...options, background }).render();
  writeFileSync(join(folder, `${name}.png`), image.asPng());
}
writeFileSync(join(folder, "icon.svg"), svg);
