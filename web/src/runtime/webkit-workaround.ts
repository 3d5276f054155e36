// Python calls its C functions through a small piece of code, the trampoline. Its WebAssembly form
// can crash the tab in the WebKit of iOS 18 (WebKit bug 293113), so this module picks the
// JavaScript form there.

import type { Trampoline } from "./worker-messages";

// This names no device, since an iPad calls itself a Mac. Chromium names WebKit too.
const webKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

/** Nothing can test for a crash, but a WebKit that has `Suspending` is newer than the fix. */
export const trampoline: Trampoline =
  webKit && !("Suspending" in (self.WebAssembly ?? {})) ? "js" : "wasm";
