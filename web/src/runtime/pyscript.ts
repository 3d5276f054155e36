// Starts a PyScript worker that runs workers/main.py on the Pyodide of workers/loader.ts.

import { absolute, files, workers } from "./site";
import type { Launch } from "./worker-messages";

/** The functions that workers/main.py exposes. */
export interface Exposed {
  /** `names` are the wheels' own, with spaces between. */
  install(names: string, ...wheels: Uint8Array[]): Promise<void>;
  start(): Promise<void>;
  add(...wheels: Uint8Array[]): Promise<void>;
  /** Gives "" if the command needs a late wheel and may be sent again, unless it is the last try. */
  handle(command: string, lastTry: boolean): Promise<string>;
}

interface PyScript {
  PyWorker(url: string, options: object): Promise<{ sync: Exposed }>;
  hooks: {
    main: { onWorker: Set<(interpreter: unknown, worker: Worker) => void> };
    worker: { onBeforeRunAsync: Set<unknown> };
  };
}

export interface PythonWorker {
  ready: Promise<Exposed>;
  stop(): void;
}

const PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal";

export async function loadPyScript(): Promise<PyScript> {
  // The site does not hold the plugins, and each of PyScript's two interpreters asks for them.
  const config = JSON.stringify({ plugins: PLUGINS.split(" ").map((name) => `!${name}`) });
  for (const tag of ["py-config", "mpy-config"]) {
    document.head.appendChild(document.createElement(tag)).textContent = config;
  }
  // All at once, since each chunk would otherwise wait for the one that names it.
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
 * As it loads, PyScript opens a database for pyscript.fs, and leaves a refusal uncaught. Nothing
 * here uses that database, so the request goes unanswered. Any other is passed on.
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

/** The worker starts at once, and waits for `launch` only when it has nothing else to do. */
export function startWorker(pyscript: PyScript, launch: Promise<Launch>): PythonWorker {
  let worker: Worker | undefined;

  const ready = new Promise<Exposed>((resolve, reject) => {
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
