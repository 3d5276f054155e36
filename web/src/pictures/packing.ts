// Every file gets its pictures through this module, whichever route it then leaves by.

import type { Handout } from "../protocol";

export interface PackedPictures {
  /** This sentence says how many pictures the file has. It is empty if there are none. */
  line: string;
  warnings: string[];
  /** Return the file of this text, with the pictures. */
  after(text: string): Blob;
}

const NO_PICTURES = "The pictures could not be read, so the file is without them.";

const without = (warnings: string[]): PackedPictures => ({
  line: "",
  warnings,
  after: (text) => new Blob([text]),
});

/** Gather a handout's pictures, and never reject. Without any, their code is not loaded. */
export async function packPictures({ pictures }: Handout): Promise<PackedPictures> {
  if (!pictures.length) return without([]);
  return import("./embedding")
    .then(({ embedPictures }) => embedPictures(pictures))
    .catch(() => without([NO_PICTURES]));
}
