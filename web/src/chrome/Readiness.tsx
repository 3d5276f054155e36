// This component says how far the app has come, from the first download to working with no signal.

import { offlineStatus } from "../runtime/offline";
import { runtime } from "../runtime/python";
import { Icon } from "../widgets/basics/Icon";

export const OFFLINE_WORDS = {
  ready: "Ready offline",
  caching: "Getting ready for offline play…",
  failed: "Not yet stored for offline play. Connect, and reload.",
  unsupported: "Needs a connection here. Offline play takes https.",
};

export const UPDATE_WORDS = {
  looking: "Looking for an update…",
  none: "This is the newest version.",
  failed: "The update could not be looked for or fetched. Check your connection, and try again.",
  ready: "A new version is ready.",
  taking: "Updating…",
};

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

export function Readiness() {
  const now = runtime.value;
  if (now.phase === "failed") return null;
  if (now.phase === "loading") {
    return (
      <p class="readiness">
        <progress aria-label="Download" value={now.loaded} max={now.total} />
        {`Loading the rules: ${megabytes(now.loaded)} of ${megabytes(now.total)} MB`}
      </p>
    );
  }
  const ready = offlineStatus.value === "ready";
  const starting = now.phase === "starting" && !ready;
  return (
    <p class="readiness">
      {ready && <Icon name="done" />}
      {starting ? "Starting the rules…" : OFFLINE_WORDS[offlineStatus.value]}
    </p>
  );
}
