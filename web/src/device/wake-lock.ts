// This module keeps the screen from going to sleep.

import { useEffect } from "preact/hooks";

/** The lock is dropped whenever the page is hidden, and iOS grants it only during a tap. */
const RETRY_EVENTS = ["visibilitychange", "click"];

/** This counts the locks that are held, and says whether the last request was refused. */
export const wakeLock = { held: 0, refused: false };

/** Keep the screen on while the component is shown. */
export function useWakeLock(): void {
  useEffect(keepAwake, []);
}

/** Keep the screen on, where the browser allows it. Return a function that stops this. */
export function keepAwake(): () => void {
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  const granted = (lock: WakeLockSentinel) => {
    wakeLock.held++;
    wakeLock.refused = false;
    lock.onrelease = () => {
      wakeLock.held--;
      held = undefined;
    };
    return lock;
  };
  const refused = () => {
    wakeLock.refused = true;
    held = undefined;
    return undefined;
  };
  const hold = () => {
    if (held || document.hidden) return;
    held = navigator.wakeLock?.request().then(granted, refused);
  };
  hold();
  for (const event of RETRY_EVENTS) document.addEventListener(event, hold);
  return () => {
    for (const event of RETRY_EVENTS) document.removeEventListener(event, hold);
    void held?.then((lock) => lock?.release());
  };
}
