"""The numbers that typed copies are given tell nothing of a hidden card."""

import random

import pytest
from support import lesson, texts, without_numbers

from scorpion import DOUBLE_SCORPION, SCORPION_ONE_SUIT, SPIDER, ScorpionError, Tableau
from scorpion.lessons import Lesson


def test_a_face_up_card_has_the_same_number_wherever_its_twin_lies():
    one = lesson("1: [5S] 9C|2: 5S|3: [7D] 2H", DOUBLE_SCORPION)
    other = lesson("1: [7D] 9C|2: 5S|3: [5S] 2H", DOUBLE_SCORPION)
    assert one.view() == other.view()
    assert texts(one.columns[1].face_up) == "5S"


def test_a_hidden_card_that_is_typed_with_a_number_does_not_show_in_the_others():
    one = lesson("1: [4S#2] 9S|2: 4S 4S", SCORPION_ONE_SUIT)
    assert one.view() == lesson("1: [7S] 9S|2: 4S 4S", SCORPION_ONE_SUIT).view()


def test_a_copy_that_is_named_keeps_its_number():
    typed, meant = "1: [5S#4 5S] 4S 4S 4S#2|2: 5S 5S#3", "1: [5S#4 5S#2] 4S 4S#3 4S#2|2: 5S 5S#3"
    assert lesson(typed, SCORPION_ONE_SUIT) == lesson(meant, SCORPION_ONE_SUIT)


@pytest.mark.parametrize("text", ["1: [4S 4S] 4S", "1: [4S#2] 4S#2", "1: [4S#2 4S#2] 5S"])
def test_a_copy_too_many_is_refused(text):
    with pytest.raises(ScorpionError, match=r"4S(#2)? appears"):
        lesson(text, DOUBLE_SCORPION)


def typed_again(table):
    return Tableau.parse(without_numbers(table.to_text()))


@pytest.mark.parametrize("made", [lambda table: table, typed_again], ids=["dealt", "typed"])
def test_the_number_of_a_card_that_turns_up_later_does_not_tell_where_its_twin_is(made):
    rng, guesses = random.Random(1), []
    for _ in range(60):
        table = made(SPIDER.deal_from(without_numbers(texts(rng.sample(SPIDER.cards, 104)))))
        hidden = [card for column in table.columns for card in column.face_down] + [*table.reserve]
        faces = without_numbers(texts(hidden)).split()
        for card, face in zip(hidden[:44], faces, strict=False):
            if faces.count(face) == 2:
                guesses.append((card.deck == 1) == (face in faces[44:]))
    # Numbers in the order of the deal would make this guess right in four cases of five.
    assert len(guesses) > 2000
    assert sum(guesses) / len(guesses) == pytest.approx(0.5, abs=0.04)


def test_the_numbering_never_changes():
    table = lesson("1: [4S 4S 4S] 9S|2: [9S 9S] 4S", SCORPION_ONE_SUIT)
    assert [texts(column.face_down) for column in table.columns] == ["4S#3 4S#4 4S#2", "9S#3 9S#2"]


def test_a_lessons_moves_count_the_copies_in_reading_order():
    text = "variant: double-scorpion\npartial: yes\n1: [5S] 9C\n2: 5S\n3: 6S\nmoves: 5S#2>3"
    end = Lesson.parse(text).steps[-1].tableau
    assert [texts(column.face_up) for column in end.columns] == ["9C", "", "6S 5S"]
    with pytest.raises(ScorpionError, match="count them in reading order"):
        Lesson.parse(text.replace("5S#2>3", "5S#1>3"))
