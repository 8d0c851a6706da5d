import pytest
from support import lesson, texts

from scorpion import HOW_THEY_RUN, SCORPION, SPIDERETTE
from scorpion.solver import Verdict, solve, why_dead


@pytest.mark.parametrize(
    ("text", "reason", "cards"),
    [
        ("1: 6S 8H | 2: 9H 5S", "waiting-cycle", "5S 8H"),
        ("1: [9H] 5S | 2: [6S 3D] 8H", "waiting-cycle", "3D 8H 5S"),
        ("1: [6S] 5S", "covers-own-place", "5S"),
        ("1: KH KS", "no-empty-column", "KS"),
        ("1: QS KS | 2: KH", "no-empty-column", "KS"),
        ("1: 9S | 2:", "no-place", "9S"),
        ("1: KS | 2:", "no-progress", ""),
    ],
)
def test_why_a_position_is_dead(text, reason, cards):
    dead_end = why_dead(lesson(text))
    assert (dead_end.reason, texts(dead_end.cards)) == (reason, cards)


def test_too_few_cards_for_a_deal():
    text = "1: KS JS | 2: QS | 3: | 4: | 5: | 6: | 7: | reserve: [TS 9S 8S 7S 6S 5S 4S 3S 2S AS]"
    assert str(why_dead(lesson(text, SPIDERETTE))) == (
        "The reserve can never be dealt, since too few cards are left to fill every column"
    )
    assert why_dead(lesson(text, SPIDERETTE.replace(reserve_rule="any-time"))) is None


def test_most_deals_are_dead_for_a_short_reason_and_no_winnable_one_is():
    dead = [n for n in range(1, 201) if why_dead(SCORPION.deal(n))]
    assert len(dead) > 160
    assert all(solve(SCORPION.deal(n)).verdict is Verdict.UNWINNABLE for n in dead)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1: KS 6S 8H | 2: KH 9H 5S | cells: 2C 2D", "waiting-cycle"),
        ("1: KS 6S 8H | 2: KH 9H 5S | cells: 2C -", None),  # the 8♥ can go to the cell
        ("1: KS 6S 8H | 2: KH 9H 5S | cells: 2C 4S", None),  # the 4♠ can make room for it
        ("1: [6S] 5S | cells: 2C 2D", "covers-own-place"),
        ("1: [6S] 5S", None),
        ("1: KH | cells: KS KC", "no-empty-column"),
        ("1: KH | cells: KS -", "no-progress"),  # the column can be emptied, to no purpose
    ],
)
def test_no_card_is_said_to_wait_while_a_cell_could_take_it(text, reason):
    dead_end = why_dead(lesson(text, HOW_THEY_RUN))
    assert (dead_end and dead_end.reason) == reason
