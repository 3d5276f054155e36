// These types describe what the page, Python's workers and the service worker send to each other.

export interface SiteFile {
  /** This is relative to the site's folder. */
  url: string;
  size: number;
  sha256: string;
}

/** tools/runtime.py writes this list. */
export interface RuntimeFiles {
  pyscript: SiteFile[];
  entry: SiteFile;
  wasm: SiteFile;
  stdlib: SiteFile;
  micropip: SiteFile;
  wheels: SiteFile[];
  /** These wheels are fetched only once Python is up. */
  late: SiteFile[];
}

export interface Wheel {
  name: string;
  bytes: ArrayBuffer;
}

/** This names the kind of code through which Python calls its C functions. */
export type Trampoline = "wasm" | "js";

export interface Interpreter {
  wasm: WebAssembly.Module;
  trampoline: Trampoline;
}

export interface SnapshotLaunch {
  from: "snapshot";
  interpreter: Interpreter;
  snapshot: ArrayBuffer;
}

export interface InstallLaunch {
  from: "install";
  interpreter: Interpreter;
  stdlib: ArrayBuffer;
}

export type Launch = SnapshotLaunch | InstallLaunch;

export interface SnapshotJob extends InstallLaunch {
  wheels: Wheel[];
}

export type OfflineRequest = { type: "check" } | { type: "mend" } | { type: "take-update" };

export interface OfflineState {
  /** This is true if every file that play needs, of the build in use, is cached. */
  whole: boolean;
  /** This names the newest build, once those files of it are cached. */
  newest: string | null;
}
