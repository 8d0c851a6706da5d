"""The manual's lessons and the notebook say what is true."""

import re
from collections import Counter

import attrs
import pytest
from lesson_texts import lessons_in
from support import ROOT, texts

from scorpion import Card, Game
from scorpion.solver import solve, why_dead

ENGLISH = lessons_in("learn.md")
LAYOUT, PILE, RESERVE, *EXERCISES, WHOLE, SPIDER, YUKON = ENGLISH


def played(lesson, moves=None):
    return Game(lesson.start, lesson.main_line if moves is None else moves.split())


def tops(table):
    return texts(column.face_up[-1] if column.face_up else "-" for column in table.columns)


def test_both_languages_have_the_same_lessons_and_words_of_their_own():
    def shape(lesson):
        steps = [attrs.evolve(step, comment=bool(step.comment)) for step in lesson.steps]
        return lesson.exercise, steps

    for english, norwegian in zip(ENGLISH, lessons_in("laer.md"), strict=True):
        assert shape(english) == shape(norwegian)
        assert not re.search(r"\b(the|of|is)\b", norwegian.to_text().lower())
    assert (ROOT / "docs" / "laer.md").read_text("utf-8").count(":language: nb") == len(ENGLISH)


def test_there_are_six_exercises():
    assert [lesson.exercise for lesson in EXERCISES] == [True] * 6


@pytest.mark.parametrize("lesson", EXERCISES, ids=lambda lesson: lesson.title)
def test_each_move_to_find_is_the_only_one_that_wins(lesson):
    assert len(lesson.start.progress_moves()) == 2
    game = played(lesson)
    for table, answer in zip(game.positions, game.moves, strict=False):
        for move in table.progress_moves():
            verdict = solve(table.play(move)).verdict
            assert verdict == ("winnable" if move == answer else "unwinnable"), move


@pytest.mark.parametrize("lesson", EXERCISES, ids=lambda lesson: lesson.title)
def test_the_choice_is_marked_and_the_wrong_try_says_that_it_loses(lesson):
    start, right, wrong, *_ = lesson.steps
    assert (right.mark, wrong.mark) == ("!", "?") and wrong.comment.startswith("This loses.")
    others = set(lesson.start.legal_moves()) - {right.move, wrong.move}
    assert bool(others) == ("that changes nothing" in start.comment)
    for move in others:
        assert Counter(lesson.start.play(move).columns) == Counter(lesson.start.columns)


def test_no_card_moves_and_a_card_carries_its_place_where_a_comment_says_so():
    steps = [step for lesson in ENGLISH for step in lesson.steps]
    stuck = [step.tableau for step in steps if "no card can move" in step.comment.lower()]
    assert [table.movable_cards() for table in stuck] == [()] * 4
    carried = [
        Card.parse(needed) in step.tableau.stack_from(card)
        for step in steps
        for card, needed in re.findall(r"(\S+) now carries the (\S+)", step.comment)
    ]
    assert carried == [True] * 4


def test_what_the_comments_say_is_uncovered_or_stuck():
    hidden, reserve, ace, low, empty, ahead = EXERCISES
    for lesson, moves, uncovered in [
        (LAYOUT, "5H>3", "3C 6D TH 6C QC JS 9S"),
        (LAYOUT, "9H>1", "JS 6D 6H 6C QC - 9S"),
        (hidden, "9S>1", "4S QS KS"),
        (reserve, "reserve", "9S JS AS"),
        (ace, "KH>3", "2H AS TH"),
        (ace, "KS>3", "TH AH AS"),
        (low, "AS>3", "8H - TS"),
        (empty, "6S>1", "JS KS AS"),
        (empty, "TS>2", "- 7S AS"),
        (ahead, "4S>7", "AD - AC AS - AH 9S"),
        (ahead, "8S>4 JC>7", "AD - KH 5S - AH AC"),
    ]:
        assert tops(played(lesson, moves).tableau) == uncovered
    assert texts(why_dead(reserve.start.play("reserve")).cards) == "9S JS"
    assert set(LAYOUT.start.movable_cards()) == set(LAYOUT.steps[0].highlight)
    assert solve(played(low, "AS>3 KH>2").tableau).verdict == "winnable"


def test_the_whole_game_goes_as_its_comments_say():
    game = played(WHOLE)
    assert game.tableau.status == played(RESERVE).tableau.status == "won"
    assert WHOLE.start == LAYOUT.start
    steps = [
        (move, table.events(move)) for table, move in zip(game.positions, game.moves, strict=False)
    ]

    def moves_with(kind):
        return [str(move) for move, events in steps if kind in [event.kind for event in events]]

    assert (moves_with("run-completed")[0], moves_with("card-turned")[-1]) == ("3D>5", "5C>5")


def test_spider_and_yukon_differ_as_their_comments_say():
    start, _, emptied, _, dealt = (step.tableau for step in SPIDER.steps)
    assert start.refusal("4S>1").reason == "does-not-carry"
    assert emptied.refusal("reserve").reason == "empty-column"
    assert (tops(dealt), len(dealt.removed)) == ("- 7D QH", 1)
    assert YUKON.start.refusal("AS>foundation").reason == "not-uncovered"
    assert YUKON.steps[-1].tableau.refusal("2S>1").reason == "on-foundation"


def test_the_notebook_runs_and_draws_the_same_lessons_and_a_puzzle():
    nbclient = pytest.importorskip("nbclient")
    nbformat = pytest.importorskip("nbformat")
    notebook = nbclient.execute(nbformat.read(ROOT / "examples" / "tutorial.ipynb", as_version=4))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    *pages, table, score = outputs
    *drawn, puzzle = (output.data["text/html"] for output in pages)
    assert "application/vnd.jupyter.widget-view+json" in table.data
    assert score.text.endswith("points after 0 moves\n")
    assert drawn == [lesson._repr_html_() for lesson in (LAYOUT, PILE, RESERVE, *EXERCISES, WHOLE)]
    assert "Find the winning move" in puzzle
