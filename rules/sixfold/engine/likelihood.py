"""Leaning any one-die oracle towards a yes or a no. This is Sixfold's rule, not an author's."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from sixfold.engine.odds import chances
from sixfold.engine.odds_display import OddsTable, odds_bar
from sixfold.engine.play import AnyPlay
from sixfold.journal.entry import Tone
from sixfold.ui.form import Form
from sixfold.words import percent

# A face's answer in one word. Any but "Yes" and "No" keeps its chance under every likelihood.
Gist = Callable[[int], str]

TONES: dict[str, Tone] = {"No": "bad", "Yes": "good"}
RULING = (
    "Likelihood is Sixfold's own addition, and Even is the author's oracle. Likely rolls once more "
    "after a No, and takes the new answer only if it is a Yes; Almost sure tries up to twice. "
    "Unlikely and Far-fetched do the same against a Yes."
)


@dataclass(frozen=True)
class Likelihood:
    name: str
    tries: int = 0
    doubted: str = ""  # the answer that is rolled again
    favoured: str = ""  # the only one that replaces it

    def odds(self, gist: Gist) -> dict[str, Fraction]:
        even = chances(lambda faces: gist(faces[0]), 1)
        odds = {word: even[word] for word in (*TONES, *even)}
        if self.tries:
            overturned = even[self.doubted] * (1 - (1 - even[self.favoured]) ** self.tries)
            odds[self.doubted] -= overturned
            odds[self.favoured] += overturned
        return odds

    def roll(self, play: AnyPlay, gist: Gist) -> int:
        """The face that stands. Every try is a die of one beat, and the others are dropped."""
        beat = play.roll("oracle", 1)
        (face,) = beat.faces
        if self.tries:
            play.entry.title += f" · {self.name}"
        for attempt in range(self.tries):
            if gist(face) != self.doubted:
                break
            label = f"{self.name}, so try again after a {self.doubted}"
            (die,) = play.roll_without_beat(f"try {attempt}", 1, label)
            beat.dice.append(die)
            face = die.face if gist(die.face) == self.favoured else face
            beat.keep([face])
        return face


LIKELIHOODS = {
    "far-fetched": Likelihood("Far-fetched", 2, "Yes", "No"),
    "unlikely": Likelihood("Unlikely", 1, "Yes", "No"),
    "even": Likelihood("Even"),
    "likely": Likelihood("Likely", 1, "No", "Yes"),
    "almost-sure": Likelihood("Almost sure", 2, "No", "Yes"),
}


def ask_likelihood(form: Form, gist: Gist, caption: str) -> Likelihood:
    names = {key: likelihood.name for key, likelihood in LIKELIHOODS.items()}
    likelihood = LIKELIHOODS[form.choice("likelihood", "Likelihood", names, "even")]
    odds = likelihood.odds(gist)
    shares = [(word, TONES.get(word, "mixed"), p) for word, p in odds.items()]
    form.add(odds_bar(shares, caption, f"{percent(odds['Yes'])} yes"))
    return likelihood


def likelihood_table(gist: Gist) -> OddsTable:
    rows = [(each.name, [*each.odds(gist).values()]) for each in LIKELIHOODS.values()]
    columns = ["Likelihood", *LIKELIHOODS["even"].odds(gist)]
    return OddsTable("Likelihood, which is Sixfold's addition", columns, rows)
