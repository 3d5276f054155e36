// This module keeps this build's memory snapshot in Cache Storage.

import { watchdog } from "./failure";
import { absolute, openCache, workers } from "./site";
import { trampoline } from "./webkit-workaround";
import type { SnapshotJob } from "./worker-messages";

/**
 * The key names the trampoline, since Python's memory points at it and a browser's update can
 * change it.
 */
const KEY = absolute(`snapshot-${BUILD_ID}-${trampoline}`);
/** The interpreter is kept unpacked, since unpacking it would take a quarter of a launch. */
const WASM = absolute("interpreter");
const MAKING_SECONDS = 180;
/** This allows for the snapshot, and as much again for the saves and the next update. */
const ROOM_NEEDED = 100e6;

export interface StoredSnapshot {
  snapshot: Response;
  wasm: Response;
}

export async function findSnapshot(): Promise<StoredSnapshot | undefined> {
  const cache = await openCache("snapshot");
  const [snapshot, wasm] = await Promise.all(
    [KEY, WASM].map((key) => cache?.match(key).catch(() => undefined)),
  );
  return snapshot && wasm && { snapshot, wasm };
}

/** Drop this build's snapshot and any older one. */
export async function dropSnapshots(): Promise<void> {
  const cache = await openCache("snapshot");
  for (const key of (await cache?.keys()) ?? []) await cache?.delete(key);
}

/** Make and store a snapshot. Reject if there is nowhere to keep it. */
export async function makeSnapshot(job: SnapshotJob, wasm: ArrayBuffer): Promise<void> {
  const cache = await openCache("snapshot");
  if (!cache) throw new Error("There is no Cache Storage");
  await dropSnapshots();
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < ROOM_NEEDED) throw new Error("There is no room");

  const maker = new Worker(absolute(workers.snapshotMaker), { type: "module" });
  const made = new Promise<Blob>((resolve, reject) => {
    maker.onerror = reject;
    maker.onmessage = ({ data }) => (data instanceof Blob ? resolve(data) : reject(data));
    maker.postMessage(job);
  });
  try {
    await cache.put(KEY, new Response(await watchdog(MAKING_SECONDS, "Too slow", () => made)));
    await cache.put(WASM, new Response(wasm));
  } finally {
    maker.terminate();
  }
}
