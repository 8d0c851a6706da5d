import json
import subprocess
import sys
from pathlib import Path

import attrs
import pytest
from support import (
    EVERY_RULE_SET,
    REFERENCE,
    SAMPLE_REFERENCE,
    lesson,
    reference_verdicts,
    rule_set_id,
    run,
)

from scorpion import (
    SCORPION,
    SPIDER,
    SPIDERETTE,
    TRIPLE_SCORPION,
    VARIANTS,
    WASP,
    Game,
    ScorpionError,
    Status,
)
from scorpion.solver import (
    DEFAULT_BUDGET,
    Tally,
    Verdict,
    grade,
    point_of_no_return,
    solve,
    why_dead,
)

HARD = TRIPLE_SCORPION.deal(1)


def outcome(solution):
    return solution.verdict, solution.moves, solution.positions


def checked_verdict(variant, row, budget):
    """The solver's verdict on a row of the reference. It must agree, and a win must replay."""
    deal = variant.deal(int(row["deal"]))
    solution = solve(deal, budget=budget)
    assert solution.verdict in (row["verdict"], "unknown") or row["verdict"] == "unknown", row
    won = Game(deal, solution.moves).tableau.status is Status.WON
    assert won == (solution.verdict is Verdict.WINNABLE), row
    return solution.verdict


@pytest.mark.parametrize(
    "folder", [SAMPLE_REFERENCE, pytest.param(REFERENCE, marks=pytest.mark.heavy)]
)
def test_no_answer_contradicts_the_exhaustive_search(folder):
    rows, unknown = reference_verdicts(folder=folder), 0
    rule_sets = {rule_set_id(variant): variant for variant in EVERY_RULE_SET}
    # The small sample is for a quick run, and cannot show a low rate of unknowns.
    budget, most_unknown = (DEFAULT_BUDGET, 0.005) if len(rows) > 1000 else (600, 0.02)
    for row in rows:
        variant = rule_sets[f"{row['variant']},{row['reserve_rule']},{row['completed_runs']}"]
        unknown += checked_verdict(variant, row, budget) is Verdict.UNKNOWN
    print(f"{unknown} of {len(rows)} rows are unknown")
    assert unknown <= most_unknown * len(rows)


@pytest.mark.parametrize("name", VARIANTS)
def test_the_rules_decide_and_the_name_does_not(name):
    disguised = attrs.evolve(VARIANTS[name], name="wasp" if name == "scorpion" else "scorpion")
    for number in (1, 2, 5):
        assert solve(disguised.deal(number), budget=400) == solve(
            VARIANTS[name].deal(number), budget=400
        )


@pytest.mark.parametrize(
    ("variant", "number"),
    [(SPIDERETTE, 30019), *((VARIANTS[name], 5) for name in ("scorpion-head", "double-scorpion"))],
)
def test_wins_are_found_with_rounds_cells_and_two_decks(variant, number):
    deal = variant.deal(number)
    assert Game(deal, solve(deal, budget=5000).moves).tableau.status is Status.WON


@pytest.mark.parametrize(
    "variant",
    [SPIDERETTE, SPIDERETTE.replace(cells=1), SPIDER, WASP.replace(reserve_rule="no-empty-column")],
)
def test_runs_are_broken_up_at_once_to_fill_the_columns_that_hold_back_a_deal(variant):
    empty = " | ".join(f"{number}:" for number in range(3, len(variant.column_heights) + 1))
    runs = f"1: {run('S', 'K', '2')} | 2: {run('H', 'K', '3')}"
    tableau = lesson(f"{runs} | {empty} | reserve: [AS 2H AH]", variant)
    assert Game(tableau, solve(tableau, budget=50).moves).tableau.status is Status.WON


@pytest.mark.parametrize(("lowest", "verdict"), [("8", "unwinnable"), ("7", "winnable")])
def test_a_game_with_too_few_cards_to_fill_the_columns_is_lost_at_once(lowest, verdict):
    reserve = run("S", lowest)[3:]
    text = f"1: {run('S', 'K', lowest)} | 2: | 3: | 4: | 5: | 6: | 7: | reserve: [{reserve}]"
    assert solve(lesson(text, SPIDERETTE), budget=100).verdict == verdict


def test_a_won_position_needs_no_moves():
    assert outcome(solve(lesson(f"1: {run('S')}"))) == (Verdict.WINNABLE, (), 1)


@pytest.mark.parametrize("budget", [1, 150, 151, 700])
def test_the_budget_counts_positions(budget):
    assert outcome(solve(HARD, budget=budget)) == (Verdict.UNKNOWN, (), budget)


def test_a_caller_can_watch_and_cancel():
    heard = []
    solution = solve(HARD, progress=heard.append, cancel=lambda: len(heard) >= 4)
    assert solution.verdict is Verdict.UNKNOWN
    assert heard == sorted(heard) and len(heard) == 4 and solution.positions == heard[-1] > 0


def test_a_deadline_stops_a_search_with_no_other_limit():
    assert solve(HARD, budget=10**12, time_limit=0.01).verdict is Verdict.UNKNOWN


def test_a_line_found_before_a_cancel_still_wins():
    heard = []
    solve(SCORPION.deal(5), progress=heard.append)
    answers = iter([False] * len(heard))  # so that it is cancelled as the tidying begins
    solution = solve(SCORPION.deal(5), cancel=lambda: next(answers, True))
    assert Game(SCORPION.deal(5), solution.moves).tableau.status is Status.WON


def test_each_result_is_plain_json_data_with_its_sentence_in_the_language_asked_for():
    lost = Game.new(SCORPION, 49).play("5S>6")
    found = [
        solve(lesson(f"1: {run('S', 'K', '2')} | 2: AS")).to_dict("nb"),
        why_dead(lesson("1: [6S] 5S")).to_dict(),
        grade(SCORPION.deal(1)).to_dict("nb"),
        point_of_no_return(lost).to_dict(),
        Tally(unknown=3).to_dict(),
    ]
    assert repr(json.loads(json.dumps(found))) == repr(found)
    assert [data.pop("version") for data in found] == [1] * 5
    assert Game(lost.start, found[3].pop("line")).tableau.status is Status.WON
    assert [data.pop("message") for data in found[:4]] == [
        Verdict.WINNABLE.describe("nb"),
        "The 5♠ lies on the very face-down card that it must go on",
        "Vanskelig",
        "You can still win from here. Move the 6♠ to column 5.",
    ]
    assert found == [
        {"verdict": "winnable", "moves": ["AS>1"], "positions": 2},
        {"reason": "covers-own-place", "cards": ["5S"]},
        {"ease": 0, "difficulty": "hard", "games": 100},
        {"index": 0, "played": "5S>6", "better": "6S>5", "proved": True},
        {"winnable": 0, "unwinnable": 0, "unknown": 3, "win_rate": None, "interval": [0, 1]},
    ]


def test_bad_arguments():
    with pytest.raises(TypeError, match="Tableau"):
        solve(WASP.deal(1).view())
    for arguments in ({"budget": 0}, {"time_limit": -1}, {"time_limit": float("nan")}):
        with pytest.raises(ScorpionError):
            solve(WASP.deal(1), **arguments)


@pytest.mark.parametrize(
    ("each", "budget"), [(8, 3000), pytest.param(1000, 10_000, marks=pytest.mark.heavy)]
)
@pytest.mark.parametrize("name", ["russian-solitaire", "yukon", "simple-simon"])
def test_no_answer_in_spiders_and_yukons_families_contradicts_the_reference(name, each, budget):
    rows = [r for r in reference_verdicts("verdicts-relatives.csv") if r["variant"] == name][:each]
    unknown = sum(checked_verdict(VARIANTS[name], row, budget) is Verdict.UNKNOWN for row in rows)
    assert unknown <= len(rows) * (0.63 if each < 10 else 0.3)


@pytest.mark.parametrize("name", ["spider", "spider-one-suit", "spider-two-suits", "spiderette"])
def test_the_defaults_win_spider(name):
    deal = VARIANTS[name].deal(1)
    assert Game(deal, solve(deal).moves).tableau.status is Status.WON


@pytest.mark.parametrize("name", ["spider", "yukon"])
def test_the_scout_keeps_the_budget_and_hears_a_cancel(name):
    deal, heard = VARIANTS[name].deal(9), []
    assert outcome(solve(deal, budget=900)) == (Verdict.UNKNOWN, (), 900)
    solution = solve(deal, progress=heard.append, cancel=lambda: heard[-1] > 600)
    assert solution.verdict is Verdict.UNKNOWN and solution.positions < 650


def test_a_buried_card_that_can_only_go_to_a_foundation_is_no_loss():
    table = lesson(f"1: [{run('S', 'K', '2')}] AS", VARIANTS["russian-solitaire"])
    assert solve(table).verdict is Verdict.WINNABLE and why_dead(table) is None


def test_two_cards_that_need_one_parent_lose_yukon_before_the_scout_sets_out():
    assert outcome(solve(VARIANTS["yukon"].deal(64))) == (Verdict.UNWINNABLE, (), 3 * 52 + 1)


@pytest.mark.heavy
def test_the_tallest_columns_are_searched_within_the_memory_that_the_manual_promises():
    program = """if True:
        import scorpion, scorpion.solver
        from peak_memory import peak_megabytes
        rules = scorpion.YUKON.replace(
            cards=scorpion.pack(4), column_heights=[52] * 4, face_down_counts=[0] * 4,
            deal_order=None, build_rule=lambda card, onto: True,
        )
        scorpion.solver.solve(rules.deal(1))
        print(peak_megabytes())
    """
    if sys.platform != "linux":
        pytest.skip("only Linux tells the memory that a process has held")
    benchmarks = Path(__file__).parents[1] / "benchmarks"
    peak = subprocess.check_output([sys.executable, "-c", program], cwd=benchmarks, timeout=300)
    assert int(peak) < 400


def test_a_card_that_never_gets_to_its_foundation_is_a_loss_with_no_search():
    assert outcome(solve(VARIANTS["yukon"].deal(67))) == (Verdict.UNWINNABLE, (), 1)
