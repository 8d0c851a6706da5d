"""Plan from a view: search up to the next unknown card, and choose the line that ends best."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, reduce
from heapq import heappop, heappush, heapreplace
from itertools import accumulate, chain, count, islice
from typing import NamedTuple

from ..._engine.state import DEAL, HIDDEN, State
from .._families import family_of
from .._proofs.pruner import Pruner
from .._search.lines import tidy_line
from .._search.search import Outcome
from .._solve import Verdict
from .._stop import Stop
from .determinization import Findings, MeteredSolver, determinizations
from .evaluation import UNKNOWN
from .lookahead import Lookahead

# What a line's score loses for each idle move, and for each move of any kind.
_IDLE_COST, _MOVE_COST = 0.3, 0.001
#: Where fewer than one sample in so many can be won, little depends on the choice.
_SAMPLES_PER_WIN = 25
#: So many other plans are tried before the solver is asked for one of its own.
_RIVALS = 8
_VIEWS_REMEMBERED = 200
#: A planner with less effort than this is too weak to fall back on.
_LEAST_EFFORT = 100


class Plan(NamedTuple):
    score: float
    line: tuple[int, ...]
    #: The view after the line, in which a card that is about to show is still `HIDDEN`.
    end: State


class Planner:
    """Makes plans at one effort. The same view always gets the same plan, unless it is stopped."""

    def __init__(
        self, pruner: Pruner, effort: int, stop: Stop, lookahead: Lookahead | None = None
    ) -> None:
        self.pruner, self.engine, self.effort, self.stop = pruner, pruner.engine, effort, stop
        self.lookahead = lookahead or Lookahead(pruner, family_of(pruner.traits), stop)
        self.family = self.lookahead.family
        self._findings: defaultdict[State, Findings] = defaultdict(Findings)
        self._best_plans: dict[State, tuple[list[Plan], int]] = {}
        self._work = 0
        self._lines: dict[State, tuple[tuple[int, ...], int]] = {}

    def line(self, view: State) -> tuple[tuple[int, ...], int]:
        """The moves that it has in mind, if any, and how many positions it took to find them."""
        if view not in self._lines:
            self._work = 0
            self._lines[view] = self._line(view), self._work
        return self._lines[view]

    @cached_property
    def weaker(self) -> list["Planner"]:
        """Planners to fall back on, strongest first."""
        efforts = [self.effort * sixths // 6 for sixths in (4, 2, 1)] if self.engine.carried else []
        enough = [effort for effort in efforts if effort >= _LEAST_EFFORT]
        return [Planner(self.pruner, effort, self.stop, self.lookahead) for effort in enough]

    def work_so_far(self) -> int:
        own = sum(work for _, work in self._lines.values())
        return own + sum(work for each in self.weaker for _, work in each._lines.values())

    def _line(self, view: State) -> tuple[int, ...]:
        if is_all_known(view) and (win := self._win(view)):
            return win
        # A line is wanted even for a forced move, but the first that is found will do.
        is_forced = len(self.lookahead.moves(view)) == 1
        plans = self.plans(view, 0) if is_forced else self.best_plans(view)
        if not plans or (DEAL not in plans[0].line and plans[0].end.down == view.down):
            return plans[0].line if plans else ()
        tables, exact = determinizations(self.engine, view, 0, b"hint")
        if exact:
            return self._best_on_all(view, plans, tables)
        tests_plans = self.family.tests_plans and not self.engine.open_reserve
        if tests_plans and len({plan.line[0] for plan in plans}) > 1:
            return self._best_on_samples(plans, tables)
        return plans[0].line

    def solve(self, table: State) -> Outcome:
        """With every card known, the solver is fair."""
        budget = 1 + 10 * self.effort // max(len(self.engine.cards), 52)  # more cards are slower
        return self.lookahead.search(table, budget)

    def _win(self, table: State) -> tuple[int, ...]:
        line, _, positions = self.solve(table)
        self._work += positions
        if not line:
            return ()
        replays, most = count(), self.effort // 5 // len(line)
        return tuple(
            tidy_line(self.pruner.traits, table, line, lambda: next(replays) > most or self.stop())
        )

    def best_plans(self, view: State) -> list[Plan]:
        """The `plans` at full effort. A review wants them both for the chance and for the hint."""
        work_before = self._work
        if view not in self._best_plans:
            if len(self._best_plans) == _VIEWS_REMEMBERED:
                self._best_plans.clear()
            plans = self.plans(view, self.effort // self.family.effort_per_table)
            self._best_plans[view] = plans, self._work - work_before
        plans, work = self._best_plans[view]
        self._work = work_before + work
        return plans

    def plans(self, view: State, enough: int) -> list[Plan]:
        """The lines found that win or show a card, best first; or else the one that gets furthest.

        A line's *stage* is the number of its progress moves. The search extends the best line of
        each stage in turn, and then starts again from the first. So it soon reaches some end, and
        gives the first move as much thought as the last. It goes past `enough` tables only while
        it has found no end.
        """
        engine, key, moves = self.engine, self.lookahead.key, self.lookahead.moves
        score = self.lookahead.evaluation(view).score
        stages: list[list[tuple[float, tuple[int, ...], float, State]]] = [[(0, (), 0, view)]]
        seen, stage, most = {(key(view), False)}, 0, 20 + self.effort // 4
        ends: list[Plan] = []
        furthest: tuple[int, Plan] | None = None
        while any(stages) and len(seen) <= (enough if ends else most):
            while not stages[stage]:
                stage = (stage + 1) % len(stages)
            _, line, spent, table = heappop(stages[stage])
            if stage + 1 == len(stages):
                stages.append([])
            for move in moves(table):
                after = engine.play(table, move)
                is_end = move == DEAL or (after.down != table.down and UNKNOWN in after.up)
                # A key does not tell a card that is about to show from one that is still hidden.
                if (found := (key(after), is_end)) in seen:
                    continue
                seen.add(found)
                plan = Plan(score(after) - len(line) * _MOVE_COST, (*line, move), after)
                if is_end:
                    ends.append(plan)
                elif engine.is_won(after):
                    return [plan]
                else:
                    idle = engine.is_idle(table, move)
                    cost = spent + idle * _IDLE_COST
                    heappush(
                        stages[stage + (not idle)], (cost - plan.score, plan.line, cost, after)
                    )
                    if not idle and (furthest is None or (stage, plan) > furthest):
                        furthest = stage, plan
                if len(seen) % 256 == 0 and self.stop():  # a loose rule may allow thousands
                    break
            stage += 1
            if self.stop():
                break
        self._work += len(seen) // (2 if self.family.by_groups else 1)  # such tables are cheaper
        # Under a carry rule a deal buries all that is built, so it waits while a card can turn.
        if engine.carried:
            ends = [plan for plan in ends if plan.line[-1] != DEAL] or ends
        return sorted(ends, reverse=True) or ([furthest[1]] if furthest else [])

    def verdicts_after(self, line: tuple[int, ...], tables: list[State]) -> list[Verdict]:
        """Whether each of these determinizations can be won after the line."""
        solver, play = self._solver(len(tables)), self.engine.play
        solver.limit = self.effort // 4
        return [solver.verdict(self._findings[t], reduce(play, line, t)) for t in tables]

    def _best_on_all(
        self, view: State, plans: list[Plan], tables: Iterator[State]
    ) -> tuple[int, ...]:
        """The line that throws away the fewest wins, and of those the one that scores best."""
        hopeful = {start: Findings() for start in tables}
        self._findings |= hopeful
        solver, play = self._solver(len(hopeful)), self.engine.play

        def thrown_by(line: tuple[int, ...]) -> Iterator[State]:
            for start, found in list(hopeful.items()):
                if solver.work > self.effort // 4:
                    yield start  # what is not tried must not speak for a line
                elif solver.verdict(found, reduce(play, line, start)) is not Verdict.WINNABLE:
                    if (verdict := solver.verdict(found, start)) is Verdict.WINNABLE:
                        yield start
                        continue
                    del hopeful[start]
                    if verdict is Verdict.UNKNOWN:  # the others will be as hard, so soon stop
                        solver.work += self.effort // 10

        best, *others = (plan.line for plan in plans)
        thrown = list(thrown_by(best))
        # The solver's own win, on a table that the best plan loses, may be a line not yet seen.
        rescue = (self._up_to_a_card(view, self._win(start)) for start in thrown[:1])
        for line in chain(others[:_RIVALS], rescue, others[_RIVALS:]):
            if not thrown or solver.work > self.effort // 4 or self.stop():
                break
            if line and len(fewer := list(islice(thrown_by(line), len(thrown)))) < len(thrown):
                best, thrown = line, fewer
        self._work += solver.work
        return best

    def _up_to_a_card(self, view: State, line: tuple[int, ...]) -> tuple[int, ...]:
        tables = accumulate(line, self.engine.play, initial=view)
        return line[: next((i for i, t in enumerate(tables) if shows_a_card(view, t)), None)]

    def _solver(self, tables: int) -> MeteredSolver:
        budget = max(3 * max(len(self.engine.cards), 52), self.effort // 10 // max(tables, 1))
        return MeteredSolver(self.pruner, budget, self.stop, self.lookahead.search)

    def _best_on_samples(self, plans: list[Plan], samples: Iterator[State]) -> tuple[int, ...]:
        """The same on samples. Only the leader is tried further, so most plans are never tried."""
        solver = self._solver(self.effort)
        # A plan with a lower score starts as if it had already lost a little.
        field = [(2 * (plans[0].score - p.score), rank, 0) for rank, p in enumerate(plans)]
        leader, winnable, drawn = plans[0], list[tuple[State, Findings]](), 0
        while solver.work < self.effort // 4 and not self.stop():
            losses, rank, tried = field[0]
            if tried < len(winnable):
                start, found = winnable[tried]
                end = reduce(self.engine.play, plans[rank].line, start)
                losses += solver.verdict(found, end) is Verdict.UNWINNABLE
                heapreplace(field, (losses, rank, tried + 1))
                continue
            leader, drawn = plans[rank], drawn + 1
            if drawn > _SAMPLES_PER_WIN * (2 + tried):
                break
            if solver.verdict(found := Findings(), sample := next(samples)) is Verdict.WINNABLE:
                winnable.append((sample, found))
        self._work += solver.work
        return leader.line


def is_all_known(view: State) -> bool:
    return HIDDEN not in b"".join((*view.down, view.reserve))


def shows_a_card(view: State, later: State) -> bool:
    return HIDDEN in b"".join(later.up) or later.reserve.count(HIDDEN) < view.reserve.count(HIDDEN)
