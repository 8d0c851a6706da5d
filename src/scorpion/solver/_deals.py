"""Find a deal that can be won: the next one, a random one, or the one that a seed stands for."""

import datetime
from collections.abc import Callable, Iterable
from itertools import islice
from math import ceil, inf

from .._base.errors import ScorpionError, member, require, whole_number
from .._base.limits import MAX_DEAL_NUMBER
from .._engine.engine import Engine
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
from ._solve import DEFAULT_BUDGET, MAX_BUDGET, Verdict, check_budget, verdict_of
from ._stop import Stop

DEFAULT_TRIES = 1000
#: How much work a search for a difficulty may do for each try, in steps of the simple player.
_STEPS_FOR_A_TRY = 300
_STEPS_FOR_A_POSITION = 5
#: A step counts so many times with a carry rule, or else once for each two decks.
_SLOWER_WITH_CARRYING, _TWO_DECKS = 3, 104
#: A search of so many positions rules out most lost deals, far sooner than the player's games do.
_SCREENING = 200
#: Where any deal will do, a slow one is passed over. Each try gets so many more positions.
_MORE_FOR_EACH_TRY = 3000


def winnable_deal(
    variant: Variant,
    start: int | None = None,
    *,
    seed: str | int | datetime.date | None = None,
    difficulty: Difficulty | str | None = None,
    budget: int = DEFAULT_BUDGET,
    tries: int = DEFAULT_TRIES,
    time_limit: float | None = None,
    cancel: Callable[[], bool] | None = None,
) -> int:
    """The number of a deal proved winnable: the first from `start` on, or else a random one.

    With `difficulty`, the deal has that `grade`. A `seed` gives the same deal on every machine
    and in every release, so today's date gives a daily deal. A seeded deal is one that a fixed
    procedure wins. Any other is proved by the solver, which passes over those that `budget` does
    not settle, or by the grade itself.

    It raises `ScorpionError` after `tries` deals with no find, after `time_limit` seconds, or once
    ``cancel()`` is true. With no time limit and no seed, a search for a difficulty also gives up
    after an amount of work that takes a few seconds. That amount grows with `tries`.

    >>> winnable_deal(SCORPION_II, 1)
    1
    >>> winnable_deal(SCORPION, seed="2026-12-25", difficulty="easy")
    952976757
    """
    engine = engine_of(require(variant, Variant, "the variant"))
    wanted = None if difficulty is None else member(Difficulty, difficulty, "the difficulty")
    budget, tries = check_budget(budget), whole_number(tries, 1, MAX_BUDGET, "the number of tries")
    stop, candidates = Stop(time_limit, cancel), _candidates(start, seed)
    # A seed that once gave a deal must always give it, however long that takes.
    is_bounded = wanted and time_limit is None and seed is None
    steps = _STEPS_FOR_A_TRY * max(tries, DEFAULT_TRIES) if is_bounded else inf
    judge = _Judge(engine, wanted, stop, steps)
    refuse_if_all_are_hard(variant, wanted, judge.stop)
    tried = 0
    for _, number in zip(range(tries), candidates, strict=False):
        deal, tried = state_of(variant.deal(number)), tried + 1
        if seed is not None:
            will_do = judge.suits_a_seed(deal)
        elif start is not None:
            will_do = judge.is_proved(deal, budget)
        else:
            share = min(budget, _MORE_FOR_EACH_TRY * tried)
            will_do = judge.looks_likely(deal) and judge.is_proved(deal, share)
        if will_do:
            return number
        if stop():
            raise ScorpionError("the search for a winnable deal was cancelled, or ran out of time")
        if judge.stop():
            break
    kind = "winnable" if wanted is None else f"{wanted} winnable"
    message = f"no {kind} deal of {variant.name} was found among the {tried:,} tried"
    if judge.stop.stopped:
        message += "; give a time limit, or more tries, to search for longer"
    elif seed is not None and not is_scouted(engine) and wanted in (None, Difficulty.HARD):
        message += (
            "; with a seed, only a deal that the simple player of grade wins will do, since these "
            "rules have no deal_order; give them one, and a search will try to win each deal"
        )
    raise ScorpionError(message)


class _Judge:
    """Tells whether a deal will do, and keeps count of the work."""

    def __init__(self, engine: Engine, wanted: Difficulty | None, stop: Stop, steps: float) -> None:
        self._engine, self._pruner, self._wanted = engine, Pruner(engine), wanted
        self._caller, self._steps_left = stop, steps
        self._step = (
            _SLOWER_WITH_CARRYING if engine.carried else ceil(len(engine.cards) / _TWO_DECKS)
        )
        #: The simple player and the scout ask this once for each of their steps.
        self.stop = Stop(cancel=self._take_a_step)

    def _take_a_step(self) -> bool:
        self._steps_left -= self._step
        return self._steps_left < 0 or self._caller()

    def suits_a_seed(self, deal: State) -> bool:
        # A proof of loss only saves time: the frozen procedure could not have won.
        is_lost = self._pruner.is_dead(deal)
        return not is_lost and seed_takes(self._engine, deal, self._wanted, self.stop)

    def looks_likely(self, deal: State) -> bool:
        """Where any deal will do, the player's first few games pick out those worth grading."""
        games = games_won(self._engine, deal, self.stop)
        if self._wanted is Difficulty.EASY:
            return all(islice(games, 3))
        if self._wanted is Difficulty.MEDIUM:
            return any(islice(games, 3))
        return True

    def is_proved(self, deal: State, budget: int) -> bool:
        if self._wanted is None:
            return self._verdict(deal, budget) is Verdict.WINNABLE
        if self._verdict(deal, min(budget, _SCREENING)) is Verdict.UNWINNABLE:
            return False
        if not plays_as(self._wanted, games_won(self._engine, deal, self.stop)):
            return False
        # Any other grade means that the player has won some games.
        return (
            self._wanted is not Difficulty.HARD or self._verdict(deal, budget) is Verdict.WINNABLE
        )

    def _verdict(self, deal: State, budget: int) -> Verdict:
        allowed = int(min(budget, max(1, self._steps_left / _STEPS_FOR_A_POSITION)))
        outcome = search(self._pruner, deal, allowed, self._caller)
        self._steps_left -= _STEPS_FOR_A_POSITION * outcome.positions
        return verdict_of(outcome)


def _candidates(start: int | None, seed: str | int | datetime.date | None) -> Iterable[int]:
    if start is None:
        return iter(random_deal_number, None) if seed is None else seeded_numbers(seed)
    if seed is not None:
        raise ScorpionError("give a deal number to start from or a seed, but not both")
    return range(check_deal_number(start), MAX_DEAL_NUMBER + 1)
