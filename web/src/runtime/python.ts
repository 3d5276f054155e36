// This module is Python as the shell sees it: a state to show, and one function to call.

import { type ReadonlySignal, signal } from "@preact/signals";
import { downloadEnded, dropDamaged, type Progress } from "./download";
import { explainFailedStart, Failure, NO_SCRIPTS, watchdog } from "./failure";
import { loadPyScript, startWorker, type WorkerApi } from "./pyscript";
import { dropSnapshots, findSnapshot, makeSnapshot } from "./snapshot";
import { fromSnapshot, fromWheels, type Install, lateWheels } from "./worker-inputs";
import type { Launch, Wheel } from "./worker-messages";

export type Runtime =
  | { phase: "loading"; loaded: number; total: number }
  | { phase: "starting" }
  | { phase: "ready"; from: "snapshot" | "install" }
  | { phase: "failed"; reason: string }
  | { phase: "died"; reason: string };

interface Python extends WorkerApi {
  stop(): void;
}

const START_SECONDS = { snapshot: 30, install: 120 };
const ANSWER_SECONDS = 45;
/** The first taps get the processor before the snapshot does. */
const SNAPSHOT_DELAY_MS = 1500;

const TOO_SLOW = "Sixfold is taking too long to start. Closing other tabs or apps may help.";

const SILENT = "Sixfold stopped answering. Your last action was not taken.";
const DIED = "Sixfold stopped unexpectedly. Your last action was not taken.";

const state = signal<Runtime>({ phase: "starting" });
export const runtime: ReadonlySignal<Runtime> = state;

/** The tests and the benchmark read these marks on <html>. */
const marks = document.documentElement.dataset;
let python: Promise<Python> | undefined;
let late: Promise<Wheel[] | undefined> | undefined;
let lastCall: Promise<unknown> = Promise.resolve();

export function startPython(): void {
  started().catch(() => {});
}

/** Resolve once Python is up, or reject if the start fails. */
export async function pythonStarted(): Promise<void> {
  await started();
}

/** Send a request once Python is up. Calls are answered in order, and reject instead of hanging. */
export function callPython(json: string): Promise<string> {
  const reply = lastCall.then(() => call(json));
  lastCall = reply.catch(() => {});
  return reply;
}

async function call(json: string): Promise<string> {
  const running = await started();
  const now = state.peek();
  if (now.phase === "died") throw new Failure(now.reason);
  try {
    const answer = (lastTry: boolean) =>
      watchdog(ANSWER_SECONDS, SILENT, () => running.handle(json, lastTry));
    const reply = await answer(false);
    if (reply) return reply;
    await addLateWheels(running);
    return await answer(true);
  } catch (error) {
    // App.handle never raises, so the interpreter itself is gone.
    console.error(error);
    running.stop();
    const reason = error instanceof Failure ? error.message : DIED;
    state.value = { phase: "died", reason };
    throw new Failure(reason);
  }
}

function started(): Promise<Python> {
  python ??= start()
    .catch(async (error) => {
      console.error(error);
      await dropDamaged().catch(() => {});
      const reason = explainFailedStart(error);
      state.value = { phase: "failed", reason };
      throw new Failure(reason);
    })
    .finally(() => void Promise.resolve(late).then(() => (downloadEnded.value = true)));
  return python;
}

/** Start Python from the snapshot if there is a sound one, and otherwise from the wheels. */
async function start(): Promise<Python> {
  const pyscript = loadPyScript().catch((cause) => {
    throw new Failure(NO_SCRIPTS, { cause });
  });
  pyscript.catch(() => {});

  const snapshot = await findSnapshot();
  if (snapshot) {
    try {
      const restored = await runWorker(pyscript, fromSnapshot(snapshot));
      marks.snapshot = "ready";
      return restored;
    } catch (error) {
      console.warn("The snapshot did not start; installing instead.", error);
      await dropSnapshots().catch(() => {});
    }
  }
  const install = await fromWheels(showProgress);
  const installed = await runWorker(pyscript, install.launch, install);
  void addLateWheels(installed);
  setTimeout(() => keepSnapshot(install, installed), SNAPSHOT_DELAY_MS);
  return installed;
}

/** Add the late wheels once. If they do not arrive, give undefined, and try again next time. */
function addLateWheels({ add }: Python): Promise<Wheel[] | undefined> {
  late ??= lateWheels()
    .then(async (wheels) => {
      await add(...wheels.map(bytesOf));
      return wheels;
    })
    .catch((error) => {
      console.warn("The late wheels did not arrive.", error);
      late = undefined;
      return undefined;
    });
  return late;
}

async function runWorker(
  pyscript: ReturnType<typeof loadPyScript>,
  launch: Promise<Launch>,
  install?: Install,
): Promise<Python> {
  const starting = pyscript.then((loaded) => startWorker(loaded, launch));
  const stop = () => void starting.then((worker) => worker.stop()).catch(() => {});
  const ready = starting.then(async (worker) => {
    const api = await worker.ready;
    if (install) await installWheels(api, install);
    await api.start();
    return api;
  });
  ready.catch(() => {});
  try {
    // A download has a watchdog of its own.
    const [{ from }] = await Promise.all([launch, install?.wheels]);
    state.value = { phase: "starting" };
    const api = await watchdog(START_SECONDS[from], TOO_SLOW, () => ready);
    marks.runtime = from;
    state.value = { phase: "ready", from };
    return { ...api, stop };
  } catch (error) {
    stop();
    throw error;
  }
}

async function installWheels({ add, install }: WorkerApi, parts: Install): Promise<void> {
  await add(bytesOf(await parts.micropip));
  const wheels = await parts.wheels;
  await install(wheels.map(({ name }) => name).join(" "), ...wheels.map(bytesOf));
}

const bytesOf = ({ bytes }: Wheel) => new Uint8Array(bytes);

const showProgress: Progress = (loaded, total) => {
  const now = state.peek();
  // The other files of a failed download go on arriving.
  if (now.phase === "starting" || now.phase === "loading") {
    state.value = { phase: "loading", loaded, total };
    marks.downloaded = `${Math.floor((100 * loaded) / total)}%`;
  }
};

async function keepSnapshot(install: Install, running: Python): Promise<void> {
  try {
    const rest = await addLateWheels(running);
    if (!rest) throw new Error("It would lack the late wheels");
    const wheels = [...(await install.wheels), ...rest];
    await makeSnapshot({ ...(await install.launch), wheels }, await install.wasm);
    marks.snapshot = "ready";
  } catch (error) {
    console.warn("No snapshot was kept; the next start installs again.", error);
    marks.snapshot = "none";
  }
}
