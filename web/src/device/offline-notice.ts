// This module tells the player that the app now works offline.

import { effect } from "@preact/signals";
import { offlineStatus } from "../runtime/offline";
import { news } from "../state/messages";
import { screen } from "../state/navigation/location";
import { offlineNoticeShown } from "./settings";

const NEWS_MS = 6000;

/** Say once that the app has become ready. The start screen says so for itself. */
export function watchReadiness(): void {
  effect(() => {
    if (offlineStatus.value === "failed") offlineNoticeShown.value = false;
    if (offlineStatus.value !== "ready" || offlineNoticeShown.peek()) return;
    offlineNoticeShown.value = true;
    if (screen.peek() === "start") return;
    news.value = "Ready offline. You can play on with no signal.";
    setTimeout(() => (news.value = ""), NEWS_MS);
  });
}
