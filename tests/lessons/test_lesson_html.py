"""What a lesson's HTML holds, and what it must not."""

import json
import random
import re
from html.parser import HTMLParser

import attrs
import pytest
from lesson_texts import EXERCISE, MARKUP, STORED, VARIATIONS, lessons_in

from scorpion import SCORPION, Game
from scorpion.lessons import Lesson, _playback


def data_of(lesson, language="en"):
    return json.loads(re.search('application/json">(.*)</script>', lesson.to_html(language))[1])


def sentences(lesson):
    return " ".join(data_of(lesson)["sentences"])


def tags_and_text(markup):
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, *dict(attributes)))
    parser.handle_data = texts.append
    parser.feed(markup)
    return tags, texts


def test_a_whole_game_is_at_most_100_kb():
    whole = lessons_in("laer.md")[-1]
    longest = Lesson.parse((STORED / "three-decks.txt").read_text("utf-8"))
    for lesson in whole, longest:
        assert Game(lesson.start, lesson.main_line).tableau.status == "won"
        assert len(lesson.to_html("nb").encode()) <= 100_000


def test_it_points_to_nothing_outside_itself():
    markup = VARIATIONS.to_html()
    assert not re.findall(r"\bsrc=|url\(|\bimport\b|fetch\(|href=\"[^#]", markup)
    assert set(re.findall(r"\w+://[\w./]+", markup)) == {"http://www.w3.org/2000/svg"}


def test_an_authors_words_stay_text():
    def lesson(words):
        return Lesson(SCORPION.deal(1), f"{{{words}}} 5S>7 {{{words}}}", words)

    tags, texts = tags_and_text(lesson(MARKUP).to_html())
    assert tags == tags_and_text(lesson("plain").to_html())[0]
    assert texts.count(MARKUP) == 3
    assert "\ufffd\ufffd".encode() in lesson("\x00\ud800").to_html().encode()


def test_it_is_the_same_however_the_cards_lie_that_are_never_turned():
    number = 987654321987
    lesson = Lesson.from_game(Game.new(SCORPION, number))
    assert lesson.to_html() == Lesson(lesson.start.view().sample(random.Random(1))).to_html()

    # In this exercise a try can uncover a card, and another can deal the reserve.
    text = "exercise: yes\nreserve-rule: any-time\npartial: yes\n1: [{} {}] 9C\n2: TC\n3: 4H\n4: 5H"
    pages = {
        Lesson.parse((text + "\nreserve: [{}]\nmoves: 4H>4").format(*hidden)).to_html()
        for hidden in (["QD", "2S", "7C"], ["7C", "QD", "2S"], ["3H", "8C", "KS"])
    }
    assert len(pages) == 1


def test_it_has_a_face_for_just_the_cards_that_it_shows():
    lesson = Lesson.parse("partial: yes\n1: [QD 2S] 9C\n2: TC\nmoves: 9C>2")
    names = {name for name, _ in data_of(lesson)["stage"]["faces"]}
    assert names == {"two of spades", "nine of clubs", "ten of clubs"}


@pytest.mark.parametrize("exercise", [False, True])
@pytest.mark.parametrize("more", ["", "\n5: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"])
def test_cards_that_make_no_whole_runs_never_win_or_lose(exercise, more):
    lesson = Lesson.parse(f"partial: yes\n1: 9C\n2: TC\n3: 4H\n4: 5H{more}\nmoves: 9C>2 4H>4")
    assert Game(lesson.start, lesson.main_line).tableau.status == "lost"
    said = sentences(attrs.evolve(lesson, exercise=exercise))
    assert not re.search("lost|won|win", said)
    assert ("That move is legal" in said) == exercise


def test_cards_that_make_whole_runs_do():
    assert "The game is lost" in sentences(EXERCISE)
    assert "The game is won" in sentences(EXERCISE)


def test_a_try_gets_the_truth(monkeypatch):
    def exercise(start, moves):
        return sentences(Lesson(start, moves, exercise=True))

    for moves in "9S>1", "9S>1 (3S>2)":
        assert "can no longer be won" in exercise(EXERCISE.start, moves)
    assert "be won" not in exercise(EXERCISE.start, "9S>1 (3S>2 {No.})")
    assert "can still be won" in exercise(EXERCISE.start, "3S>2")
    assert "cannot be won after" in exercise(SCORPION.deal(1), "5S>7")
    assert "no longer" not in exercise(SCORPION.deal(1), "5S>7")
    monkeypatch.setattr(_playback, "MAX_SEARCH", 10)
    assert "is not known" in exercise(SCORPION.deal(5), "5H>3")


def test_in_norwegian_the_library_says_nothing_in_english():
    data = data_of(EXERCISE, "nb-NO")
    said = [*data["sentences"], *data["words"].values(), *(f[0] for f in data["stage"]["faces"])]
    assert not re.search(r"\b(the|of|move|is)\b", " ".join(said).lower())
    assert 'lang="nb"' in EXERCISE.to_html("no")
