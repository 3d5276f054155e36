// This module makes one request of Python, and stores and passes on what the reply holds.

import { deliverToPeers, lastPeerReport } from "../live/peers";
import type { Ask, Reply } from "../protocol";
import { callPython } from "../runtime/python";
import { pageAddress } from "../runtime/site";
import { erasable, storeWrites, tabRole, type takeStored } from "../storage";
import { eraseDrafts } from "./drafts/drafts";
import { withLongValueOnce } from "./long-value";
import { addNotices } from "./messages";
import type { ViewSettings } from "./view";

/** This settles once the writes of every request so far have been stored. */
let lastRequest: Promise<unknown> = Promise.resolve();

export type StoredToLoad = ReturnType<typeof takeStored>;

/** Send a request to Python and store its writes, without touching the screen. */
export function askPython(
  parts: ViewSettings & Partial<Ask>,
  loading?: StoredToLoad,
): Promise<Reply> {
  const asking = busyWith(async () => {
    const request: Ask = {
      pages: [],
      command: null,
      revision: null,
      peer_report: lastPeerReport(),
      long_value: null,
      stored: loading?.stored ?? null,
      now: Date.now(),
      zone: -new Date().getTimezoneOffset(),
      site: pageAddress,
      erasable: erasable.peek(),
      ...parts,
    };
    const reply: Reply = JSON.parse(await callPython(JSON.stringify(withLongValueOnce(request))));
    loading?.loaded(reply.loaded);
    await storeWrites(reply.writes);
    reply.erased.forEach(eraseDrafts);
    // A tab that no longer saves must not tell another device that something is done.
    if (tabRole.peek() === "playing") deliverToPeers(reply);
    addNotices(reply.notices);
    return reply;
  });
  lastRequest = asking.catch(() => {});
  return asking;
}

let runningTasks = 0;

/** Run a task, and mark <html> as busy for as long as any such task runs. */
export async function busyWith<T>(task: () => Promise<T>): Promise<T> {
  runningTasks++;
  document.documentElement.dataset.busy = "";
  try {
    return await task();
  } finally {
    if (--runningTasks === 0) delete document.documentElement.dataset.busy;
  }
}

/** Run a task as soon as no request is under way, with no chance for another to start first. */
export async function afterEveryRequest(task: () => Promise<void>): Promise<void> {
  let awaited: unknown;
  while (awaited !== lastRequest) {
    awaited = lastRequest;
    await awaited;
  }
  await task();
}
