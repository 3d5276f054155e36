// This is a player's end of a live table. It answers the GM's code, and comes back on a spare
// connection when one is lost.

import { signal } from "@preact/signals";
import { addNotices } from "../state/messages";
import { cannotPlay, LONGEST_ABSENCE_MS, likelyCause } from "./connectivity";
import { type PairingCode, readCode, writeCode } from "./pairing-code";
import { type ControlMessage, PeerChannel } from "./peer-channel";
import { PhoneSpares } from "./phone-spares";

/** The GM may yet scan an answer that this screen has moved on from. */
const ANSWERS_KEPT = 3;
const CHECK_MS = 1000;

/** This is the code on the screen, and what to say if nothing comes of it. */
export const answerCode = signal<{ code: string; cause: string } | null>(null);
/** This counts the connections made. */
export const connectionCount = signal(0);

let active: PeerChannel | undefined;
let answers: { channel: PeerChannel; offer: PairingCode }[] = [];
let spares: PhoneSpares | undefined;
let absenceTimer: ReturnType<typeof setInterval> | undefined;

export function isConnected(): boolean {
  return active?.alive ?? false;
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
  clearInterval(absenceTimer);
  active?.close();
  spares?.closeAll();
  active = undefined;
  spares = undefined;
}

function newChannel(id: number): PeerChannel {
  return new PeerChannel(id, "phone", {
    onOpen: adopt,
    onControlMessage,
    onLost(lost) {
      if (lost === active) comeBack();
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
    spares = new PhoneSpares(paired.offer, newChannel);
    answers = answers.filter((attempt) => attempt !== paired);
  }
  stopAnswering();
  clearInterval(absenceTimer);
  spares?.settleOn(opened);
  active?.close();
  active = opened;
  opened.sendControl({ type: "here", spares: spares?.readyIds ?? [] });
  opened.introduce();
  connectionCount.value++;
}

function onControlMessage(from: PeerChannel, message: ControlMessage): void {
  if (message.type === "spare") spares?.prepare(readCode(message.code, "offer"), from);
  if (message.type === "ready") spares?.confirm(message.spares);
}

/** Call the host on the spares, until one opens, none is left or too much time has passed. */
function comeBack(): void {
  const deadline = Date.now() + LONGEST_ABSENCE_MS;
  const check = () => {
    if (!spares?.anyLeft || Date.now() > deadline) leave();
  };
  absenceTimer = setInterval(check, CHECK_MS);
  spares?.startCalling();
  check();
}

cannotPlay.subscribe((cannot) => {
  if (cannot) leave();
});
