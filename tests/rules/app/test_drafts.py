"""A page that edits something saved says when its fields differ from it."""

import pytest

from tests.helpers.driver import a_page, parts
from tests.helpers.prepared_scenes import prepared


def a_library_table(gm):
    gm.submit(a_page("import-tables", values={"text": "1-3 Fog\n4-6 Rain"}), "save")
    return a_page("edit-table", gm.app.save_store.saves("table")[0].id)


def a_starter_table(gm):
    first = next(parts(gm.look("tables"), "Listing"))
    return a_page("edit-table", first["action"]["page"]["subject"])


def a_scenes_table(gm):
    scene = gm.state["scenes"][0]["id"]
    gm.submit(a_page("scene-table", str(scene), values={"rows": "Fog\nRain"}), "save")
    return a_page("scene-table", f"{scene} {gm.state['scenes'][0]['tables'][-1]['id']}")


def a_campaigns_name(gm):
    return a_page("manage", gm.campaign)


@pytest.mark.parametrize(
    "page_for", [a_library_table, a_starter_table, a_scenes_table, a_campaigns_name]
)
def test_any_field_that_differs_from_what_is_saved_makes_a_draft_even_if_it_is_refused(page_for):
    gm = prepared()
    page = page_for(gm)
    saved = gm.look(page)
    fields = [*parts(saved, "Text"), *parts(saved, "Switch")]
    assert fields and not saved["draft"]
    for field in fields:
        key, value = field["key"], field["value"]
        others = [not value] if field["type"] == "Switch" else [f"{value}x", "\n9-1 x" * 5000]
        for other in others:
            assert gm.look(page | {"values": {key: other}})["draft"]
        assert not gm.look(page | {"values": {key: value}})["draft"]


def test_what_is_typed_for_something_new_is_not_called_a_draft():
    gm = prepared()
    scene = str(gm.state["scenes"][0]["id"])
    assert not gm.look(a_page("scene-table", scene, values={"rows": "Fog"}))["draft"]
    assert not gm.look(a_page("search", values={"search": "Fog"}))["draft"]
