// This module asks the browser not to erase the saves by itself.

import { signal } from "@preact/signals";

/** This is true if the browser may erase the saves by itself, as far as it has said. */
export const erasable = signal(false);

export function checkPersistence(): void {
  void queryPersistence("persisted");
}

/** Ask for persistent storage, and say whether the browser has granted it. */
export function askToPersist(): Promise<boolean> {
  return queryPersistence("persist");
}

export async function queryPersistence(question: "persist" | "persisted"): Promise<boolean> {
  try {
    erasable.value = !(await navigator.storage[question]());
  } catch {
    erasable.value = true; // Plain http has no `navigator.storage`.
  }
  return !erasable.peek();
}
