"""A request that fails, at whatever step, leaves the saves and the memory as they were."""

import inspect
import json
import random
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import sixfold
from sixfold.app.failures import FAULT
from sixfold.app.page_registry import PAGES, REGISTERED
from tests.helpers.driver import PLAY, Driver, a_page
from tests.helpers.transfers import handout, pasted, with_secrets
from tests.helpers.twins import act, submit

PACKAGE = str(Path(sixfold.__file__).parent)


class Planted(Exception):
    pass


def memory(driver):
    save_store = driver.app.save_store
    saves = (save for kind in ("campaign", "table", "library") for save in save_store.saves(kind))
    held = [(s.id, s.revision, s.summary, s.state, [*s.oldest()], s.undos, s.redos) for s in saves]
    return json.dumps(held), driver.ask(pages=PLAY), driver.ask(pages=["party"], seat="gm")


def is_a_step(code):
    """Leave out `handle`, which is what catches, and generators, which may be being closed."""
    if not code.co_filename.startswith(PACKAGE):
        return False
    return code.co_name != "handle" and not code.co_flags & inspect.CO_GENERATOR


def handled(driver, command, fail_at=None):
    """Return the reply, and the functions that it called. One of them can be made to throw."""
    calls, cattrs_frames = {}, []

    def watch(frame, event, _):
        code = frame.f_code
        if event == "return" and cattrs_frames and cattrs_frames[-1] is frame:
            cattrs_frames.pop()
        # What cattrs calls is not a step, since cattrs turns any error into one of its own.
        if event != "call" or cattrs_frames:
            return
        if "cattrs" in code.co_filename:
            cattrs_frames.append(frame)
        elif is_a_step(code):
            calls[code] = calls.get(code, 0) + 1
            if (code, calls[code]) == fail_at:
                raise Planted

    request = {"command": command, "pages": [a_page("story")], "campaign": driver.campaign}
    random.SystemRandom().seed(1)
    sys.setprofile(watch)
    try:
        return json.loads(driver.app.handle(json.dumps(request))), calls
    finally:
        sys.setprofile(None)


COMMANDS = {
    "a move": lambda gm: act("harm", {"amount": 2}),
    "an edit among secrets": lambda gm: submit("sheet", {"name": "Bo"}),
    "an undo from under secrets": lambda gm: {"type": "Undo"},
    "an import of several saves": lambda gm: {
        "type": "Submit",
        "page": pasted(handout(with_secrets("simple-d6"), "backup")),
        "press": "import",
    },
}


@pytest.mark.long
@pytest.mark.parametrize("name", COMMANDS)
def test_each_step_of_a_request_can_throw_and_nothing_changes(name, monkeypatch):
    monkeypatch.setattr("traceback.print_exception", lambda error: None)
    gm = with_secrets("tiny-2d6")
    gm.do({"type": "Note", "text": "hush"}, secret=True)
    command, driver = COMMANDS[name](gm), Driver(gm.store)
    driver.campaign = gm.campaign
    for _ in range(2):  # The second time, whatever is cached for good is not called.
        driver.reload()
        before = memory(driver)
        reply, calls = handled(driver, command)
    assert reply["writes"] and not reply["refusal"]
    driver.reload()
    memory(driver)
    thrown = 0
    for step in [(code, nth) for code, count in calls.items() for nth in {1, count}]:
        reply, made = handled(driver, command, step)
        if made.get(step[0], 0) < step[1]:  # A cache spared that call, so the command was made.
            driver.reload()
            memory(driver)
            continue
        thrown += 1
        assert (reply["refusal"], reply["writes"]) == (FAULT, []), step
        assert memory(driver) == before, step
    assert thrown > 100
    driver.do(command)
    after = memory(driver)
    driver.reload()
    assert memory(driver) == after != before


def test_a_move_is_not_made_if_a_page_on_screen_cannot_be_drawn(monkeypatch, capsys):
    driver = Driver.playing()
    before = memory(driver)
    with monkeypatch.context() as patch:
        patch.setitem(REGISTERED, "foes", replace(PAGES["foes"], draw=lambda view: 1 / 0))
        request = {
            "command": act("harm"),
            "pages": [*map(a_page, PLAY)],
            "campaign": driver.campaign,
        }
        reply = json.loads(driver.app.handle(json.dumps(request)))
    assert (reply["refusal"], reply["writes"], memory(driver)) == (FAULT, [], before)
    assert reply["frame"] and reply["panels"][1] == before[1]["panels"][1]
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_note_is_not_rewritten_by_an_edit_that_is_refused():
    driver = Driver.playing()
    before, note = memory(driver), driver.entries()[-1]
    assert driver.ask(submit("entry", {"text": "New", "wings": 2}, note["id"]))["refusal"]
    assert memory(driver) == before
