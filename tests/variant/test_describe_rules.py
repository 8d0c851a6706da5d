import re

import pytest
from hypothesis import given, settings

from scorpion import SCORPION, SPIDERETTE, VARIANTS, YUKON, Language, Rank, Suit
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
            "Any face-up card can move.* A heart cannot be carried on another card",
            "example",
        ),
        (
            SCORPION.replace(build_rule=lambda card, onto: step(card, onto) in (1, -12)),
            "but a King goes on an Ace. That card can be of any suit",
            "same suit",
        ),
        (
            SCORPION.replace(build_rule=lambda c, o: SCORPION.build_rule(c, o) or str(c) == "7H"),
            "one rank higher and of the same suit. The 7♥ goes on any card\\.",
            "example",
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


def building_also(rule):
    return SCORPION.replace(build_rule=lambda c, o: SCORPION.build_rule(c, o) or rule(c, o))


@pytest.mark.parametrize(
    ("variant", "exceptions"),
    [
        (building_also(lambda card, onto: onto.rank is Rank.ACE), ["Any card goes on an Ace"]),
        (
            building_also(lambda card, onto: (card.rank, onto.rank) == (Rank.JACK, Rank.KING)),
            ["A Jack also goes on a King"],
        ),
        (
            building_also(lambda card, onto: card.rank is onto.rank),
            ["A card also goes on any other card of its own rank"],
        ),
        (
            building_also(lambda card, onto: card.colour == "red" and step(card, onto) == 1),
            [
                "A red card has a rule of its own",
                "The card beneath must be one rank higher",
                "That card can be of any suit",
            ],
        ),
        (
            SCORPION.replace(lift_rule=lambda card, column: column != 5),
            ["Nothing can be taken from column 6"],
        ),
        (
            SCORPION.replace(lift_rule=lambda card, column: str(card) != "9H"),
            [
                "The 9♥ is locked, and cannot be picked up from any column",
                "A card that cannot be picked up can still be carried along on another",
            ],
        ),
        (
            SCORPION.replace(drop_rule=lambda card, n: n < 4 or (n == 4 and card.colour == "red")),
            ["Only a red card can be put in column 5", "Nothing can be put in column 6 or 7"],
        ),
        (
            SCORPION.replace(column_fill_rule=lambda card, n: n == 3 or card.rank is Rank.KING),
            ["When column 4 is empty, it takes any card"],
        ),
    ],
)
def test_a_house_rule_is_told_as_the_plain_rule_and_its_exceptions(variant, exceptions):
    plain, told = (rules.describe_rules().split(". ") for rules in (SCORPION, variant))
    assert [sentence for sentence in told if sentence in plain] == plain
    assert [sentence for sentence in told if sentence not in plain] == exceptions
    for language in set(Language) - {"en"}:
        assert not re.search(r"\b(card|column)\b", variant.describe_rules(language))


def test_a_game_in_which_nothing_builds():
    rules = YUKON.replace(build_rule=lambda card, onto: False)
    assert "A card cannot be put on another in the columns." in rules.describe_rules()


def test_exceptions_past_a_screenful_are_counted():
    rules = building_also(lambda card, onto: step(card, onto) == 5 and card.suit is onto.suit)
    assert "The A♣ also goes on the 6♣. " in rules.describe_rules()
    assert "There are 20 more exceptions." in rules.describe_rules()


@settings(max_examples=settings().max_examples // 2)
@given(variants())
def test_both_languages_say_as_much(variant):
    english, norwegian = variant.describe_rules(), variant.describe_rules("nb")
    assert english.count(".") == norwegian.count(".") >= 5
    assert not re.search(r"\b(the|of|card|None)\b|[{}]", norwegian)


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        (
            lambda card, onto: step(card, onto) == -1,
            "must be one rank lower. That card can be of any",
        ),
        (lambda card, onto: step(card, onto) in (1, 2), "must be one or two ranks higher"),
        (lambda card, onto: str(card) == "7H", "There are exceptions. The 7♥ goes on any card."),
    ],
)
def test_rules_that_are_far_from_scorpions(rule, said):
    assert said in YUKON.replace(build_rule=rule).describe_rules()
