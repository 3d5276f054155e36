// This is the page's side of workers/service-worker.ts. It knows whether the app is cached, and
// looks for updates.

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { hostedCampaign } from "../live/peers";
import { downloadEnded } from "./download";
import { absolute, site } from "./site";
import type { OfflineRequest, OfflineState } from "./worker-messages";

type Offline = "unsupported" | "caching" | "ready" | "failed";
/** A check that the player did not ask for is silent unless it finds something. */
type Update = "unasked" | "looking" | "none" | "failed" | "ready" | "taking";

const UPDATE_CHECK_MS = 60 * 60 * 1000;

const supported = "serviceWorker" in navigator;
const state = signal<Offline>(supported ? "caching" : "unsupported");
const updating = signal<Update>("unasked");
let registration: ServiceWorkerRegistration | undefined;

export const offlineStatus: ReadonlySignal<Offline> = state;
export const updateStatus: ReadonlySignal<Update> = updating;
export const justUpdated = reloadedIntoAnotherBuild();

/** Register the service worker once the download is over, and listen for updates. */
export function startOffline(): void {
  effect(() => {
    document.documentElement.dataset.offline = state.value;
  });
  if (!supported) return;
  navigator.serviceWorker.addEventListener("controllerchange", checkCache);
  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    // Another tab may take an update, and a host that reloads has to pair everyone again.
    if (data.chosen === BUILD_ID) return;
    hostedCampaign.subscribe((campaign) => {
      if (!campaign) location.reload();
    });
  });
  navigator.serviceWorker.startMessages();
  // Any sooner, the service worker would fetch the files that the page is still fetching.
  effect(() => {
    if (downloadEnded.value) void register();
  });
  addEventListener("online", () => downloadEnded.peek() && register());
  // An installed app can stay open for weeks, and browsers look for updates only on a page load.
  let checked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checked < UPDATE_CHECK_MS) return;
    checked = Date.now();
    void register();
  });
}

/** Switch to the downloaded update. Every open tab of the app reloads. */
export async function takeUpdate(): Promise<void> {
  updating.value = "taking";
  const found = await askServiceWorker({ type: "take-update" });
  if (!found?.newest) updating.value = "failed";
}

export async function lookForUpdate(): Promise<void> {
  updating.value = "looking";
  try {
    if (!registration?.active) await register();
    await registration?.update();
    const fetching = registration?.installing ?? registration?.waiting;
    if (fetching && !(await activates(fetching))) throw new Error("The download broke off");
    await checkCache();
    if (updating.peek() === "looking")
      updating.value = state.peek() === "ready" ? "none" : "failed";
  } catch {
    if (updating.peek() === "looking") updating.value = "failed";
  }
}

/** Resolve to whether the worker becomes active. */
function activates(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve(true);
      if (worker.state === "redundant") resolve(false);
    });
  });
}

function reloadedIntoAnotherBuild(): boolean {
  const key = `sixfold:build:${site}`;
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    const before = sessionStorage.getItem(key);
    sessionStorage.setItem(key, BUILD_ID);
    return load?.type === "reload" && before !== BUILD_ID;
  } catch {
    return false;
  }
}

async function register(): Promise<void> {
  try {
    // Offline, registering again may fail although the earlier registration is fine.
    const known = await navigator.serviceWorker.getRegistration(site);
    registration =
      known?.scope === site && known.active
        ? known
        : await navigator.serviceWorker.register(absolute("sw.js"));
  } catch (error) {
    state.value = error instanceof DOMException ? "unsupported" : "failed";
    return;
  }
  const first = registration.installing ?? registration.waiting;
  if (registration.active) {
    registration.update().catch(() => {});
    await checkCache();
  } else if (first) {
    state.value = "caching";
    if (await activates(first)) await checkCache();
    else if (!registration.active) state.value = "failed";
  } else {
    state.value = "failed";
  }
}

/** Ask the service worker what is cached, and have it fetch whatever is missing. */
async function checkCache(): Promise<void> {
  let found = await askServiceWorker({ type: "check" });
  if (found && !(found.whole && found.newest)) {
    if (!found.whole) state.value = "caching";
    found = await askServiceWorker({ type: "mend" });
  }
  if (!found) return;
  state.value = found.whole ? "ready" : "failed";
  const newer = found.newest !== null && found.newest !== BUILD_ID;
  if (newer && updating.peek() !== "taking") updating.value = "ready";
  if (!newer && updating.peek() === "ready") updating.value = "unasked";
}

function askServiceWorker(request: OfflineRequest): Promise<OfflineState | undefined> {
  return new Promise((resolve) => {
    const worker = registration?.active;
    if (!worker) return resolve(undefined);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(request, [port2]);
  });
}
