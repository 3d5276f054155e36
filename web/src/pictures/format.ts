export const counted = (count: number) => `${count} ${count === 1 ? "picture" : "pictures"}`;

export function weight(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)}\u00a0kB` : `${(bytes / 1e6).toFixed(1)}\u00a0MB`;
}
