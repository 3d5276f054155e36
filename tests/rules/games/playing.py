"""This module plays a game's real moves with scripted dice."""

from sixfold.campaign.codec import to_json
from sixfold.campaign.seats import PLAYER
from sixfold.engine import Campaign, GameForm
from sixfold.engine.play import Dice
from sixfold.moves.joining import joining_moves
from sixfold.moves.run_move import prepare
from sixfold.moves.story import story_moves
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import SaveStore
from sixfold.ui.actions import Act, Answer
from sixfold.ui.widgets import Item, Prose, Section


def flat(widgets):
    for widget in widgets:
        yield widget
        if isinstance(widget, Section | Item):
            yield from flat(widget.widgets)


def warnings(widgets):
    return [each.text for each in widgets if isinstance(each, Prose) and each.look == "warning"]


def warned(widgets):
    return " ".join(warnings(widgets))


class Playing:
    """Characters are numbered from 1 in the order given. Read them afresh after each move."""

    def __init__(self, game, heroes=(), foes=(), **settings):
        campaign = Campaign(game=game.id, settings=game.settings_type(**settings), scene=1)
        for hero in heroes:
            campaign.add_hero(hero)
        for foe in foes:
            campaign.add_foe(foe, 0)
            foe.id = campaign.new_id() if foe.hidden else foe.id
        state = {"campaign": to_json(campaign, game.campaign_type)}
        oracle = game.oracle.moves if game.oracle else ()
        moves = [*game.moves, *oracle, *story_moves(game), *joining_moves(game)]
        save = SaveStore({}, {}).create("campaign", state, summary={})
        self.opened = OpenCampaign(game, save, lambda campaign: moves)

    def __getitem__(self, number):
        return self.opened.campaign.find(number)

    @property
    def campaign(self):
        return self.opened.campaign

    @property
    def hero(self):
        return self.campaign.heroes[0]

    @property
    def foe(self):
        return self.campaign.foes[0]

    @property
    def entry(self):
        return next(self.opened.journal.newest())

    @property
    def public_entry(self):
        return self.opened.seen_from(PLAYER).journal.get(self.entry.id)

    @property
    def outcome(self):
        return [beat.outcome for beat in self.entry.beats if beat.outcome][-1]

    @property
    def changes(self):
        return [change for beat in self.entry.beats for change in beat.change_lines]

    @property
    def question(self):
        return self.opened.progress and self.opened.progress.question

    @property
    def buttons(self):
        """Return the labels of the open move's choices, offers and follow-ups."""
        return [each.label for each in self._choices()] + [
            each.label for each in getattr(self.opened.progress, "follow_ups", ())
        ]

    def act(self, move, faces=(), values=None, *, actor=None, target=None, text=""):
        """Make a move, which must use up `faces` exactly. A function can supply them instead."""
        self.preview(move, values, actor=actor, target=target)
        act = Act(move, actor, target, values or {}, text)
        return self._with_dice(faces, lambda dice: self.opened.act(act, dice))

    def tap(self, label, faces=()):
        """Take the choice or offer whose label starts so."""
        (answer,) = [each.action for each in self._choices() if each.label.startswith(label)]
        return self._with_dice(faces, lambda d: self.opened.answer(answer, d))

    def answer(self, values, faces=()):
        """Fill in the question that has fields."""
        answer = Answer(self.opened.waiting.id, self.question.step, values)
        return self._with_dice(faces, lambda d: self.opened.answer(answer, d))

    def preview(self, move, values=None, *, actor=None, target=None):
        form = self.opened.form(actor, target, values or {})
        prepare(self.opened.move(move), form)
        assert not form.unread()
        return list(flat(form.widgets))

    def sheet(self, number, values=None, press=""):
        """Edit a character's sheet, or with no values look at it."""
        who, game = self[number], self.opened.game
        form = GameForm(self.campaign, who, None, values, press)
        with self.opened.changing(form):
            (game.foe_sheet if who.foe else game.hero_sheet)(form, who)
            who.tidy()
        assert not form.unread()
        return list(flat(form.widgets))

    def _choices(self):
        now = self.opened.progress
        return [*(now.question.widgets if now.question else ()), *now.offers] if now else []

    def _with_dice(self, faces, do):
        left = [] if callable(faces) else list(faces)

        def source(count, low, high):
            assert len(left) >= count, "the move rolled more dice than the test gave"
            return [left.pop(0) for _ in range(count)]

        chosen = faces if callable(faces) else source
        do(Dice(chosen, chosen))
        assert not left, "the move rolled fewer dice than the test gave"
        return self
