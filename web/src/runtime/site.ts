// This module knows where the site and its files are.

import { cacheName } from "./cache-keys";
import type { RuntimeFiles } from "./worker-messages";

declare const RUNTIME: RuntimeFiles;
declare const WORKERS: { loader: string; snapshotMaker: string };

export const files = RUNTIME;
export const workers = WORKERS;

/** The app is served from this folder. */
export const site = new URL(".", location.href).href;

/** Links begin with this. It keeps any index.html, since some hosts answer only to that. */
export const pageAddress = location.origin + location.pathname;

export function absolute(url: string): string {
  return new URL(url, site).href;
}

/** Open one of the site's caches. Give undefined on plain http, and where storage is refused. */
export async function openCache(purpose: "files" | "snapshot"): Promise<Cache | undefined> {
  try {
    return await caches.open(cacheName(site, purpose));
  } catch {
    return undefined;
  }
}
