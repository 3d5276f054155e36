"""These pages edit a game's foes, ready heroes, oracle, tables, rules page and cover."""

from typing import Any, get_args

from sixfold.app.builder.context import REMOVED, BuilderContext, limit_of
from sixfold.app.builder.sheets import value_fields
from sixfold.app.builder.wording import sheet_words
from sixfold.custom import Description, new_id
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


def _choose_harm_track(
    builder: BuilderContext, key: str, label: str, owner: Description | Foes, none: str | None
) -> None:
    """Draw the choice of the track that blows fall on. `none` labels an option for no track."""
    options = {} if none is None else {"": none}
    options |= {track.id: str(track) for track in owner.sheet.tracks}
    options.setdefault(owner.harm, REMOVED)
    owner.harm = builder.form.choice(key, label, options, owner.harm)


def foes_page(builder: BuilderContext) -> None:
    form, game = builder.form, builder.game
    builder.heading("Foes and harm", f"In {game}")
    with form.section("Heroes"):
        _choose_harm_track(builder, "harm", "Blows fall on", game, "Nothing")
        if not game.harm and form.pressed("health", "A new track for it", "add", "quiet"):
            game.harm = builder.add(game.sheet, "tracks", Track(id=new_id(), name="Health")).id
    with form.section("Foes"):
        hint = "Foes never roll. A check's results harm them, or hurt the hero."
        if not form.switch("foes", "This game has foes", bool(game.foes), hint=hint):
            game.foes = None
            return
        if not game.foes:
            track = Track(id=new_id(), name="Health", size=3)
            game.foes = Foes(sheet=Sheet(tracks=[track]), harm=track.id)
        foes = game.foes
        form.add(Listing("A foe's sheet", sheet_words(foes.sheet), builder.open_below("sheet")))
        builder.show_problems("sheet")
        none = None if foes.harm else "None yet"
        _choose_harm_track(builder, "foe harm", "Blows to a foe fall on", foes, none)
        builder.show_problems("harm")
    with form.section("Ready foes"):
        builder.list_parts(foes.ready, ["ready"], lambda foe: foe.about)
        if new := builder.add_by_name(foes, "ready", "Add a ready foe", Ready):
            builder.view.then(builder.open_below("ready", new.id))


def foe_page(builder: BuilderContext, foe: Ready) -> None:
    builder.heading(foe, f"A ready foe in {builder.game}")
    builder.text_field(foe, "about", "In a few words", "All teeth and no manners")
    assert builder.game.foes, "a ready foe is one of them"
    with builder.form.section("Sheet"):
        value_fields(builder, builder.game.foes.sheet, foe)
    builder.part_buttons(foe, copies=True)


def heroes_page(builder: BuilderContext) -> None:
    game = builder.game
    builder.heading("Ready heroes", f"In {game}")
    builder.form.say("Play starts with one of these, in their opening scene.")
    with builder.form.section():
        builder.list_parts(game.heroes, [], lambda hero: dotted(hero.about, hero.world))
        if new := builder.add_by_name(game, "heroes", "Add a ready hero", Hero):
            builder.view.then(builder.open_below(new.id))
    label = "Names for heroes rolled at random, one on each line"
    game.names = builder.lines_field("names", label, game.names, "Ash\nBriar", longest=60)
    label = "And what they might be, one on each line"
    game.concepts = builder.lines_field("concepts", label, game.concepts, "A runaway clerk")


def hero_page(builder: BuilderContext, hero: Hero) -> None:
    builder.heading(hero, f"A ready hero in {builder.game}")
    builder.text_field(hero, "about", "In a few words", "Keeper of the last lighthouse")
    with builder.form.section("Sheet"):
        value_fields(builder, builder.game.sheet, hero)
    with builder.form.section("The opening"):
        builder.text_field(hero, "world", "World", "A ship, a city, a wood")
        builder.text_field(hero, "scene", "First scene", "The lamp goes out")
        builder.text_field(hero, "opening", "Its first words", look="long")
        builder.text_field(hero, "question", "The story's question (optional)", "Who put it out?")
    builder.part_buttons(hero, copies=True)


def _usual_oracle() -> list[Answer]:
    noes = [Answer(text=text, means="no") for text in ("No, and", "No", "No, but")]
    return noes + [Answer(text=text, means="yes") for text in ("Yes, but", "Yes", "Yes, and")]


def oracle_page(builder: BuilderContext) -> None:
    form, game = builder.form, builder.game
    builder.heading("The oracle", f"In {game}")
    hint = "It answers a question with one d6. Without one, the game borrows Sixfold's."
    if not form.switch("oracle", "This game has its own oracle", bool(game.oracle), hint=hint):
        game.oracle = None
        return
    game.oracle = game.oracle or _usual_oracle()
    with form.section():
        for face, answer in enumerate(game.oracle, 1):
            with builder.pills():
                builder.text_field(answer, "text", f"On a {face}", key=f"answer {face}")
                answer.means = builder.pill(
                    f"means {face}", f"A {face} means", _MEANINGS, answer.means
                )
    form.say("What each answer means decides the odds of a likely or an unlikely question.")


def tables_page(builder: BuilderContext) -> None:
    builder.heading("Tables", f"In {builder.game}")
    builder.form.say("A result can roll on one of these, and so can a player.")
    with builder.form.section():
        builder.list_parts(builder.game.tables, [], lambda table: counted(len(table.rows), "row"))
        if new := builder.add_by_name(builder.game, "tables", "Add a table", Table):
            builder.view.then(builder.open_below(new.id))


def table_page(builder: BuilderContext, table: Table) -> None:
    builder.heading(table, f"A table in {builder.game}")
    label, example, most = "Rows, one on each line", "Fog\nRain", limit_of(table, "rows").most
    table.rows = builder.lines_field("rows", label, table.rows, example, most=most)
    builder.show_problems()
    builder.form.say("Start a row with “1-3” to make it likelier. In a row, [[2d6]] rolls dice.")
    builder.text_field(table, "dice", "Dice", "Work it out")
    builder.part_buttons(table)


def rules_page(builder: BuilderContext) -> None:
    builder.heading("The rules page", f"In {builder.game}")
    builder.form.say("The checks and their odds are written out for you. Add anything else here.")
    with builder.form.section():
        builder.list_parts(builder.game.rules, [], lambda topic: topic.text[:80])
        if new := builder.add_by_name(builder.game, "rules", "Add a heading", Topic):
            builder.view.then(builder.open_below(new.id))


def topic_page(builder: BuilderContext, topic: Topic) -> None:
    builder.heading(topic, f"On the rules page of {builder.game}")
    builder.text_field(topic, "text", "Text", "Each line is a paragraph.", look="long")
    builder.part_buttons(topic)


def cover_page(builder: BuilderContext) -> None:
    form, game = builder.form, builder.game
    builder.heading("The cover", f"Of {game}")
    builder.text_field(game, "tagline", "The game in one line", "Smugglers on a haunted coast")
    with form.section("Picture and colour", "tiles"):
        for cover in get_args(Cover):
            form.add(Tile(cover.capitalize(), "", cover, Press(cover), chosen=cover == game.cover))
            if form.was_pressed(cover, "Cover"):
                game.cover = cover
    game.setting = form.choice("setting", "Its sparks suit", _SETTINGS, game.setting, look="menu")
    builder.text_field(game, "credit", "Credit", "Who made it, and what it owes to whom")
