// PyScript imports this in its worker as if it were pyodide.mjs.
import type { PyodideAPI } from "pyodide";
import type { Launch, Restore } from "../src/runtime/worker-messages";
import { startInterpreter } from "./interpreter";
import { doWithoutDatabase } from "./no-database";
import { readSnapshot } from "./snapshot-format";

const IMPORTS_PACKAGE = "\nimport pyscript as _pyscript\n";

export const version = "sixfold";

doWithoutDatabase();

// Begun on import, so that it overlaps with PyScript's own preparations.
const started = partsFromThePage().then(async (launch) => {
  const pyodide = await (launch.from === "snapshot"
    ? restore(launch)
    : startInterpreter(launch.interpreter, launch.stdlib, {}));
  shortenScripts(pyodide);
  // For the developer tools' console, the tests and the benchmark.
  Object.assign(self, { pyodide });
  return pyodide;
});
started.catch(() => {});

export function loadPyodide(): Promise<PyodideAPI> {
  return started;
}

/**
 * PyScript's first script writes out and imports its `pyscript` package, which is slow and cannot
 * be in the snapshot. main.py needs only the worker's `sync`, which it has without that.
 * Its second is main.py, which a snapshot holds compiled.
 */
function shortenScripts(pyodide: PyodideAPI): void {
  const { runPython } = pyodide;
  const runIfCompiled = pyodide.globals.get("run_if_compiled");
  pyodide.runPython = (code, options) =>
    code.includes(IMPORTS_PACKAGE) || runIfCompiled?.(code) ? undefined : runPython(code, options);
}

function partsFromThePage(): Promise<Launch> {
  return new Promise((resolve, reject) => {
    // Directly: a MessageChannel may cross processes, and a compiled module cannot.
    addEventListener("message", ({ data }) => resolve(data), { once: true });
    addEventListener("messageerror", () => reject(new Error("Python did not reach its worker")));
    postMessage("parts");
  });
}

async function restore({ interpreter, snapshot }: Restore): Promise<PyodideAPI> {
  const { header, memory, files } = readSnapshot(snapshot);
  const pyodide = await startInterpreter(interpreter, undefined, { _loadSnapshot: header }, memory);
  write(pyodide, files);
  // Pyodide keeps its options for good. Transferring the buffer to nobody frees its 30 MB.
  structuredClone(snapshot, { transfer: [snapshot] });
  return pyodide;
}

function write({ FS, PATH }: PyodideAPI, files: Map<string, Uint8Array>): void {
  for (const folder of new Set(Array.from(files.keys(), PATH.dirname))) FS.mkdirTree(folder);
  for (const [path, bytes] of files) FS.writeFile(path, bytes);
}
