// This module keeps the screen from going to sleep.

import { useEffect } from "preact/hooks";

/** The lock is dropped whenever the page is hidden, and iOS grants it only during a tap. */
const RETRY_EVENTS = ["visibilitychange", "click"];

/** Keep the screen on while the component is shown. */
export function useWakeLock(): void {
  useEffect(keepAwake, []);
}

/** Keep the screen on, where the browser allows it. Return a function that stops this. */
export function keepAwake(): () => void {
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  const lost = () => {
    held = undefined;
    return undefined;
  };
  const hold = () => {
    if (held || document.hidden) return;
    held = navigator.wakeLock?.request().then((lock) => {
      lock.onrelease = lost;
      return lock;
    }, lost);
  };
  hold();
  for (const event of RETRY_EVENTS) document.addEventListener(event, hold);
  return () => {
    for (const event of RETRY_EVENTS) document.removeEventListener(event, hold);
    void held?.then((lock) => lock?.release());
  };
}
