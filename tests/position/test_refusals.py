import pickle

import attrs
import pytest
from support import REMOVING, lesson, run

from scorpion import (
    DOUBLE_SCORPION,
    SCORPION,
    SCORPION_TAIL,
    THREE_BLIND_MICE,
    WASP,
    Card,
    IllegalMoveError,
    Refusal,
    Suit,
)

QUEENS = attrs.evolve(SCORPION, name="queens", fill_rule=lambda card: card.rank.value >= 12)
HEARTS = attrs.evolve(SCORPION, name="hearts", fill_rule=lambda card: card.suit is Suit.HEARTS)
ANY_SUIT = attrs.evolve(
    SCORPION, name="any", build_rule=lambda card, onto: card.rank.value + 1 == onto.rank.value
)
ANY_HIGHER = attrs.evolve(
    SCORPION, name="higher", build_rule=lambda card, onto: card.rank.value < onto.rank.value
)
OWN_DECK = attrs.evolve(
    DOUBLE_SCORPION,
    name="own-deck",
    build_rule=lambda card, onto: SCORPION.build_rule(card, onto) and card.deck == onto.deck,
)
TABLE = "1: [7D] 5S KH | 2: 2H | 3: | 4: 9C | 5: TC"


@pytest.mark.parametrize(
    ("variant", "move", "reason", "sentence"),
    [
        (SCORPION, "5S>2", "does-not-build", "The 5♠ goes only on the 6♠"),
        (DOUBLE_SCORPION, "5S>2", "does-not-build", "The 5♠ goes only on the 6♠"),
        (WASP, "5S>2", "does-not-build", "The 5♠ goes only on the 6♠, or in an empty column"),
        (SCORPION_TAIL, "5S>2", "does-not-build", "The 5♠ goes only on the 6♦ or the 6♥"),
        (ANY_SUIT, "5S>2", "does-not-build", "The 5♠ goes only on a 6"),
        (ANY_HIGHER, "5S>2", "does-not-build", "The 5♠ does not go on the 2♥"),
        (SCORPION, "KH>2", "does-not-build", "The K♥ goes only in an empty column"),
        (SCORPION, "5S>3", "does-not-fill", "An empty column takes only a King"),
        (QUEENS, "5S>3", "does-not-fill", "An empty column takes only a Queen or a King"),
        (HEARTS, "5S>3", "does-not-fill", "The 5♠ does not go in an empty column"),
        (SCORPION, "5S>1", "same-column", "The 5♠ is already in column 1"),
        (SCORPION, "5S>6", "no-such-column", "There is no column 6"),
        (SCORPION, "7D>2", "not-face-up", "The 7♦ is not face up on the table"),
        (SCORPION, "7H>2", "not-face-up", "The 7♥ is not face up on the table"),
        (SCORPION, "2H>5S", "target-not-on-top", "The 5♠ is covered, so nothing can go on it"),
        (SCORPION, "reserve", "no-reserve", "There is no reserve to deal"),
    ],
)
def test_a_refusal_is_true_for_its_variant(variant, move, reason, sentence):
    refusal = lesson(TABLE, variant).refusal(move)
    assert (refusal.reason.value, str(refusal)) == (reason, sentence)


def test_a_rule_that_tells_decks_apart_gets_a_sentence_that_does():
    refusal = lesson("1: 5S | 2: 6S#2", OWN_DECK).refusal("5S>2")
    assert str(refusal) == "The 5♠ from deck 1 does not go on the 6♠ from deck 2"


def test_a_refusal_names_the_deck_when_another_copy_would_do():
    tableau = lesson("1: [5S] 6S 9H | 2: 5S#2 | 3: 6S#2", DOUBLE_SCORPION)
    assert str(tableau.refusal("5S#1>3")) == "The 5♠ from deck 1 is not face up on the table"
    assert (
        str(tableau.refusal("5S>6S#1")) == "The 6♠ from deck 1 is covered, so nothing can go on it"
    )


def test_refusals_of_the_reserve():
    stuck = lesson("1: KH | 2: | 3: KS | 4: QS | reserve: [2C]", WASP).refusal("reserve")
    assert stuck == Refusal("not-stuck", Card.parse("QS"), 2)
    is_open = lesson("1: 5S | reserve: 2C", THREE_BLIND_MICE).refusal("reserve")
    assert is_open == Refusal("reserve-is-open")


@pytest.mark.parametrize(
    ("move", "card", "column"), [("5S>3", "5S", 2), ("7D>2", "7D", 1), ("2H>5S", "2H", None)]
)
def test_a_refusal_holds_the_card_and_column_asked_for(move, card, column):
    refusal = lesson(TABLE).refusal(move)
    assert (refusal.card, refusal.column) == (Card.parse(card), column)


def test_a_copy_in_the_reserve_is_named_only_if_it_is_face_up():
    assert lesson("1: 6S | reserve: [5S#2]", DOUBLE_SCORPION).refusal("5S#1>1").allowed == ()
    is_open = lesson("1: 6S | reserve: 5S#2", attrs.evolve(DOUBLE_SCORPION, open_reserve=True))
    assert is_open.refusal("5S#1>1").allowed == (Card.parse("5S#2"),)


@pytest.mark.parametrize(
    "won", [lesson(f"1: {run('S')} | 2:"), lesson(f"1: | 2: | removed: {run('S')}", REMOVING)]
)
def test_a_won_game_refuses_everything(won):
    assert won.refusal("KS>2").reason == won.refusal("reserve").reason == "game-won"


def test_what_is_no_move_at_all_is_a_type_error():
    with pytest.raises(TypeError, match="Move, DealReserve or str, not int"):
        lesson(TABLE).refusal(5)


def test_the_json_form():
    assert lesson(TABLE).refusal("5S>2").to_dict("nb") == {
        "version": 1,
        "reason": "does-not-build",
        "card": "5S",
        "column": 1,
        "onto": "2H",
        "allowed": ["6S"],
        "may_fill": False,
        "message": "Spar 5 kan bare legges på spar 6",
    }


@pytest.mark.parametrize("method", ["play", "events"])
def test_the_error_carries_the_refusal_through_pickle(method):
    with pytest.raises(IllegalMoveError) as caught:
        getattr(lesson(TABLE), method)("5S>2")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert copy.refusal == lesson(TABLE).refusal("5S>2")
    assert str(copy) == "The 5♠ goes only on the 6♠"
    assert isinstance(copy, ValueError)
