"""This module writes a reply as the JSON that the shell reads."""

import json
from typing import Any

from sixfold.journal.entry import Beat


def as_json(value: object) -> str:
    """Return JSON in which each dataclass has all its fields, and its class's name as `type`."""
    return json.dumps(
        value,
        default=_for_the_shell,
        separators=(",", ":"),
        check_circular=False,
    )


def _for_the_shell(part: object) -> dict[str, Any]:
    fields = {"type": type(part).__name__, **vars(part)}
    if type(part) is Beat and part.changes:
        fields["changes"] = part.change_lines
    return fields
