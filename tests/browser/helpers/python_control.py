"""These scripts delay, crash or question the app's own Python."""

# With this, the real runtime gets its compiled interpreter only when the test says so.
HOLD_PYTHON = """{
  const released = new Promise((resolve) => (window.releasePython = resolve));
  const {compile} = WebAssembly;
  WebAssembly.compile = (bytes) => released.then(() => compile(bytes));
}"""

CRASH = """
import os
from polyscript import xworker
xworker.sync.handle = lambda *_: os.abort()
"""

EDITION = "import sixfold; getattr(sixfold, 'EDITION', 1)"
