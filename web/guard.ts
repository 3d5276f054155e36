// This script tells the player when the app cannot run. It is built as ES2015, which old browsers
// can read.

const TOO_OLD =
  "This browser is too old for Sixfold, or has WebAssembly turned off (as Lockdown Mode does). " +
  "Sixfold needs Safari or iOS 16.5, Chrome 112, Firefox 115, or anything newer.";
const BROKEN = "Sixfold could not be loaded. Check your connection, then reload the page.";

function isRecentBrowser(): boolean {
  try {
    return (
      "Tag" in WebAssembly &&
      "TransformStream" in window &&
      "toSorted" in Array.prototype &&
      CSS.supports("color", "color-mix(in srgb, red, red)") &&
      // Safari gained both in 16.5. Chrome 112 has only the first, and Firefox 115 the second.
      (CSS.supports("selector(&)") || CSS.supports("selector(:user-valid)"))
    );
  } catch {
    return false;
  }
}

function showInstead(app: HTMLElement, words: string): void {
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.style.cssText = "max-width:30em;margin:3em auto;padding:1em;font:1.1em/1.5 sans-serif";
  message.textContent = words;
  app.style.display = "none";
  document.body.appendChild(message);
}

function watchForFailedLoad(app: HTMLElement): void {
  let failed = false;
  // Only the capturing phase hears of a script that did not arrive.
  window.addEventListener("error", () => (failed = true), true);
  window.addEventListener("load", () => {
    if (!failed || app.firstChild) return;
    showInstead(app, BROKEN);
    // A build that draws nothing cannot offer its successor either.
    navigator.serviceWorker?.controller?.postMessage({ type: "take-update" });
  });
}

const app = document.getElementById("app");
if (app) {
  if (isRecentBrowser()) watchForFailedLoad(app);
  else showInstead(app, TOO_OLD);
}
