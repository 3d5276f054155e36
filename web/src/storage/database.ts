// This module opens IndexedDB databases.

import { createStore, type UseStore } from "idb-keyval";

/**
 * Return a store that reconnects and tries again after a failure. iOS drops a connection in the
 * background without saying so, and only a new one works.
 */
export function openDatabase(name: string, store: string): UseStore {
  let connection = createStore(name, store);
  return (mode, work) =>
    connection(mode, work).catch(() => {
      connection = createStore(name, store);
      return connection(mode, work);
    });
}
