"""Likelihood leans any one-die oracle towards a yes or a no. It is Sixfold's own rule."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from sixfold.engine.odds import chances
from sixfold.engine.odds_display import OddsTable, odds_bar
from sixfold.engine.play import AnyPlay
from sixfold.journal.entry import Tone
from sixfold.ui.form import Form
from sixfold.words import percent

# A gist gives a face's answer in one word. Likelihood changes only "Yes" and "No".
Gist = Callable[[int], str]

TONES: dict[str, Tone] = {"No": "bad", "Yes": "good"}
RULING = (
    "Likelihood is Sixfold's own addition, and Even is the author's oracle. Likely rolls once more "
    "after a No, and takes the new answer only if it is a Yes; Almost sure tries up to twice. "
    "Unlikely and Far-fetched do the same against a Yes."
)


@dataclass(frozen=True)
class Likelihood:
    """A `Likelihood` rolls again up to `tries` times, while the answer is the doubted one."""

    name: str
    tries: int = 0
    doubted: str = ""  # This answer is rolled again.
    favoured: str = ""  # Only this answer replaces it.

    def odds(self, gist: Gist) -> dict[str, Fraction]:
        """Return the chance of each one-word answer, with "No" and "Yes" first."""
        even = chances(lambda faces: gist(faces[0]), 1)
        odds = {word: even[word] for word in (*TONES, *even)}
        if self.tries:
            never_favoured = (1 - even[self.favoured]) ** self.tries
            overturned = even[self.doubted] * (1 - never_favoured)
            odds[self.doubted] -= overturned
            odds[self.favoured] += overturned
        return odds

    def roll(self, play: AnyPlay, gist: Gist) -> int:
        """Roll the oracle and return the face that stands. The other dice show as dropped."""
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
            if gist(die.face) == self.favoured:
                face = die.face
            beat.keep([face])
        return face


LIKELIHOODS = {
    "far-fetched": Likelihood("Far-fetched", tries=2, doubted="Yes", favoured="No"),
    "unlikely": Likelihood("Unlikely", tries=1, doubted="Yes", favoured="No"),
    "even": Likelihood("Even"),
    "likely": Likelihood("Likely", tries=1, doubted="No", favoured="Yes"),
    "almost-sure": Likelihood("Almost sure", tries=2, doubted="No", favoured="Yes"),
}


def ask_likelihood(form: Form, gist: Gist, caption: str) -> Likelihood:
    """Ask how likely a yes is, and show the odds that follow."""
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
