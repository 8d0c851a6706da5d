"""Find a deal that can be won: the next one, a random one, or the one that a seed stands for."""

import datetime
from collections.abc import Callable, Iterable

from .._base.errors import ScorpionError, member, require, whole_number
from .._base.limits import MAX_DEAL_NUMBER
from .._engine.shuffle import check_deal_number, random_deal_number
from .._engine.state import State
from .._game.seeds import seeded_numbers
from .._position.tableau_and_view import state_of
from .._variant.variant import Variant, engine_of
from ._frozen.player import games_won
from ._frozen.seeds import is_scouted, plays_as, refuse_if_all_are_hard, seed_takes
from ._grade import Difficulty
from ._proofs.pruner import Pruner
from ._search.search import search
from ._solve import DEFAULT_BUDGET, MAX_BUDGET, check_budget
from ._stop import Stop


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
    candidates = _candidates(start, seed)
    refuse_if_all_are_hard(variant, wanted, stop)

    def will_do(deal: State) -> bool:
        if seed is not None:
            # A proof of loss only saves time: the frozen procedure could not have won.
            return not pruner.is_dead(deal) and seed_takes(engine, deal, wanted, stop)
        if search(pruner, deal, budget, stop).line is None:
            return False
        return wanted is None or plays_as(wanted, games_won(engine, deal, stop))

    tried = 0
    for _, number in zip(range(tries), candidates, strict=False):
        if will_do(state_of(variant.deal(number))):
            return number
        if stop():
            raise ScorpionError("the search for a winnable deal was cancelled, or ran out of time")
        tried += 1
    kind = "winnable" if wanted is None else f"{wanted} winnable"
    message = f"no {kind} deal of {variant.name} was found among the {tried:,} tried"
    if seed is not None and not is_scouted(engine):
        message += "; with a seed, only a deal that the simple player of grade wins will do"
    raise ScorpionError(message)


def _candidates(start: int | None, seed: str | int | datetime.date | None) -> Iterable[int]:
    if start is None:
        return iter(random_deal_number, None) if seed is None else seeded_numbers(seed)
    if seed is not None:
        raise ScorpionError("give a deal number to start from or a seed, but not both")
    return range(check_deal_number(start), MAX_DEAL_NUMBER + 1)
