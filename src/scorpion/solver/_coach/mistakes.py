"""Compare the moves that were played with others, over determinizations of the player's view."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import reduce
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from ..._engine.state import State
from .._families import positions_for
from .._solve import Verdict
from .._survey import Tally
from .choice import hinted_line, is_gain, up_to_gain
from .determinization import Findings, MeteredSolver, determinizations, tally_of
from .planner import Planner

#: A sampled lead is clear at this many standard errors. Chance gives it less than once in 100.
_CLEAR = 2.5
#: A lead of this many is worth a closer look, with so many times the samples.
_SUSPECT, _CLOSER_LOOK = 1.4, 4
#: The first look ends once so many samples have had a chance.
_ENOUGH_HOPEFUL = 12
#: With more gains than this to choose from, a sampled move is compared with the hint alone.
_MOST_RIVALS = 4
#: A look at one move may cost this part of the most that its odds could.
_LOOKS_PER_ODDS = 50
_WON, _LOST, _UNSETTLED = Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN


class Mistake(NamedTuple):
    better: int
    played_odds: Tally
    better_odds: Tally


class Doubt(Enum):
    CLEARED = auto()
    REMAINS = auto()


class Course(Findings):
    """Some moves, played on one determinization. One that is lost from the start needs no tables.

    A win settles all the tables before it, and a loss all those after.
    """

    def __init__(self, tables: list[State]) -> None:
        super().__init__()
        self.tables, self.won_until, self.lost_from = tables, -1, len(tables)

    def verdict_at(self, turn: int, solver: MeteredSolver) -> Verdict:
        for tried in range(turn, min(turn + 2, len(self.tables))):  # the next may be easier
            if self.won_until < turn and tried < self.lost_from:
                verdict = solver.verdict(self, self.tables[tried])
                self.won_until = tried if verdict is _WON else self.won_until
                self.lost_from = tried if verdict is _LOST else self.lost_from
        return _WON if turn <= self.won_until else _LOST if turn >= self.lost_from else _UNSETTLED

    def threw_away(self, turn: int, solver: MeteredSolver) -> bool | None:
        """Whether this move threw a win away, or None if the search cannot tell."""
        after = self.verdict_at(turn + 1, solver)
        if after is _WON or (before := self.verdict_at(turn, solver)) is _LOST:
            return False
        return True if (before, after) == (_WON, _LOST) else None


def _leads(gains: int, losses: int, standard_errors: float) -> bool:
    """The sign test: only the samples in which one move does better than the other are evidence."""
    return gains > losses and (gains - losses) ** 2 >= standard_errors**2 * (gains + losses)


class Stretch:
    """The moves from one hidden card to the next, which are all judged on the same samples."""

    def __init__(
        self, planner: Planner, view: State, line: list[int], samples: int, budget: int
    ) -> None:
        self.planner, self.engine, self.line = planner, planner.engine, line
        self.views = self._tables(view)
        self._source, self.exact = determinizations(self.engine, view, samples, b"odds")
        count, pruner = self.exact or samples, planner.pruner
        self._look = positions_for(pruner.traits, max(samples, 100) * budget // _LOOKS_PER_ODDS)
        # Very few determinizations can each have more.
        self.solver = solver = MeteredSolver(pruner, budget * max(1, 10 // count), planner.stop)
        self._drawn: list[Course] = []
        #: The turns at which there was a real choice. Any other move throws nothing away.
        turns = takewhile(lambda _: not solver.stop(), enumerate(line))
        self.choices = {t: None for t, m in turns if pruner.moves(self.views[t]) != [m]}
        self._hints: dict[int, tuple[int, ...]] = {}
        self._allow(looks=len(self.choices) + _CLOSER_LOOK * bool(self.exact))
        hopeful = 0
        for course in self._courses(count if self.choices else 0):
            if (
                course.verdict_at(len(line), solver) is _WON
                or course.verdict_at(0, solver) is not _LOST
            ):
                hopeful += 1
                for turn in self.choices:
                    course.threw_away(turn, solver)
            if hopeful == _ENOUGH_HOPEFUL and not self.exact:
                break
        self.courses = self._drawn.copy()

    def _allow(self, looks: int) -> None:
        self.solver.limit = self.solver.work + looks * self._look

    def _tables(self, start: State) -> list[State]:
        return list(accumulate(self.line, self.engine.play, initial=start))

    def _courses(self, count: int) -> Iterator[Course]:
        """So many, always the same ones. Samples end early once the work is spent."""
        for number in range(count):
            if self.solver.stop() or (self.solver.is_spent() and not self.exact):
                return
            if number == len(self._drawn):
                start = next(self._source)
                dead = self.solver.pruner.is_dead(start)  # most samples are, under tight rules
                self._drawn.append(Course([] if dead else self._tables(start)))
            yield self._drawn[number]

    def judge(self, turn: int) -> Mistake | Doubt:
        """What shows the move to be a mistake; or else whether any doubt about it is left."""
        solver = self.solver
        if turn not in self.choices:
            return Doubt.CLEARED
        suspect, clear = (0, 0) if self.exact else (_SUSPECT, _CLEAR)
        thrown = [course for course in self.courses if course.threw_away(turn, solver)]
        unsettled = [course for course in self.courses if course.threw_away(turn, solver) is None]
        doubtful = len(unsettled) > len(self.courses) / 2
        if not (doubtful or _leads(len(thrown), 0, suspect)):
            return Doubt.CLEARED
        if not self.exact and self._is_in_hint(turn, turn):
            return Doubt.CLEARED
        hinted = self._hint(turn)
        self._allow(looks=2 if thrown else 0)
        gains = {line: self._lead(turn, line, thrown)[0] for line in self._rivals(turn, hinted)}
        for rival in sorted(gains, key=lambda line: -gains[line])[: None if self.exact else 1]:
            if not _leads(gains[rival], 0, suspect):
                break
            won, lost, courses = self._lead(turn, rival, self.courses)
            if _leads(won, lost, suspect) and not _leads(won, lost, clear):
                self._allow(looks=_CLOSER_LOOK + 1)
                closer = self._courses(_CLOSER_LOOK * len(courses))
                won, lost, courses = self._lead(turn, rival, closer)
            if _leads(won, lost, clear):
                if any(self._is_in_hint(turn, asked) for asked in reversed(range(turn + 1))):
                    # With exact odds against it, it was no bad luck either.
                    return Doubt.REMAINS if self.exact else Doubt.CLEARED
                self._allow(looks=_CLOSER_LOOK)
                played = tally_of(
                    [course.verdict_at(turn + 1, solver) for course in courses], len(courses)
                )
                other = tally_of(
                    [self._after(course, turn, rival[:1]) for course in courses], len(courses)
                )
                return Mistake(rival[0], played, other)
        return Doubt.REMAINS if doubtful else Doubt.CLEARED

    def _hint(self, turn: int) -> tuple[int, ...]:
        if turn not in self._hints:
            planner = self.planner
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
        self, turn: int, rival: tuple[int, ...], courses: Iterable[Course]
    ) -> tuple[int, int, list[Course]]:
        """In how many courses the rival does better, in how many worse, and the courses tried.

        Doubt counts for the player, except in a course that is unsettled for both moves.
        """
        gains, losses, tried = 0, 0, []
        for course in courses:
            other = self._after(course, turn, rival)
            played = course.verdict_at(turn + 1, self.solver)
            gains += played is _LOST and other is _WON
            losses += played is not _LOST and other not in (_WON, played)
            tried.append(course)
        return gains, losses, tried

    def _after(self, course: Course, turn: int, line: tuple[int, ...]) -> Verdict:
        if course.verdict_at(turn, self.solver) is _LOST:
            return _LOST
        return self.solver.verdict(course, reduce(self.engine.play, line, course.tables[turn]))
