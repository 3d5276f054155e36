// This module queues commands for Python and paints the replies. Commands go in order, and when
// none waits, the screen is brought up to date.

import { batch, effect, signal } from "@preact/signals";
import { peersHaveNews, takePeerReport } from "../live/peers";
import type { Command, Reply } from "../protocol";
import { pythonStarted } from "../runtime/python";
import { checkPersistence, claimTab, copyHasNews, openStores, takeStored } from "../storage";
import { showMessages, showToast } from "./messages";
import { closeDialogs, frame, goToScreen, seat } from "./navigation/location";
import type { StoredToLoad } from "./request";
import { afterEveryRequest, askPython, busyWith } from "./request";
import {
  drawnRevision,
  lastShown,
  sameSettings,
  showReply,
  type View,
  type ViewSettings,
  view,
} from "./view";

export interface CommandRequest {
  command: Command;
  /** This names a field that is saved as it is typed. Its newest text replaces any that waits. */
  field?: string;
  /** This runs as the reply is painted, or with null if the command was not carried out. */
  done(reply: Reply | null): void;
}

interface Job extends CommandRequest {
  settings: ViewSettings;
  revision: number | null;
}

/** Python is prompted this often while it waits to hear from another device. */
const TICK_MS = 3000;

/** This is true once Python has answered its first request. */
export const pythonHasAnswered = signal(false);
/** This is true while a command waits for Python to start. */
export const commandAwaitsStart = signal(false);

const marks = document.documentElement.dataset;
const queue: Job[] = [];
const whenIdle: (() => void)[] = [];
let drawnView: View | undefined;
let phase: "closed" | "idle" | "working" | "broken" = "closed";

/** This command has gone on to a table's host. No other is sent until its outcome is back. */
let sentToHost: { job: Job; release(): void } | undefined;
/** This is true from when a command leaves the queue until its outcome is back. */
let commandIsOut = false;
/** This was the step to undo once the last command had been carried out. */
let stepAfterLastCommand = "";
let tickTimer: ReturnType<typeof setTimeout> | undefined;
let tickDue = false;

/** This is true while Python reads a safety copy that answered late, and may be newer. */
let catchingUp = false;
let onUnpromptedReply: (reply: Reply) => void;

/**
 * Load the saves into Python, and from then on keep the screen up to date.
 * `onReply` is given each painted reply that answers no command.
 */
export async function startExchange(onReply: (reply: Reply) => void): Promise<void> {
  onUnpromptedReply = onReply;
  await busyWith(async () => {
    checkPersistence();
    await claimTab();
    await openStores(pythonStarted());
    const first = takeStored();
    // A tap made while Python starts goes with the first request, which saves a round trip.
    await drainQueue(() => pythonStarted().then(() => exchange(queue.shift(), first)));
  });
  effect(() => {
    // Every signal is read each time, so that the effect follows all three.
    const reasons = [view.value !== drawnView, peersHaveNews.value, copyHasNews.value];
    if (reasons.includes(true)) wake();
  });
}

/** Queue a command. Until Python has started, only one tap may wait. */
export function sendCommand(request: CommandRequest): void {
  const starting = !pythonHasAnswered.peek();
  const last = queue.at(-1);
  if (request.field && request.field === last?.field) {
    Object.assign(last, request);
  } else if (phase === "broken") {
    request.done(null);
  } else if (starting && last && !request.field) {
    sayStillStarting();
    request.done(null);
  } else {
    // The screen may be older than the save, and Python then refuses a tap that was made on it.
    const mayBeStale = (starting || catchingUp) && !last;
    const revision = mayBeStale ? drawnRevision.peek() : null;
    // Undo means the step that is on screen, unless the player's own taps are still on their way.
    const step = last || commandIsOut ? "" : (frame.peek()?.undo_step ?? "");
    const command = namingStep(request.command, step);
    queue.push({ ...request, command, settings: view.peek().settings, revision });
    commandAwaitsStart.value = starting;
    wake();
  }
}

/** Return the command, naming this step if it is an Undo that names none. */
function namingStep(command: Command, step: string): Command {
  return command.type === "Undo" && !command.step ? { ...command, step } : command;
}

export function sayStillStarting(): void {
  showToast("One moment: Sixfold is still starting.");
}

/** Resolve once the screen shows the outcome of everything done so far. */
export function whenSettled(): Promise<void> {
  return new Promise((resolve) => {
    whenIdle.push(resolve);
    wake();
  });
}

function wake(): void {
  if (phase !== "idle") return;
  // The work begins a microtask later, so that all that one tap changes goes in one request.
  void busyWith(() => drainQueue(() => Promise.resolve()));
}

/** Run `first`, and then exchange with Python until nothing is left to send or draw. */
async function drainQueue(first: () => Promise<void>): Promise<void> {
  phase = "working";
  try {
    await first();
    for (;;) {
      if (queue.length && !sentToHost) await exchange(queue.shift());
      else if (copyHasNews.peek() && !sentToHost) await loadLateCopy();
      else if (view.peek() !== drawnView || peersHaveNews.peek() || tickDue) await exchange();
      else break;
    }
    phase = "idle";
    if (!sentToHost) for (const resolve of whenIdle.splice(0)) resolve();
  } catch (error) {
    // The runtime holds the reason, and its banner must not be under a dialog.
    console.error(error);
    phase = "broken";
    commandAwaitsStart.value = false;
    closeDialogs();
    stopAwaitingHost()?.done(null);
    abandon(queue.splice(0));
  }
}

/** Give Python the safety copy that answered late. */
async function loadLateCopy(): Promise<void> {
  catchingUp = true;
  await afterEveryRequest(() => exchange(undefined, takeStored()));
  catchingUp = false;
}

/** Send one request, with a command or without, and paint its reply. */
async function exchange(sent?: Job, loading?: StoredToLoad): Promise<void> {
  const asked = view.peek();
  const settings = sent?.settings ?? asked.settings;
  const pages = sameSettings(settings, asked.settings) ? asked.pages : [];
  const command = sent ? namingStep(sent.command, stepAfterLastCommand) : null;
  const revision = sent?.revision ?? null;
  if (sent) commandIsOut = true;
  const peer_report = takePeerReport(tickDue);
  tickDue = false;
  const reply = await askPython(
    { ...settings, pages, command, revision, peer_report },
    loading,
  ).catch((error) => {
    sent?.done(null);
    throw error;
  });
  if (sent && reply.awaiting) awaitHost(sent);
  let job = sent;
  if (sentToHost) job = reply.answered ? stopAwaitingHost() : undefined;
  if (job) {
    commandIsOut = false;
    // An Undo that was tapped from another seat cannot mean this seat's step.
    const isSameSeat = queue[0]?.settings.seat === settings.seat;
    stepAfterLastCommand = isSameSeat ? (reply.frame?.undo_step ?? "") : "";
  }
  tickWhile(reply.needs_tick);
  // A command's result is painted even if more has been typed since, and a mere redraw is not.
  let fits = asked === view.peek();
  if (job || sent) fits = pages.length > 0 && sameSettings(settings, view.peek().settings);
  drawnView = fits ? asked : undefined;
  batch(() => {
    marks.live = "";
    pythonHasAnswered.value = true;
    commandAwaitsStart.value = false;
    if (fits) showReply(asked, reply);
    // The device may have been turned round since this was asked.
    const isForOtherSeat = settings.seat !== seat.peek() && seat.peek() !== "gm";
    if (!isForOtherSeat) showMessages(reply, job !== undefined);
    if (job) job.done(reply.refusal ? null : reply);
    else onUnpromptedReply(reply);
    // The commands that wait behind a stale one were typed over the same stale save.
    if (reply.refusal && revision !== null) abandon(queue.splice(0));
    if (settings.campaign && !reply.frame) leaveMissingCampaign();
  });
}

/** Go to the start screen, unless the player has already moved on from what was just drawn. */
function leaveMissingCampaign(): void {
  if (lastShown.peek()?.view === view.peek()) goToScreen("start", "");
}

function awaitHost(job: Job): void {
  void busyWith(() => new Promise<void>((release) => (sentToHost = { job, release })));
}

function stopAwaitingHost(): Job | undefined {
  const job = sentToHost?.job;
  sentToHost?.release();
  sentToHost = undefined;
  return job;
}

/**
 * Keep a tick scheduled while it is needed. A running timer is left to run, or a busy table would
 * put it off for ever.
 */
function tickWhile(needed: boolean): void {
  if (!needed) {
    clearTimeout(tickTimer);
    tickTimer = undefined;
    return;
  }
  tickTimer ??= setTimeout(() => {
    tickTimer = undefined;
    tickDue = true;
    wake();
  }, TICK_MS);
}

function abandon(jobs: Job[]): void {
  for (const job of jobs) job.done(null);
}
