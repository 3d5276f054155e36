// The one way in which a file gets its pictures, whichever route it then leaves by.
import type { Handout } from "../protocol";

export interface Packed {
  line: string;
  warnings: string[];
  /** Returns the file of this text, with the pictures. */
  after(text: string): Blob;
}

const NO_PICTURES = "The pictures could not be read, so the file is without them.";

const without = (warnings: string[]): Packed => ({
  line: "",
  warnings,
  after: (text) => new Blob([text]),
});

/** It never rejects. A file with no pictures does not load the code for them. */
export async function packPictures({ pictures }: Handout): Promise<Packed> {
  if (!pictures.length) return without([]);
  return import("./embedding")
    .then(({ packed }) => packed(pictures))
    .catch(() => without([NO_PICTURES]));
}
