// This module keeps the connections that the host has on offer, and the code that shows them.
//
// A connection takes one phone, and friends all scan at once. So a code holds several connections, a
// phone answers every one, and the host picks one that is still free.

import { signal } from "@preact/signals";
import { pairingCertificate } from "./connection";
import {
  CONNECTIONS_IN_A_CODE,
  newId,
  type PairingCode,
  PairingError,
  writeCode,
} from "./pairing-code";
import type { PeerChannel } from "./peer-channel";

export interface Offer {
  channel: PeerChannel;
  code: PairingCode;
  pair(answer: PairingCode): Promise<void>;
}

type MakeOffer = (certificate: RTCCertificate) => Promise<Offer>;

/** A code stays good after the screen has moved on to a newer one. */
const MOST_FREE = 3 * CONNECTIONS_IN_A_CODE;

const TAKEN = "Too many phones read that code. Ask the player to scan the one that is here now.";
const STALE = "That answers a code that is no longer on offer. Ask the player to scan this one.";

/** This is the code on the screen. */
export const offeredCode = signal("");

/** No phone has taken these. The oldest is first. */
let free: Offer[] = [];
let onScreen: Offer[] = [];
const offersByCode = new Map<number, Offer[]>();
/** This has the ICE password of each answer that was taken, since a camera may read one twice. */
const answered = new Set<string>();
/** Only the newest call of `showCode` may finish. */
let newestCall = 0;

/** Put a code on the screen, with new connections in place of those that are taken or closed. */
export async function showCode(makeOffer: MakeOffer): Promise<void> {
  const call = ++newestCall;
  offeredCode.value = "";
  const certificate = await pairingCertificate();
  const kept = onScreen.filter(isFree);
  const making = Array.from({ length: CONNECTIONS_IN_A_CODE - kept.length }, () =>
    makeOffer(certificate),
  );
  const results = await Promise.allSettled(making);
  const made = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  if (call !== newestCall || made.length < making.length) {
    for (const { channel } of made) channel.close();
    if (call === newestCall) await Promise.all(making); // This throws the first failure.
    return;
  }
  free.push(...made);
  for (const { channel } of free.splice(0, free.length - MOST_FREE)) channel.close();
  onScreen = [...kept, ...made];
  const id = newId();
  offersByCode.set(id, onScreen);
  offeredCode.value = writeCode(...onScreen.map(({ code }) => ({ ...code, id })));
}

/** Take the code off the screen. Its answers are still good, and the next has only new connections. */
export function hideCode(): void {
  newestCall++;
  onScreen = [];
  offeredCode.value = "";
}

/** Tell whether the screen shows a code with a connection that is taken or closed. */
export function isCodeWorn(): boolean {
  return offeredCode.peek() !== "" && !onScreen.every(isFree);
}

export function closeOffers(): void {
  hideCode();
  for (const { channel } of free.splice(0)) channel.close();
  offersByCode.clear();
  answered.clear();
}

/** Pair a phone by one of its answers, unless that has been done. */
export async function takeOffer(answers: PairingCode[]): Promise<void> {
  if (answers.some(({ password }) => answered.has(password))) return;
  const offers = offersByCode.get(answers[0]?.id ?? -1) ?? [];
  // The newest is in the fewest codes, so taking it leaves the most to those who scanned earlier.
  const offer = offers.filter(isFree).at(-1);
  const answer = offer && answers[offers.indexOf(offer)];
  if (!offer || !answer) {
    throw new PairingError(offers.some(({ channel }) => !channel.isClosed) ? TAKEN : STALE);
  }
  answered.add(answer.password);
  free = free.filter((other) => other !== offer);
  await offer.pair(answer);
}

function isFree(offer: Offer): boolean {
  return free.includes(offer) && !offer.channel.isClosed;
}
