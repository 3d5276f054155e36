// This module starts a PyScript worker that runs workers/main.py on the Pyodide of
// workers/loader.ts.

import { absolute, files, workers } from "./site";
import type { Launch } from "./worker-messages";

/** workers/main.py exposes these functions. */
export interface WorkerApi {
  /** Install wheels with micropip. `names` holds their file names, with spaces between. */
  install(names: string, ...wheels: Uint8Array[]): Promise<void>;
  start(): Promise<void>;
  add(...wheels: Uint8Array[]): Promise<void>;
  /** Return the reply. Before the last try, return "" if the request needs a late wheel. */
  handle(command: string, lastTry: boolean): Promise<string>;
}

interface PyScript {
  PyWorker(url: string, options: object): Promise<{ sync: WorkerApi }>;
  hooks: {
    main: { onWorker: Set<(interpreter: unknown, worker: Worker) => void> };
    worker: { onBeforeRunAsync: Set<unknown> };
  };
}

export interface PythonWorker {
  ready: Promise<WorkerApi>;
  stop(): void;
}

const PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal";

export async function loadPyScript(): Promise<PyScript> {
  // The site does not hold the plugins, and each of PyScript's two interpreters asks for them.
  const config = JSON.stringify({ plugins: PLUGINS.split(" ").map((name) => `!${name}`) });
  for (const tag of ["py-config", "mpy-config"]) {
    document.head.appendChild(document.createElement(tag)).textContent = config;
  }
  // The chunks are fetched together, since each would otherwise wait for the one that names it.
  const [entry, [pyscript]] = await Promise.all([
    fetch(absolute(files.entry.url)),
    withoutItsDatabase(() => Promise.all(files.pyscript.map(({ url }) => import(absolute(url))))),
  ]);
  // PyScript fetches this file too, but would wait for ever if it were missing.
  if (!entry.ok) throw new Error(`${entry.url}: ${entry.status}`);
  await entry.text();
  // PyScript sends this hook to the worker as text and evaluates it there, which the content
  // security policy forbids. It serves only pyscript.fs.
  (pyscript as PyScript).hooks.worker.onBeforeRunAsync.clear();
  // PyScript is not ready to make a worker before this moment.
  await customElements.whenDefined("py-script");
  return pyscript;
}

/**
 * Run `load`, leaving PyScript's request for a database unanswered. It opens one for pyscript.fs,
 * which nothing here uses, and leaves a refusal uncaught. Any other request is passed on.
 */
async function withoutItsDatabase<T>(load: () => Promise<T>): Promise<T> {
  const real = Object.getOwnPropertyDescriptor(self, "indexedDB") ?? {};
  const open = (name: string, version?: number) =>
    name.includes("@pyscript") ? {} : (real.get?.call(self) ?? real.value).open(name, version);
  Object.defineProperty(self, "indexedDB", { value: { open }, configurable: true });
  try {
    return await load();
  } finally {
    Object.defineProperty(self, "indexedDB", real);
  }
}

/** Start a worker at once. It waits for `launch` only when it has nothing else to do. */
export function startWorker(pyscript: PyScript, launch: Promise<Launch>): PythonWorker {
  let worker: Worker | undefined;

  const ready = new Promise<WorkerApi>((resolve, reject) => {
    const { onWorker } = pyscript.hooks.main;
    onWorker.clear();
    onWorker.add((_, made) => {
      worker = made;
      made.addEventListener("error", (event) => reject(new Error(event.message)));
      made.addEventListener("message", ({ data }) => {
        if (data !== "parts") return;
        launch
          .then((parts) =>
            made.postMessage(parts, parts.from === "snapshot" ? [parts.snapshot] : []),
          )
          .catch(reject);
      });
    });
    const options = {
      version: absolute(workers.loader),
      config: { sync_main_only: true, packages_cache: "never" },
    };
    pyscript
      .PyWorker(absolute(files.entry.url), options)
      // `sync` answers to any name, `then` included.
      .then(({ sync: { install, start, add, handle } }) => resolve({ install, start, add, handle }))
      .catch(reject);
  });

  return { ready, stop: () => worker?.terminate() };
}
