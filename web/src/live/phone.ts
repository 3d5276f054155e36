// A player's end: answering the GM's code, and coming back on a spare connection.
import { signal } from "@preact/signals";
import { addNotices } from "../state/messages";
import { deleteShellValue, loadShellValue, saveShellValue } from "../storage";
import { LONGEST_ABSENCE_MS, likelyCause, onNetworkChange, unfit } from "./connectivity";
import { type Code, isName, readCode, writeCode } from "./pairing-code";
import { type Note, Wire } from "./peer-channel";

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

/** The code on the screen, and what to say if nothing comes of it. */
export const answered = signal<{ code: string; cause: string } | null>(null);
/** Counts the connections made. */
export const arrivals = signal(0);

let wire: Wire | undefined;
let answers: { wire: Wire; offer: Code }[] = [];
let preparing: Wire[] = [];
let spares: Wire[] = [];
let calling: Wire[] = [];
/** The host's addresses as its camera let it give them. */
let hosts: string[] = [];
let stopCalling = () => {};

export function isSeated(): boolean {
  return wire?.alive ?? false;
}

/** The offer that was stored for coming back with one scan. */
export function reserve(): string {
  const kept = loadShellValue<Reserve>(RESERVE);
  return kept && !isSeated() && Date.now() - kept.at < LONGEST_ABSENCE_MS ? kept.code : "";
}

export async function answer(text: string): Promise<void> {
  const offer = readCode(text, "offer");
  const attempt = { wire: newWire(offer.id), offer };
  answers.push(attempt);
  if (answers.length > ANSWERS_KEPT) answers.shift()?.wire.close();
  await attempt.wire.prepare(offer);
  const ours = await attempt.wire.call();
  if (attempt !== answers.at(-1)) return;
  answered.value = { code: writeCode(ours), cause: likelyCause(offer, ours) };
}

export function stopAnswering(): void {
  for (const attempt of answers.splice(0)) attempt.wire.close();
  answered.value = null;
}

/** Gives up the table, and every way back to it but pairing. */
export function leave(): void {
  stopCalling();
  for (const each of [wire, ...preparing, ...spares, ...calling]) each?.close();
  [wire, preparing, spares, calling] = [undefined, [], [], []];
  deleteShellValue(RESERVE);
}

function newWire(id: number): Wire {
  return new Wire(id, "phone", {
    opened: adopt,
    noted,
    lost(lost) {
      if (lost !== wire) return;
      keepReserve(loadShellValue<Reserve>(RESERVE)?.code);
      callBack();
    },
    ended(ended, why) {
      if (why) addNotices([why]);
      if (ended === wire) leave();
    },
  });
}

function adopt(opened: Wire): void {
  const paired = answers.find((attempt) => attempt.wire === opened);
  if (paired) {
    // A table that this phone was at until now must not go on waiting for it.
    if (wire?.alive) wire.hangUp();
    leave();
    hosts = paired.offer.addresses.map(({ host }) => host).filter((host) => !isName(host));
    answers = answers.filter((attempt) => attempt !== paired);
  }
  stopAnswering();
  stopCalling();
  for (const each of [wire, ...preparing, ...calling]) if (each !== opened) each?.close();
  [wire, preparing, calling] = [opened, [], []];
  opened.note({ type: "here", spares: spares.map(({ id }) => id) });
  opened.introduce();
  arrivals.value++;
}

function noted(from: Wire, note: Note): void {
  if (note.type === "reserve") keepReserve(writeCode(withHosts(readCode(note.code, "offer"))));
  if (note.type === "ready") {
    spares.push(...preparing.filter(({ id }) => id === note.id));
    preparing = preparing.filter(({ id }) => id !== note.id);
  }
  if (note.type === "spare" && preparing.length + spares.length < MOST_SPARES) {
    const offer = withHosts(readCode(note.code, "offer"));
    const spare = newWire(offer.id);
    preparing.push(spare);
    spare
      .prepare(offer)
      .then((code) => from.note({ type: "answer", code: writeCode(code) }), console.error);
  }
}

/** With its camera closed, the host may give only names. Its ports are good at its old addresses. */
function withHosts(offer: Code): Code {
  const hidden = offer.addresses.filter(({ host }) => isName(host));
  const guessed = hidden.flatMap(({ port }) => hosts.map((host) => ({ host, port })));
  return { ...offer, addresses: [...offer.addresses, ...guessed] };
}

function keepReserve(code?: string): void {
  if (code) saveShellValue(RESERVE, { code, at: Date.now() } satisfies Reserve);
}

function callBack(): void {
  const since = Date.now();
  let [last, changed] = [since, false];
  const consider = () => {
    if (Date.now() - since > LONGEST_ABSENCE_MS) return leave();
    const wait = changed && calling.length ? LEAST_WAIT_MS : WAITS_MS[calling.length];
    if (document.hidden || wait === undefined || Date.now() - last < wait) return;
    // A hotspot's own phone may count as offline, so being so only saves the last few.
    const spare = navigator.onLine || spares.length > WAITS_MS.length ? spares.shift() : undefined;
    if (!spare) return;
    [last, changed] = [Date.now(), false];
    calling.push(spare);
    spare.call().catch(() => {}); // No network: the next spare waits for one.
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
  () => isSeated() && keepReserve(loadShellValue<Reserve>(RESERVE)?.code),
);
unfit.subscribe((is) => {
  if (!is) return;
  // The reserve stays, for the tab that plays on or for the reload.
  stopCalling();
  for (const each of [wire, ...preparing, ...spares, ...calling]) each?.close();
});
