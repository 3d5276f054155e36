// This module scales a picture down. Drawing it afresh also turns it the right way up, and leaves
// its metadata behind.

import { type Bytes, JPEG, MOST_BYTES } from "./store";

const LARGEST_FILE_MB = 40;
const QUALITY = 0.82;

/** Return the picture as a JPEG, which every browser can write. An error's message can be shown. */
export async function scaleToJpeg(file: File, longestSide: number): Promise<Bytes> {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new Error(`${file.name} is too large. A picture can be up to ${LARGEST_FILE_MB} MB.`);
  }
  const source = await createImageBitmap(file).catch(() => {
    throw new Error(
      `${file.name} is not a picture that this browser can open. Try a JPEG or a PNG.`,
    );
  });
  const canvas = document.createElement("canvas");
  try {
    let scale = Math.min(1, longestSide / Math.max(source.width, source.height));
    for (; ; scale *= 0.8) {
      const blob = await drawJpeg(source, canvas, scale);
      if (!blob) throw new Error(`This device has too little memory to scale ${file.name}.`);
      if (blob.size <= MOST_BYTES) return new Uint8Array(await blob.arrayBuffer());
    }
  } finally {
    source.close();
    canvas.width = 0; // Safari would keep its memory.
  }
}

async function drawJpeg(source: ImageBitmap, canvas: HTMLCanvasElement, scale: number) {
  canvas.width = Math.max(1, Math.round(source.width * scale));
  canvas.height = Math.max(1, Math.round(source.height * scale));
  const context = canvas.getContext("2d");
  if (!context) return null;
  // What is transparent would turn black, and hide a map's ink.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, JPEG, QUALITY));
}
