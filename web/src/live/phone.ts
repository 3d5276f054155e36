// This is a player's end of a live table. It answers the GM's code, and comes back on a spare
// connection when one is lost.

import { signal } from "@preact/signals";
import { addNotices } from "../state/messages";
import { deleteShellValue, loadShellValue, saveShellValue } from "../storage";
import { cannotPlay, LONGEST_ABSENCE_MS, likelyCause, onNetworkChange } from "./connectivity";
import { isMdnsName, type PairingCode, readCode, writeCode } from "./pairing-code";
import { type ControlMessage, PeerChannel } from "./peer-channel";

/** The GM may yet scan an answer that this screen has moved on from. */
const ANSWERS_KEPT = 3;
const MOST_SPARES = 16;
/**
 * A spare that has been called stays on the network of that moment, and they are few. So the first
 * are called after these waits, and the rest only when the network may have changed.
 */
const WAITS_MS = [0, 10_000, 30_000];
const LEAST_WAIT_MS = 10_000;
const RESERVE = "table-reserve";

interface Reserve {
  code: string;
  at: number;
}

/** This is the code on the screen, and what to say if nothing comes of it. */
export const answerCode = signal<{ code: string; cause: string } | null>(null);
/** This counts the connections made. */
export const connectionCount = signal(0);

let active: PeerChannel | undefined;
let answers: { channel: PeerChannel; offer: PairingCode }[] = [];
let preparing: PeerChannel[] = [];
let spares: PeerChannel[] = [];
let calling: PeerChannel[] = [];
/** These are the addresses that the host gave while its camera was open. */
let hostAddresses: string[] = [];
let stopCalling = () => {};

export function isConnected(): boolean {
  return active?.alive ?? false;
}

/** Return the offer that was stored for coming back with one scan, or "". */
export function storedOffer(): string {
  const kept = loadShellValue<Reserve>(RESERVE);
  return kept && !isConnected() && Date.now() - kept.at < LONGEST_ABSENCE_MS ? kept.code : "";
}

/** Read the GM's code, start calling, and put the answer on the screen. */
export async function answer(text: string): Promise<void> {
  const offer = readCode(text, "offer");
  const attempt = { channel: newChannel(offer.id), offer };
  answers.push(attempt);
  if (answers.length > ANSWERS_KEPT) answers.shift()?.channel.close();
  await attempt.channel.prepare(offer);
  const ours = await attempt.channel.call();
  if (attempt !== answers.at(-1)) return;
  answerCode.value = { code: writeCode(ours), cause: likelyCause(offer, ours) };
}

export function stopAnswering(): void {
  for (const attempt of answers.splice(0)) attempt.channel.close();
  answerCode.value = null;
}

/** Give up the table, and every way back to it but pairing. */
export function leave(): void {
  closeAll();
  active = undefined;
  preparing = [];
  spares = [];
  calling = [];
  deleteShellValue(RESERVE);
}

function closeAll(): void {
  stopCalling();
  for (const each of [active, ...preparing, ...spares, ...calling]) each?.close();
}

function newChannel(id: number): PeerChannel {
  return new PeerChannel(id, "phone", {
    onOpen: adopt,
    onControlMessage,
    onLost(lost) {
      if (lost !== active) return;
      storeReserve(loadShellValue<Reserve>(RESERVE)?.code);
      reconnect();
    },
    onEnd(ended, why) {
      if (why) addNotices([why]);
      if (ended === active) leave();
    },
  });
}

/** Make a connection that has just opened the one in use. */
function adopt(opened: PeerChannel): void {
  const paired = answers.find((attempt) => attempt.channel === opened);
  if (paired) {
    // A table that this phone was at until now must not go on waiting for it.
    if (active?.alive) active.hangUp();
    leave();
    hostAddresses = paired.offer.addresses
      .map(({ host }) => host)
      .filter((host) => !isMdnsName(host));
    answers = answers.filter((attempt) => attempt !== paired);
  }
  stopAnswering();
  stopCalling();
  for (const each of [active, ...preparing, ...calling]) if (each !== opened) each?.close();
  active = opened;
  preparing = [];
  calling = [];
  opened.sendControl({ type: "here", spares: spares.map(({ id }) => id) });
  opened.introduce();
  connectionCount.value++;
}

function onControlMessage(from: PeerChannel, message: ControlMessage): void {
  if (message.type === "reserve")
    storeReserve(writeCode(withHosts(readCode(message.code, "offer"))));
  if (message.type === "ready") {
    spares.push(...preparing.filter(({ id }) => id === message.id));
    preparing = preparing.filter(({ id }) => id !== message.id);
  }
  if (message.type === "spare" && preparing.length + spares.length < MOST_SPARES) {
    const offer = withHosts(readCode(message.code, "offer"));
    const spare = newChannel(offer.id);
    preparing.push(spare);
    spare
      .prepare(offer)
      .then((code) => from.sendControl({ type: "answer", code: writeCode(code) }), console.error);
  }
}

/**
 * Add the host's known addresses to an offer. With its camera closed, the host may give only mDNS
 * names, but its ports are good at its old addresses.
 */
function withHosts(offer: PairingCode): PairingCode {
  const hidden = offer.addresses.filter(({ host }) => isMdnsName(host));
  const guessed = hidden.flatMap(({ port }) => hostAddresses.map((host) => ({ host, port })));
  return { ...offer, addresses: [...offer.addresses, ...guessed] };
}

function storeReserve(code?: string): void {
  if (code) saveShellValue(RESERVE, { code, at: Date.now() } satisfies Reserve);
}

/** Call the host on one spare after another, until one opens or too much time has passed. */
function reconnect(): void {
  const since = Date.now();
  let last = since;
  let changed = false;
  const consider = () => {
    if (Date.now() - since > LONGEST_ABSENCE_MS) return leave();
    const wait = changed && calling.length ? LEAST_WAIT_MS : WAITS_MS[calling.length];
    if (document.hidden || wait === undefined || Date.now() - last < wait) return;
    // A hotspot's own phone may count as offline, so that only holds back the last few spares.
    const spare = navigator.onLine || spares.length > WAITS_MS.length ? spares.shift() : undefined;
    if (!spare) return;
    last = Date.now();
    changed = false;
    calling.push(spare);
    spare.call().catch(() => {}); // With no network, the next spare waits for one.
  };
  const timer = setInterval(consider, 1000);
  const stopWatching = onNetworkChange(() => {
    changed = true;
    consider();
  });
  stopCalling = () => {
    clearInterval(timer);
    stopWatching();
  };
  consider();
}

// The stored offer is good for as long after the phone was last there as the host waits.
addEventListener(
  "pagehide",
  () => isConnected() && storeReserve(loadShellValue<Reserve>(RESERVE)?.code),
);
cannotPlay.subscribe((cannot) => {
  // The reserve stays, for the tab that plays on or for the reload.
  if (cannot) closeAll();
});
