import re

import pytest
from hypothesis import given, settings

from scorpion import SCORPION, SPIDERETTE, VARIANTS, Suit
from scorpion.testing import variants


def test_scorpion():
    assert SCORPION.describe_rules() == (
        "Build all the cards into runs, from King down to Ace. Each run must end up alone in its "
        "column. A card goes on the top card of another column if that is one rank higher and of "
        "the same suit. Any face-up card can move, and takes along all that lies on it. An empty "
        "column takes only a King. A face-down card turns up when it is uncovered. The reserve is "
        "dealt once, onto the columns from the left, when no other move makes progress."
    )


def step(card, onto):
    return onto.rank.value - card.rank.value


@pytest.mark.parametrize(
    ("variant", "said", "unsaid"),
    [
        (VARIANTS["farmers-wife"], "of the other colour.*reserve lies face up", "dealt"),
        (VARIANTS["scorpion-head"], "There are 4 cells", "reserve"),
        (VARIANTS["scorpion-two-suits"], "takes only a King", "cell"),
        (
            SPIDERETTE,
            "In a run, .* same suit.*leaves the table.*any suit.*only if each",
            "Any face",
        ),
        (SPIDERETTE, "dealt 7 at a time.*not while a column is empty", "once"),
        (SCORPION.replace(carry_rule=lambda card, onto: False), "one at a time", "takes along"),
        (
            SCORPION.replace(carry_rule=lambda card, onto: card.suit is not Suit.HEARTS),
            "the A♥ cannot be carried on the A♣",
            "Any face",
        ),
        (
            SCORPION.replace(build_rule=lambda card, onto: step(card, onto) in (1, -12)),
            "but a King goes on an Ace. That card can be of any suit",
            "same suit",
        ),
        (
            SCORPION.replace(build_rule=lambda c, o: SCORPION.build_rule(c, o) or str(c) == "7H"),
            "by a house rule: the 7♥ goes on the A♣",
            "one rank",
        ),
        (SCORPION.replace(fill_rule=lambda card: False), "No card can be moved to an", "King\\."),
        (
            VARIANTS["double-scorpion"].replace(fill_rule=lambda card: str(card) == "KS#2"),
            "takes only the K♠ from deck 2",
            "a King",
        ),
    ],
)
def test_the_sentences_follow_the_data(variant, said, unsaid):
    assert re.search(said, variant.describe_rules())
    assert not re.search(unsaid, variant.describe_rules())


@settings(max_examples=settings().max_examples // 2)
@given(variants())
def test_both_languages_say_as_much(variant):
    english, norwegian = variant.describe_rules(), variant.describe_rules("nb")
    assert english.count(".") == norwegian.count(".") >= 5
    assert not re.search(r"\b(the|of|card|None)\b|[{}]", norwegian)
