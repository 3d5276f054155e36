"""This script serves a built site as `sixfold serve` does. It takes FOLDER, HOST and PORT."""

import sys
from pathlib import Path

from sixfold.cli.site import serve
from sixfold.errors import Refusal

if __name__ == "__main__":
    folder, host, port = sys.argv[1:]
    try:
        serve(Path(folder), host, int(port))
    except Refusal as refusal:
        sys.exit(str(refusal))
