import sys
from importlib import import_module
from pkgutil import iter_modules
from types import SimpleNamespace

from sixfold.tables import read_tables
from sixfold.tables.draft import DraftTable
from sixfold.tables.importing import files, formats
from sixfold.tables.importing.formats import FORMATS, Format


def test_every_module_that_reads_a_format_is_listed_once():
    names = [each.name for each in iter_modules(formats.__path__)]
    readers = [n for n in names if hasattr(import_module(f"{formats.__name__}.{n}"), "read")]
    assert sorted(each.module for each in FORMATS) == sorted(readers)


def test_a_new_format_takes_only_a_module_and_a_line(monkeypatch):
    def read(source):
        return [DraftTable(source.text.split("~"))] if source.suffix == ".tilde" else None

    monkeypatch.setitem(sys.modules, f"{formats.__name__}.tilde", SimpleNamespace(read=read))
    monkeypatch.setattr(files, "FORMATS", (Format("tilde", (".tilde",)), *FORMATS))
    (table,) = read_tables("Fog~Rain~Sun", "Weather.tilde")
    assert (table.name, table.dice, table.rows[1].text) == ("Weather", "1d3", "Rain")
    assert read_tables("1-2 Fog\n3-6 Rain")[0].dice == "1d6"
