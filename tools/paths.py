"""This module says where things are in a checkout."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RULES = ROOT / "rules"
TOOLS = ROOT / "tools"
WEB = ROOT / "web"
NODE_MODULES = WEB / "node_modules"
REQUIREMENTS = ROOT / "requirements"
DIST = ROOT / "dist"
CACHE = Path(os.environ.get("SIXFOLD_CACHE") or ROOT / ".cache").resolve()
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
