"""Puzzles keep their promise, checked through the public API alone."""

import itertools

import attrs
import pytest
from support import lesson, run

from scorpion import (
    LITTLE_SCORPION,
    RUSSIAN_SOLITAIRE,
    SCORPION,
    SPIDERETTE,
    THREE_BLIND_MICE,
    WASP,
    YUKON,
    Column,
    ScorpionError,
)
from scorpion.lessons import Lesson, _puzzles, puzzles
from scorpion.solver import solve
from scorpion.solver._coach.puzzles import PuzzleFinder


def finder(variant):
    return PuzzleFinder(variant, 100_000, None)


def layouts(table):
    reserve = () if table.variant.open_reserve else table.reserve
    hidden = [card for column in table.columns for card in column.face_down] + list(reserve)
    assert len(hidden) <= 5
    for order in map(iter, itertools.permutations(hidden)):
        columns = [Column([next(order) for _ in c.face_down], c.face_up) for c in table.columns]
        yield attrs.evolve(table, columns=columns, reserve=list(order) or table.reserve)


@pytest.mark.parametrize(
    ("variant", "count"),
    [
        (SCORPION, 3),
        (WASP, 1),
        (THREE_BLIND_MICE, 1),
        (LITTLE_SCORPION, 2),
        pytest.param(SPIDERETTE, 1, marks=pytest.mark.heavy),
    ],
)
def test_however_the_hidden_cards_lie_only_the_answer_wins(variant, count):
    found = set(itertools.islice(puzzles(variant, budget=10**6), count))
    assert len(found) == count
    for puzzle in found:
        (answer,), moves = puzzle.main_line, puzzle.start.progress_moves()
        assert puzzle.exercise and not puzzle.start.partial
        assert len(moves) > 1 and answer in moves
        for table, move in itertools.product(layouts(puzzle.start), moves):
            verdict = solve(table.play(move)).verdict
            assert verdict == ("winnable" if move == answer else "unwinnable")
        for move in set(moves) - {answer}:
            assert f"({move} {{This loses. " in puzzle.move_text
        assert Lesson.parse(puzzle.to_text()) == puzzle


def test_a_reason_holds_however_the_hidden_cards_lie(monkeypatch):
    def reason(text):
        return _puzzles._why_it_loses(finder(SCORPION), list(layouts(lesson(text))), "en")

    spades = run("S", "7")
    assert "9♠ and the J♠" in reason(f"1: KS QS 9S | 2: TS JS | 3: 8S {spades}")
    # Only one way round is the hidden card under the 9♠ the 10♠ that it needs.
    assert reason(f"1: [KS TS] 9S 8S {spades} | 2: QS JS") == "No move leads anywhere now"
    still_moving = f"1: [KS TS] 9S 8S | 2: QS JS | 3: {spades}"
    assert reason(still_moving).endswith("the Q♠ never gets to its place in a run")
    monkeypatch.setattr("scorpion.solver._coach.puzzles._MOST_TABLES", 1)
    assert reason(still_moving) is None


def test_with_foundations_the_reason_is_a_card_that_never_gets_to_one(monkeypatch):
    monkeypatch.setattr(_puzzles, "why_dead", lambda table: None)
    table = lesson("1: KS JS QS | 2: KH | foundations: TS QH", RUSSIAN_SOLITAIRE)
    assert _puzzles._why_it_loses(finder(RUSSIAN_SOLITAIRE), [table], "en").endswith(
        "the J♠ never gets to a foundation"
    )


def test_they_repeat_and_speak_norwegian():
    english, norwegian = (next(puzzles(SCORPION, 5, language=code)) for code in ("en", "nb"))
    assert (english.start, english.main_line) == (norwegian.start, norwegian.main_line)
    assert "Dette taper. " in norwegian.move_text


def test_the_search_ends_when_it_is_cancelled_or_finds_nothing():
    asked = itertools.count()
    assert list(puzzles(SCORPION, cancel=lambda: next(asked) > 3)) == []
    assert list(puzzles(SCORPION, budget=40)) == []  # the first four deals cannot be won
    assert list(puzzles(YUKON, budget=2000)) == []
    assert len(list(puzzles(SCORPION, 10**20 - 1))) <= 1


def test_bad_arguments_are_refused_at_the_call():
    with pytest.raises(ScorpionError, match="deal number"):
        puzzles(SCORPION, 0)
    with pytest.raises(TypeError, match="variant"):
        puzzles("scorpion")
