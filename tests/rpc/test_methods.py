"""Each method answers as the library does, and a client needs no rule of its own."""

import gettext
import json
import re

import pytest
from hypothesis import given, settings
from rpc_support import DEFINITIONS, call, checked_call, fault, request, validator
from support import DATA, ROOT, lesson, run

from scorpion import (
    DOUBLE_SCORPION,
    LITTLE_SCORPION,
    SCORPION,
    SCORPION_HEAD,
    SPIDER,
    SPIDERETTE,
    TRIPLE_SCORPION,
    VARIANTS,
    WASP,
    Column,
    Game,
    Language,
    Tableau,
    View,
    __version__,
    solver,
    svg,
)
from scorpion.rpc import _params, _states, handle
from scorpion.rpc._methods import METHODS
from scorpion.testing import games

FEWER = settings(max_examples=settings().max_examples // 3)
GAME = Game.new(SCORPION, 1).play("5S>7").play("7D>1")
CODE = GAME.to_code()
SLIP = Game(lesson("1: 3S 2S AS JS TS | 2: [QS] 9S 8S 7S 6S 5S 4S | 3: KS"), ["3S>2"])
QUICK = {"move": "JS>2", "played": 1, "effort": 10, "samples": 2, "budget": 50, "id": 7}
SEEING = {"save", "solve", "grade", "review", "way_back", "point_of_no_return"}


def names_of(method):
    return f"{METHODS[method].required} {METHODS[method].optional}".split()


def quick_params(method, game=CODE):
    return {
        key: value for key, value in (QUICK | {"game": game}).items() if key in names_of(method)
    } | ({"start": game} if method == "verify" else {})


def game_of(state):
    return Game.from_code(state["game"])


@pytest.mark.parametrize("method", METHODS)
def test_every_method_answers_as_the_schema_says(method):
    params = quick_params(method, GAME.undo().to_code())
    result = checked_call(method, **params, language="fr-CA")
    validator("response").validate({"jsonrpc": "2.0", "id": 1, "result": result})
    error = fault(method, **params, reveal=True)
    assert error["code"] == -32602 and "'reveal'" in error["message"]
    assert not validator("request").is_valid(request(method, **params, reveal=True))


def test_the_schema_and_the_manual_have_just_the_methods_and_their_parameters():
    page = (ROOT / "docs" / "protocol.md").read_text("utf-8")
    tables = page[page.index("## Methods") : page.index("## A state")]
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*?)\|", tables, re.M))
    in_schema = DEFINITIONS["params"]["properties"]
    assert list(rows) == list(in_schema) == list(METHODS)
    assert set(re.findall(r"^\| `(\w+)`", tables.partition("see everything")[2], re.M)) == SEEING
    for name, method in METHODS.items():
        form = DEFINITIONS[in_schema[name]["$ref"].removeprefix("#/$defs/")]
        assert list(form["properties"]) == [*names_of(name), "language"]
        assert re.findall(r"`(\w+)`", rows[name]) == names_of(name)
        required = re.findall(r"\*\*`(\w+)`", rows[name])
        assert required == form.get("required", []) == method.required.split()


@pytest.mark.parametrize(
    ("params", "start"),
    [
        ({"number": "99999999999999999999"}, SCORPION.deal(10**20 - 1)),
        ({"variant": "Wasp", "number": "7", "seed": None}, WASP.deal(7)),
        ({"variant": SPIDERETTE.to_dict(), "number": "2"}, SPIDERETTE.deal(2)),
        (
            {"number": "3", "reserve_rule": "any-time", "completed_runs": "remove"},
            SCORPION.replace(reserve_rule="any-time", completed_runs="remove").deal(3),
        ),
        (
            {"variant": "little-scorpion", "start": 20},
            LITTLE_SCORPION.deal(solver.winnable_deal(LITTLE_SCORPION, 20)),
        ),
        ({"seed": "2027-01-01", "winnable": False}, Game.new(SCORPION, seed="2027-01-01").start),
        ({"position": WASP.deal(4).to_text()}, WASP.deal(4)),
        (
            {"position": "1: 9C\n2: TC", "partial": True, "reserve_rule": "any-time"},
            lesson("1: 9C | 2: TC", SCORPION.replace(reserve_rule="any-time")),
        ),
        (
            {"variant": "little-scorpion", "seed": 5, "difficulty": "easy"},
            LITTLE_SCORPION.deal(solver.winnable_deal(LITTLE_SCORPION, seed=5, difficulty="easy")),
        ),
    ],
)
def test_new_deals_what_is_asked_for(params, start):
    assert game_of(checked_call("new", **params)).start == start


def test_new_deals_at_random_and_winnable_if_asked():
    found = [game_of(call("new", variant="little-scorpion", winnable=True)) for _ in range(8)]
    assert len(set(found)) == 8
    assert {solver.solve(game.start).verdict for game in found} == {"winnable"}


@FEWER
@given(games(max_moves=6))
def test_a_state_offers_just_the_legal_moves(game):
    state, table = checked_call("state", game=game.to_dict()), game.tableau
    assert game_of(state) == game and state["view"] == table.view().to_dict()
    drops = set()
    for card in table.variant.cards:
        assert (str(card) in state["cards"]) == bool(table.stack_from(card))
        if offer := state["cards"].get(str(card)):
            tap = table.tap_move(card)
            assert offer["stack"] == list(map(str, table.stack_from(card)))
            assert offer["tap"] == (tap and str(tap))
            places = [column + 1 for column in offer["targets"]] + ["cell"] * offer["to_cell"]
            places += ["foundation"] * offer["to_foundation"]
            drops |= {f"{card}>{place}" for place in places}
    assert drops == set(map(str, table.legal_moves())) - {"reserve"}
    for move in table.legal_moves()[:2]:
        after = call("play", game=state["game"], move=str(move))
        assert game_of(after) == game.play(move)
        assert after["events"] == [event.to_dict() for event in table.events(move)]


def test_a_drop_moves_the_copy_that_was_picked_up():
    stuck = Tableau(DOUBLE_SCORPION, [Column("", "5S 6S"), Column("", "5S#2")], partial=True)
    assert stuck.is_legal("5S>1")  # the library takes it for the other copy
    code = Game(stuck).to_code()
    assert fault("play", game=code, move="5S>1")["data"]["reason"] == "same-column"
    assert call("play", game=code, move="5S#2>1")["played"] == 1
    assert call("play", game=code, move="five of spades to 1")["played"] == 1


def test_the_odds_name_a_copy_by_where_it_lies():
    table = lesson("1: 5S | 2: 5S#2 | 3: 6S", DOUBLE_SCORPION)
    rows = call("odds", game=Game(table).to_code())["moves"]
    said = {row["move"]: row["message"] for row in rows}
    assert "column 1" in said["5S>3"] and "column 2" in said["5S#2>3"]


def test_a_state_says_when_to_deal_and_when_the_game_is_over():
    state = call("state", game=Game(lesson(f"1: {run('S', 'K', '2')} | reserve: [AS]")).to_code())
    assert state["must_deal"] and not call("state", game=CODE)["must_deal"]
    state = checked_call("play", game=state["game"], move="reserve", language="nb")
    assert state["verdict"] == game_of(state).tableau.status.describe("nb") != "The game is won"
    assert state["events"][-1]["kind"] == "game-won"
    assert checked_call("hint", game=state["game"]) is None


def test_undo_redo_seek_and_restart():
    for method, params, before, after in [
        ("undo", {}, GAME, GAME.undo()),
        ("redo", {}, GAME.undo(), GAME),
        ("restart", {}, GAME, GAME.restart()),
        ("seek", {"played": 0}, GAME, GAME.undo().undo()),
        ("seek", {"played": 2.0}, GAME.undo().undo(), GAME),
    ]:
        state = checked_call(method, game=before.to_code(), **params)
        events = before.tableau.events_to(after.tableau)
        assert game_of(state) == after and state["played"] == len(after.moves)
        assert (state["can_undo"], state["can_redo"]) == (after.can_undo, after.can_redo)
        assert state["events"] == [event.to_dict() for event in events]
        assert state["narration"] == " ".join(event.describe() for event in events) != ""


def test_the_summary_is_the_narration_until_that_grows_long():
    moved = call("play", game=CODE, move="JS>2")
    assert moved["summary"] == moved["narration"] != ""
    state = call("restart", game=GAME.edit(SCORPION.deal(2)).to_code())
    first, _, _ = state["narration"].partition(". ")
    assert state["summary"] == f"{first}. There are {len(state['events']) - 1} more changes."
    assert len(state["summary"]) < 150 < 1000 < len(state["narration"])


def test_a_state_lists_an_edit_but_neither_its_label_nor_its_table():
    game = GAME.edit(GAME.start, "peek at the 2C").play("JS>2")
    state = checked_call("state", game=game.undo().to_code())
    assert (state["moves"], state["edited"]) == (["5S>7", "7D>1", "edit"], True)
    assert "peek" not in json.dumps(state)
    assert not call("undo", game=state["game"])["edited"]


def test_only_a_played_win_of_the_dealt_game_is_valid():
    dealt = Game.new(LITTLE_SCORPION, solver.winnable_deal(LITTLE_SCORPION, 1))
    won = Game(dealt.start, solver.solve(dealt.start).moves)
    forged, roomy = (
        dealt.edit(won.tableau),
        dealt.start.with_variant(LITTLE_SCORPION.replace(cells=1)),
    )
    for game, start, valid in [
        (won, dealt, True),
        (won, dealt.play(won.moves[0]), True),  # as `new` gives it after safe moves
        (won.undo(), dealt, False),
        (forged, dealt, False),
        (Game(won.tableau), dealt, False),
        (Game(roomy, won.moves), dealt, False),
    ]:
        assert checked_call("verify", game=game.to_code(), start=start.to_dict()) == {
            "valid": valid
        }
    state = call("state", game=forged.to_code())
    assert (state["view"]["status"], state["edited"]) == ("won", True)
    cursed = dealt.edit(roomy).to_code()
    assert "'start' holds an edit" in fault("verify", game=won.to_code(), start=cursed)["message"]


def test_a_state_counts_the_deals_left():
    state, left = call("new", variant="spiderette", number="1", reserve_rule="any-time"), []
    while state["view"]["reserve_count"]:
        left.append(state["deals_left"])
        state = call("play", game=state["game"], move="reserve")
    assert [*left, state["deals_left"]] == [4, 3, 2, 1, 0]


def test_the_menu_has_each_variants_family_and_counts():
    menu = {each["name"]: each for each in call("variants", language="nb")["variants"]}
    keys = "family", "columns", "decks", "cells", "deals", "foundation_suits"
    for name, *facts in [
        ("scorpion", "scorpion", 7, 1, 0, 1, []),
        ("three-blind-mice", "scorpion", 10, 1, 0, 0, []),
        ("scorpion-head", "scorpion", 7, 1, 4, 0, []),
        ("little-scorpion", "scorpion", 6, 1, 0, 1, []),
        ("triple-scorpion", "scorpion", 13, 3, 0, 0, []),
        ("spider-one-suit", "spider", 10, 2, 0, 5, []),
        ("simple-simon", "spider", 10, 1, 0, 0, []),
        ("russian-solitaire", "yukon", 7, 1, 0, 0, ["C", "D", "H", "S"]),
    ]:
        assert [menu[name][key] for key in keys] == facts
    assert menu["simple-simon"]["family_title"] == SPIDER.describe("nb")


def test_a_house_rule_keeps_its_rules_under_a_built_in_name():
    game = Game.new(LITTLE_SCORPION.replace(name="yukon"), 1)
    state = call("state", game=game.to_code())
    assert game_of(state) == game and state["view"]["variant"] == "yukon (house rules)"
    assert call("describe", game=state["game"])["house_rule"]
    other_option = call("new", variant="yukon", reserve_rule="any-time")["game"]
    assert not call("describe", game=other_option)["house_rule"]


def test_odds_that_settle_nothing_say_so():
    code = Game.new(TRIPLE_SCORPION, 1).to_code()
    odds = checked_call("odds", game=code, time_limit=0)
    assert (odds["worked_out"], odds["message"]) == (
        False,
        "The odds could not be worked out here.",
    )
    assert call("odds", game=SLIP.restart().to_code())["worked_out"]


def test_an_edit_that_brought_other_cards_can_be_undone():
    state = checked_call("undo", game=GAME.edit(LITTLE_SCORPION.deal(1)).to_code())
    assert (state["view"], state["events"]) == (GAME.tableau.view().to_dict(), [])


def test_what_the_releases_saved_opens_as_text_or_as_an_object():
    texts = [path.read_text("utf-8") for path in (DATA / "stored").glob("save-*.json")]
    assert texts
    for text in texts:
        floats = json.loads(text, parse_int=float)  # as some game engines write it back
        assert (
            call("save", game=text) == call("save", game=floats) == Game.from_json(text).to_dict()
        )


def test_results_are_the_librarys_own():
    game = Game.new(SCORPION_HEAD, 1952).play("4D>cell")
    code, view, slip = game.to_code(), game.tableau.view(), SLIP.to_code()
    drawn = {"size": [390, 600], "title": "A", "min_step": 30}
    lit = {"highlight": ["4D", 1], "arrows": ["4D>1"], "four_colours": True, "language": "nb"}
    assert checked_call("layout", game=code, **drawn) == svg.layout(view, **drawn).to_dict()
    assert checked_call("picture", game=code, theme={"felt": "#000080"}, **drawn, **lit) == {
        "svg": svg.render(view, theme=svg.Theme(felt="#000080"), **drawn, **lit)
    }
    assert call("sprites", four_colours=True, language="nb")["faces"]["QD"] == {
        "name": "ruter dame",
        "svg": svg.render_card("QD", four_colours=True, language="nb"),
    }
    assert call("describe", game=code, language="nb")["table"] == view.describe("nb")
    found = solver.hint(view, effort=10)
    assert call("hint", game=code, effort=10, language="nb") == found.to_dict("nb")
    start = SLIP.restart().to_code()
    assert call("solve", game=start) == solver.solve(SLIP.start).to_dict() | {"dead_end": None}
    lost = checked_call("solve", game=GAME.restart().to_code(), language="nb")
    assert lost["dead_end"] == solver.why_dead(GAME.start).to_dict("nb")
    assert call("grade", game=start) == solver.grade(SLIP.start).to_dict()
    odds = [(row["move"], row["odds"]["win_rate"]) for row in call("odds", game=start)["moves"]]
    assert odds == [("9S>1", 1.0), ("3S>2", 0.0)]
    point = checked_call("point_of_no_return", game=slip)
    assert (point["better"], point["message"]) == ("9S>1", "Move the 9♠ to column 1")
    assert checked_call("review", game=slip)["remarks"][0]["judgement"] == "mistake"
    ending = Game(lesson(f"1: {run('S', 'K', '7')} | 2: {run('S', '6')}")).to_code()
    assert call("auto_finish", game=ending) == {"moves": ["6S>1"]}
    assert call("auto_finish", game=start) == {"moves": []}
    menu = call("variants")
    assert [variant["name"] for variant in menu["variants"]] == list(VARIANTS)
    assert (menu["languages"], menu["library_version"]) == (list(Language), __version__)


@pytest.mark.parametrize(
    "variant", [SCORPION_HEAD, VARIANTS["yukon"], SCORPION.replace(name="pocket", cells=1)]
)
@pytest.mark.parametrize("method", [name for name in METHODS if "view" in names_of(name)])
def test_a_view_alone_gets_the_answer_of_its_game(method, variant):
    state = call("new", variant=variant.to_dict(), number="1")
    rules = {} if variant.name in VARIANTS else {"variant": variant.to_dict()}
    params = quick_params(method, state["game"])
    of_view = checked_call(method, **params | {"game": None}, view=state["view"], **rules)
    assert of_view == call(method, **params)


def pieces(game, **params):
    start = 0
    while start is not None:
        piece = call("review", game=game.to_code(), start=start, **params)
        yield piece["remarks"]
        start = piece["next"]


def test_a_review_in_pieces_is_the_whole_review(monkeypatch):
    game = Game.new(LITTLE_SCORPION, 2)
    for step in range(5):
        game = game.play(game.tableau.legal_moves()[-1])
        game = game.edit(game.start) if step in (1, 4) else game
    whole = [remark.to_dict() for remark in solver.review(game, samples=5)]
    assert len(whole) == 5
    assert list(filter(None, pieces(game, count=2, samples=5))) == [
        whole[:2],
        whole[2:4],
        whole[4:],
    ]
    # With a clock that is always late, each call still brings one remark.
    monkeypatch.setattr("scorpion.rpc._methods.Stop", lambda *limits: lambda: True)
    assert list(filter(None, pieces(game, samples=5))) == [[remark] for remark in whole]


def twins(game):
    """The table, and one that looks the same with two hidden cards exchanged."""
    first, second = (str(game.tableau.columns[index].face_down[0]) for index in (0, 1))
    swap = {first: second, second: first}
    other = re.sub("|".join(swap), lambda found: swap[found[0]], game.tableau.to_text())
    return Game(game.tableau), Game(Tableau.parse(other))


@pytest.mark.parametrize(
    "method", [name for name in METHODS if name not in SEEING and "game" in names_of(name)]
)
def test_only_the_code_and_the_seeing_methods_depend_on_hidden_cards(method):
    answers = []
    for game in twins(Game.new(SCORPION, 1)):
        code = game.play("5S>7").play("7D>1").undo().to_code()
        answers.append(call(method, **quick_params(method, code)))
    codes = [answer.pop("game", None) for answer in answers]
    assert answers[0] == answers[1] and (codes[0] is None or codes[0] != codes[1])


def test_a_state_marks_locked_cards_and_closed_columns():
    cursed = SCORPION.replace(
        lift_rule=lambda card, column: str(card) != "5S", drop_rule=lambda card, column: column != 0
    )
    state = checked_call("new", variant=cursed.to_dict(), number="1")
    assert (state["locked_cards"], state["closed_columns"]) == (["5S"], [0])
    assert "5S" not in state["cards"] and state["cards"]["7D"]["targets"] == []
    for move, reason in [("5S>7", "cannot-lift"), ("7D>1", "cannot-drop")]:
        assert fault("play", game=state["game"], move=move)["data"]["reason"] == reason
    assert checked_call("save", game=state["game"])["variant"] == cursed.to_dict()
    assert checked_call("describe", game=state["game"])["house_rule"]
    plain = call("state", game=CODE)
    assert plain["locked_cards"] == plain["closed_columns"] == []


def test_a_route_plays_a_supermove_with_the_copy_that_was_picked_up():
    table = lesson("1: 9S 8H | 2: TC | 3: | 4: 9S#2", SPIDER)
    state = {"game": Game(table).to_code()}
    assert fault("play", **state, move="9S>2")["data"]["reason"] == "does-not-carry"
    assert checked_call("route", **state, move="9S#2>2") == {"moves": ["9S#2>2"]}
    assert call("route", **state, move="TC>1") == {"moves": []}
    for move in call("route", **state, move="9S>2")["moves"]:
        state = call("play", game=state["game"], move=move)
    piles = [column["face_up"] for column in state["view"]["columns"]]
    assert piles[:4] == [[], ["TC", "9S", "8H"], [], ["9S#2"]]


def test_describe_names_a_move_and_its_copy():
    code = Game(lesson("1: 5S | 2: 5S#2 | 3: 6S", DOUBLE_SCORPION)).to_code()
    said = [call("describe", game=code, move=move)["move_message"] for move in ("5S>3", "5S#2>3")]
    assert said == [f"Move the 5♠ in column {column} to column 3" for column in (1, 2)]
    assert checked_call("describe", game=code)["move_message"] is None


def test_solve_keeps_to_a_limit_on_moves():
    code = Game(lesson(f"1: {run('S', 'K', '7')} | 2: 6S 5S | 3: {run('S', '4')}")).to_code()
    assert checked_call("solve", game=code, max_moves=1)["verdict"] == "unwinnable"
    assert len(checked_call("solve", game=code, max_moves=2)["moves"]) == 2
    assert "max_moves" in fault("solve", game=code, max_moves=-1)["message"]


def test_the_chance_is_the_librarys_and_runs_through_a_review():
    game = Game.new(WASP, 5).play("5H>3")
    before, after = (solver.chance(table.view()) for table in game.positions)
    answer = checked_call("chance", game=game.to_code())
    assert answer["chance"] == after and f"{round(100 * after)}%" in answer["message"]
    (remark,) = checked_call("review", game=game.to_code(), samples=2, budget=50)["remarks"]
    assert (remark["chance_before"], remark["chance_after"]) == (before, after)
    unchecked = Game.new(WASP.replace(cells=1), 1).to_code()
    assert checked_call("chance", game=unchecked) == {"chance": None, "message": None}


def test_the_way_back_wins_and_a_review_does_not_blame_it():
    back = checked_call("way_back", game=SLIP.to_code())
    won = Game(SLIP.start, [*SLIP.moves[: back["index"]], *back["line"]])
    assert won.tableau.status == "won"
    assert checked_call("way_back", game=won.to_code())["reason"] == "not-lost"
    remarks = checked_call("review", game=won.to_code(), way_back=[0])["remarks"]
    assert remarks[0]["judgement"] == "way-back" != remarks[1]["judgement"]


@pytest.mark.parametrize("write", [View.to_dict, View.to_text])
def test_the_odds_use_the_hidden_cards_that_a_view_knows(write):
    table = lesson("1: [KS] 3S 2S AS JS TS | 2: [QS 5S] 9S 8S 7S | 3: 6S 4S")
    for known, ways in [((), 6), (["KS"], 2)]:
        moves = checked_call("odds", view=write(table.view(known=known)))["moves"]
        assert {row["odds"]["winnable"] + row["odds"]["unwinnable"] for row in moves} == {ways}


def test_a_refused_move_is_error_1_in_the_calls_language():
    refusal = GAME.tableau.refusal("4H>2").to_dict("nb")
    error = fault("play", game=CODE, move="4H>2", language="nb")
    assert error == {"code": 1, "message": refusal["message"], "data": refusal}


def test_a_python_caller_may_give_a_catalogue_but_nobody_a_path():
    class Shouting(gettext.NullTranslations):
        def gettext(self, message):
            return "IT GOES ON" if message == "The game goes on" else message

    assert call("state", game=CODE, language=Shouting())["verdict"] == "IT GOES ON"
    path = ROOT / "src/scorpion/locale/nb/LC_MESSAGES/scorpion.mo"
    assert "must be one of en, nb" in fault("variants", language=str(path))["message"]


@pytest.mark.parametrize(
    ("method", "params", "cause"),
    [
        ("play", {"game": CODE}, "has no 'move'"),
        ("play", {"game": CODE, "move": None}, "'move'"),
        ("play", {"game": CODE, "move": "xyzzy"}, "'xyzzy' is not a move"),
        ("play", {"game": CODE, "move": "JS>0"}, "'JS>0' names column 0"),
        ("state", {"gaem": CODE}, "state has no parameter 'gaem'"),
        ("state", {"game": None}, "'game' must be a code or a save"),
        ("state", {"game": CODE[:-1]}, "cut short"),
        ("state", {"game": GAME.to_dict() | {"moves": ["5S>1", "7D>1"]}}, "move 1 of the save"),
        ("state", {"game": GAME.to_dict() | {"moves": ["5S>7"] * 10_001}}, "limit is 10,000"),
        ("state", {"game": "s1" + "A" * 1_000_000}, "limit is 1,000,000"),
        ("redo", {"game": CODE}, "no move to redo"),
        ("seek", {"game": CODE, "played": 3}, "'played' must be from 0 to 2"),
        ("review", {"game": CODE, "count": 0}, "count must be from 1"),
        ("new", {"number": 1}, "'number' in the call to new must be text"),
        ("new", {"number": "1", "budget": -1}, "the budget must be from 1"),
        ("auto_finish", {"game": CODE, "budget": 0}, "the budget must be from 1"),
        ("new", {"difficulty": "easy", "winnable": False}, "'winnable' is false"),
        ("layout", {}, "no 'game' and no 'view'"),
        ("layout", {"game": CODE, "view": GAME.tableau.view().to_dict()}, "give either"),
        ("new", {"number": "-1"}, "1 to 20 digits"),
        ("new", {"number": "1", "winnable": True}, "only one of"),
        ("new", {"position": "1: AS", "seed": 0}, "only one of"),
        ("new", {"variant": "klondike"}, "no variant 'klondike'; the variants are scorpion, "),
        ("new", {"reserve_rule": "never"}, "when-stuck"),
        ("sprites", {"theme": {"cloth": "red"}}, "'cloth'"),
    ],
)
def test_bad_input_gets_its_cause(method, params, cause):
    error = fault(method, **params)
    assert error["code"] == -32602 and cause in error["message"]


@pytest.mark.parametrize("method", METHODS)
def test_no_wrong_type_is_let_through(method):
    for name in [*names_of(method), "language"]:
        for wrong in (-1.5, float("nan"), [[None]], {"a": []}):
            error = handle(request(method, **quick_params(method) | {name: wrong})).get("error")
            assert (error and error["code"] == -32602) or (name, wrong) == ("id", -1.5)


def test_a_game_stops_at_the_length_that_can_be_read_back(monkeypatch):
    for module in (_states, _params):
        monkeypatch.setattr(module, "MAX_MOVES", 2)
    assert "the limit is 2" in fault("play", game=CODE, move="JS>2")["message"]
    assert "the limit is 2" in fault("state", game=GAME.play("JS>2").to_code())["message"]
    assert call("play", game=GAME.undo().to_code(), move="JS>2")["played"] == 2


def test_a_fault_in_the_library_is_logged_and_not_sent(monkeypatch, caplog):
    monkeypatch.setattr(svg, "layout", lambda view: {}["KH"])
    error = fault("layout", game=CODE)
    assert error["code"] == -32603 and "KH" not in error["message"] and "KH" in caplog.text
