"""Find a deal that can be won: the next one, a random one, or the one that a seed stands for."""

import datetime
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from .._base.errors import ScorpionError, member, require, whole_number
from .._base.limits import MAX_DEAL_NUMBER
from .._engine.engine import Engine
from .._engine.shuffle import check_deal_number, random_deal_number
from .._engine.state import State
from .._game.seeds import seeded_numbers
from .._position.tableau_and_view import state_of
from .._variant.variant import Variant, engine_of
from ._grade import GAMES, Difficulty, difficulty_of, games_won
from ._proofs.pruner import Pruner
from ._search.scout import Weights, scout
from ._search.search import Stop, search
from ._solve import DEFAULT_BUDGET, MAX_BUDGET, check_budget

# **All of these are frozen**, since users keep seeds. The solver has weights of its own to tune.
#: Under rules with one of these fields, a seeded deal is one that the scout wins.
_SCOUTED = frozenset({"deal_order", "foundations"})
_POSITIONS_PER_CARD = 100
_FOR_RUNS = Weights(32, 0, 4, 32, 36, 128, 28, 4, 8, 48, 0, 96, -16, 1)
_FOR_FOUNDATIONS = Weights(4, 8, 8, 48, -12, 32, 0, 12, 0, 0, 8, 32, 0, 5)
#: Such rules have only hard deals if the simple player wins fewer than this of deals 1 to 100.
_FEWEST_WINS = 3


def winnable_deal(
    variant: Variant,
    start: int | None = None,
    *,
    seed: str | int | datetime.date | None = None,
    difficulty: Difficulty | str | None = None,
    budget: int = DEFAULT_BUDGET,
    tries: int = 1000,
    time_limit: float | None = None,
    cancel: Callable[[], bool] | None = None,
) -> int:
    """The number of a deal proved winnable: the first from `start` on, or else a random one.

    With `difficulty`, the deal has that `grade`. A `seed` gives the same deal on every machine
    and in every release, so today's date gives a daily deal. A seeded deal is one that a fixed
    procedure wins. Any other is proved by the solver, which passes over those that `budget` does
    not settle.

    It raises `ScorpionError` after `tries` deals with no find, after `time_limit` seconds, or once
    ``cancel()`` is true. It does so at once for an easy or medium deal of a game such as Spider.

    >>> winnable_deal(SCORPION_II, 1)
    1
    >>> winnable_deal(SCORPION, seed="2026-12-25", difficulty="easy")
    952976757
    """
    engine = engine_of(require(variant, Variant, "the variant"))
    wanted = None if difficulty is None else member(Difficulty, difficulty, "the difficulty")
    budget = check_budget(budget)
    tries = whole_number(tries, 1, MAX_BUDGET, "the number of tries")
    stop, pruner = Stop(time_limit, cancel), Pruner(engine)
    candidates, is_scouted = _candidates(start, seed), bool(engine.options & _SCOUTED)
    if is_scouted and wanted in (Difficulty.EASY, Difficulty.MEDIUM):
        _refuse_if_all_are_hard(variant, wanted, stop)

    def has_grade(deal: State) -> bool:
        return wanted is None or _plays_as(wanted, games_won(engine, deal, stop), fewest_wins=0)

    tried = 0
    for _, number in zip(range(tries), candidates, strict=False):
        deal = state_of(variant.deal(number))
        if seed is None:
            found = search(pruner, deal, budget, stop).line is not None and has_grade(deal)
        elif is_scouted:
            # A proof of loss only saves time: the scout could not have won.
            found = not pruner.is_dead(deal) and has_grade(deal) and _scout_wins(engine, deal, stop)
        else:
            found = _plays_as(wanted, games_won(engine, deal, stop), fewest_wins=1)
        if found:
            return number
        if stop():
            raise ScorpionError("the search for a winnable deal was cancelled, or ran out of time")
        tried += 1
    kind = "winnable" if wanted is None else f"{wanted} winnable"
    message = f"no {kind} deal of {variant.name} was found among the {tried:,} tried"
    if seed is not None and not is_scouted:
        message += "; with a seed, only a deal that the simple player of grade wins will do"
    raise ScorpionError(message)


def _candidates(start: int | None, seed: str | int | datetime.date | None) -> Iterable[int]:
    if start is None:
        return iter(random_deal_number, None) if seed is None else seeded_numbers(seed)
    if seed is not None:
        raise ScorpionError("give a deal number to start from or a seed, but not both")
    return range(check_deal_number(start), MAX_DEAL_NUMBER + 1)


def _refuse_if_all_are_hard(variant: Variant, wanted: Difficulty, stop: Stop) -> None:
    deals = (state_of(variant.deal(number)) for number in range(1, 101))
    wins = (deal for deal in deals if next(games_won(engine_of(variant), deal, stop), False))
    if (won := len(list(islice(wins, _FEWEST_WINS)))) < _FEWEST_WINS and not stop():
        raise ScorpionError(
            f"{variant.name} has next to no {wanted} deals, since the simple player of grade wins "
            f"{won} of its first 100; ask for a hard deal, or for none in particular"
        )


def _scout_wins(engine: Engine, deal: State, stop: Stop) -> bool:
    positions = scout(engine, deal, _FOR_FOUNDATIONS if engine.foundations else _FOR_RUNS)
    try:
        for _ in range(_POSITIONS_PER_CARD * len(engine.cards)):
            if stop():
                break
            next(positions)
    except StopIteration as end:
        return end.value is not None
    return False


def _plays_as(wanted: Difficulty | None, results: Iterator[bool], fewest_wins: int) -> bool:
    """Whether all the games would give this grade. It plays only as many as it takes to tell."""
    allowed = range(fewest_wins, GAMES + 1)
    enough = [wins for wins in allowed if wanted in (None, difficulty_of(wins / GAMES))]
    at_least, at_most = 0, GAMES
    for won in results:
        at_least, at_most = at_least + won, at_most - (not won)
        if at_most < enough[0] or at_least > enough[-1]:
            return False
        if at_least >= enough[0] and at_most <= enough[-1]:
            return True
    return False
