// This module puts pictures into a backup or an adventure and takes them out. They are one more
// member of its JSON, which Python never reads. They go one at a time, since all of them together
// may not fit in a phone's memory.

import { news } from "../state/messages";
import { countPictures, formatBytes } from "./format";
import { type Bytes, isIntact, JPEG, readPicture, storePicture } from "./store";

/** One file may hold this much, whether it is written or read. */
const MOST = { pictures: 2000, bytes: 200_000_000 };
const LIMIT = `A file holds up to 2,000 pictures, and ${MOST.bytes / 1e6} MB of them.`;
const CHUNK = 2_000_000;

const MEMBER = /"pictures"\s*:\s*\{(?=\s*"[0-9a-f]{32}"\s*:)/;
const ENTRY = /"([0-9a-f]{32})"\s*:\s*"([^"]*)"/g;

/** Read the pictures, ready to be added to the text of a file. */
export async function embedPictures(hashes: string[]) {
  const lines: Blob[] = [];
  let size = 0;
  let missing = 0;
  for (const hash of hashes) {
    const bytes = await readPicture(hash);
    if (!bytes) missing++;
    else if (lines.length < MOST.pictures && size + bytes.length <= MOST.bytes) {
      size += bytes.length;
      lines.push(
        new Blob([`${lines.length ? "," : ""}\n    "${hash}": "${await toDataUrl(bytes)}"`]),
      );
    }
  }
  const over = hashes.length - missing - lines.length;
  return {
    line: lines.length
      ? `The file has ${countPictures(lines.length)} in it, of ${formatBytes(size)}.`
      : "",
    warnings: [
      missing ? `Left out: ${countPictures(missing)} that this device does not have.` : "",
      over ? `Left out: ${countPictures(over)}. ${LIMIT} Save one campaign at a time.` : "",
    ].filter(Boolean),
    after(text: string): Blob {
      if (!lines.length) return new Blob([text]);
      const open = text.slice(0, text.lastIndexOf("}")).trimEnd();
      return new Blob([open, ',\n  "pictures": {', ...lines, "\n  }\n}\n"]);
    },
  };
}

/** Store the file's pictures, and return the rest of it. A problem with them never stops that. */
export async function extractPictures(file: File, mostText: number) {
  const head = await charactersOf(file.slice(0, mostText + CHUNK));
  const member = MEMBER.exec(head);
  if (!member) return { file, trouble: "" };

  const { end, problems } = await storeEntries(file, member.index + member[0].length);
  // One comma goes with the member: the one before it or, if it is the first, the one after.
  const before = head.slice(0, member.index).trimEnd();
  const isFirst = !before.endsWith(",");
  const rest: BlobPart[] = [file.slice(0, isFirst ? before.length : before.length - 1)];
  if (end === undefined) {
    problems.push("The file is cut short or damaged, so some pictures are missing.");
    rest.push("}");
  } else if (isFirst) {
    const comma = (await charactersOf(file.slice(end, end + CHUNK))).indexOf(",");
    rest.push(file.slice(end + comma + 1));
  } else {
    rest.push(file.slice(end));
  }
  return { file: new File(rest, file.name), trouble: problems.join(" ") };
}

/** Store each picture from `start` on. Return where the member ends, unless it is cut short. */
async function storeEntries(file: File, start: number) {
  const leftOut = new Map<string, number>();
  const taken = { pictures: 0, bytes: 0 };
  const take = async (hash: string, address: string) => {
    const bytes = fromDataUrl(address);
    if (!bytes || !isIntact(hash, bytes)) throw new Error("The file is damaged there.");
    taken.pictures++;
    taken.bytes += bytes.length;
    if (taken.pictures > MOST.pictures || taken.bytes > MOST.bytes) throw new Error(LIMIT);
    await storePicture(bytes);
    news.value = `Reading picture ${taken.pictures}…`;
  };

  let at = start;
  let end: number | undefined;
  while (end === undefined) {
    const chunk = await charactersOf(file.slice(at, at + CHUNK));
    const brace = chunk.indexOf("}");
    const entries = [...(brace < 0 ? chunk : chunk.slice(0, brace)).matchAll(ENTRY)];
    for (const [, hash = "", address = ""] of entries) {
      await take(hash, address).catch(({ message }) => {
        leftOut.set(message, (leftOut.get(message) ?? 0) + 1);
      });
    }
    const last = entries.at(-1);
    if (brace >= 0) end = at + brace + 1;
    else if (last) at += last.index + last[0].length;
    else break;
  }
  news.value = "";
  const problems = [...leftOut].map(([why, count]) => `Left out: ${countPictures(count)}. ${why}`);
  return { end, problems };
}

/** Decode one character a byte, so that a place in the text is a place in the file. */
async function charactersOf(blob: Blob): Promise<string> {
  return new TextDecoder("latin1").decode(await blob.arrayBuffer());
}

export function toDataUrl(bytes: Bytes): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([bytes], { type: JPEG }));
  });
}

/** Return the bytes of a data URL or of bare base64, unless that is damaged. */
export function fromDataUrl(address: string): Bytes | undefined {
  try {
    // Some writers of JSON escape a slash.
    const text = atob(address.slice(address.indexOf(",") + 1).replaceAll("\\/", "/"));
    return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  } catch {
    return undefined;
  }
}
