import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import lesson

from scorpion import (
    DOUBLE_SCORPION,
    SCORPION,
    TRIPLE_SCORPION,
    Card,
    DealReserve,
    IllegalMoveError,
    Move,
    Rank,
    ScorpionError,
    Suit,
    pack,
)
from scorpion.testing import cards


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        ("TH", ["th", "10H", "10♥", "♥10", "♥\ufe0f10", "10❤\ufe0f", "T♡", " ten of hearts "]),
        ("JH", ["♥Kn", "Kn♥", "hjerter knekt", "Jack of Hearts", "\ufeffjh"]),
        ("6S", ["six of spades", "spar 6", "SPAR\u00a0SEKS", "the 6♠", "6 of spades", "6S#1"]),
        ("QD", ["♦D", "ruter dame", "Q♦"]),
        ("AC", ["♣E", "kløver ess", "ace of clubs"]),
        ("8C#2", ["8c#2", "♣8#2", "kløver a\u030atte #2"]),
    ],
)
def test_a_card_is_read_generously(meant, spellings):
    assert [str(Card.parse(text)) for text in spellings] == [meant] * len(spellings)


@pytest.mark.parametrize(
    "text", ["", "5", "S", "1S", "11S", "5X", "S5", "DD", "5S 6S", "5S#", "5S#0", "5S#20", "5S#x"]
)
def test_what_is_no_card_is_refused(text):
    with pytest.raises(ScorpionError):
        Card.parse(text)


@given(cards(TRIPLE_SCORPION), st.integers(0, 40))
def test_text_and_repr_read_back(card, to):
    move = Move(card, to)
    assert Card.parse(str(card)) == eval(repr(card)) == card
    assert Move.parse(str(move)) == eval(repr(move)) == move


@pytest.mark.parametrize("language", ["en", "nb"])
def test_names_and_sentences_read_back(language):
    for card in pack():
        assert Card.parse(card.describe(language)) == card
    for card in pack(2):
        assert Move.parse(Move(card, 2).describe(language)) == Move(card, 2)
    assert Move.parse(DealReserve().describe(language)) == DealReserve()


def test_cards_sort_by_rank_then_suit_then_deck():
    ordered = [Card.parse(text) for text in ["AC", "AC#19", "AD", "AH", "AS", "AS#2", "2C", "KS"]]
    assert sorted(set(ordered)) == ordered
    assert len({hash(card) for card in pack(19)}) == 19 * 52


def test_ranks_compare_with_ranks_alone():
    assert Rank.ACE < Rank.JACK <= Rank.JACK < Rank.KING != 13


def test_colours():
    assert [suit.colour.value for suit in Suit] == ["black", "red", "red", "black"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: Card(5, Suit.SPADES),
        lambda: Card(Suit.SPADES, Rank.FIVE),
        lambda: Card(Rank.FIVE, Suit.SPADES, True),
        lambda: Card.parse(5),
        lambda: Move("5S", 1),
        lambda: Move(Card.parse("5S"), 1.0),
        lambda: Move.parse(None),
        lambda: SCORPION.deal(1).play(None),
        lambda: SCORPION.deal(1).is_legal(SCORPION.deal(1).refusal("reserve")),
        lambda: SCORPION.deal(1).locate(5),
    ],
)
def test_a_wrong_type_is_a_type_error(make):
    with pytest.raises(TypeError):
        make()


@pytest.mark.parametrize(
    "text",
    [
        *[
            "5S>7",
            "5s 7",
            "5S->7",
            "5♠ → 7",
            "5S, 7",
            "5S => 7",
            "5S \u2013> 7",
            "5S>6S",
            "5s 6s",
            "♠5\t♠6",
        ],
        *["five of spades > 7", "spar 5 7", "spar 5 på spar 6", "5S to column 7", "5S>7\r\n"],
    ],
)
def test_a_move_is_read_generously(text):
    assert SCORPION.deal(1).parse_move(text) == Move(Card.parse("5S"), 6)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a move"),
        ("5S", "not a move"),
        ("5S>", "not a move"),
        ("5S>>7", "not a move"),
        ("5S>-1", "not a move"),
        ("5S>7>1", "not a move"),
        ("5S>0", "count from 1"),
        ("5S>" + "7" * 10**6, "limit is 200"),
    ],
    ids=lambda value: value[:12],
)
def test_text_that_is_no_move_raises_everywhere(text, cause):
    tableau = SCORPION.deal(1)
    for ask in (Move.parse, tableau.is_legal, tableau.refusal, tableau.play, tableau.events):
        with pytest.raises(ScorpionError, match=cause) as caught:
            ask(text)
        assert len(str(caught.value)) < 200


def test_a_negative_column_does_not_count_from_the_right():
    with pytest.raises(ScorpionError, match="from 0"):
        Move(Card.parse("5S"), -1)


def test_a_move_onto_a_card_needs_that_card_on_top():
    with pytest.raises(ScorpionError, match="parse_move"):
        Move.parse("5S>6S")
    tableau = lesson("1: 5S | 2: 6S 6S#2", DOUBLE_SCORPION)
    assert tableau.is_legal("5S>6S")
    assert not tableau.is_legal("5S>6S#1")
    with pytest.raises(IllegalMoveError, match="from deck 1 is covered"):
        tableau.parse_move("5S>6S#1")


def test_a_bare_card_means_the_copy_that_can_move():
    tableau = lesson("1: 5S 6S | 2: 5S#2 | 3: 9H", DOUBLE_SCORPION)
    assert str(tableau.parse_move("5S>1")) == "5S#2>1"
    assert not tableau.is_legal("5S#1>1")
    assert str(tableau.tap_move("5S")) == "5S#2>1"
    assert str(lesson("1: 5S#2 6S | 2: 5S", DOUBLE_SCORPION).tap_move("5S")) == "5S>1"
    assert tableau.tap_move("5S#1") is tableau.tap_move(Card.parse("5S")) is None


def test_two_copies_that_can_move_are_ambiguous_unless_the_text_is_exact():
    assert str(lesson("1: 6S | 2: 5S#2 5S", DOUBLE_SCORPION).parse_move("5S>1")) == "5S>1"
    for typed in ("5s 1", "5♠ → 1", "five of spades to 1"):
        with pytest.raises(ScorpionError, match="5S>1 or 5S#2>1"):
            lesson("1: 6S | 2: 5S#2 5S", DOUBLE_SCORPION).play(typed)
    with pytest.raises(ScorpionError, match="5S#2>1 or 5S#3>1"):
        lesson("1: 6S | 2: 5S#2 5S#3", TRIPLE_SCORPION).play("5S>1")
    with pytest.raises(ScorpionError, match="5S>1 or 5S>2"):
        lesson("1: 6S | 2: 6S#2 | 3: 5S", DOUBLE_SCORPION).play("5S>6S")


@given(st.text(alphabet="5Ss1 0>#♠-ofT\u0663", max_size=12) | st.text())
def test_any_text_is_a_move_or_a_scorpion_error(text):
    try:
        assert isinstance(SCORPION.deal(1).is_legal(text), bool)
    except ScorpionError as error:
        assert len(str(error)) < 200
