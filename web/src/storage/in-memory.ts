// This module keeps the saves in memory, so that a store emptied during play can be filled again.

/** This holds every key and value that the stores should have. */
export const savesInMemory = new Map<string, string>();
