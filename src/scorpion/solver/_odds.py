"""The odds of each move: in how many of the ways that the hidden cards could lie a win is left."""

from collections.abc import Callable
from itertools import islice
from typing import Final

from .._base.errors import whole_number
from .._base.language import AnyLanguage, Phrase
from .._moves import Action
from .._position.tableau_and_view import View, state_of
from .._variant.variant import engine_of
from ._coach.determinization import Findings, MeteredSolver, determinizations, tally_of
from ._families import positions_for
from ._proofs.pruner import Pruner
from ._solve import Verdict, check_budget
from ._stop import Stop
from ._survey import Tally

SAMPLES: Final = 100
BUDGET_PER_SAMPLE: Final = 1000
MAX_SAMPLES = 100_000
#: The share of its work that `odds` may spend before it has settled anything.
_ADVANCE = 0.2
_NO_ODDS = Phrase("The odds could not be worked out here.")


def odds(
    view: View,
    *,
    samples: int = SAMPLES,
    budget: int = BUDGET_PER_SAMPLE,
    time_limit: float | None = None,
    cancel: Callable[[], bool] | None = None,
) -> tuple[tuple[Action, Tally], ...]:
    """Each legal move, best first, with a count of the ways in which it leaves a win.

    A *way* is one way that the hidden cards could lie. With four hidden cards or fewer, or no more
    ways than `samples`, every way is tried and the count is exact. Otherwise that many are drawn,
    the same for every move. This is the chance that a win exists, which is more than a player's
    chance of finding it. The same view always gives the same odds.

    A way is `unknown` if a search of `budget` positions does not settle it; where there are fewer
    ways than samples, they share what that saves. So are the ways that it does not reach. It stops
    after a few seconds' work, or more in step with `samples` and `budget`, and sooner if it cannot
    settle half of the ways in that. It also stops after `time_limit` seconds, or once ``cancel()``
    is true.

    >>> view = View.parse("1: 3S 2S AS JS TS\\n2: [?] 9S 8S 7S 6S 5S 4S\\n3: KS", partial=True)
    >>> [(str(move), tally.win_rate) for move, tally in odds(view)]
    [('9S>1', 1.0), ('3S>2', 0.0)]
    """
    if not isinstance(view, View):
        raise TypeError(f"odds take a View, such as tableau.view(), not {type(view).__name__}")
    engine, state = engine_of(view.variant), state_of(view)
    samples, budget = check_samples(samples), check_budget(budget)
    stop = Stop(time_limit, cancel)
    tables, exact = determinizations(engine, state, samples, b"odds")
    count, moves = exact or samples, engine.legal_moves(state)
    solver = MeteredSolver(Pruner(engine), budget * max(samples, count) // count, stop)
    work = max(samples * budget, SAMPLES * BUDGET_PER_SAMPLE)
    most, settled = positions_for(solver.pruner.traits, work), 0
    # One way at a time, so that all moves have been tried on the same ones if it is stopped.
    found: list[dict[int, Verdict]] = []
    for start in islice(tables, count if moves else 0):
        # Each settled way earns more work, at the rate that just settles half of them.
        solver.limit = most * min(1, max(_ADVANCE, 1 / count) + 2 * settled / count)
        findings = Findings()
        lost = solver.verdict(findings, start) is Verdict.UNWINNABLE
        verdicts = {
            move: Verdict.UNWINNABLE if lost else solver.verdict(findings, engine.play(start, move))
            for move in moves
        }
        if stop() or (solver.is_spent() and count > 1):
            break
        found.append(verdicts)
        settled += {*verdicts.values()} != {Verdict.UNKNOWN}
    tallies = {move: tally_of([each[move] for each in found], count) for move in moves}
    moves.sort(
        key=lambda move: (
            -tallies[move].winnable,
            tallies[move].unwinnable,
            engine.is_idle(state, move),
        )
    )
    return tuple((engine.actions[move], tallies[move]) for move in moves)


def instead_of_odds(found: tuple[tuple[Action, Tally], ...], language: AnyLanguage) -> str | None:
    """A sentence, if most ways are unknown for every move. The few others would mislead."""
    is_unsettled = found and all(tally.unknown > tally.deals / 2 for _, tally in found)
    return _NO_ODDS.say(language) if is_unsettled else None


def check_samples(samples: int) -> int:
    return whole_number(samples, 1, MAX_SAMPLES, "the number of samples")
