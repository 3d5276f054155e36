// This module writes and reads a stored snapshot. It holds two words (a checksum and the length of
// the index), the index as JSON, Pyodide's own header, Python's memory, and then the library files.
// The files are there because memory holds none, and late imports need them.

export interface Snapshot {
  header: Uint8Array;
  memory: Memory;
  files: Map<string, Uint8Array>;
}

/** `Memory` leaves out the long runs of zeros, a third of it: the stack and the unused heap. */
export interface Memory {
  size: number;
  pieces: Map<number, Uint8Array>;
}

interface Index {
  header: number;
  size: number;
  pieces: [at: number, size: number][];
  files: [path: string, size: number][];
}

const PREFIX_BYTES = 8;
/** A new interpreter has nothing in a run of zeros this long either, so none is written back. */
const BLOCK = 1 << 20;
const aligned = (size: number) => Math.ceil(size / 8) * 8;
const sizes = <K>(parts: Map<K, Uint8Array>) =>
  Array.from(parts, ([key, bytes]): [K, number] => [key, bytes.length]);

export function withoutZeros(memory: Uint8Array): Memory {
  const pieces = new Map<number, Uint8Array>();
  for (let at = 0; at < memory.length; at += BLOCK) {
    const block = memory.subarray(at, at + BLOCK);
    if (block.some(Boolean)) pieces.set(at, block);
  }
  return { size: memory.length, pieces };
}

export function writeSnapshot({ header, memory, files }: Snapshot): ArrayBuffer {
  const { size, pieces } = memory;
  const listed: Index = { header: header.length, size, pieces: sizes(pieces), files: sizes(files) };
  const index = new TextEncoder().encode(JSON.stringify(listed));
  const parts = [index, header, ...pieces.values(), ...files.values()];
  const buffer = new ArrayBuffer(
    parts.reduce((sum, part) => sum + aligned(part.length), PREFIX_BYTES),
  );
  let offset = PREFIX_BYTES;
  for (const part of parts) {
    new Uint8Array(buffer).set(part, offset);
    offset += aligned(part.length);
  }
  const words = new Int32Array(buffer);
  words[1] = index.length;
  words[0] = checksum(words);
  return buffer;
}

export function readSnapshot(buffer: ArrayBuffer): Snapshot {
  const words = new Int32Array(buffer);
  if (words[0] !== checksum(words)) throw new Error("The snapshot is damaged");
  let offset = PREFIX_BYTES;
  const take = (size: number) => {
    const part = new Uint8Array(buffer, offset, size);
    offset += aligned(size);
    return part;
  };
  const takeAll = <K>(parts: [K, number][]) =>
    new Map(parts.map(([key, size]) => [key, take(size)]));
  const index: Index = JSON.parse(new TextDecoder().decode(take(words[1] ?? 0)));
  return {
    header: take(index.header),
    memory: { size: index.size, pieces: takeAll(index.pieces) },
    files: takeAll(index.files),
  };
}

/**
 * Return a sum that any one changed word changes. A damaged heap may well start and then roll
 * wrong, and this takes a fraction of the time of SHA-256.
 */
function checksum(words: Int32Array): number {
  // There are two sums so that the processor can work on both at once.
  let even = words.length;
  let odd = words[1] as number;
  for (let at = 2; at < words.length; at += 2) {
    even = (Math.imul(even, 0x01000193) + (words[at] as number)) | 0;
    odd = (Math.imul(odd, 0x01000193) + (words[at + 1] as number)) | 0;
  }
  return (Math.imul(even, 0x9e3779b1) + odd) | 0;
}
