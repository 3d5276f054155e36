// The one line to Python. Commands go in order; when none waits, the screen is brought up to date.
import { batch, effect, signal } from "@preact/signals";
import { carry, lineAsTold, stirred, takeLine } from "../live/peers";
import type { Ask, Command, Reply } from "../protocol";
import { callPython, pythonStarted } from "../runtime/python";
import { pageAddress } from "../runtime/site";
import {
  checkPersistence,
  claimTab,
  copyHasNews,
  erasable,
  openStores,
  store,
  tab,
  takeStored,
} from "../storage";
import { follow } from "./actions";
import { eraseDrafts } from "./drafts/drafts";
import { withLongValueOnce } from "./long-value";
import { notify, say, tell } from "./messages";
import { closeDialogs, go, seat } from "./navigation/location";
import { drawnAt, type Setting, sameSetting, show, shown, type View, view } from "./view";

export interface Sending {
  command: Command;
  /** Names a field that is saved as it is typed. Its newest text replaces any that still waits. */
  field?: string;
  /** Runs as the reply is painted, or with null if the command was not carried out. */
  done(reply: Reply | null): void;
}

interface Job extends Sending {
  setting: Setting;
  revision: number | null;
}

/** How often Python is prompted while it waits to hear from another device. */
const TICK_MS = 3000;

/** Whether Python has answered yet. */
export const live = signal(false);
/** Whether a command is waiting for Python to start. */
export const waiting = signal(false);

const marks = document.documentElement.dataset;
const queue: Job[] = [];
const whenIdle: (() => void)[] = [];
let drawn: View | undefined;
let phase: "closed" | "idle" | "working" | "broken" = "closed";
let unanswered = 0;
/** The command that has gone on to a table's host. No other is sent until its outcome is back. */
let held: { job: Job; release(): void } | undefined;
let ticking: ReturnType<typeof setTimeout> | undefined;
let tickDue = false;
/** Settles once the writes of every request so far have been stored. */
let lastAsk: Promise<unknown> = Promise.resolve();
/** Whether Python is reading a copy that answered late, which may be ahead of the screen. */
let catchingUp = false;

type Loading = ReturnType<typeof takeStored>;

export async function startExchange(): Promise<void> {
  await busyWith(async () => {
    checkPersistence();
    await claimTab();
    await openStores(pythonStarted());
    const first = takeStored();
    // A tap made while Python starts goes with the first ask, which saves it a round trip.
    await work(() => pythonStarted().then(() => exchange(queue.shift(), first)));
  });
  effect(() => {
    const [now, heard, late] = [view.value, stirred.value, copyHasNews.value];
    if (now !== drawn || heard || late) wake();
  });
}

export function send(sending: Sending): void {
  const early = !live.peek();
  const last = queue.at(-1);
  if (sending.field && sending.field === last?.field) {
    Object.assign(last, sending);
  } else if (phase === "broken" || (early && last && !sending.field)) {
    if (phase !== "broken") askForPatience();
    sending.done(null);
  } else {
    const revision = (early || catchingUp) && !last ? drawnAt.peek() : null;
    queue.push({ ...sending, setting: view.peek().setting, revision });
    waiting.value = early;
    wake();
  }
}

export function askForPatience(): void {
  say("One moment: Sixfold is still starting.");
}

/** Resolves once the screen shows the outcome of everything done so far. */
export function settled(): Promise<void> {
  return new Promise((resolve) => {
    whenIdle.push(resolve);
    wake();
  });
}

/** Asks Python without touching the screen. */
export function ask(parts: Setting & Partial<Ask>, loading?: Loading): Promise<Reply> {
  const asking = busyWith(async () => {
    const blank = { pages: [], command: null, revision: null, line: lineAsTold() };
    const whole: Ask = {
      ...blank,
      long_value: null,
      stored: loading?.stored ?? null,
      now: Date.now(),
      zone: -new Date().getTimezoneOffset(),
      site: pageAddress,
      erasable: erasable.peek(),
      ...parts,
    };
    const reply: Reply = JSON.parse(await callPython(JSON.stringify(withLongValueOnce(whole))));
    loading?.loaded(reply.loaded);
    await store(reply.writes);
    reply.erased.forEach(eraseDrafts);
    // A tab that no longer saves must not tell another device that something is done.
    if (tab.peek() === "playing") carry(reply);
    notify(reply.notices);
    return reply;
  });
  lastAsk = asking.catch(() => {});
  return asking;
}

function wake(): void {
  if (phase !== "idle") return;
  // A microtask later, so that all that one tap changes goes in one ask.
  void busyWith(() => work(() => Promise.resolve()));
}

async function work(first: () => Promise<void>): Promise<void> {
  phase = "working";
  try {
    await first();
    for (;;) {
      if (queue.length && !held) await exchange(queue.shift());
      else if (copyHasNews.peek() && !held) await takeUpTheCopy();
      else if (view.peek() !== drawn || stirred.peek() || tickDue) await exchange();
      else break;
    }
    phase = "idle";
    if (!held) for (const resolve of whenIdle.splice(0)) resolve();
  } catch (error) {
    // The runtime holds the reason, and its banner must not be under a dialog.
    console.error(error);
    phase = "broken";
    waiting.value = false;
    closeDialogs();
    letGo()?.done(null);
    abandon(queue.splice(0));
  }
}

async function takeUpTheCopy(): Promise<void> {
  catchingUp = true;
  let awaited: unknown;
  while (awaited !== lastAsk) {
    awaited = lastAsk;
    await awaited;
  }
  await exchange(undefined, takeStored());
  catchingUp = false;
}

async function exchange(sent?: Job, loading?: Loading): Promise<void> {
  const asked = view.peek();
  const setting = sent?.setting ?? asked.setting;
  const pages = sameSetting(setting, asked.setting) ? asked.pages : [];
  const { command = null, revision = null } = sent ?? {};
  const line = takeLine(tickDue);
  tickDue = false;
  const reply = await ask({ ...setting, pages, command, revision, line }, loading).catch(
    (error) => {
      sent?.done(null);
      throw error;
    },
  );
  if (sent && reply.awaiting) hold(sent);
  const job = held ? (reply.answered ? letGo() : undefined) : sent;
  tickWhile(reply.unsettled);
  const now = view.peek();
  const fits = job || sent ? pages.length > 0 && sameSetting(setting, now.setting) : asked === now;
  drawn = fits ? asked : undefined;
  batch(() => {
    marks.live = "";
    live.value = true;
    waiting.value = false;
    if (fits) show(asked, reply);
    // The device may have been turned round since this was asked.
    const overheard = setting.seat !== seat.peek() && seat.peek() !== "gm";
    if (!overheard) tell(reply, job !== undefined);
    if (job) job.done(reply.refusal ? null : reply);
    else follow(reply);
    // What else was typed on the stored screen was typed over the same stale save.
    if (reply.refusal && revision !== null) abandon(queue.splice(0));
    const gone = setting.campaign && !reply.frame && shown.peek()?.view === view.peek();
    if (gone) go("start", "");
  });
}

function hold(job: Job): void {
  void busyWith(() => new Promise<void>((release) => (held = { job, release })));
}

function letGo(): Job | undefined {
  const job = held?.job;
  held?.release();
  held = undefined;
  return job;
}

/** A timer that is running is left to run, or a busy table would put it off for ever. */
function tickWhile(unsettled: boolean): void {
  if (!unsettled) {
    clearTimeout(ticking);
    ticking = undefined;
    return;
  }
  ticking ??= setTimeout(() => {
    ticking = undefined;
    tickDue = true;
    wake();
  }, TICK_MS);
}

function abandon(jobs: Job[]): void {
  for (const job of jobs) job.done(null);
}

async function busyWith<T>(task: () => Promise<T>): Promise<T> {
  unanswered++;
  marks.busy = "";
  try {
    return await task();
  } finally {
    if (--unanswered === 0) delete marks.busy;
  }
}
