"""What a lesson's HTML holds, and what it must not."""

import random
import re
import warnings
from html.parser import HTMLParser
from itertools import count
from xml.etree import ElementTree

import attrs
import pytest
from lesson_texts import EXERCISE, LOSING, MARKED, MARKUP, STORED, VARIATIONS, data_in, lessons_in
from support import COLUMN_RULES

from scorpion import LITTLE_SCORPION, SCORPION, VARIANTS, Game, ScorpionError, Tableau
from scorpion.lessons import Lesson, _replies
from scorpion.solver import solve
from scorpion.svg import Theme


def data_of(lesson, language="en", **options):
    return data_in(lesson.to_html(language, **options))[0]


def sentences(lesson, **options):
    """All that the library has to say of winning, losing and refused moves."""
    data = data_of(lesson, **options)
    return " ".join([*data["sentences"], *(scene.get("remark", "") for scene in data["scenes"])])


def still(lesson, **options):
    """The still form's paragraphs, read as XML. A picture is its text alternative."""
    figure = ElementTree.fromstring(lesson.to_html(interactive=False, **options))
    parts = (part for part in figure.iter() if part.tag in ("p", "summary"))
    return [part.findtext(".//{*}desc") or "".join(part.itertext()) for part in parts]


def tags_and_text(markup):
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, *dict(attributes)))
    parser.handle_data = texts.append
    parser.feed(markup)
    return tags, texts


def test_a_whole_game_is_at_most_100_kb():
    whole = max(lessons_in("laer.md"), key=lambda lesson: len(lesson.main_line))
    longest = Lesson.parse((STORED / "three-decks.txt").read_text("utf-8"))
    for lesson in whole, longest:
        assert Game(lesson.start, lesson.main_line).tableau.status == "won"
        assert len(lesson.to_html("nb").encode()) <= 100_000


def test_it_points_to_nothing_outside_itself():
    markup = VARIATIONS.to_html()
    assert not re.findall(r"\bsrc=|url\(|\bimport\b|fetch\(|href=\"[^#]", markup)
    assert set(re.findall(r"\w+://[\w./]+", markup)) == {
        "http://www.w3.org/2000/svg",
        "http://www.w3.org/1999/xlink",
    }


def test_an_authors_words_stay_text():
    def lesson(words):
        return Lesson(SCORPION.deal(1), f"{{{words}}} 5S>7 {{{words}}}", words)

    tags, texts = tags_and_text(lesson(MARKUP).to_html())
    assert tags == tags_and_text(lesson("plain").to_html())[0]
    assert [text.strip() for text in texts].count(MARKUP) == 3
    assert data_of(lesson(MARKUP))["title"] == MARKUP
    assert b"\0" not in lesson("a\x00\ud800").to_html().encode()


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
    names = {face[1] for face in data_of(lesson)["stage"]["pieces"] if face}
    assert names == {"two of spades", "nine of clubs", "ten of clubs"}


@pytest.mark.parametrize("exercise", [False, True])
@pytest.mark.parametrize("more", ["", "\n5: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"])
def test_cards_that_make_no_whole_runs_never_win_or_lose(exercise, more):
    lesson = Lesson.parse(f"partial: yes\n1: 9C\n2: TC\n3: 4H\n4: 5H{more}\nmoves: 9C>2 4H>4")
    assert Game(lesson.start, lesson.main_line).tableau.status == "lost"
    said = sentences(attrs.evolve(lesson, exercise=exercise))
    assert not re.search("lost|won|win", said)
    assert ("That move is legal" in said) == exercise


def test_a_try_does_not_show_that_the_card_it_would_turn_is_locked():
    def page(hidden):
        text = f"1: [{hidden}] 8S\n2: 9S\n3: 6D\n4: 7D"
        start = Tableau.parse(text, COLUMN_RULES["locked-nine"], partial=True)
        return Lesson(start, "6D>4", exercise=True).to_html()

    assert page("9H") == page("9C")


def test_cards_that_make_whole_runs_do():
    assert "The game is lost" in sentences(EXERCISE)
    assert "The game is won" in sentences(EXERCISE)


def test_a_try_gets_the_truth(monkeypatch):
    def exercise(start, moves):
        return sentences(Lesson(start, moves, exercise=True))

    for moves in "9S>1", "9S>1 (3S>2)":
        assert "can no longer be won" in exercise(EXERCISE.start, moves)
    assert "be won" not in exercise(EXERCISE.start, "9S>1 (3S>2 {No.})")
    with pytest.warns(UserWarning):
        assert "can still be won" in sentences(LOSING)
    assert "cannot be won after" in exercise(SCORPION.deal(1), "5S>7")
    assert "no longer" not in exercise(SCORPION.deal(1), "5S>7")
    monkeypatch.setattr(_replies, "MAX_SEARCH", 10)
    assert "is not known" in exercise(SCORPION.deal(5), "5H>3")


def test_in_norwegian_the_library_says_nothing_in_english():
    data = data_of(EXERCISE, "nb-NO")
    said = [*data["sentences"], *data["words"].values(), *(f[1] for f in data["stage"]["pieces"])]
    assert not re.search(r"\b(the|of|move|is)\b", " ".join(said).lower())
    assert 'lang="nb"' in EXERCISE.to_html("no")


def test_a_short_pack_is_won_and_lost():
    start = next(deal for deal in map(LITTLE_SCORPION.deal, count(1)) if solve(deal).moves)
    lesson = attrs.evolve(Lesson.from_game(Game(start, solve(start).moves)), exercise=True)
    said = sentences(lesson)
    assert "The game is won" in said and "That move is legal" not in said


@pytest.mark.parametrize("name", ["scorpion-head", "scorpion-one-suit", "how-they-run"])
def test_each_legal_move_of_an_exercise_has_a_scene(name):
    start = next(deal for deal in map(VARIANTS[name].deal, count(1)) if deal.legal_moves())
    moves = [str(move) for move in start.legal_moves()]
    scenes = data_of(Lesson(start, moves[0], exercise=True), time_limit=0)["scenes"]
    assert [scene["move"] for scene in scenes[1:]] == moves


@pytest.mark.parametrize("limit", [{"time_limit": 0}, {"cancel": lambda: True}])
def test_past_the_limit_a_reply_says_that_it_is_not_known(limit):
    exercise = Lesson(EXERCISE.start, "9S>1", exercise=True)
    assert "can no longer be won" in sentences(exercise, time_limit=1000, cancel=lambda: False)
    said = sentences(exercise, **limit)
    assert "is not known" in said and "be won" not in said


def test_a_search_that_has_begun_can_be_cancelled():
    longest = Lesson.parse((STORED / "three-decks.txt").read_text("utf-8"))
    asked = count()
    said = sentences(Lesson(longest.start, "JC>13", exercise=True), cancel=lambda: next(asked) > 1)
    assert "is not known" in said and "be won" not in said


@pytest.mark.parametrize(
    "wrong", [{"time_limit": -1}, {"cancel": True}, {"theme": "navy"}, {"interactive": "no"}]
)
def test_a_wrong_argument_is_refused(wrong):
    with pytest.raises((ScorpionError, TypeError), match="must be"):
        VARIATIONS.to_html(**wrong)


@pytest.mark.parametrize("interactive", [True, False])
def test_an_answer_that_loses_gives_the_author_a_warning(interactive):
    with pytest.warns(UserWarning, match="answer loses: .* after 3S>2$") as caught:
        LOSING.to_html(interactive=interactive)
    assert caught[0].filename == __file__
    with warnings.catch_warnings(action="error"):
        EXERCISE.to_html()
        attrs.evolve(LOSING, exercise=False).to_html()
        Lesson(SCORPION.deal(1), "5S>7", exercise=True).to_html()  # lost before the answer


def test_the_still_form_has_the_question_and_then_the_solution():
    markup = MARKED.to_html(interactive=False)
    assert "<script" not in markup and "<button" not in markup
    question, start, heading, answer, after, *rest = still(MARKED)
    assert (question, heading) == ("Can the 9♠ or the 3♠ win?", "Solution")
    assert "Highlighted" in start and "Arrow" not in start and "queen" not in start
    assert answer == "1.\xa09♠→1! It turns up the Queen."
    assert "queen of spades" in after and "J♠ to column 2" in after
    assert rest[0] == "Another line: 1.\xa03♠→2?? Now the 9♠ carries its own place."
    assert rest[2] == "2.\xa0Q♠→3, 3.\xa0J♠→3, 4.\xa03♠→3"
    assert rest[3].startswith("Column 1: empty. Column 2: empty.")


def test_the_still_form_has_every_move_and_a_picture_now_and_then():
    whole = lessons_in("learn.md")[-1]
    parts = still(whole)
    assert len(re.findall(r"\d\.\xa0", " ".join(parts))) == len(whole.main_line)
    assert max(part.count("\xa0") for part in parts) <= 10
    assert parts.count("Arrows show the moves that come next.") == 1


@pytest.mark.parametrize("interactive", [True, False])
def test_it_takes_a_theme_and_four_colours(interactive):
    plain = VARIATIONS.to_html(interactive=interactive)
    themed = VARIATIONS.to_html(
        theme=Theme(felt="navy"), four_colours=True, interactive=interactive
    )
    assert Theme().felt in plain and Theme().felt not in themed
    assert "navy" in themed and "#1553c4" in themed and "#1553c4" not in plain


def test_pasted_into_commonmark_it_stays_one_block():
    markdown_it = pytest.importorskip("markdown_it")
    for markup in MARKED.to_html(), MARKED.to_html(interactive=False):
        page = markdown_it.MarkdownIt().render(f"Before\n\n{markup}\n\nAfter")
        assert page == f"<p>Before</p>\n{markup}\n<p>After</p>\n"


def test_a_stored_reviews_remark_does_not_open_with_an_order():
    reviewed = Lesson(EXERCISE.start, "3S>2 {Move the 3♠ to column 2. That was a mistake.}")
    assert data_of(reviewed)["scenes"][1]["comment"] == "That was a mistake."
