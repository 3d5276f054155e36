// This module tells what this device and its browser allow a live table.

import { wakeLock } from "../../device/wake-lock";
import { lastOffered } from "../connection-log";
import { HAS_WEBRTC } from "../connectivity";
import { describeAddresses, type Fact, nameBrowser } from "./wording";

const PERMISSION = { granted: "Allowed", denied: "Refused", prompt: "Not decided" };

export async function factsOfThisDevice(): Promise<Fact[]> {
  const facts: Fact[] = [
    ["Browser", nameBrowser(navigator.userAgent)],
    ["Version", `${TABLE_VERSION}, build ${BUILD_ID}`],
    ["WebRTC", HAS_WEBRTC ? "Yes" : "No"],
    ["Camera", await describeCamera()],
    ["Screen kept on", describeWakeLock()],
  ];
  const localNetwork = await permission("local-network");
  if (localNetwork) facts.push(["Local Network Access", PERMISSION[localNetwork]]);
  if (lastOffered.addresses) facts.push(["Last offered", describeAddresses(lastOffered.addresses)]);
  return facts;
}

async function describeCamera(): Promise<string> {
  if (!navigator.mediaDevices) return "Cannot be used on this page";
  const state = await permission("camera");
  return state ? PERMISSION[state] : "This browser does not say";
}

function describeWakeLock(): string {
  if (!navigator.wakeLock) return "This browser cannot";
  if (wakeLock.held) return "Yes";
  return wakeLock.refused ? "No, the browser refused" : "No";
}

/** Return undefined if the browser does not know this permission. */
async function permission(name: string): Promise<PermissionState | undefined> {
  try {
    return (await navigator.permissions.query({ name: name as PermissionName })).state;
  } catch {
    return undefined;
  }
}
