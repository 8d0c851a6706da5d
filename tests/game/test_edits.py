"""Power-ups: forced moves, edits in a game's history, and the events that animate them."""

import pickle
import random
from collections import Counter

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import REMOVING, lesson, run, texts

from scorpion import (
    DOUBLE_SCORPION,
    SCORPION,
    SCORPION_HEAD,
    SPIDERETTE,
    WASP,
    Card,
    CardHidden,
    CardsMoved,
    CardTurned,
    Edit,
    Game,
    GameWon,
    IllegalMoveError,
    Place,
    ScorpionError,
    View,
)
from scorpion.testing import check_game, tableaux, variants
from scorpion.testing._models import Screen

START = Game.new(SCORPION, 1).play("5S>7")
WAND = START.edit(START.tableau.force("8D>2"), "wand")


def test_a_forced_move_breaks_the_build_fill_and_carry_rules():
    tableau = lesson("1: [2D] 9C 4H | 2: 5S | 3:", SPIDERETTE.replace(fill_rule=SCORPION.fill_rule))
    assert tableau.force("9C>2") == lesson("1: 2D | 2: 5S 9C 4H | 3:", tableau.variant)
    assert tableau.force("5S>3").locate("5S") == Place(2, 0)
    assert lesson("1: 2H | cells: 5S", SCORPION_HEAD).force("5S>1").locate("5S") == Place(0, 1)
    assert str(lesson("1: 5S | 2: 5S#2", DOUBLE_SCORPION).force("5s 1").columns[0]).count("5S") == 2


def test_a_forced_move_judges_runs_by_the_variants_own_rules():
    tableau = lesson(f"1: {run('S', 'K', '2')} | 2: AH | 3: {run('D')} 5C", REMOVING)
    assert not tableau.force("AH>1").removed
    assert texts(tableau.force("5C>2").removed[0]) == run("D")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("JD>2", "not-face-up"),
        ("8D>1", "same-column"),
        ("8D>8", "no-such-column"),
        ("8D>64", "no-such-column"),
        ("8D>cell", "no-empty-cell"),
        ("reserve", "not-stuck"),
    ],
)
def test_every_other_rule_holds_for_a_forced_move(move, reason):
    with pytest.raises(IllegalMoveError) as caught:
        SCORPION.deal(1).force(move)
    assert caught.value.refusal.reason == reason


def test_an_edit_is_a_step_of_the_history():
    game = WAND.play("7D>2")
    assert game.moves[1] == Edit(WAND.tableau, "wand") and game.deal_number == 1
    assert game.positions == (START.start, START.tableau, WAND.tableau, game.tableau)
    assert game.undo().undo().tableau == START.tableau and game.undo().undo().redo() == game.undo()
    assert game.restart() == START.restart()
    assert Game(game.start, game.moves[:1], game.moves[1:], 1) == game.undo().undo()
    check_game(game.undo().undo())


def test_a_save_holds_each_rule_set_once():
    game = WAND
    for variant in (WASP, WASP, SCORPION, WASP):
        game = game.edit(attrs.evolve(game.tableau, variant=variant))
    save = game.to_dict()
    assert (save["version"], save["other_variants"]) == (2, [WASP.to_dict()])
    assert [move.get("variant") for move in save["moves"][1:]] == [None, 1, 1, None, 1]
    assert "other_variants" not in WAND.to_dict()
    assert Game.from_dict(save) == game == pickle.loads(pickle.dumps(game))


@pytest.mark.parametrize(
    "text", ["edit", str(WAND.moves[1]), "force 8D>2", "8D>2!", WAND.tableau.to_text()[:200]]
)
def test_a_players_text_is_never_an_edit_or_a_forced_move(text):
    with pytest.raises(ScorpionError, match="not a move"):
        START.play(text)
    with pytest.raises(ScorpionError, match="not a move"):
        Game(START.tableau, [text])


def test_play_takes_no_edit_and_an_edit_shows_no_hidden_card():
    with pytest.raises(TypeError, match=r"Game\.edit"):
        START.play(WAND.moves[1])
    assert "JD" not in repr(WAND.moves) + str(WAND.moves[1])


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"edit": ""}, "move 1 of the save: an edit has no 'position'"),
        ({"edit": "", "position": "1: AS"}, "move 1 of the save: scorpion has 7 columns"),
        ({"edit": "", "position": "", "variant": 1}, "its variant must be from 0 to 0"),
        ({"edit": "x" * 201, "position": WAND.tableau.to_text()}, "limit is 200"),
    ],
)
def test_a_bad_edit_in_a_save(edit, cause):
    with pytest.raises(ScorpionError, match=cause):
        Game.from_dict(WAND.to_dict() | {"moves": [edit], "undo_point": 0})


def test_a_game_takes_only_as_many_edits_as_its_save_can_hold():
    game = Game(lesson("1: KS"), [Edit(lesson("1: [2H] QS"), "[,]")] * 4000)
    assert Game.from_json(game.to_json()) == game
    with pytest.raises(ScorpionError, match="too many edits"):
        game.edit(game.start)


def test_the_events_of_a_forced_move_are_those_of_a_move_and_of_its_undo_the_reverse():
    before = lesson("1: [2D 3D] 9C 4H | 2: TC")
    after = before.play("9C>2")
    assert before.events_to(after) == before.events("9C>2")
    assert after.events_to(before) == (
        CardHidden(Card.parse("3D"), Place(0, 1)),
        CardsMoved("9C 4H", Place(1, 1), Place(0, 2)),
    )
    assert before.events_to(before) == ()
    assert before.events_to(lesson("1: [2D] 3D 9C 4H | 2: TC")) == (
        CardTurned(Card.parse("3D"), Place(0, 1)),
    )


def test_one_buried_card_moves_alone():
    events = lesson("1: 2H 3H 4H 5H | 2: 9C").events_to(lesson("1: 2H 4H 5H | 2: 9C 3H"))
    assert events == (CardsMoved("3H", Place(0, 1), Place(1, 1)),)


def test_an_edit_that_wins_says_so():
    jumbled = lesson(f"1: 2S AS {run('S', 'K', '3')}")
    assert jumbled.events_to(lesson(f"1: {run('S')}"))[-1] == GameWon()


def test_tables_with_other_cards_have_no_events_between_them():
    with pytest.raises(ScorpionError, match="same cards"):
        lesson("1: 2H").events_to(lesson("1: 3H"))


@given(st.data())
def test_events_turn_any_table_into_any_other_and_name_no_card_that_stays_hidden(data):
    first = data.draw(variants())
    runs = "stay" if first.foundations else "remove"
    other = first.replace(cells=data.draw(st.integers(first.cells, 4)), completed_runs=runs)
    before, after = data.draw(tableaux(first)), data.draw(tableaux(other))
    for one, another in ((before, after), (after, before)):
        screen, events = Screen(one.view(), anywhere=True), one.events_to(another)
        for event in events:
            screen.run(event)
        assert screen.shows(another.view())
        shown = one.view().to_text().split() + another.view().to_text().split()
        for event in (event.to_dict() for event in events):
            assert {*event.get("cards", ()), event.get("card", "1:")} <= set(shown)


def test_shuffling_the_hidden_cards_gives_no_events():
    deal = SCORPION.deal(1)
    assert deal.events_to(deal.view().sample(random.Random(1))) == ()


@given(tableaux() | tableaux(partial=True), st.randoms(use_true_random=True))
def test_a_sample_is_a_valid_tableau_that_looks_like_the_view(tableau, rng):
    sample = tableau.view().sample(rng)
    assert attrs.evolve(sample).view() == tableau.view()


def test_samples_are_drawn_evenly_and_a_partial_view_is_completed_to_runs():
    view = View.parse(f"1: [? ?] {run('S', 'J')}\n2: [?] {run('H', 'Q')}", partial=True)
    rng = random.Random(1)
    drawn = Counter(
        texts(card for column in view.sample(rng).columns for card in column.face_down)
        for _ in range(1200)
    )
    assert {frozenset(cards.split()) for cards in drawn} == {frozenset(["KS", "QS", "KH"])}
    assert len(drawn) == 6 and all(160 < count < 240 for count in drawn.values())


def test_a_partial_view_that_no_runs_settle_may_hide_any_other_card():
    view, rng = View.parse("1: [?] 5S", partial=True), random.Random(1)
    assert len({view.sample(rng) for _ in range(600)}) == 51
