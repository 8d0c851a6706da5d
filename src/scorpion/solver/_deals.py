"""Find a deal that can be won: the next one, a random one, or the one that a seed stands for."""

import datetime
import hashlib
from collections.abc import Callable, Iterable, Iterator
from itertools import count

from .._base.errors import ScorpionError, member, require, whole_number
from .._base.limits import MAX_DEAL_NUMBER
from .._engine.shuffle import check_deal_number, random_deal_number
from .._position.tableau_and_view import state_of
from .._variant.variant import Variant, engine_of
from ._grade import GAMES, Difficulty, difficulty_of, games_won
from ._proofs.pruner import Pruner
from ._search.search import Stop, search
from ._solve import DEFAULT_BUDGET, MAX_BUDGET, check_budget

#: Frozen, like the rest of the way from a seed to its deal. Nine digits are short enough to show.
_LAST_SEEDED_DEAL = 999_999_999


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
        return iter(random_deal_number, None) if seed is None else _seeded_numbers(_as_text(seed))
    if seed is not None:
        raise ScorpionError("give a deal number to start from or a seed, but not both")
    return range(check_deal_number(start), MAX_DEAL_NUMBER + 1)


def _as_text(seed: str | int | datetime.date) -> str:
    if isinstance(seed, str):
        return seed
    if isinstance(seed, datetime.date):
        return datetime.date.isoformat(seed)  # of a datetime too, only the day
    if not hasattr(seed, "__index__"):
        raise TypeError(f"the seed must be text, an int or a date, not {type(seed).__name__}")
    return str(whole_number(seed, -MAX_DEAL_NUMBER, MAX_DEAL_NUMBER, "a seed that is a number"))


def _seeded_numbers(seed: str) -> Iterator[int]:
    """Hashed, so that neighbouring dates have nothing in common."""
    start = hashlib.sha256(seed.encode("utf-8", "surrogatepass"))
    for attempt in count(1):
        hashed = start.copy()
        hashed.update(f":{attempt}".encode())
        yield int.from_bytes(hashed.digest(), "big") % _LAST_SEEDED_DEAL + 1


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
