"""A program opens the app's backups, and writes them again."""

import json
from pathlib import Path

import pytest

from sixfold import Adventure, Refusal
from sixfold.games import GAMES
from tests.helpers.books import FACE, JPEG_URL
from tests.helpers.driver import Driver, a_page
from tests.helpers.transfers import HUSH, WHOLE, accept, handout, with_secrets

FROZEN = sorted((Path(__file__).parents[2] / "frozen").rglob("backup.json"))


@pytest.mark.parametrize("path", FROZEN, ids=lambda path: "-".join(path.parts[-3:-1]))
def test_a_backup_of_any_format_is_restored_and_played_on(path):
    text = path.read_text(encoding="utf-8")
    adventure, filed = Adventure.restore(text, campaign=0), json.loads(text)["campaigns"][0]
    assert [h.name for h in adventure.heroes] == [h["name"] for h in filed["campaign"]["heroes"]]
    assert len(json.loads(adventure.backup())["campaigns"][0]["journal"]) == len(filed["journal"])
    while (pending := adventure.pending) and pending.question:
        adventure.choose(pending.choices[0])
    assert adventure.play("dice", faces=[3, 4]).total == 7


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_campaign_goes_from_the_app_to_a_program_and_back_with_its_library(game):
    gm = with_secrets(game)
    text = handout(gm, "backup", **WHOLE)
    adventure = Adventure.restore(text)
    assert json.loads(adventure.backup()) | {"made": ""} == json.loads(text) | {"made": ""}
    assert adventure.journal() == handout(gm, "export-journal", secrets=False)
    assert adventure.journal(secrets=True) == handout(gm, "export-journal", **WHOLE)
    seen = [who.sheet for who in adventure.heroes + adventure.foes if not who.hidden]
    assert len(seen) == 2 and HUSH not in f"{seen}{adventure.journal()}"

    (table,) = json.loads(text)["tables"]
    assert adventure.play("table", {"table": table}, faces=[5]).outcome == "Rain"
    phone = Driver(seat="gm")
    accept(phone, adventure.backup())
    assert handout(phone, "export-journal", **WHOLE) == adventure.journal(secrets=True)


def test_one_of_several_campaigns_is_chosen_by_its_name_or_its_place():
    driver = Driver.playing("fengrave")
    driver.submit(a_page("game", "simple-d6"), "quick")
    text = handout(driver, "backup", **WHOLE)
    filed = [each["campaign"] for each in json.loads(text)["campaigns"]]
    for wanted in (None, "Elsewhere", 2, -1):
        with pytest.raises(Refusal) as refusal:
            Adventure.restore(text, campaign=wanted)
        assert all(each["name"] in str(refusal.value) for each in filed)
    for place, each in enumerate(filed):
        for wanted in (place, each["name"]):
            assert (
                Adventure.restore(text, campaign=wanted).heroes[0].name == each["heroes"][0]["name"]
            )


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        (lambda text: text[:200], "cut short"),
        (lambda text: "{}", "not a Sixfold backup"),
        (lambda text: Path("campaign.json"), "backup's text"),
        (lambda text: text.replace('"tiny-2d6"', '"chess"'), "no campaign to play.*chess"),
    ],
)
def test_what_is_not_a_usable_backup_is_refused_with_the_cause(damage, says):
    with pytest.raises(Refusal, match=says):
        Adventure.restore(damage(Adventure("tiny-2d6").backup()))


def test_a_waiting_move_is_answered_after_a_restore_or_in_the_app():
    adventure = Adventure("tiny-2d6")
    adventure.add_foe("Gate guard")
    asked = adventure.play("attack", faces=[6, 6])
    again, driver = Adventure.restore(adventure.backup()), Driver()
    assert again.pending == asked
    assert again.choose(asked.choices[1]).changes == ("Gate guard 3 → 1 LE",)
    accept(driver, adventure.backup())
    driver.tap("question", asked.choices[1])
    assert driver.state["foes"][0]["le"]["now"] == 1


def with_an_offer():
    """Return an adventure in which a blow has landed, and Tier Shift would play it again."""
    adventure = Adventure("tiny-2d6")
    adventure.add_foe("Gate guard")
    assert adventure.play("attack", faces=[2, 3]).changes == ("Ines Okoro 6 → 5 LE",)
    adventure.note("Ouch")
    return adventure


def test_an_offer_is_taken_after_a_restore_and_lapses_in_the_app():
    adventure, driver = with_an_offer(), Driver()
    again = Adventure.restore(Adventure.restore(adventure.backup()).backup())
    assert again.pending == adventure.pending
    again.choose("Shift up a tier")
    assert [who.tracks["Life Energy"][0] for who in again.heroes + again.foes] == [6, 2]
    accept(driver, adventure.backup())
    assert driver.state["heroes"][0]["le"]["now"] == 5 and not driver.opened.open_moves


@pytest.mark.parametrize(
    "damage",
    [
        {"act": 3},
        {"id": 999},
        {"before": {"heroes": [{"id": [], "le": 1}]}},
        {"before": {"running": 77}, "after": {"running": 0}},
        {"answers": {}},
    ],
)
def test_a_damaged_offer_lapses_and_spares_the_campaign(damage):
    data = json.loads(with_an_offer().backup())
    data["campaigns"][0]["offers"][0] |= damage
    adventure = Adventure.restore(json.dumps(data))
    assert (adventure.pending, adventure.heroes[0].tracks["Life Energy"]) == (None, (5, 6))


def test_the_campaigns_pictures_leave_with_it():
    data, face = json.loads(Adventure("tiny-2d6").backup()), "a" * 32
    data["campaigns"][0]["campaign"]["heroes"][0]["portrait"] = face
    data["pictures"] = {face: "data:image/jpeg;base64,AAAA", "b" * 32: "of another campaign"}
    written = json.loads(Adventure.restore(json.dumps(data)).backup())
    assert written == data | {"made": written["made"], "pictures": {face: data["pictures"][face]}}


def test_the_book_has_a_restored_backups_pictures_and_secrets_only_if_they_are_asked_for():
    data = json.loads(Adventure("tiny-2d6").backup())
    data["campaigns"][0]["campaign"]["heroes"][0]["portrait"] = FACE
    adventure = Adventure.restore(json.dumps(data | {"pictures": {FACE: JPEG_URL}}))
    adventure.note("The lamp is out.")
    adventure.note("The miller did it.", secret=True)
    book = adventure.book()
    assert book.startswith("<!doctype html>") and JPEG_URL in book
    assert "The lamp is out." in book and "The miller did it." not in book
    assert "The miller did it." in adventure.book(secrets=True)


def test_a_program_rolls_the_real_dice_that_the_app_was_waiting_for():
    driver = Driver.playing("fengrave")
    driver.real_dice = True
    driver.act("check")
    adventure = Adventure.restore(handout(driver, "backup", **WHOLE))
    assert adventure.pending.choices == ("Roll",)
    assert adventure.choose("Roll", faces=[3, 4]).faces == (3, 4)


def test_a_restored_campaign_takes_a_seed():
    text, roll = Adventure("simple-d6").backup(), {"notation": "20d6"}
    faces = [Adventure.restore(text, seed=n).play("dice", roll).faces for n in (0, 0, 1)]
    assert faces[0] == faces[1] != faces[2]
