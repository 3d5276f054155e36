// The page and the service worker share a cache, and both name and check its files with these.

/** Return a cache's name, which holds the site's path: all of user.github.io is one origin. */
export function cacheName(site: string, purpose: "files" | "snapshot"): string {
  return `sixfold:${new URL(site).pathname}:${purpose}`;
}

export const HASH_HEADER = "X-SHA-256";

const NAMED_AFTER_CONTENTS = /^(shell|runtime)\//;

/**
 * Return a file's key. It depends on the contents, so two builds share what they have in common.
 * Chromium keeps a script's compiled code only if the key is the script's own address.
 */
export function cacheKey(site: string, url: string, sha256: string): Request {
  const address = NAMED_AFTER_CONTENTS.test(url) ? url : `${url}?sha256=${sha256}`;
  return new Request(new URL(address, site), { headers: { [HASH_HEADER]: sha256 } });
}

export async function hasHash(bytes: ArrayBuffer, sha256: string): Promise<boolean> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}
