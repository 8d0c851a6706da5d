"""Find exercises in real deals: late positions where one move wins, and the others lose.

Such positions are rare on a winning line, and common where careless play goes wrong. So play
goes on at random from points on such a line, and each loss is traced back to the last table that
could still be won.
"""

import random
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import permutations

from .._base import AnyLanguage, Phrase, as_language, require
from .._base.limits import MAX_DEAL_NUMBER
from .._engine import Engine, State, check_deal_number, with_hidden
from .._game import Game
from .._position import Tableau, state_of, tableau_of
from .._variant import Variant, engine_of
from ..solver import Verdict, solve
from ._lesson import Lesson
from ._reasons import why_it_loses
from ._steps import Step, write_steps

MAX_HIDDEN = 5
MAX_BARREN_DEALS = 2_000
_PLAYOUTS = 25
_BUDGET_PER_CARD = 3  # a position that takes the solver longer is no exercise for a person

_TITLE = Phrase("Find the winning move")
_QUESTION = Phrase("Of the {count} moves that make progress, only one wins.")
_NO_LUCK = Phrase("It does not matter how the hidden cards lie.")
_ANSWER = Phrase("After this move the game can still be won.")
_WRONG = Phrase("This loses. {reason}.")


def puzzles(
    variant: Variant,
    start: int = 1,
    *,
    language: AnyLanguage = "en",
    cancel: Callable[[], bool] | None = None,
) -> Iterator[Lesson]:
    """Yield exercises from the deals numbered from `start`, at most one from each.

    At most five cards are hidden, and several moves make progress. However those cards lie, the
    game can be won after the answer and after none of the others. Each wrong move has the reason
    as its comment, in `language`. The same arguments give the same exercises within a release.

    It ends once ``cancel()`` is true, or when 2,000 deals in a row have given nothing.

    >>> puzzle = next(puzzles(SCORPION, 113))
    >>> puzzle.exercise, len(puzzle.main_line), len(puzzle.start.progress_moves()) > 1
    (True, 1, True)
    """
    require(variant, Variant, "the variant")
    return _search(variant, check_deal_number(start), as_language(language), cancel or bool)


def _search(
    variant: Variant, number: int, language: AnyLanguage, cancel: Callable[[], bool]
) -> Iterator[Lesson]:
    barren = 0
    while number <= MAX_DEAL_NUMBER and barren < MAX_BARREN_DEALS and not cancel():
        puzzle = _Finder(variant, language, cancel).in_deal(number)
        if puzzle:
            yield puzzle
        number, barren = number + 1, 0 if puzzle else barren + 1


class _Finder:
    """The search of one deal, which meets the same tables again and again."""

    def __init__(self, variant: Variant, language: AnyLanguage, cancel: Callable[[], bool]) -> None:
        self.variant, self.language, self.cancel = variant, language, cancel
        self.solve = partial(solve, budget=_BUDGET_PER_CARD * len(variant.cards), cancel=cancel)
        self.verdict = cache(lambda table: self.solve(table).verdict)

    def in_deal(self, number: int) -> Lesson | None:
        deal, engine, rng = (
            self.variant.deal(number),
            engine_of(self.variant),
            random.Random(number),
        )
        if not (win := self.solve(deal).moves):
            return None
        line = [state_of(table) for table in Game(deal, win).positions]
        early = [state for state in line if len(_hidden(engine, state)) > MAX_HIDDEN] or line[:1]
        for _ in range(_PLAYOUTS):
            if self.cancel():
                break
            # The root favours late starts, from which more playouts uncover enough cards.
            forks = _forks_of_a_loss(engine, early[int(rng.random() ** 0.5 * len(early))], rng)
            tables = [tableau_of(self.variant, state) for state in forks]
            if tables and self.can_win(tables[0]):
                slip = next(filter(self.can_win, reversed(tables)))
                if puzzle := self.puzzle_at(slip):
                    return puzzle
        return None

    def can_win(self, table: Tableau) -> bool:
        return self.verdict(table) is Verdict.WINNABLE

    def puzzle_at(self, table: Tableau) -> Lesson | None:
        moves = table.progress_moves()
        answer = next((move for move in moves if self.can_win(table.play(move))), None)
        if answer is None:
            return None
        wrong, layouts = [move for move in moves if move != answer], _layouts(table)
        if not all(
            all(self.verdict(layout.play(move)) is Verdict.UNWINNABLE for move in wrong)
            and self.can_win(layout.play(answer))
            for layout in layouts
        ):
            return None
        question = [_QUESTION, _NO_LUCK] if len(layouts) > 1 else [_QUESTION]
        asked = " ".join(part.say(self.language, count=len(moves)) for part in question)
        steps = [Step(None, table, comment=asked)]
        steps.append(Step(answer, table.play(answer), 0, 0, _ANSWER.say(self.language)))
        for move in wrong:
            if not (
                reason := why_it_loses([layout.play(move) for layout in layouts], self.language)
            ):
                return None
            steps.append(
                Step(move, table.play(move), 0, 1, _WRONG.say(self.language, reason=reason))
            )
        return Lesson(table, write_steps(steps), _TITLE.say(self.language), exercise=True)


def _hidden(engine: Engine, state: State) -> bytes:
    return b"".join(state.down) + (b"" if engine.open_reserve else state.reserve)


def _layouts(table: Tableau) -> list[Tableau]:
    """Every way in which the hidden cards could lie, with the true one first."""
    variant, view = table.variant, state_of(table.view())
    orders = permutations(_hidden(engine_of(variant), state_of(table)))
    return [tableau_of(variant, with_hidden(view, bytes(order))) for order in orders]


def _forks_of_a_loss(engine: Engine, state: State, rng: random.Random) -> list[State]:
    """Play progress moves at random. If that loses, give each late table that had a choice."""
    forks = []
    while moves := [move for move in engine.legal_moves(state) if not engine.is_idle(state, move)]:
        if len(moves) > 1 and len(_hidden(engine, state)) <= MAX_HIDDEN:
            forks.append(state)
        state = engine.play(state, moves[int(rng.random() * len(moves))])
    return [] if engine.is_won(state) else forks
