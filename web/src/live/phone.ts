// This is a player's end of a live table. It answers the GM's code, and comes back on a spare
// connection when one is lost.

import { signal } from "@preact/signals";
import { addNotices } from "../state/messages";
import { likelyCause } from "./advice";
import { pairingCertificate } from "./connection";
import { PairingLog } from "./connection-log";
import { cannotPlay, LONGEST_ABSENCE_MS } from "./connectivity";
import {
  CONNECTIONS_IN_A_CODE,
  type PairingCode,
  readCode,
  readConnections,
  writeCode,
} from "./pairing-code";
import { type ChannelHandlers, type ControlMessage, PeerChannel } from "./peer-channel";
import { PhoneSpares } from "./phone-spares";

/** The GM may yet scan an answer that this screen has moved on from. */
const ANSWERS_KEPT = 3 * CONNECTIONS_IN_A_CODE;
const CHECK_MS = 1000;
/** After calling for this long with its page in view, a phone asks for a scan. It still calls. */
const RETURN_PATIENCE_MS = 20_000;

/** This is the code on the screen, and what to say if nothing comes of it. */
export const answerCode = signal<{ code: string; cause: string } | null>(null);
/** This counts the connections made. */
export const connectionCount = signal(0);

let active: PeerChannel | undefined;
let answers: { channel: PeerChannel; offer: PairingCode }[] = [];
/** Only the newest call of `answer` may put its code on the screen. */
let newestReading = 0;
let spares: PhoneSpares | undefined;
let absenceTimer: ReturnType<typeof setInterval> | undefined;

/** Read the GM's code, call on each of its connections, and put the answer on the screen. */
export async function answer(text: string): Promise<void> {
  const offers = readConnections(text, "offer");
  const reading = ++newestReading;
  const certificate = await pairingCertificate();
  if (reading !== newestReading) return;
  const log = new PairingLog("phone");
  const attempts = offers.map((offer) => ({
    channel: newChannel(offer.id, log, certificate),
    offer,
  }));
  answers.push(...attempts);
  for (const { channel } of answers.splice(0, answers.length - ANSWERS_KEPT)) channel.close();
  const ours = await Promise.all(
    attempts.map(async ({ channel, offer }) => {
      await channel.prepare(offer);
      return channel.call();
    }),
  );
  const [theirFirst, ourFirst] = [offers[0], ours[0]];
  if (reading !== newestReading || !theirFirst || !ourFirst) return;
  answerCode.value = {
    code: writeCode(...ours),
    cause: likelyCause(theirFirst.addresses, ourFirst.addresses),
  };
}

export function stopAnswering(): void {
  newestReading++;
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

function newChannel(id: number, log: PairingLog, certificate?: RTCCertificate): PeerChannel {
  const handlers: ChannelHandlers = {
    onOpen: adopt,
    onControlMessage,
    onLost(lost) {
      if (lost === active) comeBack();
    },
    onEnd(ended, why) {
      if (why) addNotices([why]);
      if (ended === active) leave();
    },
  };
  return new PeerChannel(id, log, handlers, certificate);
}

/** Make a connection that has just opened the one in use. */
function adopt(opened: PeerChannel): void {
  const paired = answers.find((attempt) => attempt.channel === opened);
  if (paired) {
    // A table that this phone was at until now must not go on waiting for it.
    if (active?.alive) active.hangUp();
    leave();
    spares = new PhoneSpares(paired.offer, (id) => newChannel(id, opened.log));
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
  let waited = 0;
  const check = () => {
    if (!document.hidden) waited += CHECK_MS;
    if (waited > RETURN_PATIENCE_MS) active?.markOverdue();
    if (!spares?.anyLeft || Date.now() > deadline) leave();
  };
  absenceTimer = setInterval(check, CHECK_MS);
  spares?.startCalling();
  check();
}

// A host that is told says at once that this phone must scan, and closes its spares.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) active?.hangUp();
});
cannotPlay.subscribe((cannot) => {
  if (cannot) leave();
});
