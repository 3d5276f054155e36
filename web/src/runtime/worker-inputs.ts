// This module gathers what a Python worker needs, for a start from the snapshot or from the wheels.

import { type Downloaded, download, type Progress } from "./download";
import { files } from "./site";
import type { StoredSnapshot } from "./snapshot";
import { trampoline } from "./webkit-workaround";
import type {
  InstallLaunch,
  Interpreter,
  SiteFile,
  SnapshotLaunch,
  Wheel,
} from "./worker-messages";

/** An `Install` holds the parts of a start from the wheels, in the order in which they arrive. */
export interface Install {
  wasm: Promise<ArrayBuffer>;
  launch: Promise<InstallLaunch>;
  micropip: Promise<Wheel>;
  wheels: Promise<Wheel[]>;
}

export async function fromSnapshot(kept: StoredSnapshot): Promise<SnapshotLaunch> {
  const [interpreter, snapshot] = await Promise.all([
    compile(kept.wasm.arrayBuffer()),
    kept.snapshot.arrayBuffer(),
  ]);
  return { from: "snapshot", interpreter, snapshot };
}

export async function fromWheels(progress: Progress): Promise<Install> {
  const stages = [
    [files.stdlib, files.wasm],
    [files.micropip, ...files.wheels],
  ];
  const read = await download(stages, progress);
  const wasm = read(files.wasm);
  const launch = Promise.all([compile(wasm), read(files.stdlib)]).then(
    ([interpreter, stdlib]) => ({ from: "install", interpreter, stdlib }) as const,
  );
  const micropip = wheelFrom(read, files.micropip);
  const wheels = wheelsFrom(read, files.wheels);
  // Only the first failure is reported, so the others must not count as unhandled.
  void Promise.allSettled([launch, micropip, wheels]);
  return { wasm, launch, micropip, wheels };
}

/** Fetch the wheels that a first roll does not need. */
export async function lateWheels(): Promise<Wheel[]> {
  return wheelsFrom(await download([files.late], () => {}), files.late);
}

async function compile(wasm: Promise<ArrayBuffer>): Promise<Interpreter> {
  return { wasm: await WebAssembly.compile(await wasm), trampoline };
}

function wheelsFrom(read: Downloaded, wanted: SiteFile[]): Promise<Wheel[]> {
  return Promise.all(wanted.map((file) => wheelFrom(read, file)));
}

async function wheelFrom(read: Downloaded, file: SiteFile): Promise<Wheel> {
  const name = file.url.replace(/^.*\/|\.xz$/g, "");
  return { name, bytes: await read(file) };
}
