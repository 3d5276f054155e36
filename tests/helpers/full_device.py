"""These helpers put every kind of thing on a device, and walk its pages to find them again."""

import json
from dataclasses import replace
from itertools import count

from sixfold.app.ago import HOUR
from sixfold.games import GAMES
from tests.helpers import own_rules
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.prepared_scenes import import_notes
from tests.helpers.random_taps import take_a_step
from tests.helpers.transfers import add_table, edit

PAGES_OF_SCREENS = {
    "play": ["menu", "story", "question"],
    "oracle": ["oracle"],
    "sheet": ["card"],
    "journal": [a_page("journal", values={"secrets": True})],
    "gm": ["party", "encounter", "scene"],
}
# These would show everything without a way to it, or show nothing of the player's.
NOT_WALKED = ("backup", "receive", "export", "print", "share", "invite", "entry", "rule", "move")


class FullDevice:
    """Each thing on it holds a word, or a picture's name, that nothing else on any device does.

    Two of these also have tables, favourites, foes and a game of the same names, as real ones do.
    """

    def __init__(self, rng, owner):
        self.driver, self.rng, self._owner = Driver(seat="gm"), rng, owner
        self._numbers = count()
        self.in_campaigns, self.in_library = set(), set()
        self.waiting = []  # the rows on which the rolls that wait for a 5 will land
        self._add_to_the_library()
        for game in rng.sample([*GAMES, "made", "just-dice"], len(GAMES) + 2):
            self.driver.now += rng.randrange(HOUR, 99 * HOUR)
            self._add_a_campaign(game)
        self.driver.campaign = ""

    @property
    def marks(self):
        return self.in_campaigns | self.in_library

    def _word(self, marks=None):
        word = f"Zq{self._owner}{next(self._numbers)}z"
        (self.in_campaigns if marks is None else marks).add(word)
        return word

    def _picture(self):
        self.in_campaigns.add(picture := self.rng.randbytes(16).hex())
        return picture

    def _add_to_the_library(self):
        driver, marks = self.driver, self.in_library
        self._tables = {add_table(driver, "Roads\n1-3 Mud\n4-6 Dust"): "Dust"}
        for name in ("Weather", self._word(marks)):
            row = self._word(marks)
            self._tables[add_table(driver, f"{name}\n1-3 Fog\n4-6 {row}")] = row
        self.pinned_row = self._tables[pinned := self.rng.choice([*self._tables])]
        driver.submit(a_page("table", pinned), "pin")
        self._game = own_rules.give(driver, replace(own_rules.salt(), tagline=self._word(marks)))
        draft = replace(own_rules.salt(), id=self._owner, checks=[], tagline=self._word(marks))
        draft.name = f"Draft {self._owner}"
        own_rules.give(driver, draft)

    def _add_a_campaign(self, game):
        driver = self.driver
        if game == "just-dice":
            driver.submit(a_page(game), "open")
            for name in ("Fireball", self._word(self.in_library)):
                values = {"name": name, "dice": f"8d6+{ord(self._owner)}"}
                driver.submit(a_page("favourites", values=values), "keep")
        else:
            driver.submit(a_page("game", self._game if game == "made" else game), "quick")
            self._play_at_random()
            self._prepare()
        driver.do({"type": "Note", "text": self._word()})
        driver.do({"type": "Note", "text": self._word()}, secret=True)
        if self.rng.random() < 0.6:
            table = self.rng.choice([*self._tables])
            driver.do({"type": "Act", "move": "table", "values": {"table": table}}, real_dice=True)
            self.waiting.append(self._tables[table])

    def _play_at_random(self):
        """Take a few random steps. They come first, since they could remove what is to be found."""
        for _ in range(4):
            take_a_step(self.rng, self.driver)
        while self.driver.opened.waiting:
            self.driver.do({"type": "Cancel"})

    def _prepare(self):
        driver, word = self.driver, self._word
        if not driver.state.get("heroes"):
            driver.act("roll-hero")
        hero = driver.state["heroes"][0]["id"]
        edit(driver, hero, notes=word(), gm_notes=word(), portrait=self._picture())
        if self.rng.random() < 0.5:
            own_rules.fill(own_rules.housed(driver), "Add to Scars", word(), hero)
        driver.act("new-foe", {"name": word(), "hidden": True})
        edit(driver, driver.last_foe, portrait=self._picture())
        driver.act("new-foe", {"name": word(self.in_library)})
        for press in ("keep", "remove"):
            driver.submit(a_page("character", str(driver.last_foe)), press)
        driver.submit(a_page("party", values={"notes": word()}))
        for ends in ("clocks", "threads", "people and places"):
            driver.submit(a_page("loose-ends", values={f"{ends}.add": word()}))
            if self.rng.random() < 0.5:
                driver.hide_last(ends)
        scene = f"## {word()}\n![](picture:{self._picture()})\n\n> {word()}\n\n{word()}\n\n"
        import_notes(driver, f"{scene}### Secrets\n- {word()}\n\n### People\n- {word()}\n")


def campaigns_in_reach(driver):
    """Return the ids of the campaigns that the start screen opens."""
    driver.campaign = ""
    ids = [go["campaign"] for go in parts(driver.look("campaigns"), "Go")]
    driver.submit(a_page("just-dice"), "open")
    return [*dict.fromkeys([*ids, driver.campaign])]


def all_that_the_pages_show(driver):
    """Follow every button that opens a page, from every screen, and return all that is shown."""
    shown = [_walk(driver, "", ["campaigns", "menu"], set())]
    for id in campaigns_in_reach(driver):
        driver.campaign = id
        tabs = [a_page("dock", tab["id"]) for tab in driver.look("dock")["tabs"]]
        pages = [p for screen in driver.ask()["frame"]["screens"] for p in PAGES_OF_SCREENS[screen]]
        shown.append(_walk(driver, id, pages + tabs, {("tables", "")}))
    return "\n".join(shown)


def _walk(driver, campaign, pages, seen):
    driver.campaign, shown = campaign, []
    while pages:
        panels, pages = driver.ask(pages=pages)["panels"], []
        shown.append(json.dumps(panels, ensure_ascii=False))
        for page in (opens["page"] for opens in parts(panels, "Open")):
            place = page["name"], page["subject"]
            skipped = page["name"].startswith((*NOT_WALKED, "build")) or "starter:" in place[1]
            if not skipped and place not in seen:
                seen.add(place)
                pages.append(page)
    return "\n".join(shown)
