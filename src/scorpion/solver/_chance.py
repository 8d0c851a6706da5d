"""The chance that a player who follows the hints will win."""

from collections.abc import Callable
from functools import reduce
from math import exp, fsum
from typing import NamedTuple

from .._base.language import AnyLanguage, Phrase
from .._engine.stalemate import is_lost
from .._engine.state import DEAL, HIDDEN, State
from .._position.tableau_and_view import View, state_of
from .._variant import variant as rules
from .._variant.variant import OPTION_NAMES, Variant, engine_of, is_altered
from ._coach.choice import DEFAULT_EFFORT
from ._coach.determinization import determinizations
from ._coach.planner import Planner, is_all_known, shows_a_card
from ._proofs.losses import can_never_deal
from ._proofs.pruner import Pruner
from ._solve import Verdict
from ._stop import Stop

#: Only a proof gives less or more than these.
_LEAST, _MOST = 0.01, 0.99
_CHANCE = Phrase("Your chance of winning is about {percent}%.")
_SURE_WIN = Phrase("You can win this game for certain.")
_SURE_LOSS = Phrase("This game can no longer be won.")


class Terms(NamedTuple):
    """What the log-odds of a win are made of, at the end of a plan; or the weight of each."""

    evaluation: float
    #: These two count tens of cards.
    face_down: float
    reserve: float
    deals_now: float
    #: The plan turns no card and does not deal, though an unknown card lies in a column.
    stuck: float
    constant: float


#: The rules under which the chance has been checked. tests/benchmarks/chance.py fits the weights.
_CALIBRATIONS = (
    (rules.SCORPION, Terms(evaluation=0.766, face_down=-1.21, reserve=2.29,
        deals_now=0.04, stuck=-1.59, constant=0.04)),
    (rules.SCORPION_II, Terms(evaluation=1.053, face_down=-0.92, reserve=1.15,
        deals_now=0.04, stuck=-1.5, constant=0.37)),
    (rules.WASP, Terms(evaluation=0.9, face_down=-0.23, reserve=-0.35,
        deals_now=0.13, stuck=-1.42, constant=0.27)),
    (rules.YUKON, Terms(evaluation=1.109, face_down=0.29, reserve=0,
        deals_now=0, stuck=-1.5, constant=-0.12)),
    (rules.SPIDER, Terms(evaluation=0.062, face_down=-0.56, reserve=0.09,
        deals_now=0.84, stuck=-2.41, constant=1.49)),
    (rules.SPIDER_TWO_SUITS, Terms(evaluation=0.043, face_down=-1.075, reserve=0.547,
        deals_now=0.928, stuck=-3.725, constant=3.506)),
    (rules.SPIDER_ONE_SUIT, Terms(evaluation=0.032, face_down=-1.066, reserve=0.759,
        deals_now=0.509, stuck=-3.779, constant=4.017)),
)  # fmt: skip


def chance(
    view: View, *, time_limit: float | None = None, cancel: Callable[[], bool] | None = None
) -> float | None:
    """An estimate, from 0 to 1, that a player who follows the hints will win from here.

    It is exactly 0 or 1 only if that is proved. It is None under rules for which it has not been
    checked against played games, which includes all house rules. After `time_limit` seconds, or
    once ``cancel()`` is true, it gives a rougher estimate.

    >>> 0 < chance(WASP.deal(1).view()) < 1, chance(WASP.replace(cells=1).deal(1).view())
    (True, None)
    """
    if not isinstance(view, View):
        raise TypeError(f"chance takes a View, such as tableau.view(), not {type(view).__name__}")
    planner = Planner(Pruner(engine_of(view.variant)), DEFAULT_EFFORT, Stop(time_limit, cancel))
    return Forecast(view.variant, planner).chance(state_of(view))


def percent_of(share: float) -> int:
    return round(100 * share)


def say_chance(share: float, language: AnyLanguage) -> str:
    phrase = {0.0: _SURE_LOSS, 1.0: _SURE_WIN}.get(share, _CHANCE)
    return phrase.say(language, percent=percent_of(share))


class Forecast:
    """The chances of views under one variant's rules."""

    def __init__(self, variant: Variant, planner: Planner) -> None:
        self._planner, self._engine = planner, planner.engine
        self._chances: dict[State, float | None] = {}
        checked = (weights for other, weights in _CALIBRATIONS if _play_alike(variant, other))
        self.weights = next(checked, None)

    def chance(self, view: State) -> float | None:
        if self.weights and view not in self._chances:
            self._chances[view] = self._chance(view)
        return self._chances.get(view)

    def around(self, move: int, before: State, after: State) -> tuple[float | None, ...]:
        """The chance before a move, after it while what it shows is still unseen, and after."""
        first, last = self.chance(before), self.chance(after)
        is_blind = first and shows_a_card(before, self._engine.play(before, move))
        played = self._after(before, (move,)) if is_blind else last
        return first, played, last

    def _chance(self, view: State) -> float | None:
        planner, engine = self._planner, self._engine
        if engine.is_won(view):
            return 1.0
        if is_lost(engine, view) or can_never_deal(planner.pruner.traits, view):
            return 0.0
        if is_all_known(view) and (outcome := planner.solve(view)).complete:
            return float(outcome.line is not None)
        if tables := self._all_determinizations(view):
            line = planner.line(view)[0]
            if set(planner.verdicts_after((), tables)) == {Verdict.UNWINNABLE}:
                return 0.0
            return self._after(view, line)
        plans = planner.best_plans(view)
        return self._after(view, plans[0].line if plans else ())

    def _all_determinizations(self, view: State) -> list[State]:
        """None of them if they are many, or if every card is known."""
        tables, exact = determinizations(self._engine, view, 0, b"")
        return list(tables) if exact and not is_all_known(view) else []

    def _after(self, view: State, line: tuple[int, ...]) -> float | None:
        """With few unknown cards the solver tries each way, and the estimate fills any gaps."""
        verdicts = self._planner.verdicts_after(line, self._all_determinizations(view))
        verdicts = verdicts or [Verdict.UNKNOWN]
        wins: float = verdicts.count(Verdict.WINNABLE)
        if unknown := verdicts.count(Verdict.UNKNOWN):
            if not self.weights or view.card_count() < len(self._engine.cards):
                return None  # the weights were fitted on whole packs
            terms = zip(self.weights, self.terms(view, line), strict=True)
            wins += unknown / (1 + exp(-fsum(weight * term for weight, term in terms)))
        return round(min(max(wins / len(verdicts), _LEAST), _MOST), 3)

    def terms(self, view: State, line: tuple[int, ...]) -> Terms:
        end = reduce(self._engine.play, line, view)
        shows = DEAL in line or shows_a_card(view, end)
        return Terms(
            evaluation=self._planner.lookahead.evaluation(view).score(end),
            face_down=sum(map(len, end.down)) / 10,
            reserve=len(end.reserve) / 10,
            deals_now=DEAL in line,
            stuck=HIDDEN in b"".join(view.down) and not shows,
            constant=1,
        )


def _play_alike(variant: Variant, other: Variant) -> bool:
    same_options = all(getattr(variant, name) == getattr(other, name) for name in OPTION_NAMES)
    return same_options and not is_altered(variant, other)
