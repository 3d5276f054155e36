// This script runs tools/bytecode.py in Pyodide. The folders named on standard input go under /mnt.

import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const folders = await json(process.stdin);
// Column numbers in tracebacks are a fifth of a .pyc. A fixed seed keeps sets in one order.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" } });
for (const [name, root] of Object.entries(folders)) pyodide.mountNodeFS(`/mnt/${name}`, root);
pyodide.runPython(`
import sys
booted = sorted(sys.modules)
sys.dont_write_bytecode = True
sys.path.append("/mnt")

from pathlib import Path
from tools import bytecode
bytecode.main(Path("/mnt"), booted)
`);
