"""A lesson as a value and as text."""

import copy
import pickle
import re

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lesson_texts import EXERCISE, STORED, VARIATIONS
from support import ROOT, texts

from scorpion import (
    DOUBLE_SCORPION,
    LITTLE_SCORPION,
    SCORPION,
    SPIDERETTE,
    VARIANTS,
    WASP,
    Card,
    Game,
    ScorpionError,
    Tableau,
    find_variant,
)
from scorpion.lessons import Lesson, Step, _heading, _lesson, _steps
from scorpion.solver import review

HOPS = "partial: yes\n1: KS\n2:\n3:\nmoves: "


def from_deal_one(moves):
    return Lesson.parse(f"deal: 1\nmoves: {moves}")


def nested(depth):
    """Each variation's second move is replaced by the next one."""
    text, column = "KS>2 ", 2
    for _ in range(depth):
        other = 3 if column == 2 else 2
        text, column = f"{text}(KS>{other} KS>1 KS>{column} ", column
    return HOPS + text + ")" * depth


@pytest.mark.parametrize("name", ["exercise.txt", "variations.txt", "three-decks.txt", "marks.txt"])
def test_a_stored_text_is_written_back_as_it_was(name):
    text = (STORED / name).read_text("utf-8")
    assert Lesson.parse(text).to_text() == text


def test_the_stored_lessons_mean_what_they_did():
    assert (EXERCISE.title, EXERCISE.exercise, EXERCISE.deal_number) == ("Look ahead", True, None)
    assert texts(EXERCISE.main_line) == "9S>1 QS>3 JS>3 3S>3"
    assert (VARIATIONS.title, VARIATIONS.exercise) == ("Å begynne: {på} #1", False)
    assert VARIATIONS.start == SCORPION.replace(reserve_rule="any-time").deal(1)
    assert texts(VARIATIONS.main_line) == "5S>7 7D>1 JS>2"
    assert pickle.loads((STORED / "lessons.pickle").read_bytes()) == (EXERCISE, VARIATIONS)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("5♠ → 6♠ 7♦ -> 8♦", "5S>7 7D>1"),
        ("5s >7, 7d> 1; JS => 2.", "5S>7 7D>1 JS>2"),
        ("1. 5S>7 2.7D>1 (2... JS>2)", "5S>7 7D>1\n  (JS>2)"),
        ("5S 7 7D to 1", "5S>7 7D>1"),
        ("five of spades on six of spades flytt ruter 7 til kolonne 1", "5S>7 7D>1"),
        ("5♠\ufe0f\xa0→\n7", "5S>7"),
        ("\n# 7D>9 {\n5S>7 {a\n# b}", "5S>7 {a # b}"),
        ("{a}{b}5S>7{c}(7D>1){d}{}", "{a b}\n5S>7 {c d}\n  (7D>1)"),
        ("5S>7 ({a} 7D>1 {b})", "5S>7\n  (7D>1 {a b})"),
        ("5S>7 (7D>1 (5C>3) JS>2)", "5S>7\n  (7D>1 JS>2)\n  (5C>3)"),
        (r"5S>7 {C:\cards}", r"5S>7 {C:\\cards}"),
    ],
)
def test_moves_as_people_type_them(typed, meant):
    assert from_deal_one(typed).move_text == meant


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffTitle : A start\r\nDEAL: #1\r\nExercise: Yes\r\nVariant: Wasp\r\nMoves :\r\n5S>7",
        "A start\n\n# a note\n  variant: wasp\n\texercise: true\ndeal:1\rmoves:5S>7",
        "title: A start\nvariant: wasp\nexercise: yes\ndeal: 1\nmoves: 5S>7".replace(":", "\uff1a"),
    ],
)
def test_fields_as_people_type_them(text):
    assert Lesson.parse(text) == Lesson(WASP.deal(1), "5S>7", "A start", True, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("deal: 1\nmoves: {a\nb}\n5S>7 (7D>1\n 5S>1)", "line 5: '5S>1' is refused: The 5♠ goes"),
        ("deal: 1\nmoves: 5S > 9H", "line 2: '5S > 9H' is refused: The 9♥ is not the top card"),
        ("deal: 1\nmoves:\n5S → 6X 7D>1", "line 3: '5S → 6X' is not a move"),
        (
            "deal: 1\nmoves: 5S>7 good 7D>1",
            "line 2: 'good' is not a move; a comment goes in braces",
        ),
        ("deal: 1\nmoves: 5S>7\ntitle: Late", "line 3: 'title:' is not a move; fields go above"),
        ("deal: 1\nmoves: {a\n5S>7 {b}", "line 2: this comment has no '}'"),
        ("deal: 1\nmoves: 5S>7\n}", "line 3: this '}' ends no comment"),
        ("deal: 1\nmoves: 5S>7 (7D>1\n", "line 2: this '(' has no ')'"),
        ("deal: 1\nmoves: 5S>7)", "line 2: this ')' has no '('"),
        ("deal: 1\nmoves: (5S>7)", "line 2: a variation must follow the move"),
        ("deal: 1\nmoves: 5S>7 ({a})", "line 2: this variation has no move"),
        ("deal: 1\nmoves: 5S>7 (5S>6S)", "line 2: '5S>6S' is already played here"),
        ("title: a\nexercise: no\npartial: yes\n1: 9C XX\nmoves:", "line 4: 'XX' is not a card"),
        ("exercize: yes\ndeal: 1", "line 1: 'exercize: yes' is not a column or a field; did you"),
        ("deal: 1\nmove: 5S>7", "line 2: 'move: 5S>7' is not a column or a field; the line 'mo"),
        ("varient: wasp\ndeal: 1", "line 1: 'varient: wasp' is not a column or a field; did you"),
        ("One\ntitle: Two\ndeal: 1", "line 1: 'One' is not a column or a field"),
        ("exercise: maybe\ndeal: 1", "line 1: exercise is yes or no"),
        ("exercise: yes\ndeal: 1\nmoves: {a}", "an exercise needs a move to find"),
        ("deal: 1\ndeal: 2", "line 2: deal was already given on line 1"),
        ("deal: 1\n1: KS", "line 2: the cards are already given by 'deal:' on line 1"),
        ("\ndeal: five", "line 2: a deal number is a whole number"),
        ("deal 1\nmoves: 5S>7", "line 1: 'deal 1' gives no cards; did you mean 'deal:'?"),
        ("title: A\nDeal #1", "line 2: 'Deal #1' gives no cards; did you mean 'deal:'?"),
        ("A title\nmoves:", "the text has no columns; give a position, or a line like 'deal: 5'"),
        ("deal: 0", "line 1: a deal number must be from 1"),
        ("deal: 1\nmoves: ! 5S>7", "line 2: the mark '!' must follow its move"),
        ("deal: 1\nmoves: 5S>7 (? 7D>1)", "line 2: the mark '?' must follow its move"),
        ("deal: 1\nmoves: 5S>7! $2", "line 2: the move already has the mark '!'"),
        ("deal: 1\nmoves: 5S>7!!!", "line 2: '!!!' is not a mark"),
        ("deal: 1\nmoves: 5S>7 $14", "line 2: '$14' is not a mark"),
        ("deal: 1\nmoves: {[%arrows 5S>7}", "line 2: this '[%arrows' has no ']'"),
        ("deal: 1\nmoves: {[%arrow 5S>7]}", "line 2: '[%arrow' draws nothing; write '[%arrows'"),
        ("deal: 1\nmoves: {[%Highlights 5S]}", "line 2: '[%highlights' draws nothing; write '[%hi"),
        ("deal: 1\nmoves: {[%arrows 5S>8]}", "line 2: cannot draw '5S>8': There is no column 8"),
        ("deal: 1\nmoves: {[%arrows JD>1]}", "line 2: cannot draw 'JD>1': The J♦ is not"),
        ("deal: 1\nmoves: {[%highlight JD]}", "line 2: cannot draw 'JD': that card is not face"),
        (
            "deal: 1\nmoves: {[%arrows" + " 5S 7" * 501 + "]}",
            "too many arrows on line 2: the limit",
        ),
        ("deal: 1\nmoves: {[%highlight 0]}", "line 2: cannot draw '0': the columns count from 1"),
        ("deal: 1\nmoves: {[%highlight red]}", "line 2: cannot draw 'red': 'red' is not a card"),
        ("moves: 5S>7", "the text has no columns"),
    ],
)
def test_an_error_gives_its_line_and_cause(text, message):
    with pytest.raises(ScorpionError, match="^" + re.escape(message)):
        Lesson.parse(text)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("5S>7 {Onto the six.} 7D>1", "'moves:' is missing"),
        ("solution: 5S>7", "'moves:' is missing"),
        ("1. 5♠ → 6♠!", "'moves:' is missing"),
        ("{Look here.}", "is not a column or a field"),
        (":language: nb", "is not a column or a field"),
        ('[Event "A start"]', "is not a column or a field"),
        (":exercise: yes", "'exercise:'"),
        ("- exercise: yes", "'exercise:'"),
        ("exercise true", "'exercise:'"),
        ('[Variant "Wasp"]', "'variant:'"),
        ("variant; wasp", "'variant:'"),
        ("cell: 5H -", "'cells:'"),
    ],
)
@pytest.mark.parametrize("title", ["", "title: A start"])
def test_a_line_that_looks_like_data_is_never_taken_for_a_title(line, advice, title):
    with pytest.raises(ScorpionError, match=f"^line 3: '{re.escape(line)}'.*{advice}"):
        Lesson.parse(f"{title}\ndeal: 1\n{line}")
    assert Lesson.parse(f"deal: 1\ntitle: {line}").title == line


@pytest.mark.parametrize(
    "title",
    [
        "Deal now, or wait?",
        "Lesson 2: Kings",
        "Why 5S>7 wins",
        "Exercise 1: the Ace",
        "The best move?",
    ],
)
def test_a_plain_title_needs_no_label(title):
    assert Lesson.parse(f"{title}\ndeal: 1").title == title


@pytest.mark.parametrize(
    ("text_of", "limit", "message"),
    [
        (lambda n: "deal: 1".ljust(n), _lesson.MAX_TEXT, "text is too long"),
        (lambda n: f"title: {'a' * n}\ndeal: 1", _heading.MAX_TITLE, "line 1: the title is too"),
        (lambda n: HOPS + "KS>2 KS>1 " * (n // 2) + "KS>2" * (n % 2), _steps.MAX_MOVES, "many"),
        (nested, _steps.MAX_NESTING, "nested too deeply"),
        (
            lambda n: f"exercise: yes\n{HOPS}" + "KS>2 KS>1 " * (n // 2) + "KS>2" * (n % 2),
            _lesson.MAX_EXERCISE_MOVES,
            "too many moves to find",
        ),
    ],
    ids=["text", "title", "moves", "nesting", "exercise"],
)
def test_a_lesson_at_a_limit_is_a_sound_value_and_one_past_it_is_refused(text_of, limit, message):
    lesson = Lesson.parse(text_of(limit))
    copies = [pickle.loads(pickle.dumps(lesson)), copy.deepcopy(lesson)]
    assert {lesson, *copies, Lesson.parse(lesson.to_text())} == {lesson}
    assert len(repr(lesson)) < 600
    with pytest.raises(ScorpionError, match=f"{message}.*the limit is {limit:,}"):
        Lesson.parse(text_of(limit + 1))


def test_a_lesson_that_would_not_read_back_is_refused():
    with pytest.raises(ScorpionError, match="written out, is too long"):
        from_deal_one("{" + "\\a" * (_lesson.MAX_TEXT // 3) + "}")


def test_the_format_states_every_limit():
    text = (ROOT / "docs" / "lesson-format.md").read_text("utf-8")
    limits = [_lesson.MAX_TEXT, _heading.MAX_TITLE, _steps.MAX_MOVES, _steps.MAX_NESTING]
    stated = re.findall(r"\| ([0-9,]+)(?: characters)? \|", text)
    assert stated == [
        f"{limit:,}" for limit in (*limits, _steps.MAX_ARROWS, _lesson.MAX_EXERCISE_MOVES)
    ]


AWKWARD = st.lists(
    st.sampled_from(
        [*"{}\\()#\n\r\x85\u2028\ufeff\xa0 :", "moves:", "a" * 70, *"\u200f\ufe0f\u0301!"]
    )
    | st.characters(),
    max_size=12,
).map("".join)


@st.composite
def move_texts(draw, table, depth=0, avoid=None):
    words = []
    for _ in range(draw(st.integers(1, 3))):
        moves = [move for move in table.legal_moves() if move != avoid]
        if not moves:
            break
        move, avoid = draw(st.sampled_from(moves)), None
        comment = re.sub(r"[{}\\]", r"\\\g<0>", draw(AWKWARD))
        mark = draw(st.sampled_from(["", "!", " ?!", " $4"]))
        after = table.play(move)
        cards = st.sampled_from([card for card in after.variant.cards if after.locate(card)])
        card = draw(cards.map(lambda card: f"{card.rank.label()}{card.suit.symbol}#{card.deck}"))
        drawing = draw(
            st.sampled_from(["", "[%arrows]", f"[%arrows {card}>1][%highlight {card} 2]"])
        )
        words.append(f"{move}{mark} {{{comment}{drawing}}}")
        if depth < 2 and len(moves) > 1 and (words[1:] or not depth) and draw(st.booleans()):
            words.append(f"({draw(move_texts(table, depth + 1, move))})")
        table = after
    return " ".join(words)


@given(st.data(), st.sampled_from(list(VARIANTS.values())), st.integers(1, 99), AWKWARD)
def test_what_is_written_reads_back_equal(data, variant, number, title):
    start = variant.deal(number)
    numbered = data.draw(st.sampled_from([number, None]))
    lesson = Lesson(start, data.draw(move_texts(start)), title[:90], deal_number=numbered)
    again = Lesson.parse(lesson.to_text())
    assert (again, again.steps) == (lesson, lesson.steps)


def test_steps_are_flat_and_in_reading_order():
    lesson = from_deal_one("{a} 5S>7 {b} (7D>1 JS>2 (5S>7) 5C>3) (5C>3) 7D>1")
    assert lesson.steps[0] == Step(None, lesson.start, comment="a")
    assert [(str(step.move), step.parent, step.depth) for step in lesson.steps[1:]] == [
        ("5S>7", 0, 0),
        ("7D>1", 0, 1),
        ("JS>2", 2, 1),
        ("5S>7", 2, 2),
        ("5C>3", 3, 1),
        ("5C>3", 0, 1),
        ("7D>1", 1, 0),
    ]
    for step in lesson.steps[1:]:
        assert step.tableau == lesson.steps[step.parent].tableau.play(step.move)
    assert {pickle.loads(pickle.dumps(lesson.steps))} == {lesson.steps}
    with pytest.raises(AttributeError):
        lesson.steps = ()


@pytest.mark.parametrize(
    ("mark", "spellings"),
    [
        ("!", ["$1", "\uff01"]),
        ("?", ["$2"]),
        ("!!", ["$3", "‼\ufe0f"]),
        ("??", ["$4", "⁇"]),
        ("!?", ["$5", "⁉"]),
        ("?!", ["$6", "⁈"]),
    ],
)
def test_a_mark_follows_its_move(mark, spellings):
    for typed in (mark, *spellings):
        for moves in (f"5S>7{typed} {{a}} 7D>1", f"5♠ → 6♠ {typed}{{a}}7D>1"):
            assert [step.mark for step in from_deal_one(moves).steps] == ["", mark, ""]
            assert from_deal_one(moves).move_text == f"5S>7{mark} {{a}}\n7D>1"


def test_drawings_belong_to_their_step_and_not_to_its_comment():
    moves = (
        "{See [%arrows 5♠ → 6♠, 7D>2] here. [%HIGHLIGHT 5♠\n3]} 5S>7 {[%arrows]} 7D>1 {[%clk 1]}"
    )
    start, first, second = from_deal_one(moves).steps
    assert (start.comment, texts(start.arrows)) == ("See here.", "5S>7 7D>2")
    assert start.highlight == (Card.parse("5S"), 2)
    assert (first.comment, first.arrows, first.highlight) == ("", (), ())
    assert (second.comment, second.arrows) == ("[%clk 1]", None)


def test_an_arrow_onto_a_covered_card_points_to_its_column():
    assert texts(from_deal_one("{[%arrows 5S>AS]}").steps[0].arrows) == "5S>1"


def test_drawings_keep_the_copy_that_they_name():
    start = Tableau.parse("1: 6S 5S\n2: 5S#2\n3: 7H", DOUBLE_SCORPION, partial=True)
    lesson = Lesson(start, "{[%arrows 5S#1>1] [%highlight 5S#1 5S#2]}")
    (step,) = Lesson.parse(lesson.to_text()).steps
    assert (texts(step.arrows), texts(step.highlight)) == ("5S>1", "5S 5S#2")


@pytest.mark.parametrize("text", ["\u200fמרחב!\u200f", "a\u200e b", "♥\ufe0f \u200fx", "ก\u200bข"])
@pytest.mark.parametrize("label", ["title: ", ""])
def test_invisible_signs_are_kept_in_titles_and_comments(text, label):
    lesson = Lesson.parse(f"\ufeff{label}{text}\ndeal: 1\nmoves: {{{text}}}")
    again = Lesson.parse(lesson.to_text())
    assert (again.title, again.steps[0].comment) == (text, text)


def test_lessons_differ_in_any_part():
    lessons = ["5S>7", "5S>7 {a}", "{a} 5S>7", "5S>7 (7D>1)", "7D>1 (5S>7)", "5S>7 7D>1"]
    changed = [attrs.evolve(EXERCISE, title="a"), attrs.evolve(EXERCISE, exercise=False)]
    assert len({*map(from_deal_one, lessons), EXERCISE, *changed}) == 9


def test_a_lesson_is_frozen_and_its_repr_hides_the_hidden():
    with pytest.raises(AttributeError):
        EXERCISE.title = "Another"
    assert "QS" not in repr(EXERCISE)
    assert "deal" not in repr(VARIATIONS)


@pytest.mark.parametrize(
    "call",
    [
        lambda: Lesson.parse(b"deal: 1"),
        lambda: Lesson.parse("deal: 1", "wasp"),
        lambda: Lesson(SCORPION.deal(1).view()),
        lambda: Lesson(SCORPION.deal(1), ["5S>7"]),
        lambda: Lesson(SCORPION.deal(1), title=None),
        lambda: Lesson.from_game(SCORPION.deal(1)),
    ],
)
def test_a_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError, match="must be"):
        call()


def test_house_rules_are_given_beside_the_text():
    own = SPIDERETTE.replace(name="own", cells=1)
    lesson = Lesson.from_game(Game.new(own, 3).play("reserve"))
    assert Lesson.parse(lesson.to_text(), own) == pickle.loads(pickle.dumps(lesson))
    with pytest.raises(ScorpionError, match="line 1: 'own' is not"):
        Lesson.parse(lesson.to_text())


def test_a_plug_ins_name_is_enough(install):
    install()
    lesson = Lesson.parse("variant: roomy\ndeal: 1\nmoves: 8D>cell")
    assert lesson.start == find_variant("roomy").deal(1)
    assert Lesson.parse(lesson.to_text()) == lesson
    assert Lesson.parse(lesson.start.to_text()).start == lesson.start


def test_copies_of_a_card_are_told_apart():
    start = Tableau.parse("1: 5S\n2: 5S#2\n3: 6S", DOUBLE_SCORPION, partial=True)
    lesson = Lesson(start, "5S#2>3 (5S#1>3)")
    assert lesson.move_text == "5S#2>3\n  (5S>3)"


def test_a_game_gives_its_played_moves_and_its_deal():
    game = Game.new(SCORPION, 1).play("5S>7").play("7D>1").undo()
    assert Lesson.from_game(game) == from_deal_one("5S>7")


def test_a_game_with_an_edit_is_refused_with_advice_that_works():
    game = Game.new(SCORPION, 1).play("7D>1")
    game = game.edit(game.tableau.force("8D>3")).play("5S>7")
    with pytest.raises(ScorpionError, match=r"Game\(game.positions\[2\], game.moves\[2:\]\)"):
        Lesson.from_game(game)
    assert texts(Lesson.from_game(Game(game.positions[2], game.moves[2:])).main_line) == "5S>7"


def test_a_review_becomes_comments_and_variations():
    lost, won = Game(EXERCISE.start, ["3S>2"]), Game(EXERCISE.start, EXERCISE.main_line)
    (remark,) = review(lost)
    expected = Lesson(lost.start, f"3S>2 {{{remark.describe('nb')}}} (9S>1)")
    assert Lesson.from_game(lost, review=True, language="nb") == expected
    assert Lesson.from_game(won, review=True) == Lesson.from_game(won)


@pytest.mark.parametrize("limit", [{"time_limit": 0}, {"cancel": lambda: True}])
def test_a_review_that_is_stopped_keeps_every_move_and_guesses_nothing(limit):
    game = Game(EXERCISE.start, ["3S>2"])
    _, step = Lesson.from_game(game, review=True, **limit).steps
    assert step.comment == "The 3♠ to column 2. The search could not tell how good that was."


def test_a_review_of_the_longest_game_fits_with_its_comments(monkeypatch):
    game = Game(Lesson.parse(HOPS).start, ["KS>2", "KS>1"] * (_steps.MAX_MOVES // 2))
    (mistake,) = review(Game(EXERCISE.start, ["3S>2"]))
    remarks = [attrs.evolve(mistake, index=index) for index in range(_steps.MAX_MOVES)]
    monkeypatch.setattr("scorpion.solver.review", lambda *_, **limits: remarks)
    _, *steps = Lesson.from_game(game, review=True, language="de").steps
    assert [step.comment for step in steps] == [mistake.describe("de")] * _steps.MAX_MOVES


def test_a_review_says_once_that_the_deal_could_not_be_won():
    start, *others = Lesson.from_game(Game.new(SCORPION, 1).play("5S>7"), review=True).steps
    assert start.comment == "This deal could not be won, however it was played."
    assert not any(start.comment in step.comment for step in others)


def test_a_lesson_in_a_short_pack_reads_back():
    move = LITTLE_SCORPION.deal(1).legal_moves()[0]
    lesson = Lesson.parse(f"variant: little-scorpion\ndeal: 1\nmoves: {move}!")
    assert lesson.steps[1].tableau == LITTLE_SCORPION.deal(1).play(move)
    assert Lesson.parse(lesson.to_text()) == lesson
