type Tree = Record<string, unknown>;

/**
 * `fresh`, made of the parts of `old` that are equal. An unchanged card or entry so keeps its
 * identity, and is not drawn again.
 */
export function reuse<T>(old: unknown, fresh: T): T {
  if (!isTree(old) || !isTree(fresh)) return fresh;
  const earlier = Array.isArray(old) ? new Map(old.map((item) => [idOf(item), item])) : undefined;
  const keys = Object.keys(fresh);
  let same = keys.length === Object.keys(old).length;
  for (const key of keys) {
    const id = earlier && idOf(fresh[key]);
    const part = reuse(id === undefined ? old[key] : earlier?.get(id), fresh[key]);
    (fresh as Tree)[key] = part;
    same &&= part === old[key];
  }
  return same && Array.isArray(old) === Array.isArray(fresh) ? (old as T) : fresh;
}

function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null;
}

/** Entries and cards move up and down their lists. */
function idOf(item: unknown): unknown {
  return isTree(item) ? item.id : undefined;
}
