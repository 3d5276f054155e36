// Both ends of a live table use these to judge this device and its network.

import { computed } from "@preact/signals";
import { runtime } from "../runtime/python";
import { tabRole } from "../storage";
import { PairingError } from "./pairing-code";

export const HAS_WEBRTC = typeof RTCPeerConnection === "function";

/** A device that has gone silent is waited for this long. */
export const LONGEST_ABSENCE_MS = 4 * 60 * 60 * 1000;
/** This long after a code is read, the likely cause of not connecting is shown. */
export const CONNECT_PATIENCE_MS = 12_000;

/** A device that can no longer save or answer must not seem to be at the table. */
export const cannotPlay = computed(
  () => tabRole.value === "elsewhere" || "reason" in runtime.value,
);

/** Call back when the device may be on another network. Return a function that stops this. */
export function onNetworkChange(changed: () => void): () => void {
  const stop = new AbortController();
  const { connection } = navigator as { connection?: EventTarget };
  const look = () => document.hidden || changed();
  addEventListener("online", look, { signal: stop.signal });
  document.addEventListener("visibilitychange", look, { signal: stop.signal });
  connection?.addEventListener("change", look, { signal: stop.signal });
  return () => stop.abort();
}

/** Return what to tell the player about an error in pairing. */
export function pairingErrorMessage(error: unknown): string {
  if (error instanceof PairingError) return error.message;
  console.error(error);
  return "This browser would not make a direct connection. Allow WebRTC in it, or try another.";
}
