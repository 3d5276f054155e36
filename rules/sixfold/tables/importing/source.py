"""A source is the text of one file or paste, as each format is offered it."""

import re
from dataclasses import dataclass
from functools import cached_property

_JSON_START = re.compile(r'\s*+(?://.*+\s*+)?(?:\{\s*+["}]|\[\s*+(?:[{"]|\]\s*+$))')


@dataclass
class Source:
    """A `Source` has decoded text, and its file's ending in lower case, which is "" for a paste."""

    text: str
    suffix: str = ""

    @cached_property
    def lines(self) -> list[str]:
        """Return the lines. Every format gets the same list, so none may change it."""
        return self.text.split("\n")

    @cached_property
    def unquoted_lines(self) -> list[str]:
        """Return the lines without the quotes around them, or [] unless quotes hold whole lines."""
        from sixfold.tables.importing.quoted_lines import unquoted  # Only a reader needs it.

        return unquoted(self.lines, spreadsheet=self.is_spreadsheet)

    @property
    def is_json(self) -> bool:
        return self.suffix == ".json" or bool(_JSON_START.match(self.text))

    @property
    def is_spreadsheet(self) -> bool:
        return self.suffix in (".csv", ".tsv")
