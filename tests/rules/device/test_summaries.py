import re
from dataclasses import replace
from pathlib import Path

import sixfold
from sixfold.device.library import Library
from sixfold.device.summaries import TableSummary
from sixfold.saves import SaveStore
from sixfold.tables import Row, Table

WEATHER = Table("Weather", "1d2", (Row(1, 2, "Fog"),))


def test_a_tables_summary_follows_an_edit_and_its_undo():
    library = Library(SaveStore({}, {}))
    id = library.tables.add({"": WEATHER})[""]
    save = library.tables.save_of(id)
    assert save.summary == {"name": "Weather", "dice": "1d2", "rows": 1, "bytes": 85}
    before = TableSummary.of(save)

    token = library.tables.update(id, replace(WEATHER, name="Sky", no_repeats=True, group="Air"))
    after = TableSummary.of(save)
    assert (after.name, after.no_repeats, after.group, after.receipt) == ("Sky", True, "Air", token)

    library.undo(token)
    assert TableSummary.of(save) == before


def test_only_the_saves_and_the_summary_types_treat_a_summary_as_a_dict():
    as_a_dict = re.compile(r"\.summary(\[|\.get\()|save\.describe\(|summary=\{['\"]")
    root = Path(sixfold.__file__).parent
    users = {
        path.relative_to(root).as_posix()
        for path in root.rglob("*.py")
        if path.parent.name != "saves" and as_a_dict.search(path.read_text())
    }
    assert users == {"device/summaries.py"}
