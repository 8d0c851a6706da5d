"""Plan from a view: search up to the next hidden card, and choose the line that ends best."""

from collections.abc import Iterator, Sequence
from functools import reduce
from heapq import heappop, heappush, heapreplace
from itertools import accumulate, chain, count, islice
from types import MappingProxyType
from typing import NamedTuple

from ..._engine.engine import Engine
from ..._engine.state import DEAL, HIDDEN, State, card_of, column_of
from .._proofs.pruner import Pruner
from .._search.lines import tidy_line
from .._search.search import Stop, search
from .._solve import Verdict
from .counts import Scorer, kind_of
from .ways import Way, WaySolver, ways_of

# What a line's score loses for each idle move, and for each move of any kind.
_IDLE_COST, _MOVE_COST = 0.3, 0.001
#: Where fewer than one guess in so many can be won, little depends on the choice.
_GUESSES_PER_WIN = 25
#: So many other plans are tried before the solver is asked for one of its own.
_RIVALS = 8
#: How much effort pays for scoring one table. The looser the rules, the more a longer search gains.
_EFFORT_PER_TABLE = MappingProxyType(
    {"scorpion": 60, "wasp": 25, "cells": 15, "several places": 45, "spider": 15, "yukon": 30}
)


class Plan(NamedTuple):
    score: float
    line: tuple[int, ...]
    #: The view after the line, in which a card that is about to show is still `HIDDEN`.
    end: State


class Planner:
    """Makes plans at one effort. The same view always gets the same plan, unless it is stopped."""

    def __init__(
        self, pruner: Pruner, effort: int, stop: Stop, weights: Sequence[float] | None = None
    ) -> None:
        self.pruner, self.engine, self.effort, self.stop = pruner, pruner.engine, effort, stop
        self._weights = weights
        self._work = 0
        self._lines: dict[State, tuple[tuple[int, ...], int]] = {}

    def line(self, view: State) -> tuple[tuple[int, ...], int]:
        """The moves that it has in mind, if any, and how many positions it took to find them."""
        if view not in self._lines:
            self._work = 0
            self._lines[view] = self._line(view), self._work
        return self._lines[view]

    def work_so_far(self) -> int:
        return sum(work for _, work in self._lines.values())

    def _line(self, view: State) -> tuple[int, ...]:
        if not any(view.down) and HIDDEN not in view.reserve and (win := self.win(view)):
            return win
        # A line is wanted even for a forced move, but the first that is found will do.
        forced = len(self._moves(view)) == 1
        kind = kind_of(self.pruner.traits)
        plans = self.plans(view, 0 if forced else self.effort // _EFFORT_PER_TABLE[kind])
        if not plans or not shows_a_card(view, plans[0].end):
            return plans[0].line if plans else ()
        ways, exact = ways_of(self.engine, view, 0, b"hint")
        if exact:
            return self._best_on_every_way(view, plans, ways)
        # Guessing pays only where the solver is quick and telling: under rules like Scorpion's.
        is_tight = kind == "scorpion" and not self.engine.open_reserve
        if is_tight and len({plan.line[0] for plan in plans}) > 1:
            return self._best_on_guesses(plans, ways)
        return plans[0].line

    def win(self, table: State) -> tuple[int, ...]:
        """With no card hidden, the solver is fair."""
        budget = 1 + 10 * self.effort // max(len(self.engine.cards), 52)  # more cards are slower
        line, _, positions = search(self.pruner, table, budget, self.stop)
        self._work += positions
        if not line:
            return ()
        replays, most = count(), self.effort // 5 // len(line)
        return tuple(
            tidy_line(self.pruner.traits, table, line, lambda: next(replays) > most or self.stop())
        )

    def plans(self, view: State, enough: int) -> list[Plan]:
        """The lines found that win or show a card, best first; or else the one that gets furthest.

        A line's *stage* is the number of its progress moves. The search extends the best line of
        each stage in turn, and then starts again from the first. So it soon reaches some end, and
        gives the first move as much thought as the last. It goes past `enough` tables only while
        it has found no end.
        """
        engine, key = self.engine, self.pruner.key
        score = Scorer(self.pruner.traits, view, self._weights).score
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
            for move, idle in self._moves(table):
                after = engine.play(table, move)
                is_end = move == DEAL or after.down != view.down
                # A key does not tell a card that is about to show from one that is still hidden.
                if (found := (key(after), is_end)) in seen:
                    continue
                seen.add(found)
                cost = spent + idle * _IDLE_COST
                plan = Plan(score(after) - len(line) * _MOVE_COST, (*line, move), after)
                if is_end:
                    ends.append(plan)
                elif engine.is_won(after):
                    return [plan]
                else:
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
        self._work += len(seen)
        # Under a carry rule a deal buries all that is built, so it waits while a card can turn.
        if engine.carried:
            ends = [plan for plan in ends if plan.line[-1] != DEAL] or ends
        return sorted(ends, reverse=True) or ([furthest[1]] if furthest else [])

    def _moves(self, table: State) -> list[tuple[int, bool]]:
        """The moves worth trying, and whether each is idle."""
        engine, left = self.engine, self.pruner.moves(table)
        if engine.carried:
            left = _without_splits(engine, table, left) or left
        moves = [(move, engine.is_idle(table, move)) for move in left]
        if self.pruner.traits.one_place and not engine.cells:
            # Lifting a card off its only place seldom helps, so it is the last resort.
            lowest = [pile[0] for pile in table.up if pile]
            return [(m, idle) for m, idle in moves if not idle or card_of(m) in lowest] or moves
        return moves

    def _best_on_every_way(
        self, view: State, plans: list[Plan], ways: Iterator[State]
    ) -> tuple[int, ...]:
        """The line that throws away the fewest wins, and of those the one that scores best."""
        solver, play = self._solver(), self.engine.play
        hopeful = {start: Way() for start in ways}
        solver.budget = max(solver.budget, self.effort // 10 // len(hopeful))

        def thrown_by(line: tuple[int, ...]) -> Iterator[State]:
            for start, way in list(hopeful.items()):
                if solver.work > self.effort // 4:
                    yield start  # what is not tried must not speak for a line
                elif solver.verdict(way, reduce(play, line, start)) is not Verdict.WINNABLE:
                    if (verdict := solver.verdict(way, start)) is Verdict.WINNABLE:
                        yield start
                        continue
                    del hopeful[start]
                    if verdict is Verdict.UNKNOWN:  # the other ways will be as hard, so soon stop
                        solver.work += self.effort // 10

        best, *others = (plan.line for plan in plans)
        thrown = list(thrown_by(best))
        # The solver's own win, in a way that the best plan loses, may be a line that was not seen.
        rescue = (self._up_to_a_card(view, self.win(start)) for start in thrown[:1])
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

    def _solver(self) -> WaySolver:
        return WaySolver(self.pruner, 3 * max(len(self.engine.cards), 52), self.stop)

    def _best_on_guesses(self, plans: list[Plan], guesses: Iterator[State]) -> tuple[int, ...]:
        """The same on guesses. Only the leader is tried further, so most plans are never tried."""
        solver = self._solver()
        # A plan with a lower score starts as if it had already lost a little.
        field = [(2 * (plans[0].score - p.score), rank, 0) for rank, p in enumerate(plans)]
        leader, winnable, drawn = plans[0], list[tuple[State, Way]](), 0
        while solver.work < self.effort // 4 and not self.stop():
            losses, rank, tried = field[0]
            if tried < len(winnable):
                start, way = winnable[tried]
                end = reduce(self.engine.play, plans[rank].line, start)
                losses += solver.verdict(way, end) is Verdict.UNWINNABLE
                heapreplace(field, (losses, rank, tried + 1))
                continue
            leader, drawn = plans[rank], drawn + 1
            if drawn > _GUESSES_PER_WIN * (2 + tried):
                break
            if solver.verdict(way := Way(), guess := next(guesses)) is Verdict.WINNABLE:
                winnable.append((guess, way))
        self._work += solver.work
        return leader.line


def _without_splits(engine: Engine, table: State, moves: list[int]) -> list[int]:
    """Under a carry rule: break a group only to make a longer one, and try one empty column."""
    groups = [engine.liftable(pile) for pile in table.up]
    left_behind = {card: height for group in groups for height, card in enumerate(group)}
    whole_columns = [
        up[0]
        for group, up, down in zip(groups, table.up, table.down, strict=True)
        if up and group == up and not down
    ]

    def is_worth_trying(card: int, to: int) -> bool:
        if to >= len(groups):
            return True
        left = left_behind.get(card, 0)
        if not groups[to]:
            return not left and to == groups.index(b"") and card not in whole_columns
        return not left or (card in engine.run_children[groups[to][-1]] and len(groups[to]) > left)

    return [move for move in moves if is_worth_trying(card_of(move), column_of(move))]


def shows_a_card(view: State, later: State) -> bool:
    return HIDDEN in b"".join(later.up) or later.reserve.count(HIDDEN) < view.reserve.count(HIDDEN)
