// This module fits the app above the on-screen keyboard. iOS covers the page instead of resizing
// it.

/** A smaller change than this is the browser's own bars coming and going. */
const LEAST_KEYBOARD_PX = 140;

export function isTyping(): boolean {
  return document.activeElement?.matches("textarea, input:not([type=radio], [type=file])") ?? false;
}

export function watchKeyboard(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const root = document.documentElement;
  let full = { width: innerWidth, height: innerHeight };

  const fit = () => {
    const height = viewport.height * viewport.scale;
    const wasUp = "keyboard" in root.dataset;
    if (innerWidth !== full.width || !(wasUp || isTyping())) full = { width: innerWidth, height };
    const up = full.height - height > LEAST_KEYBOARD_PX;
    root.toggleAttribute("data-keyboard", up);
    root.style.setProperty("--visible-height", `${height}px`);
    root.style.setProperty("--visible-top", `${viewport.scale > 1 ? 0 : viewport.offsetTop}px`);
    if (up && !wasUp) document.activeElement?.scrollIntoView({ block: "nearest" });
  };
  viewport.addEventListener("resize", fit);
  viewport.addEventListener("scroll", fit);
}
