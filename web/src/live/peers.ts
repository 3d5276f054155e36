// This module keeps what Python is told of a live table's connections. The rest of this folder is
// loaded only for a table.

import { signal } from "@preact/signals";
import type { Message, PeerReport, PicturePermit, Reply } from "../protocol";

interface Peer {
  /** The device came back on this connection by itself, with no scan. */
  readonly isSpare: boolean;
  send(text: string): void;
  allow(permit: PicturePermit): void;
  /** End the connection for good. The device does not come back by itself. */
  hangUp(): void;
}

/** This matches a table's link, which is also the first of the two pairing codes. */
export const TABLE_LINK = /#t\d/;

/** In `hang_up`, this stands for every device, even those that are asleep or out of reach. */
const EVERY_PEER = "*";

/** This is the campaign that this device hosts, or "". */
export const hostedCampaign = signal("");
/** This is true while the device hosts, is connected to a host, or is on its way back to one. */
export const isAtATable = signal(false);
/** This counts the times that Python has ended the hosted table. */
export const tablesEnded = signal(0);
/** This is true while Python has yet to hear of something. */
export const peersHaveNews = signal(false);
/** This is the link by which the app was opened, until the page that joins has taken it. */
export const tableLink = signal("");

/** This has the last connection of each device that may come back, so that it can be hung up on. */
const known = new Map<string, Peer>();
const alive = new Set<string>();
/** These are lost, and their devices are expected back with no scan. */
const returning = new Set<string>();
let unread: Message[] = [];
let lastReport: PeerReport | null = null;
let count = 0;

export function setHosting(campaign: string): void {
  if (campaign === hostedCampaign.peek()) return;
  hostedCampaign.value = campaign;
  noteChange();
}

/** Add a connection, and return the id by which Python knows it. */
export function addPeer(peer: Peer): string {
  const id = `peer-${++count}`;
  known.set(id, peer);
  alive.add(id);
  noteChange();
  return id;
}

/** Record that a connection is lost. Its device may yet come back. */
export function markPeerLost(id: string): void {
  if (!alive.delete(id)) return;
  returning.add(id);
  noteChange();
}

/** Record that a lost connection's device has plainly not come back, though it still may. */
export function markPeerOverdue(id: string): void {
  if (returning.delete(id)) noteChange();
}

export function forgetPeer(id: string): void {
  markPeerLost(id);
  markPeerOverdue(id);
  known.delete(id);
}

function noteChange(): void {
  peersHaveNews.value = true;
  isAtATable.value = hostedCampaign.peek() !== "" || alive.size + returning.size > 0;
}

export function queueMessage(peer: string, text: string): void {
  unread.push({ peer, text });
  peersHaveNews.value = true;
}

export function unreadFrom(peer: string): Message[] {
  return unread.filter((message) => message.peer === peer);
}

/** Return the peers and their unread messages, for the next request. */
export function takePeerReport(tick: boolean): PeerReport | null {
  // A peer's last words are heard while it is still there. The next request says that it has gone.
  const peers = [...new Set([...unread.map(({ peer }) => peer), ...alive])];
  let campaign = hostedCampaign.peek();
  if (!campaign && unread.length) campaign = lastReport?.hosting ?? "";
  const on_spares = peers.filter((peer) => known.get(peer)?.isSpare);
  lastReport =
    campaign || peers.length || returning.size
      ? {
          hosting: campaign,
          peers,
          on_spares,
          returning: [...returning],
          received: [],
          tick: false,
        }
      : null;
  const report = lastReport && { ...lastReport, received: unread, tick };
  unread = [];
  peersHaveNews.value = peers.length > alive.size;
  return report;
}

/** Return the peers as Python last knew them, for a request whose reply is not shown. */
export function lastPeerReport(): PeerReport | null {
  return lastReport;
}

/** Send the messages of a reply to the peers, and hang up on those that it names. */
export function deliverToPeers({ outgoing, picture_permits, hang_up }: Reply): void {
  for (const each of picture_permits) if (alive.has(each.peer)) known.get(each.peer)?.allow(each);
  for (const { peer, text } of outgoing) if (alive.has(peer)) known.get(peer)?.send(text);
  const parting = hang_up.includes(EVERY_PEER) ? [...known.keys()] : hang_up;
  for (const peer of parting) known.get(peer)?.hangUp();
  unread = unread.filter(({ peer }) => !parting.includes(peer));
  if (hang_up.includes(EVERY_PEER)) tablesEnded.value++;
}
