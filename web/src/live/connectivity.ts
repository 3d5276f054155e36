// Both ends of a live table use these to judge this device and its network.

import { computed } from "@preact/signals";
import { runtime } from "../runtime/python";
import { tabRole } from "../storage";
import { isIpv4, isMdnsName, type PairingCode, PairingError } from "./pairing-code";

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

const HOTSPOT = "Turn on one phone's hotspot, which needs no signal, and put every device on it.";

/** Return advice on why the devices with these two codes may not reach each other. */
export function likelyCause(one: PairingCode, other: PairingCode): string {
  const ours = networksOf(one);
  const theirs = networksOf(other);
  if (ours.length && theirs.length && !ours.some((network) => theirs.includes(network))) {
    return `The two devices seem to be on different networks. Put both on one Wi-Fi. Or: ${HOTSPOT}`;
  }
  if ([one, other].every(({ addresses }) => addresses.every(({ host }) => isMdnsName(host)))) {
    return (
      "Without the camera, browsers hide their addresses, and this network may not find them. " +
      `Allow the camera on either device. Or: ${HOTSPOT}`
    );
  }
  return `The Wi-Fi may keep its devices apart, as guest networks do, or they are on different ones. ${HOTSPOT}`;
}

/** Guess the networks that a device is on. A code does not say how large they are. */
function networksOf({ addresses }: PairingCode): string[] {
  return addresses
    .filter(({ host }) => isIpv4(host))
    .map(({ host }) => host.split(".", host.startsWith("192.") ? 3 : 2).join("."));
}

/** Return what to tell the player about an error in pairing. */
export function pairingErrorMessage(error: unknown): string {
  if (error instanceof PairingError) return error.message;
  console.error(error);
  return "This browser would not make a direct connection. Allow WebRTC in it, or try another.";
}
