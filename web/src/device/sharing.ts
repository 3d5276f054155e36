// These functions let text leave the app: as a download, through a share sheet or by the clipboard.

import type { Handout } from "../protocol";

const KEEP_URL_MS = 60_000;

/** Save a file. A handout's `contents` are its text with its pictures, from `packPictures`. */
export function download(name: string, contents: Blob): void {
  const link = document.createElement("a");
  // With a type that it can show, iOS opens the file instead of saving it.
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

function shareData({ text, file_name }: Handout, contents?: Blob): ShareData {
  // Share sheets turn away .json and .md, some only after saying that they can take them.
  const name = file_name.replace(/(\.txt)?$/, ".txt");
  return file_name
    ? { files: [new File([contents ?? text], name, { type: "text/plain" })] }
    : { url: text };
}

/** Say whether this can be shared. A browser that shares links may still refuse files. */
export function canShare(handout: Handout): boolean {
  return navigator.canShare?.(shareData(handout)) ?? false;
}

/** Share a handout, and return false if that failed. */
export function share(handout: Handout, contents: Blob): Promise<boolean> {
  return openShareSheet(shareData(handout, contents));
}

/** Open the share sheet, and return false if that failed. Changing one's mind is no failure. */
export async function openShareSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** Copy to the clipboard, and say whether that worked. */
export async function copyToClipboard(text: string | Blob): Promise<boolean> {
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else if ("ClipboardItem" in globalThis) {
      // Safari copies only straight after a tap, so there is no time to read the text first.
      const plain = new Blob([text], { type: "text/plain" });
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": plain })]);
    } else await navigator.clipboard.writeText(await text.text());
    return true;
  } catch {
    return false; // Plain http has no clipboard.
  }
}
