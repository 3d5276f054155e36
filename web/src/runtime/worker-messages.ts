// What the page, Python's workers and the service worker hand to each other.

export interface SiteFile {
  /** Relative to the site's folder. */
  url: string;
  size: number;
  sha256: string;
}

/** Written by tools/runtime.py. */
export interface RuntimeFiles {
  pyscript: SiteFile[];
  entry: SiteFile;
  wasm: SiteFile;
  stdlib: SiteFile;
  micropip: SiteFile;
  wheels: SiteFile[];
  /** Wheels that are fetched only once Python is up. */
  late: SiteFile[];
}

export interface Wheel {
  name: string;
  bytes: ArrayBuffer;
}

/** The code through which Python calls its C functions. */
export type Trampoline = "wasm" | "js";

export interface Interpreter {
  wasm: WebAssembly.Module;
  trampoline: Trampoline;
}

export interface Restore {
  from: "snapshot";
  interpreter: Interpreter;
  snapshot: ArrayBuffer;
}

export interface Afresh {
  from: "install";
  interpreter: Interpreter;
  stdlib: ArrayBuffer;
}

export type Launch = Restore | Afresh;

export interface SnapshotJob extends Afresh {
  wheels: Wheel[];
}

export type OfflineRequest = { type: "check" } | { type: "mend" } | { type: "take-update" };

export interface OfflineState {
  /** Whether every file that play needs, of the build in use, is cached. */
  whole: boolean;
  /** The newest build, once those files of it are cached. */
  newest: string | null;
}

/** Every project under user.github.io shares one origin, so a cache is named after its site. */
export function cacheName(site: string, purpose: "files" | "snapshot"): string {
  return `sixfold:${new URL(site).pathname}:${purpose}`;
}

export const HASH_HEADER = "X-SHA-256";
const NAMED_AFTER_CONTENTS = /^(shell|runtime)\//;

/**
 * A file's key depends on its contents, so two builds share what they have in common. Chromium
 * keeps a script's compiled code only if the key is the script's own address.
 */
export function cacheKey(site: string, url: string, sha256: string): Request {
  const address = NAMED_AFTER_CONTENTS.test(url) ? url : `${url}?sha256=${sha256}`;
  return new Request(new URL(address, site), { headers: { [HASH_HEADER]: sha256 } });
}

export async function hasHash(bytes: ArrayBuffer, sha256: string): Promise<boolean> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}
