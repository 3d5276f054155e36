import { cacheName, type RuntimeFiles } from "./worker-messages";

declare const RUNTIME: RuntimeFiles;
declare const WORKERS: { loader: string; snapshotMaker: string };

export const files = RUNTIME;
export const workers = WORKERS;

/** The folder that the app is served from. */
export const site = new URL(".", location.href).href;

/** For links. Some hosts answer only when the address names index.html, as it then does here. */
export const pageAddress = location.origin + location.pathname;

export function absolute(url: string): string {
  return new URL(url, site).href;
}

/** Undefined on plain http, and where the browser refuses storage. */
export async function openCache(purpose: "files" | "snapshot"): Promise<Cache | undefined> {
  try {
    return await caches.open(cacheName(site, purpose));
  } catch {
    return undefined;
  }
}
