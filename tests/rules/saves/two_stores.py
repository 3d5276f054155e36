"""Two stores that take writes as the shell's do, and a campaign to play into them."""

import random

from sixfold.saves import SaveStore

# Words that compress no better than a player's own.
_letters = random.Random(0)
WORDS = [
    "".join(_letters.choices("eeettaaooiinnsshhrdlcumwfgypb", k=_letters.randint(2, 8)))
    for _ in range(3000)
]
_RANKS = [1 / rank for rank in range(1, len(WORDS) + 1)]
PROSE = _letters.choices(WORDS, _RANKS, k=50_000)


def apply(store, writes):
    store = dict(store)
    for key, text in writes:
        if text is None:
            store.pop(key, None)
        else:
            store[key] = text
    return store


def launch(local, copy):
    differing = (key for key in {*local, *copy} if local.get(key) != copy.get(key))
    return SaveStore(local, {key: copy.get(key) for key in sorted(differing)})


def contents(save):
    """All that a player could notice."""
    if save is None:
        return None
    journal = list(save.oldest())
    return save.state, journal, save.next_entry, save.summary, save.undo_label, save.redo_label


def words(dice, count):
    return " ".join(dice.choices(PROSE, k=count))


def ordinary_entry(dice):
    """One in five is a note of 25 words; the rest are checks, half with a deed of 6 words."""
    if dice.random() < 0.2:
        return {"kind": "note", "text": words(dice, 25)}
    faces = [dice.randint(1, 6) for _ in range(2)]
    who, trait, life = dice.choice(WORDS[50:54]), dice.choice(WORDS[60:72]), dice.randint(1, 9)
    beat = {
        "dice": [{"face": face} for face in faces],
        "working": f"+1 {trait}",
        "total": sum(faces) + 1,
        "outcome": ["Failure", "Success at a cost", "Success"][sum(faces) // 5],
        "tone": ["bad", "mixed", "good"][sum(faces) // 5],
    }
    if dice.random() < 0.3:
        beat["changes"] = [f"{who} {life} → {life - 1} LE"]
    entry = {"kind": "move", "title": f"Check · helped by {trait}", "who": who, "beats": [beat]}
    return entry | {"text": words(dice, 6)} if dice.random() < 0.5 else entry


class Game:
    def __init__(self, entries=0):
        self.dice = random.Random(1)
        self.save_store = SaveStore({}, {})
        heroes = [{"name": name, "life": 6, "about": words(self.dice, 40)} for name in WORDS[:4]]
        self.save = self.save_store.create(
            "campaign",
            {"heroes": heroes, "rolls": 0},
            summary={"name": "Ashfall"},
            entries=[ordinary_entry(self.dice) for _ in range(entries)],
        )
        self.id = self.save.id
        self.stored = {}
        self.flush()

    def flush(self):
        writes = self.save_store.take_writes()
        self.stored = apply(self.stored, writes)
        return writes

    def commit_roll(self):
        state = self.save.state
        heroes = [state["heroes"][0] | {"life": self.dice.randint(1, 9)}, *state["heroes"][1:]]
        rolls = state["rolls"] + 1
        entries = {self.save.next_entry: ordinary_entry(self.dice)}
        self.save.commit({"heroes": heroes, "rolls": rolls}, entries, label=f"Roll {rolls}")

    def roll(self):
        self.commit_roll()
        return self.flush()

    def play(self, rolls):
        for _ in range(rolls):
            self.roll()
        return self

    def key(self, role):
        (key,) = (key for key in self.stored if key.startswith(f"{self.id}.{role}"))
        return key
