"""Compare the moves that were played with others, over the ways that the hidden cards could lie."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from ..._engine.state import State
from .._solve import Verdict
from .._survey import Tally
from .choice import DEFAULT_EFFORT, hinted_line, is_gain, up_to_gain
from .planner import Planner
from .ways import Way, WaySolver, tally_of, ways_of

#: A sampled lead is clear at this many standard errors. Chance gives it less than once in 100.
_CLEAR = 2.5
#: A lead of this many is worth a closer look, with so many times the ways.
_SUSPECT, _CLOSER_LOOK = 1.4, 4
#: The first look ends once so many guesses have had a chance.
_ENOUGH_HOPEFUL = 12
#: With more gains than this to choose from, a sampled move is compared with the hint alone.
_MOST_RIVALS = 4
#: A look at one move may cost this part of the most that its odds could.
_LOOKS_PER_ODDS = 40
_WON, _LOST, _UNSETTLED = Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN


class Mistake(NamedTuple):
    better: int
    played_odds: Tally
    better_odds: Tally


class Course(Way):
    """Some moves, played on one way. A win settles all tables before, and a loss all after.

    A way that is lost from the start needs no tables.
    """

    def __init__(self, tables: list[State]) -> None:
        super().__init__()
        self.tables, self.won_until, self.lost_from = tables, -1, len(tables)

    def verdict_at(self, turn: int, solver: WaySolver) -> Verdict:
        for tried in range(turn, min(turn + 2, len(self.tables))):  # the next may be easier
            if self.won_until < turn and tried < self.lost_from:
                verdict = solver.verdict(self, self.tables[tried])
                self.won_until = tried if verdict is _WON else self.won_until
                self.lost_from = tried if verdict is _LOST else self.lost_from
        return _WON if turn <= self.won_until else _LOST if turn >= self.lost_from else _UNSETTLED

    def threw_away(self, turn: int, solver: WaySolver) -> bool | None:
        """Whether this move threw a win away, or None if the search cannot tell."""
        after = self.verdict_at(turn + 1, solver)
        if after is _WON or (before := self.verdict_at(turn, solver)) is _LOST:
            return False
        return True if (before, after) == (_WON, _LOST) else None


def _leads(gains: int, losses: int, standard_errors: float) -> bool:
    """The sign test: only the ways in which one move does better than the other are evidence."""
    return gains > losses and (gains - losses) ** 2 >= standard_errors**2 * (gains + losses)


class Stretch:
    """The moves from one hidden card to the next, which are all judged on the same ways."""

    def __init__(self, solver: WaySolver, view: State, line: list[int], samples: int) -> None:
        self.solver, self.engine, self.line = solver, solver.pruner.engine, line
        self.views = self._tables(view)
        self._source, self.exact = ways_of(self.engine, view, samples, b"odds")
        self._work_for_a_look = samples * solver.budget // _LOOKS_PER_ODDS
        solver.budget *= max(1, 10 // (self.exact or samples))  # very few ways can each have more
        self._drawn: list[Course] = []
        #: The turns at which there was a real choice. Any other move throws nothing away.
        turns = takewhile(lambda _: not solver.stop(), enumerate(line))
        self.choices = {t: None for t, m in turns if solver.pruner.moves(self.views[t]) != [m]}
        self._hints: dict[int, tuple[int, ...]] = {}
        hopeful, count = 0, (self.exact or samples) if self.choices else 0
        for way in self._each_way(count, looks=len(self.choices)):
            if way.verdict_at(len(line), solver) is _WON or way.verdict_at(0, solver) is not _LOST:
                hopeful += 1
                for turn in self.choices:
                    way.threw_away(turn, solver)
            if hopeful == _ENOUGH_HOPEFUL and not self.exact:
                break
        self.ways = self._drawn.copy()

    def _tables(self, start: State) -> list[State]:
        return list(accumulate(self.line, self.engine.play, initial=start))

    def _each_way(self, count: int, looks: int) -> Iterator[Course]:
        """So many ways, always the same ones. Guesses end early once the work is spent."""
        until = self.solver.work + looks * self._work_for_a_look
        for number in range(count):
            if self.solver.stop() or (self.solver.work > until and not self.exact):
                return
            if number == len(self._drawn):
                start = next(self._source)
                dead = self.solver.pruner.is_dead(start)  # most guesses are, under tight rules
                self._drawn.append(Course([] if dead else self._tables(start)))
            yield self._drawn[number]

    def judge(self, turn: int) -> Mistake | bool:
        """What shows the move to be a mistake; or else whether it is cleared of being one."""
        solver = self.solver
        if turn not in self.choices:
            return True
        suspect, clear = (0, 0) if self.exact else (_SUSPECT, _CLEAR)
        thrown = [way for way in self.ways if way.threw_away(turn, solver)]
        unsettled = [way for way in self.ways if way.threw_away(turn, solver) is None]
        doubtful = len(unsettled) > len(self.ways) / 2
        if not (doubtful or _leads(len(thrown), 0, suspect)):
            return True
        if not self.exact and self._is_in_hint(turn, turn):
            return True
        hinted = self._hint(turn)
        gains = {line: self._lead(turn, line, thrown)[0] for line in self._rivals(turn, hinted)}
        for rival in sorted(gains, key=lambda line: -gains[line])[: None if self.exact else 1]:
            if not _leads(gains[rival], 0, suspect):
                break
            won, lost, ways = self._lead(turn, rival, self.ways)
            if _leads(won, lost, suspect) and not _leads(won, lost, clear):
                closer = self._each_way(_CLOSER_LOOK * len(ways), looks=_CLOSER_LOOK)
                won, lost, ways = self._lead(turn, rival, closer)
            if _leads(won, lost, clear):
                if any(self._is_in_hint(turn, asked) for asked in reversed(range(turn + 1))):
                    return not self.exact  # with exact odds against it, it was no bad luck either
                played = tally_of([way.verdict_at(turn + 1, solver) for way in ways], len(ways))
                other = tally_of([self._after(way, turn, rival[:1]) for way in ways], len(ways))
                return Mistake(rival[0], played, other)
        return not doubtful

    def _hint(self, turn: int) -> tuple[int, ...]:
        if turn not in self._hints:
            planner = Planner(self.solver.pruner, DEFAULT_EFFORT, self.solver.stop)
            self._hints[turn] = () if planner.stop() else hinted_line(planner, self.views[turn])
        return self._hints[turn]

    def _is_in_hint(self, turn: int, asked: int) -> bool:
        """Whether the plan that a hint showed at the turn `asked` has the move of this turn."""
        key = self.solver.pruner.key
        tables = accumulate(self._hint(asked), self.engine.play, initial=self.views[asked])
        return (key(self.views[turn]), key(self.views[turn + 1])) in pairwise(map(key, tables))

    def _rivals(self, turn: int, hinted: tuple[int, ...]) -> list[tuple[int, ...]]:
        """The lines that may be called better: the hint's, up to its first gain, and other gains.

        So a move that only puts off a choice is judged with that choice. And since neither hints
        nor gains can go in a circle, the advice cannot.
        """
        engine, view = self.engine, self.views[turn]
        others = [(move,) for move in self.solver.pruner.moves(view) if is_gain(engine, view, move)]
        lines = [hinted[: len(up_to_gain(engine, view, hinted)) or None]]
        lines += others if self.exact or len(others) <= _MOST_RIVALS else []
        return [line for line in lines if line and line[0] != self.line[turn]]

    def _lead(
        self, turn: int, rival: tuple[int, ...], ways: Iterable[Course]
    ) -> tuple[int, int, list[Course]]:
        """In how many ways the rival does better, in how many worse, and the ways tried.

        Doubt counts for the player, except in a way that is unsettled for both moves.
        """
        gains, losses, tried = 0, 0, []
        for way in ways:
            other = self._after(way, turn, rival)
            played = way.verdict_at(turn + 1, self.solver)
            gains += played is _LOST and other is _WON
            losses += played is not _LOST and other not in (_WON, played)
            tried.append(way)
        return gains, losses, tried

    def _after(self, way: Course, turn: int, line: tuple[int, ...]) -> Verdict:
        if way.verdict_at(turn, self.solver) is _LOST:
            return _LOST
        return self.solver.verdict(way, reduce(self.engine.play, line, way.tables[turn]))
