// What both ends of a table depend on: this device, and the network that it is on.
import { computed } from "@preact/signals";
import { runtime } from "../runtime/python";
import { tabRole } from "../storage";
import { type Code, isIpv4, isName, Trouble } from "./pairing-code";

/** How long a device that has gone silent is waited for. */
export const LONGEST_ABSENCE_MS = 4 * 60 * 60 * 1000;
/** How long after a code is read the likely cause of not connecting is given. */
export const PATIENCE_MS = 12_000;

/** A device that can no longer save or answer must not seem to be at the table. */
export const unfit = computed(() => tabRole.value === "elsewhere" || "reason" in runtime.value);

/** Calls back when the device may be on another network. Returns the way to stop. */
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

export function likelyCause(one: Code, other: Code): string {
  const [ours, theirs] = [networksOf(one), networksOf(other)];
  if (ours.length && theirs.length && !ours.some((network) => theirs.includes(network))) {
    return `The two devices seem to be on different networks. Put both on one Wi-Fi. Or: ${HOTSPOT}`;
  }
  if ([one, other].every(({ addresses }) => addresses.every(({ host }) => isName(host)))) {
    return (
      "Without the camera, browsers hide their addresses, and this network may not find them. " +
      `Allow the camera on either device. Or: ${HOTSPOT}`
    );
  }
  return `The Wi-Fi may keep its devices apart, as guest networks do, or they are on different ones. ${HOTSPOT}`;
}

/** A guess, since a code does not say how large its network is. */
function networksOf({ addresses }: Code): string[] {
  return addresses
    .filter(({ host }) => isIpv4(host))
    .map(({ host }) => host.split(".", host.startsWith("192.") ? 3 : 2).join("."));
}

export function inWords(error: unknown): string {
  if (error instanceof Trouble) return error.message;
  console.error(error);
  return "This browser would not make a direct connection. Allow WebRTC in it, or try another.";
}
