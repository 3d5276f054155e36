// This module keeps PyScript from opening IndexedDB for its package cache, which it does even when
// told never to use one. That costs a trip to the disk, and fails the start where storage is
// blocked.

function succeeding(result?: unknown): object {
  const request: { onsuccess?(event: object): void } = {};
  queueMicrotask(() => request.onsuccess?.({ target: { result } }));
  return request;
}

/** Give this worker an IndexedDB that is always empty. */
export function doWithoutDatabase(): void {
  const store = { getAllKeys: () => succeeding([]), clear: () => succeeding() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(self, "indexedDB", { value: { open: () => succeeding(database) } });
}
