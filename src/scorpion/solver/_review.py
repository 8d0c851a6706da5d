"""Judge each move of a game by what the player could see: was it a mistake, or bad luck?"""

from collections import Counter
from collections.abc import Callable, Generator
from itertools import pairwise
from typing import NamedTuple, cast

import attrs

from .._base import require, whole_number
from .._engine import State, conceal
from .._game import Edit, Game
from .._moves import Action
from .._position import Tableau, legal_move_of, state_of
from .._variant import engine_of
from ._odds import BUDGET_PER_WAY, SAMPLES, Way, Ways, check_samples
from ._proofs import Pruner
from ._remarks import Judgement, Remark
from ._search import Stop
from ._solve import Verdict, check_budget
from ._survey import Tally

#: A sampled lead is clear at this many standard errors. Chance gives it less than once in 100.
_CLEAR = 2.5
#: A lead of this many is worth a closer look, with so many times the samples.
_SUSPECT = 1.4
_CLOSER_LOOK = 4
#: With more than this share of its ways unsettled, a move cannot be cleared of blame.
_MOST_UNSETTLED = 0.25
#: The real cards are one way only, so their search may be this many times as long.
_REAL_BUDGET = 50
_WORTH = (Verdict.UNWINNABLE, Verdict.UNKNOWN, Verdict.WINNABLE)


def review(
    game: Game,
    *,
    start: int = 0,
    samples: int = SAMPLES,
    budget: int = BUDGET_PER_WAY,
    time_limit: float | None = None,
    cancel: Callable[[], bool] | None = None,
) -> Generator[Remark, None, None]:
    """Yield a `Remark` on each move, in order, as soon as it is judged. Edits are passed over.

    A move is a mistake if another had clearly better `odds`, which take the same `samples` and
    `budget`. Only bad luck is told from the hidden cards. After `time_limit` seconds from this
    call, or once ``cancel()`` is true, the moves that are left are `unknown`.

    >>> text = "1: 3S 2S AS JS TS\\n2: [QS] 9S 8S 7S 6S 5S 4S\\n3: KS"
    >>> print(*review(Game(Tableau.parse(text, partial=True), ["3S>2"])))
    Move the 3♠ to column 2. That was a mistake. It gave up a sure win. Better: move the 9♠ to ...
    """
    require(game, Game, "the game")
    start = whole_number(start, 0, len(game.moves), "the move to start at")
    return _remarks(
        game, start, check_samples(samples), check_budget(budget), Stop(time_limit, cancel)
    )


def _remarks(
    game: Game, start: int, samples: int, budget: int, stop: Stop
) -> Generator[Remark, None, None]:
    moves, positions = game.moves, game.positions
    edits = [index for index, move in enumerate(moves) if isinstance(move, Edit)]
    # An edit may change the rules, or win back a lost game, so each stretch gets a new judge.
    for edit, end in pairwise([-1, *edits, len(moves)]):
        judge = _Judge(positions[end], samples, budget, stop)
        first = Way(judge.pruner, state_of(positions[edit + 1]), budget * _REAL_BUDGET, stop)
        hopeless = first.verdict is Verdict.UNWINNABLE
        for index in range(max(start, edit + 1), end):
            tableau, played = positions[index], cast(Action, moves[index])
            if stop():
                yield Remark(index, played, Judgement.UNKNOWN)
            else:
                remark = judge.remark(index, state_of(tableau), legal_move_of(tableau, played))
                yield attrs.evolve(remark, hopeless=hopeless, view=tableau.view())


class _Lead(NamedTuple):
    """In how many ways another move does better than the one played, and in how many worse."""

    gains: int
    losses: int

    def reaches(self, standard_errors: float) -> bool:
        """The sign test: only the ways in which the two moves differ are evidence."""
        lead = self.gains - self.losses
        return lead > 0 and lead**2 >= standard_errors**2 * (self.gains + self.losses)


class _Judge:
    """Judges the moves between two edits, in order."""

    def __init__(self, end: Tableau, samples: int, budget: int, stop: Stop) -> None:
        self.engine = engine_of(end.variant)
        self.pruner = Pruner(self.engine)
        self.samples, self.budget, self.stop = samples, budget, stop
        self._won, self._lost = self.engine.is_won(state_of(end)), False

    def remark(self, index: int, state: State, move: int) -> Remark:
        actions, view = self.engine.actions, conceal(self.engine, state)
        judgement = self._luck(state, move)
        if len(self.engine.legal_moves(view)) > 1:
            trial = self._trial(view, move, self.samples)
            if trial.better(_CLEAR) is None and trial.better(_SUSPECT) is not None:
                trial = self._trial(view, move, self.samples * _CLOSER_LOOK)
            better = trial.better(_CLEAR)
            if better is not None:
                both = trial.tally(move), trial.tally(better)
                remark = Remark(index, actions[move], Judgement.MISTAKE, actions[better], *both)
                if not self.stop.stopped:
                    return remark
            if self.stop.stopped or trial.tally(move).unknown > _MOST_UNSETTLED * len(trial.ways):
                judgement = Judgement.UNKNOWN
        return Remark(index, actions[move], judgement)

    def _luck(self, state: State, move: int) -> Judgement:
        """What a move that is no mistake did to the real game."""
        if self._won or self._lost:
            return Judgement.FINE
        real = Way(self.pruner, state, self.budget * _REAL_BUDGET, self.stop)
        after = real.after(move)
        self._lost = after is Verdict.UNWINNABLE
        if after is Verdict.WINNABLE or real.verdict is Verdict.UNWINNABLE:
            return Judgement.FINE
        if self._lost and real.verdict is Verdict.WINNABLE:
            return Judgement.UNLUCKY
        return Judgement.UNKNOWN

    def _trial(self, view: State, move: int, samples: int) -> "_Trial":
        return _Trial(Ways(self.pruner, view, samples, self.budget, self.stop), move)


class _Trial:
    """The move played against each of the others, over the same ways."""

    def __init__(self, source: Ways, played: int) -> None:
        engine, view = source.pruner.engine, source.view
        self.source, self.played = source, played
        self.ways = list(source)
        self.others = [move for move in engine.legal_moves(view) if move != played]
        self.progress = [move for move in self.others if not engine.is_idle(view, move)]
        #: Only in these can another move do better, so a good move is cleared with little search.
        self.given_up = [
            way
            for way in self.ways
            if way.verdict is not Verdict.UNWINNABLE and way.after(played) is Verdict.UNWINNABLE
        ]

    def tally(self, move: int) -> Tally:
        return self.source.tally(Counter(way.after(move) for way in self.ways))

    def better(self, standard_errors: float) -> int | None:
        """The move with the greatest lead over the one played, if that is beyond the noise."""
        noise = 0 if self.source.exact else standard_errors
        best, greatest = None, 0
        if _Lead(len(self.given_up), 0).reaches(noise):
            gains = {move: self._gains(move) for move in self.others}
            for move in sorted(gains, key=gains.__getitem__, reverse=True):
                if gains[move] > greatest and _Lead(gains[move], 0).reaches(noise):
                    lead = _Lead(gains[move], self._losses(move))
                    if lead.reaches(noise) and lead.gains - lead.losses > greatest:
                        best, greatest = move, lead.gains - lead.losses
        return best

    def _gains(self, move: int) -> int:
        """An idle move can keep every win by putting off the choice, which is no better play.

        So it gains only in the ways in which it is needed: where no progress move wins.
        """
        rivals = () if move in self.progress else self.progress
        return sum(
            all(way.after(rival) is Verdict.UNWINNABLE for rival in rivals)
            and way.after(move) is Verdict.WINNABLE
            for way in self.given_up
        )

    def _losses(self, move: int) -> int:
        """Doubt counts for the player, except in a way that is unsettled for both moves."""
        return sum(
            _WORTH.index(way.after(move)) < _WORTH.index(way.after(self.played))
            for way in self.ways
            if way.after(self.played) is not Verdict.UNWINNABLE
        )
