import { effect } from "@preact/signals";
import { offline } from "../runtime/offline";
import { news } from "../state/messages";
import { screen } from "../state/navigation/location";
import { toldReady } from "./settings";

const NEWS_MS = 6000;

/** Says once that the app has become ready. The start screen says so for itself. */
export function watchReadiness(): void {
  effect(() => {
    if (offline.value === "failed") toldReady.value = false;
    if (offline.value !== "ready" || toldReady.peek()) return;
    toldReady.value = true;
    if (screen.peek() === "start") return;
    news.value = "Ready offline. You can play on with no signal.";
    setTimeout(() => (news.value = ""), NEWS_MS);
  });
}
