// This module starts Pyodide from parts that the page has already fetched and compiled.

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Interpreter, Wheel } from "../src/runtime/worker-messages";
import type { Memory } from "./snapshot-format";

/** tools/runtime.py writes this. The addresses are relative to the site's folder. */
declare const PYODIDE: { loader: string; emscripten: string; lock: object };

export const STDLIB = "/lib/python314.zip";
export const SITE_PACKAGES = "/lib/python3.14/site-packages";

interface Emscripten {
  HEAPU8: Uint8Array;
  growMemory(bytes: number): void;
}

const address = (url: string) => new URL(`../${url}`, import.meta.url).href;

// The scripts are requested at once, while the page is still busy with the other parts.
const scripts: Promise<
  [{ loadPyodide: typeof loadPyodide }, { default(settings: object): Promise<Emscripten> }]
> = Promise.all([import(address(PYODIDE.loader)), import(address(PYODIDE.emscripten))]);
scripts.catch(() => {});

/** Start Pyodide, either afresh with `stdlib` or from a snapshot's `memory`. */
export async function startInterpreter(
  { wasm, trampoline }: Interpreter,
  stdlib: BufferSource | undefined,
  options: { _makeSnapshot?: boolean; _loadSnapshot?: Uint8Array },
  memory?: Memory,
): Promise<PyodideAPI> {
  const [{ loadPyodide: load }, { default: create }] = await scripts;
  if (trampoline === "js") refuseWasmTrampoline();

  return new Promise((resolve, reject) => {
    // Pyodide takes addresses, not bytes. It asks for two files, and this worker for no others.
    self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      // Pyodide would only log this error, and then wait for ever.
      instance.catch(reject);
      return { module: wasm, instance: await instance };
    };
    const createPyodideModule = async (settings: object) => {
      const module = await create(settings);
      if (memory) restoreMemory(module, memory);
      return module;
    };
    const indexURL = new URL(".", address(PYODIDE.loader)).href;
    const config = { ...options, indexURL, lockFileContents: PYODIDE.lock, createPyodideModule };
    load(config as unknown as Parameters<typeof loadPyodide>[0]).then(resolve, reject);
  });
}

/** Write a snapshot's memory. Pyodide would, but only from one array with all the zeros in it. */
function restoreMemory(module: Emscripten, { size, pieces }: Memory): void {
  module.growMemory(size);
  for (const [at, bytes] of pieces) module.HEAPU8.set(bytes, at);
}

/**
 * Make Pyodide call C functions through JavaScript (see src/runtime/webkit-workaround.ts). It has
 * no option for this, but takes that path if its trampoline will not compile.
 */
function refuseWasmTrampoline(): void {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) {
        throw new WebAssembly.CompileError("This browser mishandles the trampoline");
      }
      return new Module(bytes);
    },
  });
}

export function unpackWheel(pyodide: PyodideAPI, wheel: Wheel): void {
  pyodide.unpackArchive(wheel.bytes, "zip", { extractDir: SITE_PACKAGES });
}
