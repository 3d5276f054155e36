// This module finds out whether the app can be installed, and where its saves may not last.

import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

const agent = navigator.userAgent;
// An iPad calls itself a Mac.
const ios = /iPhone|iPad|iPod/.test(agent) || (/Mac/.test(agent) && navigator.maxTouchPoints > 1);

const installed =
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);
const CHAT_APPS =
  /FBAN|FBAV|FB_IAB|Instagram|Discord|Snapchat|Telegram|MicroMessenger|\bLine\/|; wv\)/;

// Every real browser on iOS names Safari, and a view inside another app does not.
export const inChatApp = !installed && (CHAT_APPS.test(agent) || (ios && !/Safari\//.test(agent)));
export const outsideIosApp = ios && !installed;
export const inIosBrowser = outsideIosApp && !inChatApp;
export const installPrompt = signal<InstallPrompt | null>(null);

export function watchInstall(): void {
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt.value = event as InstallPrompt;
  });
  addEventListener("appinstalled", () => {
    installPrompt.value = null;
  });
}

export function install(): void {
  void installPrompt.peek()?.prompt();
  installPrompt.value = null;
}
