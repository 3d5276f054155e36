import pytest

from sixfold.tables import read_tables
from sixfold.tables.writing import rows_as_text


@pytest.fixture
def reads():
    """Check a text against "dice: row / row" for each table, and a phrase for each warning."""

    def check(text, name, expected, warnings=()):
        tables = read_tables(text, name)
        found = [f"{t.dice}: {' / '.join(rows_as_text(t).splitlines())}" for t in tables]
        assert found == ([expected] if isinstance(expected, str) else expected)
        given = [warning for table in tables for warning in table.warnings]
        assert len(given) == len(warnings), given
        for phrase, warning in zip(warnings, given, strict=True):
            assert phrase in warning
        return tables

    return check
