import type { Trampoline } from "./worker-messages";

// Not a list of devices, since an iPad calls itself a Mac. Chromium names WebKit too.
const webKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

/**
 * The WebAssembly trampoline can crash the tab in the WebKit of iOS 18 (WebKit bug 293113), and
 * nothing can test for a crash. A WebKit that has `Suspending` is newer than the fix.
 */
export const trampoline: Trampoline =
  webKit && !("Suspending" in (self.WebAssembly ?? {})) ? "js" : "wasm";
