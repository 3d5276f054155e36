// This module gives Python the pictures and fonts for a book's file, and takes the file from it.

import latinExtended from "@fontsource-variable/fraunces/files/fraunces-latin-ext-wght-normal.woff2";
import latin from "@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2";
import vietnamese from "@fontsource-variable/fraunces/files/fraunces-vietnamese-wght-normal.woff2";
import { fromDataUrl, toDataUrl } from "../pictures/embedding";
import { countPictures } from "../pictures/format";
import { scaleToJpeg } from "../pictures/scaling";
import { readPicture } from "../pictures/store";
import type { Page, SaveBook, Values } from "../protocol";
import { drawOnce } from "./draw-once";

/** Python holds several copies of these bytes while it writes, and a phone has little memory. */
const MOST_MB = 12;
/** This is twice the width of the book's column. A stored picture may be a map of twice that. */
const LONGEST_SIDE = 1280;
const SMALL_ENOUGH_BYTES = 150_000;

export interface BookFile {
  file: File;
  warnings: string[];
}

/** Return the book's file. An error's message can be shown. */
export async function makeBookFile({ page, media_type, takes_fonts }: SaveBook): Promise<BookFile> {
  const fonts = takes_fonts ? await readFonts() : [];
  let handout = await handoutOf(page, { fonts });
  const { hashes, pictures, warnings } = await readPictures(handout.pictures);
  if (handout.pictures.length) handout = await handoutOf(page, { fonts, hashes, pictures });
  const bytes = fromDataUrl(handout.text);
  if (!bytes) throw new Error("This device has too little memory to save the book.");
  return { file: new File([bytes], handout.file_name, { type: media_type }), warnings };
}

async function handoutOf(page: Page, more: Values) {
  const widgets = await drawOnce({ ...page, values: { ...page.values, ...more } });
  const handout = widgets.find((widget) => widget.type === "Handout");
  if (!handout) throw new Error("The book could not be saved.");
  return handout;
}

/** Return the fonts that can be had, as data URLs. The book does without the others. */
async function readFonts(): Promise<string[]> {
  const read = async (path: string) => {
    const response = await fetch(new URL(path, import.meta.url));
    return response.ok ? toDataUrl(new Uint8Array(await response.arrayBuffer())) : "";
  };
  // A browser tries the last one first.
  const fonts = [vietnamese, latinExtended, latin].map((path) => read(path).catch(() => ""));
  return (await Promise.all(fonts)).filter(Boolean);
}

/** Return a picture's bytes, scaled down if it is large, or undefined if it is missing. */
async function readForTheBook(hash: string) {
  const stored = await readPicture(hash);
  if (!stored || stored.length <= SMALL_ENOUGH_BYTES) return stored;
  const scaled = await scaleToJpeg(new File([stored], hash), LONGEST_SIDE).catch(() => stored);
  return scaled.length < stored.length ? scaled : stored;
}

async function readPictures(wanted: string[]) {
  const hashes: string[] = [];
  const pictures: string[] = [];
  let size = 0;
  let missing = 0;
  for (const hash of wanted) {
    const bytes = await readForTheBook(hash);
    if (!bytes) missing++;
    else if (size + bytes.length <= MOST_MB * 1e6) {
      size += bytes.length;
      hashes.push(hash);
      pictures.push(await toDataUrl(bytes));
    }
  }
  const over = wanted.length - missing - hashes.length;
  const warnings = [
    missing ? `Left out: ${countPictures(missing)} that this device does not have.` : "",
    over ? `Left out: ${countPictures(over)}. A book holds up to ${MOST_MB} MB of them.` : "",
  ].filter(Boolean);
  return { hashes, pictures, warnings };
}
