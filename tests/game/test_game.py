import copy
import json
import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import DATA, lesson, texts

from scorpion import SCORPION, WASP, Game, IllegalMoveError, ScorpionError, Tableau, Variant, View

GAME = Game.new(SCORPION, 1).play("5S>7").play("7D>1").undo()


def test_undo_turns_a_card_back_down():
    game = Game(lesson("1: [2D] 9C | 2: TC"))
    assert game.play("9C>2").undo().tableau.locate("2D") is None


def test_playing_drops_the_moves_undone():
    assert GAME.can_redo and texts(GAME.redo().moves) == "5S>7 7D>1"
    assert not GAME.play("JS>2").can_redo
    assert Game.new(SCORPION, 1).play("5S>7") != GAME


def test_undo_and_redo_raise_at_the_ends():
    with pytest.raises(ScorpionError, match="no move to undo"):
        GAME.undo().undo()
    with pytest.raises(ScorpionError, match="no move to redo"):
        GAME.redo().redo()


def test_restart_keeps_a_random_deal():
    game = Game.new(WASP)
    assert game.restart() == game == Game.new(WASP, game.deal_number)
    assert GAME.restart() == Game.new(SCORPION, 1)


def test_a_random_deal_comes_from_the_whole_range_and_is_not_shown():
    games = [Game.new(SCORPION) for _ in range(20)]
    assert max(game.deal_number for game in games) > 10**19
    assert not any(str(game.deal_number) in repr(game) + str(game) for game in games)


def test_a_random_deal_reaches_both_ends_of_the_range(monkeypatch):
    for draw, number in [(lambda count: 0, 1), (lambda count: count - 1, 10**20 - 1)]:
        monkeypatch.setattr("secrets.randbelow", draw)
        assert Game.new(SCORPION).deal_number == number


def test_the_constructor_checks_its_moves_and_number():
    assert Game(SCORPION.deal(1), ["5S>7"], ["7D>1"], deal_number=1) == GAME
    with pytest.raises(IllegalMoveError):
        Game(SCORPION.deal(1), undone=["reserve"])
    with pytest.raises(ScorpionError, match="not the one that the deal number gives"):
        attrs.evolve(GAME, deal_number=2)


def test_a_long_game_does_not_overflow_the_stack():
    game = Game(lesson("1: KS | 2:"), ["KS>2", "KS>1"] * 5000).undo()
    copies = [pickle.loads(pickle.dumps(game)), copy.deepcopy(game), Game.from_json(game.to_json())]
    assert {game, *copies} == {game}


def test_a_game_stops_growing_where_its_save_would_not_load(monkeypatch):
    monkeypatch.setattr("scorpion._game.history.MAX_MOVES", 2)
    with pytest.raises(ScorpionError, match="too many moves"):
        GAME.redo().play("JS>2")
    assert len(GAME.play("JS>2").moves) == 2


def test_a_deal_number_is_saved_as_text():
    assert Game.new(SCORPION, 10**20 - 1).to_dict()["deal_number"] == "9" * 20


def changed(**fields):
    return json.dumps(GAME.to_dict() | fields)


def with_rules(**fields):
    return changed(variant=SCORPION.to_dict() | fields)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not valid JSON"),
        (GAME.to_json()[:-9], "not valid JSON"),
        ("[]", "not a saved game"),
        (changed(version=6, news=1), "format version 6, but this release reads up to version 5"),
        (changed(version=True), "'version' in the save must be a whole number"),
        (changed(moves=["5S>7", "5S>1"]), "move 2 of the save, '5S>1': The 5♠ goes only on"),
        (changed(moves=[7]), "move 1 of the save must be text"),
        (changed(undo_point=3), "undo point must be from 0 to 2, not 3"),
        (changed(deal_number=1), "'deal_number' in the save must be text"),
        (changed(deal_number="2"), "not the one that the deal number gives"),
        (changed(deal_number="1e3"), "1 to 20 digits"),
        (changed(start="1: AS"), "starting position: scorpion has 7 columns"),
        (changed(start=GAME.start.to_text() + "reserve-rule: any-time"), "options differ"),
        (changed(extra=1), "unknown key, 'extra'"),
        (with_rules(fills="KS#2"), "KS#2, which is not in the pack"),
        (with_rules(builds_on="os.system"), "'builds_on' in the variant must be a JSON object"),
        (with_rules(column_heights=["7"]), "the variant: .* must be int"),
        ('{"moves": [], "moves": []}', "'moves' appears twice"),
        ("[" * 21 + "]" * 21, "limit is 20 levels"),
        ("[" * 10**6, "limit is 10,000 brackets"),
        ("9" * 10**4, "too large"),
        ("[" + "0," * 15_000_000 + "0]", "too many values: the limit is 1,200,000"),
        (" " * 32_000_001, "limit is 32,000,000"),
        (changed(moves=["reserve"] * 1_000_001), "limit is 1,000,000"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_bad_save_is_refused_with_the_cause(text, cause):
    with pytest.raises(ScorpionError, match=cause) as caught:
        Game.from_json(text)
    assert len(str(caught.value)) < 300


def test_a_save_that_came_back_with_floats_for_its_numbers():
    assert Game.from_json(json.dumps(json.loads(GAME.to_json(), parse_int=float))) == GAME


def test_brackets_in_a_name_are_not_nesting():
    game = Game.new(attrs.evolve(SCORPION, name='"' + "[{" * 25), 1)
    assert Game.from_json("\ufeff" + game.to_json()) == game


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


@pytest.mark.parametrize(
    ("kind", "value"), [(Game, GAME), (Variant, SCORPION), (View, GAME.tableau.view())], ids=repr
)
@given(st.data())
def test_any_value_in_any_field_loads_or_is_a_scorpion_error(kind, value, data):
    fields = value.to_dict()
    fields[data.draw(st.sampled_from(sorted(fields)))] = data.draw(JSON)
    try:
        assert isinstance(kind.from_dict(fields), kind)
    except ScorpionError as error:
        assert len(str(error)) < 400


@pytest.mark.parametrize(
    "path", sorted((DATA / "stored").glob("save-*.json")), ids=lambda p: p.name
)
def test_stored_saves_open_whole(path):
    game = Game.from_json(path.read_text())
    stored = json.loads(path.read_text())
    expected = path.with_suffix(".txt").read_text()
    assert game.tableau == Tableau.parse(expected, game.tableau.variant)
    # A house rule whose name has since been built in is now marked as one.
    assert game.tableau.to_text().replace("spiderette (house rules)", "spiderette") == expected
    steps = [
        move if isinstance(move, str) else f"edit ({move['edit']})" for move in stored["moves"]
    ]
    assert [str(move) for move in game.moves + game.undone] == steps
    assert game.to_dict() == stored
