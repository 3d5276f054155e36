// These functions put counts and sizes of pictures into words.

export const countPictures = (count: number) => `${count} ${count === 1 ? "picture" : "pictures"}`;

export function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)}\u00a0kB` : `${(bytes / 1e6).toFixed(1)}\u00a0MB`;
}
