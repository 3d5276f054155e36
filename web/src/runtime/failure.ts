// This module defines how starting Python fails: with a reason, and never by hanging.

/** A `Failure` is an error whose message is meant for the player. */
export class Failure extends Error {}

/**
 * Run `work`, and reject if it does not call `alive` for so many seconds. This counts ticks instead
 * of reading the clock, because a phone freezes a page in a pocket.
 */
export function watchdog<T>(
  seconds: number,
  reason: string,
  work: (alive: () => void) => Promise<T>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    let silent = 0;
    const timer = setInterval(() => {
      if (document.hidden || ++silent < seconds) return;
      clearInterval(timer);
      reject(new Failure(reason));
    }, 1000);
    work(() => (silent = 0))
      .then(resolve, reject)
      .finally(() => clearInterval(timer));
  });
}

export const NO_SCRIPTS = "Sixfold could not finish loading. Check your connection.";

const NO_MEMORY = "This device has too little memory free. Closing other tabs or apps may help.";

const CRASHED = "Sixfold's rules could not start in this browser.";

/**
 * Return the reason for a failed start in the player's words. An error from the worker reaches the
 * page as text alone, so only that text can tell its kind.
 */
export function explainFailedStart(error: unknown): string {
  if (error instanceof Failure) return error.message;
  const detail = String(error instanceof Error ? error.message : error).trim();
  if (/out of memory|MemoryError|allocat/i.test(detail)) return NO_MEMORY;
  if (/dynamically imported module|Importing a module script/.test(detail)) return NO_SCRIPTS;
  // A Python traceback's last error is its cause, which is what a bug report needs.
  const cause = detail.match(/^\w*Error\b.*/gm)?.pop() ?? detail;
  return `${CRASHED} (${cause.slice(0, 200)})`;
}
