"""Hidden cards that the player has seen."""

import json
import pickle
import random

import attrs
import pytest

from scorpion import SCORPION, THREE_BLIND_MICE, Card, Place, ScorpionError, View, svg

DEAL = SCORPION.deal(1)
PEEKED = DEAL.view(known=["5H", "2H", "AS"])


def test_a_view_knows_just_the_hidden_cards_that_it_was_given():
    assert PEEKED.known == ((Card.parse("5H"), Place(0, 1)), (Card.parse("2H"), Place(None, 1)))
    assert PEEKED != DEAL.view() == DEAL.view(known=["AS"])
    assert DEAL.view().known == ()


def test_they_stay_face_down():
    blind = DEAL.view()
    assert (PEEKED.columns, PEEKED.reserve, PEEKED.locate("5H")) == (blind.columns, (), None)
    assert (str(PEEKED), svg.render(PEEKED)) == (str(blind), svg.render(blind))
    assert PEEKED.legal_moves() == blind.legal_moves()


def test_text_json_pickles_and_copies_keep_them():
    assert "1: [? 5H ?] AS" in PEEKED.to_text() and "reserve: [? 2H ?]" in PEEKED.to_text()
    data = json.loads(json.dumps(PEEKED.to_dict()))
    assert (data["version"], data["known"][0]) == (4, {"card": "5H", "column": 0, "index": 1})
    copies = View.parse(PEEKED.to_text()), View.from_dict(data), pickle.loads(pickle.dumps(PEEKED))
    assert {*copies, attrs.evolve(PEEKED)} == {PEEKED}


def test_a_known_reserve_needs_no_brackets():
    text = DEAL.view().to_text().replace("reserve: [? ? ?]", "reserve: 9C ? 6H")
    assert View.parse(text) == DEAL.view(known="9C 6H")


def test_a_text_with_no_question_mark_is_a_whole_table_and_is_forgotten():
    assert View.parse(DEAL.to_text()) == DEAL.view()


@pytest.mark.parametrize("table", [DEAL, THREE_BLIND_MICE.deal(1)])
def test_a_sample_keeps_them_in_place_and_shuffles_the_rest(table):
    known = [column.face_down[1] for column in table.columns if column.face_down]
    view, rng = table.view(known=known), random.Random(1)
    samples = {view.sample(rng) for _ in range(10)}
    assert len(samples) > 5
    assert {sample.view(known=known) for sample in samples} == {view}


@pytest.mark.parametrize(
    ("known", "cause"),
    [
        ([("5H", Place(0, 3))], "5H cannot be known at .* no '\\?' lies there"),
        ([("5H", Place(9, 0))], "no '\\?' lies there"),
        ([("5H", Place(0, -1))], "no '\\?' lies there"),
        ([("5H", Place(0, 0)), ("JD", Place(0, 0))], "JD cannot be known"),
        ([("AS", Place(0, 0))], "AS appears twice"),
    ],
)
def test_a_card_that_cannot_lie_there_is_refused(known, cause):
    with pytest.raises(ScorpionError, match=cause):
        attrs.evolve(DEAL.view(), known=known)


def test_a_card_from_outside_the_pack_is_refused():
    with pytest.raises(ScorpionError, match="5H#2 is not in the pack"):
        DEAL.view(known=["5H#2"])
