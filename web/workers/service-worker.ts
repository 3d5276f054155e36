// This service worker serves the app from the cache. A browser activates a waiting worker by itself
// once every tab has closed, so waiting cannot stand for the player's consent. Instead, a new
// worker takes over at once and goes on serving the build that the player last chose.

import { cacheKey, cacheName, hasHash } from "../src/runtime/cache-keys";
import type { OfflineRequest, OfflineState } from "../src/runtime/worker-messages";

interface Build {
  id: string;
  /** This gives the SHA-256 of each file, by its address within the site. */
  files: Record<string, string>;
}

type BuildFile = [url: string, sha256: string];

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: Build;
/** The app's page is carried here and never fetched, because many hosts rewrite pages. */
declare const PAGE_TEXT: string;

const newest = BUILD;
const site = self.registration.scope;
const CHOICE = `${site}chosen-build`;
const PAGE = "index.html";
/** Play goes on without these, so they are cached when they can be, and never fail an install. */
const OPTIONAL = /^(licences\.html|manifest\.json|icons\/.*|.*\.woff2)$/;
/** The optional files are waited for this long, once the others have arrived. */
const OPTIONAL_WAIT_MS = 5000;

const openCache = () => caches.open(cacheName(site, "files"));
let chosen: Promise<Build> | undefined;

self.addEventListener("install", (event) => {
  event.waitUntil(cacheBuild(newest).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(
    chosenBuild()
      .then(choose)
      .finally(() => self.clients.claim()),
  );
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(site)) return;
  const url = address.slice(site.length) || PAGE;
  event.respondWith(
    cachedResponse(url)
      .catch(() => undefined)
      .then((response) => response ?? fetch(event.request)),
  );
});

self.addEventListener("message", (event) => {
  const unknown: OfflineState = { whole: false, newest: null };
  const state = answer(event.data).catch(() => unknown);
  event.waitUntil(
    state.then((reply) => {
      event.ports[0]?.postMessage(reply);
      // The page asks for no mending while only optional files are missing.
      return reply.whole && reply.newest ? cacheBuild(newest) : undefined;
    }),
  );
});

/** Carry out a page's request, and return the state of the cache. */
async function answer({ type }: OfflineRequest): Promise<OfflineState> {
  if (type !== "check") await cacheBuild(newest).catch(() => {});
  if (type === "mend") await cacheBuild(await chosenBuild()).catch(() => {});
  const ready = await isCached(newest);
  if (type === "take-update" && ready) {
    await choose(newest);
    for (const tab of await self.clients.matchAll()) tab.postMessage({ chosen: newest.id });
  }
  return { whole: await isCached(await chosenBuild()), newest: ready ? newest.id : null };
}

async function cachedResponse(url: string): Promise<Response | undefined> {
  let build = await chosenBuild();
  // The site no longer has the files that an older build has lost, so that build is over.
  if (url === PAGE && build.id !== newest.id && !(await isCached(build))) {
    build = await choose(newest);
  }
  const sha256 = build.files[url] ?? newest.files[url];
  return sha256 ? (await openCache()).match(cacheKey(site, url, sha256)) : undefined;
}

function chosenBuild(): Promise<Build> {
  chosen ??= openCache()
    .then((cache) => cache.match(CHOICE))
    .then((response) => response?.json() ?? newest)
    .catch(() => newest);
  return chosen;
}

/** Serve `build` from now on, and drop the files that neither it nor the newest one needs. */
async function choose(build: Build): Promise<Build> {
  const cache = await openCache();
  await cache.put(CHOICE, new Response(JSON.stringify(build)));
  chosen = Promise.resolve(build);
  const needed = new Set([CHOICE, ...keysOf(build).keys(), ...keysOf(newest).keys()]);
  for (const { url } of await cache.keys()) if (!needed.has(url)) await cache.delete(url);
  return build;
}

function keysOf({ files }: Build): Map<string, BuildFile> {
  return new Map(Object.entries(files).map((file) => [cacheKey(site, ...file).url, file]));
}

async function missingFrom(build: Build): Promise<ReturnType<typeof keysOf>> {
  const missing = keysOf(build);
  for (const { url } of await (await openCache()).keys()) missing.delete(url);
  return missing;
}

/** Say whether every file of the build that play needs is cached. */
async function isCached(build: Build): Promise<boolean> {
  return Array.from((await missingFrom(build)).values()).every(([url]) => OPTIONAL.test(url));
}

/** Cache the files that are missing, and fail if one that play needs does not arrive. */
async function cacheBuild(build: Build): Promise<void> {
  const cache = await openCache();
  const store = async ([url, sha256]: BuildFile) =>
    cache.put(cacheKey(site, url, sha256), await obtain(url, sha256));
  const missing = Array.from((await missingFrom(build)).values());
  const needed = missing.filter(([url]) => !OPTIONAL.test(url)).map(store);
  const optional = Promise.allSettled(missing.filter(([url]) => OPTIONAL.test(url)).map(store));
  // What does arrive is kept for the next attempt.
  await Promise.allSettled(needed);
  await Promise.all(needed);
  await Promise.race([optional, new Promise((resolve) => setTimeout(resolve, OPTIONAL_WAIT_MS))]);
}

async function obtain(url: string, sha256: string): Promise<Response> {
  if (url === PAGE && sha256 === newest.files[PAGE]) {
    return new Response(PAGE_TEXT, { headers: { "Content-Type": "text/html" } });
  }
  // The browser may hold the file already; if its copy is another build's, ask the site.
  return fetchVerified(url, sha256, "force-cache").catch(() =>
    fetchVerified(url, sha256, "reload"),
  );
}

/** Fetch a file, and fail unless it has the expected hash. */
async function fetchVerified(url: string, sha256: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(new URL(url, site), { cache });
  const bytes = await response.clone().arrayBuffer();
  if (!(await hasHash(bytes, sha256))) throw new Error(`${url} is not this build's file`);
  // Chromium keeps no compiled code for a made-up response.
  if (!response.redirected) return response;
  // A browser refuses to open a page from a redirected one.
  const type = response.headers.get("Content-Type") ?? "application/octet-stream";
  return new Response(bytes, { headers: { "Content-Type": type } });
}
