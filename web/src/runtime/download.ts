// This module gets the runtime's files from the cache, or else from the network and into the cache,
// where the service worker finds them instead of fetching them again.

import { signal } from "@preact/signals";
import { cacheKey, HASH_HEADER, hasHash } from "./cache-keys";
import { Failure, watchdog } from "./failure";
import { absolute, openCache, site } from "./site";
import type { SiteFile } from "./worker-messages";

const STALL_SECONDS = 30;
const STALLED = "The download stalled. Check your connection.";
const UNREACHABLE = "Sixfold could not finish downloading. Check your connection.";
const MISSING =
  "A part of Sixfold is missing from this site. It may be in the middle of an update.";
const ALTERED = "A part of Sixfold arrived damaged. A Wi-Fi sign-in page may be in the way.";

/** This is true once the runtime's own download is over, one way or the other. */
export const downloadEnded = signal(false);

export type Progress = (loaded: number, total: number) => void;
export type Downloaded = (file: SiteFile) => Promise<ArrayBuffer>;

/**
 * Start getting the files, and return a function that gives each one unpacked. The stages come one
 * after another, so that Python can boot while the rest arrives. `progress` is called only if the
 * network is needed.
 */
export async function download(stages: SiteFile[][], progress: Progress): Promise<Downloaded> {
  const wanted = stages.flat();
  const cache = await openCache("files");
  const found = await Promise.all(wanted.map((file) => cache?.match(keyOf(file))));
  const total = wanted.reduce((sum, file, index) => sum + (found[index] ? 0 : file.size), 0);
  const unpacked = new Map<SiteFile, Promise<ArrayBuffer>>();
  let loaded = 0;

  const get = async (file: SiteFile, into: WritableStream<Uint8Array>, alive: () => void) => {
    const kept = found[wanted.indexOf(file)]?.body;
    if (kept) return kept.pipeTo(into);
    const writer = into.getWriter();
    const bytes = await fetchVerified(file, (chunk) => {
      alive();
      writer.write(chunk).catch(() => {});
      loaded += chunk.length;
      progress(Math.min(loaded, total), total);
    }).finally(() => void writer.close().catch(() => {}));
    // A full cache is no reason not to play. The offline check reports it.
    await cache?.put(keyOf(file), new Response(bytes)).catch(() => {});
  };

  let earlier: Promise<unknown> = Promise.resolve();
  for (const stage of stages) {
    const streams = stage.map((file) => ({ file, ...startUnpacking(earlier) }));
    earlier = earlier.then(() =>
      watchdog(STALL_SECONDS, STALLED, (alive) =>
        Promise.all(streams.map(({ file, packed }) => get(file, packed, alive))),
      ),
    );
    for (const { file, bytes } of streams) {
      // What was unpacked on the way counts only once its hash has been checked.
      const checked = earlier.then(() => bytes);
      checked.catch(() => {});
      unpacked.set(file, checked);
    }
  }
  return (file) => unpacked.get(file) as Promise<ArrayBuffer>;
}

/**
 * Return a stream to write a packed file into, and a promise of its bytes. The unpacker works on
 * one file at a time, so none takes it before its stage has begun.
 */
function startUnpacking(begun: Promise<unknown>) {
  const endless = { highWaterMark: Number.POSITIVE_INFINITY };
  const { readable, writable: packed } = new TransformStream<Uint8Array>({}, endless, endless);
  const bytes = Promise.all([import("./unpack"), begun]).then(([{ unpack }]) => unpack(readable));
  bytes.catch(() => {});
  return { packed, bytes };
}

/** Drop the cached files that have gone bad, so that a retry after a failed start fetches them. */
export async function dropDamaged(): Promise<void> {
  const cache = await openCache("files");
  for (const key of (await cache?.keys()) ?? []) {
    const sha256 = key.headers.get(HASH_HEADER);
    if (!sha256) continue;
    const response = await cache?.match(key);
    const intact = response?.arrayBuffer().then((bytes) => hasHash(bytes, sha256));
    if (!(await intact?.catch(() => false))) await cache?.delete(key);
  }
}

function keyOf(file: SiteFile): Request {
  return cacheKey(site, file.url, file.sha256);
}

async function fetchVerified(
  file: SiteFile,
  arrived: (chunk: Uint8Array) => void,
): Promise<ArrayBuffer> {
  const bytes = new Uint8Array(file.size);
  let size = 0;
  try {
    // A retry must not be given the wrong answer that the browser kept from the last try.
    const response = await fetch(absolute(file.url), { cache: "no-cache" });
    if (!response.ok || !response.body) throw new Failure(MISSING);
    const reader = response.body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      if (size + chunk.value.length > file.size) throw new Failure(ALTERED);
      bytes.set(chunk.value, size);
      size += chunk.value.length;
      arrived(chunk.value);
    }
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(UNREACHABLE, { cause: error });
  }
  // Plain http has no crypto.subtle, and no cache in which a wrong file could linger.
  const intact = isSecureContext ? await hasHash(bytes.buffer, file.sha256) : size === file.size;
  if (!intact) throw new Failure(ALTERED);
  return bytes.buffer;
}
