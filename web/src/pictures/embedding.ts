// Pictures in a backup or an adventure: one more member of its JSON, which Python never reads.
// They go in and out one at a time, since all of them together may not fit in a phone's memory.
import { news } from "../state/messages";
import { counted, weight } from "./format";
import { type Bytes, isWhole, JPEG, keep, read } from "./store";

/** In one file, whether it is written or read. */
const MOST = { pictures: 2000, bytes: 200_000_000 };
const LIMIT = `A file holds up to 2,000 pictures, and ${MOST.bytes / 1e6} MB of them.`;
const CHUNK = 2_000_000;

const MEMBER = /"pictures"\s*:\s*\{(?=\s*"[0-9a-f]{32}"\s*:)/;
const ENTRY = /"([0-9a-f]{32})"\s*:\s*"([^"]*)"/g;

export async function packed(hashes: string[]) {
  const lines: Blob[] = [];
  let [size, missing] = [0, 0];
  for (const hash of hashes) {
    const bytes = await read(hash);
    if (!bytes) missing++;
    else if (lines.length < MOST.pictures && size + bytes.length <= MOST.bytes) {
      size += bytes.length;
      lines.push(
        new Blob([`${lines.length ? "," : ""}\n    "${hash}": "${await written(bytes)}"`]),
      );
    }
  }
  const over = hashes.length - missing - lines.length;
  return {
    line: lines.length ? `The file has ${counted(lines.length)} in it, of ${weight(size)}.` : "",
    warnings: [
      missing ? `Left out: ${counted(missing)} that this device does not have.` : "",
      over ? `Left out: ${counted(over)}. ${LIMIT} Save one campaign at a time.` : "",
    ].filter(Boolean),
    after(text: string): Blob {
      if (!lines.length) return new Blob([text]);
      const open = text.slice(0, text.lastIndexOf("}")).trimEnd();
      return new Blob([open, ',\n  "pictures": {', ...lines, "\n  }\n}\n"]);
    },
  };
}

/** Keeps the file's pictures, and gives the rest of it. No trouble with them holds that up. */
export async function unpacked(file: File, mostText: number) {
  const head = await charactersOf(file.slice(0, mostText + CHUNK));
  const member = MEMBER.exec(head);
  if (!member) return { file, trouble: "" };

  const troubles = new Map<string, number>();
  const taken = { pictures: 0, bytes: 0 };
  const take = async (hash: string, address: string) => {
    const bytes = bytesOf(address);
    if (!bytes || !isWhole(hash, bytes)) throw new Error("The file is damaged there.");
    taken.bytes += bytes.length;
    if (++taken.pictures > MOST.pictures || taken.bytes > MOST.bytes) throw new Error(LIMIT);
    await keep(bytes);
    news.value = `Reading picture ${taken.pictures}…`;
  };

  let [at, end] = [member.index + member[0].length, -1];
  while (end < 0) {
    const chunk = await charactersOf(file.slice(at, at + CHUNK));
    end = chunk.indexOf("}");
    const entries = [...(end < 0 ? chunk : chunk.slice(0, end)).matchAll(ENTRY)];
    for (const [, hash = "", address = ""] of entries) {
      await take(hash, address).catch(({ message }) => {
        troubles.set(message, (troubles.get(message) ?? 0) + 1);
      });
    }
    const last = entries.at(-1);
    if (end < 0 && !last) break;
    at += end < 0 && last ? last.index + last[0].length : end + 1;
  }
  news.value = "";

  const said = [...troubles].map(([why, count]) => `Left out: ${counted(count)}. ${why}`);
  if (end < 0) said.push("The file is cut short or damaged, so some pictures are missing.");
  // One comma goes with the member: the one before it or, if it is the first, the one after.
  const before = head.slice(0, member.index).trimEnd();
  const first = !before.endsWith(",");
  if (first) at += (await charactersOf(file.slice(at, at + CHUNK))).indexOf(",") + 1;
  const rest = [file.slice(0, before.length - (first ? 0 : 1)), end < 0 ? "}" : file.slice(at)];
  return { file: new File(rest, file.name), trouble: said.join(" ") };
}

/** One character a byte, so that a place in the text is a place in the file. */
async function charactersOf(blob: Blob): Promise<string> {
  return new TextDecoder("latin1").decode(await blob.arrayBuffer());
}

function written(bytes: Bytes): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([bytes], { type: JPEG }));
  });
}

function bytesOf(address: string): Bytes | undefined {
  try {
    // Some writers of JSON escape a slash.
    const text = atob(address.slice(address.indexOf(",") + 1).replaceAll("\\/", "/"));
    return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  } catch {
    return undefined;
  }
}
