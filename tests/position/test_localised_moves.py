"""A player types moves in their own language."""

import pytest

from scorpion import (
    SCORPION,
    SCORPION_ONE_SUIT,
    DealReserve,
    Language,
    Move,
    ScorpionError,
    ToCell,
    pack,
)
from scorpion._text.localised_moves import notation
from scorpion.rpc import handle

DEAL = SCORPION.deal(1)


@pytest.mark.parametrize("language", Language)
def test_what_is_said_of_a_move_can_be_typed(language):
    for card in pack():
        for move in (Move(card, 6), ToCell(card), DealReserve()):
            for text in (move.describe(language), notation(move, language), str(move)):
                assert DEAL.parse_move(text, language) == move
    second = Move.parse("QS#2>3")
    assert DEAL.parse_move(notation(second, language), language) == second


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("de", "pik bube auf pik dame"),
        ("de", "Pikbube auf Pikdame"),
        ("de", "B♠ D♠"),
        ("de", "BS DS"),
        ("fr", "valet de pique sur la dame de pique"),
        ("es", "la jota de picas a la reina de picas"),
    ],
)
def test_a_move_onto_a_card(language, typed):
    assert DEAL.parse_move(typed, language) == Move.parse("JS>2")


@pytest.mark.parametrize("typed", ["quatsch", "Pik Dame auf 0", "Pik Dame " * 100])
def test_the_error_is_in_the_language(typed):
    with pytest.raises(ScorpionError, match="ist kein Zug; schreibe zum Beispiel D♠>3"):
        DEAL.parse_move(typed, "de")


@pytest.mark.parametrize("language", Language)
def test_what_is_said_of_a_move_can_be_typed_where_two_copies_could_make_it(language):
    table = SCORPION_ONE_SUIT.deal(1)
    assert {Move.parse("9S>4"), Move.parse("9S#2>4")} <= set(table.legal_moves())
    for move in table.legal_moves():
        short = notation(move, language)
        for text in (move.describe(language), short, short.replace("♠", "S")):
            assert table.parse_move(text, language) == move


@pytest.mark.parametrize(("language", "suit"), [("fr", "pique"), ("es", "picas")])
def test_the_word_for_an_ace_is_not_the_ace_of_spades(language, suit):
    for typed in ("as 2", "As 2", "as > 2"):
        with pytest.raises(ScorpionError, match=f"'{typed}'"):
            DEAL.parse_move(typed, language)
    for typed in ("AS>2", "A♠>2", f"as de {suit} 2"):
        assert DEAL.parse_move(typed, language) == Move.parse("AS>2")
    assert DEAL.parse_move("as 2") == Move.parse("AS>2")


def test_the_protocol_reads_a_move_in_the_language_of_the_call():
    params = {"game": "s1CAAMABkoNMk", "move": "cinq de pique sur 7", "language": "fr"}
    answer = handle({"jsonrpc": "2.0", "id": 1, "method": "play", "params": params})
    assert answer["result"]["view"] == DEAL.play("5S>7").view().to_dict()
