"""The words for a check come from its fields, whatever the author has called things."""

import pytest

from sixfold import custom
from sixfold.custom import description as d
from sixfold.custom.wording import effect_words, formula

STAT = d.Ref(input="stat")


@pytest.mark.parametrize("name", ["0-G", "1", "−Luck", "Grit"])
def test_the_name_of_an_input_is_never_taken_for_a_number(name):
    check = d.Check(
        id="check",
        inputs=[d.Input(id="stat", name=name)],
        dice=[d.Dice(id="dice", count=STAT, sides=STAT)],
        keep="highest",
        kept=STAT,
        bonus=[STAT],
    )
    game = d.Description(id="game", sheet=d.Sheet(counters=[d.Counter(id="coins", name="Coins")]))
    assert formula(check) == f"Highest {name} of {name} d({name}) + {name}"
    assert effect_words(game, check, d.Effect(of="coins", amount=STAT)) == f"Adds {name} to Coins"


@pytest.mark.parametrize(
    ("text", "rider"),
    [
        ("Yes, but", "but"),
        ("yes and it gets better", "and"),
        ("Maybe but…", "but"),
        ("Yes, the butler", ""),
        ("Yes, butter", ""),
        ("Salt and pepper", ""),
    ],
)
def test_an_oracles_answer_is_left_open_only_by_a_but_or_an_and_of_its_own(text, rider):
    oracle = [d.Answer(text=text, means="yes"), *[d.Answer(text="No", means="no")] * 5]
    game = custom.read(custom.write(d.Description(id="game", oracle=oracle)))
    assert custom.compile(game).oracle.riders == [rider, "", "", "", "", ""]
