"""Pins on `solver/_frozen`, from release 0.4.0. A failure is a break, never a figure to update."""

from itertools import islice

import pytest

from scorpion import LITTLE_SCORPION, SPIDERETTE, VARIANTS, YUKON, ScorpionError, pack
from scorpion._game.seeds import seeded_numbers
from scorpion.solver import grade, winnable_deal
from scorpion.solver._frozen import player, scout, seeds
from scorpion.solver._stop import NEVER, Stop

#: The built-in games with foundations have no reserve, cell or run rule, so three weights are idle.
SPIDERETTE_AT_HOME = SPIDERETTE.replace(
    foundations=True, completed_runs="stay", cells=1, deal_order=None
)
#: A deal, how many positions the scout visits before it wins, and how many moves it lists in them.
VISITS = [
    (VARIANTS["spiderette"], 1, 2643, 8722),
    (VARIANTS["russian-solitaire"], 1, 336, 917),
    (VARIANTS["simple-simon"], 3, 374, 2100),
    (VARIANTS["yukon"], 5, 851, 4785),
    (VARIANTS["spider"], 22, 647, 4415),
    (VARIANTS["spider-one-suit"], 2, 768, 4577),
    (VARIANTS["spider-two-suits"], 1, 628, 4185),
    (SPIDERETTE_AT_HOME, 2, 1242, 12085),
]
#: A seed, how many of its candidates are passed over, and its deal.
SEEDS = [
    ("spider", 5, 2, 221037727),
    ("spider-one-suit", 66, 2, 615985821),
    ("spider-two-suits", 96, 1, 338498312),
    ("spiderette", 5, 3, 950919935),
    ("simple-simon", 1, 2, 299509610),
    ("yukon", 37, 2, 877863372),
    ("russian-solitaire", 1, 17, 248668602),
]


def test_the_scout_visits_what_it_always_did():
    for variant, number, visits, moves in VISITS:
        weights = seeds._FOR_FOUNDATIONS if variant.foundations else seeds._FOR_RUNS
        positions = scout.scout(variant._engine, variant.deal(number)._state, weights)
        listed = list(islice(positions, visits + 1))
        assert (len(listed), sum(listed)) == (visits, moves), variant


@pytest.mark.heavy
@pytest.mark.parametrize(("name", "seed", "passed", "number"), SEEDS)
def test_a_seed_passes_over_the_same_candidates(name, seed, passed, number):
    assert next(islice(seeded_numbers(seed), passed, None)) == number
    assert winnable_deal(VARIANTS[name], seed=seed) == number


def test_the_player_draws_the_same_lots():
    found = grade(VARIANTS["scorpion"].deal(37))
    assert (found.ease, found.games) == (0.67, 100)


def test_the_bounds_of_the_difficulties():
    grades = [player.difficulty_of(wins / 100) for wins in (24, 25, 74, 75)]
    assert grades == ["hard", "medium", "medium", "easy"]


def test_either_field_brings_in_the_scout():
    rules = SPIDERETTE, SPIDERETTE_AT_HOME, SPIDERETTE.replace(deal_order=None)
    assert [seeds.is_scouted(variant._engine) for variant in rules] == [True, True, False]


def test_the_scout_gets_a_hundred_positions_for_each_card():
    asked, stop = [], Stop(cancel=lambda: asked.append(1))
    passed_over = SPIDERETTE.deal(next(seeded_numbers(5)))
    assert not seeds.seed_takes(SPIDERETTE._engine, passed_over._state, None, stop)
    assert len(asked) == 5200


def test_three_wins_in_a_hundred_deals_allow_an_easy_one():
    three = LITTLE_SCORPION.replace(foundations=True, face_down_counts=[4] * 6)
    two = three.replace(column_heights=[7, 3, 5, 5, 5, 5], face_down_counts=[6, 2, 4, 4, 4, 4])
    seeds.refuse_if_all_are_hard(three, "easy", NEVER)
    with pytest.raises(ScorpionError, match="wins 2 of its first 100;"):
        seeds.refuse_if_all_are_hard(two, "easy", NEVER)


def test_a_seed_may_list_a_million_moves_and_no_more():
    def is_taken_after(listed):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(seeds, "scout", lambda *_: iter([listed, *[0] * 6000]))
            return seeds.seed_takes(YUKON._engine, YUKON.deal(1)._state, None, NEVER)

    assert not is_taken_after(1_000_000)
    with pytest.raises(ScorpionError, match="too many moves"):
        is_taken_after(1_000_001)


def test_a_win_that_the_engine_would_refuse_is_not_trusted(monkeypatch):
    deal = VARIANTS["simple-simon"].deal(3)
    engine = deal.variant._engine
    assert seeds.seed_takes(engine, deal._state, None, NEVER)
    # This makes the scout lift any pile, whatever the carry rule says.
    loose = deal.variant.replace(carry_rule=None)._engine
    monkeypatch.setattr(scout, "_Lifts", lambda _, lifts=scout._Lifts: lifts(loose))
    assert seeds.seed_takes(loose, deal._state, None, NEVER)
    assert not seeds.seed_takes(engine, deal._state, None, NEVER)


@pytest.mark.heavy
def test_a_seed_under_the_loosest_rules_ends_in_an_error_and_not_in_another_deal():
    layout = {"column_heights": [13] * 16, "face_down_counts": [0] * 16, "deal_order": None}
    rules = YUKON.replace(cards=pack(4), build_rule=lambda card, onto: True, **layout)
    with pytest.raises(ScorpionError, match="too many moves"):
        winnable_deal(rules, seed=1, tries=1)


# A change to any constant must fail one of the quick pins above.

PINS = [
    test_the_bounds_of_the_difficulties,
    test_either_field_brings_in_the_scout,
    test_the_player_draws_the_same_lots,
    test_a_seed_may_list_a_million_moves_and_no_more,
    test_the_scout_visits_what_it_always_did,
    test_three_wins_in_a_hundred_deals_allow_an_easy_one,
    test_the_scout_gets_a_hundred_positions_for_each_card,
]
#: The sizes of caches and of fields of bits. They settle how much memory is used, and no answer.
SIZES = {
    "_MOST_REMEMBERED", "_MOST_COLUMNS_REMEMBERED", "_MOST_LIFTS_REMEMBERED", "_LEVEL", "_VISIT",
    "_MOVE",
}  # fmt: skip


def smallest_changes(value):
    if isinstance(value, scout.Weights):
        for field, weight in value._asdict().items():
            yield from (value._replace(**{field: near}) for near in smallest_changes(weight))
    elif isinstance(value, frozenset):
        yield from (value - {member} for member in sorted(value))
    elif isinstance(value, int | float):
        step = 1 if isinstance(value, int) else 0.01
        yield from (value - step, value + step)


def pins_hold():
    try:
        for pin in PINS:
            pin()
    except (AssertionError, ScorpionError, pytest.fail.Exception):
        return False
    return True


CONSTANTS = [
    pytest.param(module, name, id=name)
    for module in (player, scout, seeds)
    for name, value in vars(module).items()
    if (name.startswith("_") or (module, name) == (player, "GAMES"))
    and any(True for _ in smallest_changes(value))
]


@pytest.mark.heavy
@pytest.mark.parametrize(("module", "name"), CONSTANTS)
def test_the_smallest_change_to_a_constant_fails_a_pin(module, name, monkeypatch):
    for changed in [*smallest_changes(getattr(module, name))]:
        monkeypatch.setattr(module, name, changed)
        assert pins_hold() == (name in SIZES), changed


def test_the_scout_and_the_player_answer_the_same_when_they_remember_next_to_nothing(monkeypatch):
    monkeypatch.setattr(player, "_MOST_REMEMBERED", 5)
    monkeypatch.setattr(scout, "_MOST_LIFTS_REMEMBERED", 50)
    test_the_player_draws_the_same_lots()
    test_the_scout_visits_what_it_always_did()
