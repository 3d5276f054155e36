// What Python is told of a live table's connections. The rest of table/ is loaded only for a table.
import { signal } from "@preact/signals";
import type { Line, Message, Passage, Reply } from "../protocol";

interface Peer {
  send(text: string): void;
  allow(passage: Passage): void;
  /** For good: the device does not come back by itself. */
  hangUp(): void;
}

/** A table's link, which is also the first of the two pairing codes. */
export const TABLE_LINK = /#t\d/;

/** In `hang_up`: every device, those that are asleep or out of reach as well. */
const EVERY_PEER = "*";

/** The campaign that this device hosts. */
export const hosting = signal("");
/** Whether Python has yet to hear of something. */
export const stirred = signal(false);
/** The link by which the app was opened, until the page that joins has taken it. */
export const tableLink = signal("");

/** With the last connection of each device that may come back, so that it can be hung up on. */
const known = new Map<string, Peer>();
const alive = new Set<string>();
let heard: Message[] = [];
let told: Line | null = null;
let count = 0;

export function host(campaign: string): void {
  if (campaign === hosting.peek()) return;
  hosting.value = campaign;
  stirred.value = true;
}

/** Returns the connection's id. */
export function arrive(peer: Peer): string {
  const id = `peer-${++count}`;
  known.set(id, peer);
  alive.add(id);
  stirred.value = true;
  return id;
}

export function depart(id: string): void {
  if (alive.delete(id)) stirred.value = true;
}

export function forgetPeer(id: string): void {
  depart(id);
  known.delete(id);
}

export function hear(peer: string, text: string): void {
  heard.push({ peer, text });
  stirred.value = true;
}

export function unreadFrom(peer: string): Message[] {
  return heard.filter((message) => message.peer === peer);
}

/** The line for the next request, which takes along all that was heard. */
export function takeLine(tick: boolean): Line | null {
  // A peer's last words are heard while it is still there. The next request says that it has gone.
  const peers = [...new Set([...heard.map(({ peer }) => peer), ...alive])];
  const campaign = hosting.peek() || (heard.length && told?.hosting) || "";
  told = campaign || peers.length ? { hosting: campaign, peers, heard: [], tick: false } : null;
  const line = told && { ...told, heard, tick };
  heard = [];
  stirred.value = peers.length > alive.size;
  return line;
}

/** The line with no news, for a request whose reply is not shown. */
export function lineAsTold(): Line | null {
  return told;
}

export function carry({ said, passages, hang_up }: Reply): void {
  for (const each of passages) if (alive.has(each.peer)) known.get(each.peer)?.allow(each);
  for (const { peer, text } of said) if (alive.has(peer)) known.get(peer)?.send(text);
  const parting = hang_up.includes(EVERY_PEER) ? [...known.keys()] : hang_up;
  for (const peer of parting) known.get(peer)?.hangUp();
  heard = heard.filter(({ peer }) => !parting.includes(peer));
}
