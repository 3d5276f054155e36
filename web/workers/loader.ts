// PyScript imports this in its worker as if it were pyodide.mjs.

import type { PyodideAPI } from "pyodide";
import type { Launch, SnapshotLaunch } from "../src/runtime/worker-messages";
import { startInterpreter } from "./interpreter";
import { doWithoutDatabase } from "./no-database";
import { readSnapshot } from "./snapshot-format";

const IMPORTS_PACKAGE = "\nimport pyscript as _pyscript\n";

export const version = "sixfold";

doWithoutDatabase();

// Python starts on import, so that this overlaps with PyScript's own preparations.
const started = requestLaunch().then(async (launch) => {
  const pyodide = await (launch.from === "snapshot"
    ? restore(launch)
    : startInterpreter(launch.interpreter, launch.stdlib, {}));
  shortenScripts(pyodide);
  // The developer tools' console, the tests and the benchmark reach Python through this.
  Object.assign(self, { pyodide });
  return pyodide;
});
started.catch(() => {});

export function loadPyodide(): Promise<PyodideAPI> {
  return started;
}

/**
 * Skip PyScript's first script, and run its second, main.py, from the snapshot's compiled copy. The
 * first writes out and imports the `pyscript` package, which is slow and cannot be in the snapshot.
 * main.py needs only the worker's `sync`, which it has without that.
 */
function shortenScripts(pyodide: PyodideAPI): void {
  const { runPython } = pyodide;
  const runIfCompiled = pyodide.globals.get("run_if_compiled");
  pyodide.runPython = (code, options) =>
    code.includes(IMPORTS_PACKAGE) || runIfCompiled?.(code) ? undefined : runPython(code, options);
}

function requestLaunch(): Promise<Launch> {
  return new Promise((resolve, reject) => {
    // A MessageChannel will not do: it may cross processes, and a compiled module cannot.
    addEventListener("message", ({ data }) => resolve(data), { once: true });
    addEventListener("messageerror", () => reject(new Error("Python did not reach its worker")));
    postMessage("parts");
  });
}

async function restore({ interpreter, snapshot }: SnapshotLaunch): Promise<PyodideAPI> {
  const { header, memory, files } = readSnapshot(snapshot);
  const pyodide = await startInterpreter(interpreter, undefined, { _loadSnapshot: header }, memory);
  writeFiles(pyodide, files);
  // Pyodide keeps its options for good. Transferring the buffer to nobody frees its 30 MB.
  structuredClone(snapshot, { transfer: [snapshot] });
  return pyodide;
}

function writeFiles({ FS, PATH }: PyodideAPI, files: Map<string, Uint8Array>): void {
  for (const folder of new Set(Array.from(files.keys(), PATH.dirname))) FS.mkdirTree(folder);
  for (const [path, bytes] of files) FS.writeFile(path, bytes);
}
