"""A house check borrows a hero's own values, and keeps hold of one that is renamed."""

from sixfold.custom import description as d
from sixfold.device import house_rules
from sixfold.games.custom_rules import snapshot_of
from sixfold.ui.form import Form
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.own_rules import UNDO, fill, roll
from tests.helpers.transfers import accept, handout

# Stored house rules hold these ids, so they are written out here instead of being worked out.
STRENGTH, HEAVY_LOADS, HP = "lent-d6b9e1d8", "lent-369258d6", "lent-ac54f278"
HAUL = "house-haul"


def hauling(among=(HEAVY_LOADS,), text=""):
    """Return house rules whose check is a d6 and one of these values, and costs 1 HP."""
    check = d.Check(
        id="haul",
        name="Haul",
        text=text,
        inputs=[d.Input(id="with", name="With", among=list(among))],
        dice=[d.Dice(id="die")],
        bonus=[d.Ref(input="with")],
        results=[d.Result(id="done", name="Done", effects=[d.Effect(does="take", of=HP)])],
    )
    stats = [d.Stat(id=STRENGTH, name="Strength"), d.Stat(id=HEAVY_LOADS, name="Heavy loads")]
    sheet = d.Sheet(stats=stats, tracks=[d.Track(id=HP, name="HP")])
    return d.Description(id="house", name="House rules", sheet=sheet, checks=[check])


def playing(rules):
    """Return a campaign of Fengrave whose second hero has only "Heavy loads", at +4."""
    driver = Driver.playing("fengrave")
    driver.act("new-hero", {"name": "Bo", "skills": ["Heavy loads"], "strength": 2, "hp": 9})
    edit(driver, {"skills.0.bonus": 4})
    with driver.opened.changing(Form()):
        driver.opened.campaign.house = snapshot_of(rules)
    driver.ask()
    return driver


def edit(driver, values, press=""):
    driver.submit(a_page("character", "2", values=values), press)


def bonus(driver, values=None, hero=2):
    roll(driver, HAUL, "1", values, actor=hero)
    return driver.entries()[-1]["beats"][0]["total"] - 1


def test_stored_ids_still_find_a_score_a_skill_and_a_track():
    driver = playing(hauling([STRENGTH, HEAVY_LOADS]))
    assert [bonus(driver, {"with": id}) for id in (STRENGTH, HEAVY_LOADS)] == [2, 4]
    assert driver.opened.campaign.heroes[1].hp.now == 7


def test_a_renamed_skill_stays_in_the_check_through_every_key_and_a_reload():
    driver = playing(hauling())
    for typed in ("Heavy", "", "P", "Porter"):
        edit(driver, {"skills.0.name": typed})
    driver.reload()
    assert bonus(driver) == 4


def test_a_renamed_skill_is_offered_under_its_new_name():
    driver = playing(hauling([STRENGTH, HEAVY_LOADS]))
    edit(driver, {"skills.0.name": "Porter"})
    (choice,) = parts(driver.look(a_page("move", HAUL, 2)), "Choice")
    assert [option["label"] for option in choice["options"]] == ["Strength 2", "Porter 4"]


def test_a_rename_travels_with_the_hero_though_the_lines_are_numbered_afresh():
    driver, other = playing(hauling()), Driver()
    fill(driver, "Add a skill", "Heavy loads", who=2)
    edit(driver, {"skills.1.bonus": 5}, "skills.0.remove")
    edit(driver, {"skills.1.name": "Porter"})
    accept(other, handout(driver, "share-hero", actor=2))
    assert bonus(other, hero=1) == 5


def test_one_heros_rename_leaves_the_others_as_they_were():
    driver = playing(hauling())
    driver.act("new-hero", {"name": "Cy", "skills": ["Porter"]})
    driver.act("new-hero", {"name": "Di", "skills": ["Heavy loads"]})
    edit(driver, {"skills.0.name": "Porter"})
    assert [bonus(driver, hero=hero) for hero in (2, 3, 4)] == [4, 0, 1]


def test_nothing_is_kept_of_a_rename_that_is_undone_reversed_or_removed():
    driver = playing(hauling())

    def noted():
        return driver.opened.campaign.heroes[1].house

    driver.act("track", {"by": -1}, actor=2)  # Otherwise Undo would take the earlier edits too.
    edit(driver, {"skills.0.name": "Porter"})
    assert noted() == {f"{HEAVY_LOADS} name": "Porter"}
    driver.do(UNDO)
    assert noted() == {}
    for name in ("Porter", "heavy loads"):
        edit(driver, {"skills.0.name": name})
    assert noted() == {}
    edit(driver, {"skills.0.name": "Porter"})
    edit(driver, {}, "skills.0.remove")
    assert (noted(), bonus(driver)) == ({}, 0)


def test_a_value_that_nobody_has_is_kept_only_while_a_field_of_a_check_names_it():
    def names(rules):
        rules.sheet.stats.append(d.Stat(id="lent-gone", name="Gone"))
        return [stat.name for stat in house_rules.read(playing(rules).opened.campaign).sheet.stats]

    assert "Gone" in names(hauling(["lent-gone"]))
    assert "Gone" not in names(hauling(text="This only mentions lent-gone."))
