"""This module runs the Node scripts in web/scripts/."""

import json
import subprocess

from tools.environment import find_program
from tools.paths import WEB


def run_script(name: str, job: object) -> str:
    """Send the script its job as JSON, and return what it prints."""
    command = [find_program("node"), str(WEB / "scripts" / name)]
    return subprocess.check_output(
        command, input=json.dumps(job, default=str), cwd=WEB, encoding="utf-8"
    )
