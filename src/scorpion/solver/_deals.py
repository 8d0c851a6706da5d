"""Find a deal that can be won: the next one, a random one, or the one that a seed stands for."""

import datetime
from collections.abc import Callable, Iterable, Iterator

from .._base.errors import ScorpionError, member, require, whole_number
from .._base.limits import MAX_DEAL_NUMBER
from .._engine.shuffle import check_deal_number, random_deal_number
from .._game.seeds import seeded_numbers
from .._position.tableau_and_view import state_of
from .._variant.variant import Variant, engine_of
from ._grade import GAMES, Difficulty, difficulty_of, games_won
from ._proofs.pruner import Pruner
from ._search.search import Stop, search
from ._solve import DEFAULT_BUDGET, MAX_BUDGET, check_budget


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
    and in every release, so today's date gives a daily deal. A seeded deal is one that the player
    of `grade` wins. Any other is proved by the solver, which passes over those that `budget` does
    not settle.

    It raises `ScorpionError` after `tries` deals with no find, after `time_limit` seconds, or once
    ``cancel()`` is true.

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
    tried = 0
    for _, number in zip(range(tries), _candidates(start, seed), strict=False):
        deal = state_of(variant.deal(number))
        if seed is not None:
            found = _plays_as(wanted, games_won(engine, deal, stop), fewest_wins=1)
        else:
            found = search(pruner, deal, budget, stop).line is not None and (
                wanted is None or _plays_as(wanted, games_won(engine, deal, stop), fewest_wins=0)
            )
        if found:
            return number
        if stop():
            raise ScorpionError("the search for a winnable deal was cancelled, or ran out of time")
        tried += 1
    kind = "winnable" if wanted is None else f"{wanted} winnable"
    message = f"no {kind} deal of {variant.name} was found among the {tried:,} tried"
    if seed is not None:
        message += "; with a seed, only a deal that the simple player of grade wins will do"
    raise ScorpionError(message)


def _candidates(start: int | None, seed: str | int | datetime.date | None) -> Iterable[int]:
    if start is None:
        return iter(random_deal_number, None) if seed is None else seeded_numbers(seed)
    if seed is not None:
        raise ScorpionError("give a deal number to start from or a seed, but not both")
    return range(check_deal_number(start), MAX_DEAL_NUMBER + 1)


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
