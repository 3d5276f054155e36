"""What a game has beside its sheet and checks: foes, an oracle, tables, heroes, rules, a cover."""

from typing import Any, get_args

from sixfold.app.builder.context import GONE, Bench, limit_of
from sixfold.app.builder.sheets import value_fields
from sixfold.app.builder.wording import sheet_words
from sixfold.custom import new_id
from sixfold.custom.description import Answer, Foes, Hero, Ready, Sheet, Table, Topic, Track
from sixfold.ui.actions import Press
from sixfold.ui.widgets import Cover, Listing, Tile
from sixfold.words import counted, dotted

_MEANINGS: dict[Any, str] = {"no": "No", "neither": "Neither", "yes": "Yes"}
_SETTINGS: dict[Any, str] = {
    "any": "Anywhere",
    "fantasy": "Fantasy",
    "space": "Space",
    "modern": "Modern",
    "gothic": "Gothic",
}


def _harm_track(bench: Bench, key: str, label: str, sheet: Sheet, now: str, none: str) -> str:
    options = ({"": none} if none or not now else {}) | {t.id: str(t) for t in sheet.tracks}
    options = {id: name or "None yet" for id, name in options.items()}
    options.setdefault(now, GONE)
    return bench.form.choice(key, label, options, now)


def foes_page(bench: Bench) -> None:
    form, game = bench.form, bench.game
    bench.head("Foes and harm", f"In {game}")
    with form.section("Heroes"):
        game.harm = _harm_track(bench, "harm", "Blows fall on", game.sheet, game.harm, "Nothing")
        if not game.harm and form.pressed("health", "A new track for it", "add", "quiet"):
            game.harm = bench.add(game.sheet, "tracks", Track(id=new_id(), name="Health")).id
    with form.section("Foes"):
        hint = "Foes never roll. A check's results harm them, or hurt the hero."
        if not form.switch("foes", "This game has foes", bool(game.foes), hint=hint):
            game.foes = None
            return
        if not game.foes:
            track = Track(id=new_id(), name="Health", size=3)
            game.foes = Foes(sheet=Sheet(tracks=[track]), harm=track.id)
        foes = game.foes
        its_page = bench.into("sheet")
        form.add(Listing("A foe's sheet", sheet_words(foes.sheet), its_page))
        bench.warn("sheet")
        foes.harm = _harm_track(
            bench, "foe harm", "Blows to a foe fall on", foes.sheet, foes.harm, ""
        )
        bench.warn("harm")
    with form.section("Ready foes"):
        bench.parts(foes.ready, ["ready"], lambda foe: foe.about)
        if new := bench.adder(foes, "ready", "Add a ready foe", Ready):
            bench.view.then(bench.into("ready", new.id))


def foe_page(bench: Bench, foe: Ready) -> None:
    bench.head(foe, f"A ready foe in {bench.game}")
    bench.text(foe, "about", "In a few words", "All teeth and no manners")
    with bench.form.section("Sheet"):
        value_fields(bench, bench.trail[-3].sheet, foe)
    bench.manage(foe, copies=True)


def heroes_page(bench: Bench) -> None:
    game = bench.game
    bench.head("Ready heroes", f"In {game}")
    bench.form.say("Play starts with one of these, in their opening scene.")
    with bench.form.section():
        bench.parts(game.heroes, [], lambda hero: dotted(hero.about, hero.world))
        if new := bench.adder(game, "heroes", "Add a ready hero", Hero):
            bench.view.then(bench.into(new.id))
    label = "Names for heroes rolled at random, one on each line"
    game.names = bench.lines("names", label, game.names, "Ash\nBriar", longest=60)
    label = "And what they might be, one on each line"
    game.concepts = bench.lines("concepts", label, game.concepts, "A runaway clerk")


def hero_page(bench: Bench, hero: Hero) -> None:
    bench.head(hero, f"A ready hero in {bench.game}")
    bench.text(hero, "about", "In a few words", "Keeper of the last lighthouse")
    with bench.form.section("Sheet"):
        value_fields(bench, bench.game.sheet, hero)
    with bench.form.section("The opening"):
        bench.text(hero, "world", "World", "A ship, a city, a wood")
        bench.text(hero, "scene", "First scene", "The lamp goes out")
        bench.text(hero, "opening", "Its first words", look="long")
    bench.manage(hero, copies=True)


def oracle_page(bench: Bench) -> None:
    form, game = bench.form, bench.game
    bench.head("The oracle", f"In {game}")
    hint = "It answers a question with one d6. Without one, the game borrows Sixfold's."
    if not form.switch("oracle", "This game has its own oracle", bool(game.oracle), hint=hint):
        game.oracle = None
        return
    usual = ("No, and", "No", "No, but", "Yes, but", "Yes", "Yes, and")
    game.oracle = game.oracle or [
        Answer(text=text, means="no" if text.startswith("No") else "yes") for text in usual
    ]
    with form.section():
        for face, answer in enumerate(game.oracle, 1):
            with bench.pills():
                bench.text(answer, "text", f"On a {face}", key=f"answer {face}")
                answer.means = bench.pill(
                    f"means {face}", f"A {face} means", _MEANINGS, answer.means
                )
    form.say("What each answer means decides the odds of a likely or an unlikely question.")


def tables_page(bench: Bench) -> None:
    bench.head("Tables", f"In {bench.game}")
    bench.form.say("A result can roll on one of these, and so can a player.")
    with bench.form.section():
        bench.parts(bench.game.tables, [], lambda t: counted(len(t.rows), "row"))
        if new := bench.adder(bench.game, "tables", "Add a table", Table):
            bench.view.then(bench.into(new.id))


def table_page(bench: Bench, table: Table) -> None:
    bench.head(table, f"A table in {bench.game}")
    label, example, most = "Rows, one on each line", "Fog\nRain", limit_of(table, "rows").most
    table.rows = bench.lines("rows", label, table.rows, example, most=most)
    bench.warn()
    bench.form.say("Start a row with “1-3” to make it likelier. In a row, [[2d6]] rolls dice.")
    bench.text(table, "dice", "Dice", "Work it out")
    bench.manage(table)


def rules_page(bench: Bench) -> None:
    bench.head("The rules page", f"In {bench.game}")
    bench.form.say("The checks and their odds are written out for you. Add anything else here.")
    with bench.form.section():
        bench.parts(bench.game.rules, [], lambda topic: topic.text[:80])
        if new := bench.adder(bench.game, "rules", "Add a heading", Topic):
            bench.view.then(bench.into(new.id))


def topic_page(bench: Bench, topic: Topic) -> None:
    bench.head(topic, f"On the rules page of {bench.game}")
    bench.text(topic, "text", "Text", "Each line is a paragraph.", look="long")
    bench.manage(topic)


def cover_page(bench: Bench) -> None:
    form, game = bench.form, bench.game
    bench.head("The cover", f"Of {game}")
    bench.text(game, "tagline", "The game in one line", "Smugglers on a haunted coast")
    with form.section("Picture and colour", "tiles"):
        for cover in get_args(Cover):
            form.add(Tile(cover.capitalize(), "", cover, Press(cover), chosen=cover == game.cover))
            if form.was_pressed(cover, "Cover"):
                game.cover = cover
    game.setting = form.choice("setting", "Its sparks suit", _SETTINGS, game.setting, look="menu")
    bench.text(game, "credit", "Credit", "Who made it, and what it owes to whom")
