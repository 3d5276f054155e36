// This short-lived worker warms up a fresh interpreter and sends back its snapshot.

import type { PyodideAPI } from "pyodide";
import type { SnapshotJob } from "../src/runtime/worker-messages";
import { SITE_PACKAGES, STDLIB, startInterpreter, unpackWheel } from "./interpreter";
import { withoutZeros, writeSnapshot } from "./snapshot-format";

/** tools/shell.py fills this with the text of main.py. */
declare const ENTRY: string;

// Compiling main.py at a launch would first have the browser compile much of Python's compiler.
const COMPILE_ENTRY = `
def run_if_compiled(source, known=entry.strip(), code=compile(entry, "main.py", "exec")):
    if found := source.strip() == known:
        exec(code, globals())
    return found
`;

// The first import is what every launch needs. The second would otherwise be 65 files to store.
const WARM_UP = `
import asyncio, gc, json, pathlib, random, sys
import markdown_it
from sixfold.app import warm_up
warm_up()
gc.collect()
gc.freeze()
json.dumps([vars(m).get("__file__") for m in sys.modules.values() if type(m) is type(sys)])
`;

const UNREAD = /\.dist-info\/|py\.typed$/;

addEventListener("message", ({ data }: MessageEvent<SnapshotJob>) => {
  makeSnapshot(data).then(postMessage, (error) => postMessage(String(error)));
});

async function makeSnapshot({ interpreter, stdlib, wheels }: SnapshotJob): Promise<Blob> {
  const pyodide = await startInterpreter(interpreter, stdlib, { _makeSnapshot: true });
  // Pyodide cannot take a snapshot with micropip loaded.
  for (const wheel of wheels) unpackWheel(pyodide, wheel);
  pyodide.globals.set("entry", ENTRY);
  pyodide.runPython(COMPILE_ENTRY);
  const imported: string[] = JSON.parse(pyodide.runPython(WARM_UP));
  const taken = (pyodide as unknown as { makeMemorySnapshot(): Uint8Array }).makeMemorySnapshot();
  // Its second word says where the memory begins.
  const header = taken.subarray(0, new Uint32Array(taken.buffer)[1]);
  const memory = withoutZeros(taken.subarray(header.length));
  const files = new Map([STDLIB, SITE_PACKAGES].flatMap((path) => filesIn(pyodide, path)));
  // Each file written back slows every launch, and imported modules are in the memory already.
  for (const path of imported) files.delete(path);
  for (const path of files.keys()) if (UNREAD.test(path)) files.delete(path);
  return new Blob([writeSnapshot({ header, memory, files })]);
}

function filesIn(pyodide: PyodideAPI, path: string): [string, Uint8Array][] {
  const { FS } = pyodide;
  if (!FS.isDir(FS.stat(path).mode)) return [[path, FS.readFile(path)]];
  const names: string[] = FS.readdir(path).filter((name: string) => !/^\.\.?$/.test(name));
  return names.flatMap((name) => filesIn(pyodide, `${path}/${name}`));
}
