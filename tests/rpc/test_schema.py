"""schema.json takes every JSON value that the library writes, and no wrong one."""

import json
import typing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rpc_support import DEFINITIONS, SCHEMA, Validator, validator
from support import DATA, REMOVING, lesson, run

from scorpion import (
    LITTLE_SCORPION,
    SCORPION,
    SCORPION_HEAD,
    SPIDERETTE,
    YUKON,
    Column,
    CompletedRuns,
    DealReserve,
    Event,
    Game,
    Move,
    Rank,
    RefusalReason,
    ReserveRule,
    Status,
    Tableau,
    ToCell,
    ToFoundation,
    pack,
    svg,
)
from scorpion.solver import (
    Advice,
    DeadEndReason,
    Difficulty,
    Judgement,
    NoWayBack,
    Tally,
    Verdict,
    grade,
    hint,
    point_of_no_return,
    review,
    solve,
    why_dead,
)
from scorpion.testing import games, tableaux

FEWER = settings(max_examples=settings().max_examples // 2)


def check(name, values):
    for value in values:
        validator(name).validate(value.to_dict())


def every_kind_of_event():
    ending = lesson(f"1: [AH] {run('S', 'K', '2')} | reserve: [AS]", REMOVING)
    last = lesson(f"1: {run('S', 'K', '2')} | 2: AS")
    return [
        *ending.events("reserve"),
        *ending.play("reserve").events_to(ending),
        *last.events("AS>1"),
        *lesson("1: [2D] 5H | 2: 6H").events_to(lesson("1: 5H | 2: [2D] 6H")),
        *SCORPION_HEAD.deal(1952).events("4D>cell"),
    ]


OLD = Game.new(SCORPION, 1).play("5S>7")
NEW = Game.new(SCORPION_HEAD, 1952).play("4D>cell")
EDITED = NEW.edit(NEW.tableau.force("4D>1"), "wand").edit(SPIDERETTE.deal(1))
SHORT = Game.new(LITTLE_SCORPION, 1)
SLIP = Game(lesson("1: 3S 2S AS JS TS | 2: [QS] 9S 8S 7S 6S 5S 4S | 3: KS"), ["3S>2"])
HOME = Game.new(YUKON, 2).play("AS>foundation")
ASTRAY = lesson("1: AS | 2: 5H", YUKON).refusal("AS>2")
CURSED = SCORPION.replace(
    lift_rule=lambda card, column: column != 4,
    drop_rule=lambda card, column: column != 0,
    column_fill_rule=lambda card, column: column == 2,
)
PEEKED = OLD.start.view(known=[OLD.start.columns[0].face_down[0], OLD.start.reserve[1]])
EXAMPLES = [
    ("variant", CURSED),
    ("game", Game.new(CURSED, 1)),
    ("refusal", CURSED.deal(1).refusal("5S>7")),
    ("view", PEEKED),
    ("tableau", OLD.start),
    ("no_way_back", NoWayBack.HOPELESS),
    ("view", HOME.tableau.view()),
    ("event", HOME.start.events("AS>foundation")[0]),
    ("event", HOME.tableau.events_to(HOME.start)[-1]),
    ("refusal", ASTRAY),
    ("refusal", HOME.tableau.refusal("AS>1")),
    ("game", HOME),
    ("variant", YUKON),
    ("view", OLD.tableau.view()),
    ("view", NEW.tableau.view()),
    ("refusal", OLD.start.refusal("5S>1")),
    ("refusal", NEW.start.refusal("4D>2")),
    ("hint", hint(OLD.start.view(), effort=10)),
    ("game", OLD),
    ("game", EDITED),
    ("variant", SCORPION),
    ("variant", SPIDERETTE),
    ("variant", LITTLE_SCORPION),
    ("game", SHORT),
    ("solution", solve(SLIP.start)),
    ("grade", grade(SLIP.start)),
    ("tally", Tally(0, 0, 3)),
    ("remark", next(review(SLIP))),
    ("turning_point", point_of_no_return(SLIP)),
    ("dead_end", why_dead(OLD.start)),
    *(("event", event) for event in every_kind_of_event()),
]


def test_it_is_a_schema_with_the_librarys_own_words():
    Validator.check_schema(SCHEMA)
    for words, part in [
        (ReserveRule, DEFINITIONS["reserve_rule"]),
        (CompletedRuns, DEFINITIONS["completed_runs"]),
        (Status, DEFINITIONS["view"]["properties"]["status"]),
        (RefusalReason, DEFINITIONS["refusal"]["properties"]["reason"]),
        (Advice, DEFINITIONS["hint"]["properties"]["advice"]),
        (Verdict, DEFINITIONS["solution"]["properties"]["verdict"]),
        (Judgement, DEFINITIONS["remark"]["properties"]["judgement"]),
        (DeadEndReason, DEFINITIONS["dead_end"]["properties"]["reason"]),
        (NoWayBack, DEFINITIONS["no_way_back"]["properties"]["reason"]),
        (Difficulty, DEFINITIONS["difficulty"]),
    ]:
        assert set(part["enum"]) == set(words)
    assert set(map(type, every_kind_of_event())) == set(typing.get_args(Event))


def test_what_earlier_releases_stored_is_valid():
    for path in (DATA / "stored").glob("save-*.json"):
        validator("game").validate(json.loads(path.read_text("utf-8")))
    for stored in json.loads((DATA / "released" / "0.1.0" / "written.json").read_text()):
        validator("view").validate(json.loads(stored["view"]))


@FEWER
@given(tableaux(), st.data())
def test_what_a_position_writes_is_valid(tableau, data):
    card = data.draw(st.sampled_from(tableau.variant.cards))
    tries = [DealReserve(), ToCell(card), ToFoundation(card), Move(card, 0), Move(card, 998)]
    hidden = [card for column in tableau.columns for card in column.face_down]
    validator("view").validate(tableau.view(known=hidden[::2]).to_dict(with_rules=True))
    check("view", [tableau.view()])
    check("tableau", [tableau])
    check("refusal", filter(None, map(tableau.refusal, tries)))
    check("hint", filter(None, [hint(tableau.view(), effort=1)]))
    for move in tableau.legal_moves()[-2:]:
        check("event", tableau.events(move))


@FEWER
@given(games(max_moves=8), st.booleans())
def test_what_a_game_writes_is_valid(game, is_edited):
    if is_edited:
        game = game.edit(game.start, "back").edit(SPIDERETTE.deal(1)).undo()
    check("game", [game])
    check("event", game.positions[-1 - is_edited].events_to(game.start)[:8])


def test_the_shortest_runs_are_valid_in_their_greatest_number():
    cards = pack(19, ranks=[Rank.ACE, Rank.TWO, Rank.THREE])
    variant = SCORPION.replace(
        name="tiny",
        cards=cards,
        column_heights=[len(cards) // 2] * 2,
        face_down_counts=[0, 0],
        reserve_size=0,
        completed_runs="remove",
    )
    runs = [[f"{rank}{suit}#{deck}" for rank in "32A"] for deck in range(1, 20) for suit in "CDHS"]
    *removed, (three, two, ace) = runs
    table = Tableau(variant, [Column((), [three, two]), Column((), [ace])], removed=removed)
    check("view", [table.view()])
    check("event", table.events(f"{ace}>1"))
    check("game", [Game(table)])
    assert table.events(f"{ace}>1")[-2].slot > 60


def test_only_what_is_never_read_back_may_gain_keys():
    for name, value in [*EXAMPLES, ("layout", svg.layout(NEW))]:
        assert Validator(SCHEMA).is_valid(value.to_dict() | {"later": 1}) == (
            name not in ("view", "tableau", "game", "variant")
        )


def test_the_released_definitions_keep_their_names():
    names = "view event refusal hint game variant edit card cards run move place cell card_list"
    assert DEFINITIONS.keys() >= {*names.split(), "pair_rule", "reserve_rule", "completed_runs"}


def spoiled(value):
    """The value with one thing wrong, in every way that needs no knowledge of its meaning."""
    yield [[0.5]]
    if isinstance(value, dict):
        yield value | {"surprise": 1}
        for key in list(value)[: 1 if "AC" in value else None]:  # one card stands for the pack
            yield from (value | {key: wrong} for wrong in spoiled(value[key]))
    elif isinstance(value, list) and value:
        yield from ([wrong, *value[1:]] for wrong in spoiled(value[0]))
    elif type(value) is int:
        yield from (-1, 0.5)


@pytest.mark.parametrize(("name", "value"), EXAMPLES, ids=lambda value: type(value).__name__)
def test_a_spoiled_value_is_not_valid(name, value):
    data, is_valid = value.to_dict(), validator(name).is_valid
    assert is_valid(data) and Validator(SCHEMA).is_valid(data)
    if name != "game":  # the variants are spoiled on their own
        assert not list(filter(is_valid, spoiled(data)))
    assert not is_valid(data | {"version": 6})
    optional = DEFINITIONS[name].get("properties", {}).keys() - DEFINITIONS[name].get(
        "required", ()
    )
    for key in data.keys() - optional:
        assert not is_valid({other: data[other] for other in data if other != key})


@pytest.mark.parametrize(
    ("name", "value", "change"),
    [
        ("view", OLD.tableau.view(), {"reserve": ["10S"]}),
        ("view", OLD.tableau.view(), {"legal_moves": ["5S>0"]}),
        ("view", OLD.tableau.view(), {"removed": [["KS"]]}),
        ("view", OLD.tableau.view(), {"reserve_rule": "no-empty-column"}),
        ("view", NEW.tableau.view(), {"version": 1}),
        ("event", NEW.start.events("4D>cell")[0], {"version": 1}),
        ("event", OLD.start.events("5S>7")[0], {"kind": "card-turned"}),
        ("refusal", NEW.start.refusal("4D>2"), {"version": 1}),
        ("view", HOME.tableau.view(), {"version": 2}),
        ("event", HOME.start.events("AS>foundation")[0], {"version": 2}),
        ("refusal", ASTRAY, {"version": 2}),
        ("view", PEEKED, {"version": 3}),
        ("variant", CURSED, {"version": 4}),
        ("variant", YUKON, {"version": 3}),
        ("variant", SPIDERETTE, {"version": 3}),
        ("game", OLD, {"deal_number": 1}),
        ("game", OLD, {"undo_point": -1}),
        ("game", OLD, {"variant": SPIDERETTE.to_dict()}),
        ("game", OLD, {"moves": [{"edit": "", "position": "1: AS"}]}),
        ("game", SHORT, {"version": 1}),
        ("game", EDITED, {"moves": [{"edit": ""}]}),
        ("variant", SCORPION, {"cells": 1}),
        ("variant", SCORPION, {"fills": "KC,KD"}),
    ],
    ids=lambda value: str(*value) if isinstance(value, dict) else type(value).__name__,
)
def test_a_wrong_value_is_not_valid(name, value, change):
    assert validator(name).is_valid(value.to_dict())
    assert not validator(name).is_valid(value.to_dict() | change)
