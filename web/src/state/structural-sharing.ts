// This module lets a new reply share its unchanged parts with the last one.

type Tree = Record<string, unknown>;

/**
 * Return `fresh`, with each part that equals one of `old` replaced by that. An unchanged card or
 * entry so keeps its identity, and is not drawn again.
 */
export function reuseUnchanged<T>(old: unknown, fresh: T): T {
  if (!isTree(old) || !isTree(fresh)) return fresh;
  const oldById = Array.isArray(old) ? new Map(old.map((item) => [idOf(item), item])) : undefined;
  const keys = Object.keys(fresh);
  let same = keys.length === Object.keys(old).length;
  for (const key of keys) {
    const id = oldById && idOf(fresh[key]);
    const part = reuseUnchanged(id === undefined ? old[key] : oldById?.get(id), fresh[key]);
    (fresh as Tree)[key] = part;
    same &&= part === old[key];
  }
  return same && Array.isArray(old) === Array.isArray(fresh) ? (old as T) : fresh;
}

function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null;
}

/** Return an item's id, if it has one. Entries and cards move up and down their lists. */
function idOf(item: unknown): unknown {
  return isTree(item) ? item.id : undefined;
}
