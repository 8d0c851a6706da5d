"""What an exercise may truly say to a reader who tries a move, and to its author."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from .._base.language import AnyLanguage, Phrase
from .._engine.terms import RefusalReason, Status
from .._moves import Action, Move
from .._position.refusal import Refusal
from .._position.tableau_and_view import Tableau, state_of
from .._variant.variant import engine_of
from ..solver._solve import DEFAULT_BUDGET, Verdict, solve
from ..solver._stop import Stop
from ._steps import Step

#: How many positions the solver may search for the replies of one exercise, with one deck.
MAX_SEARCH = 250_000
_DECK = 52
#: The refusals that would still hold if the card's parent were uncovered.
_WHATEVER_IS_ON_TOP = (
    RefusalReason.DOES_NOT_CARRY,
    RefusalReason.CANNOT_LIFT,
    RefusalReason.CANNOT_DROP,
)

_ONLY_LEGAL = Phrase("That move is legal, but the exercise asks for another")
_ALSO_WINS = Phrase("After that move the game can still be won, but the exercise asks for another")
_LOSES = Phrase("After that move the game can no longer be won")
_CANNOT_WIN = Phrase("The game cannot be won after that move, and the exercise asks for another")
_NOT_KNOWN = Phrase(
    "The exercise asks for another move. Whether this one can still win is not known"
)


class Examiner:
    """Asks the solver about one exercise, within one budget and one limit of time."""

    def __init__(self, steps: Sequence[Step], stop: Stop) -> None:
        self._line, self._stop = [step for step in steps if not step.depth], stop
        searches = sum(1 + len(step.tableau.legal_moves()) for step in self._line[:-1])
        # A position takes longer to search the more cards it has.
        decks = max(1, state_of(steps[0].tableau).card_count() // _DECK)
        self._budget = min(DEFAULT_BUDGET, MAX_SEARCH // max(1, searches * decks) or 1)
        self._verdicts: dict[Tableau, Verdict] = {}

    def _verdict(self, table: Tableau) -> Verdict:
        if table not in self._verdicts and not self._stop():
            self._verdicts[table] = solve(table, budget=self._budget, cancel=self._stop).verdict
        return self._verdicts.get(table, Verdict.UNKNOWN)

    def warning(self) -> str | None:
        """That the answer loses, unless the game was lost from the start."""
        start, *line = self._line
        if not makes_whole_runs(start.tableau):
            return None
        lost = (step for step in self._line if self._verdict(step.tableau) is Verdict.UNWINNABLE)
        if (
            self._verdict(line[-1].tableau) is not Verdict.UNWINNABLE
            or (step := next(lost)) is start
        ):
            return None
        return f"the exercise's answer loses: the game cannot be won after {step.move}"

    def reply(self, before: Tableau, after: Tableau) -> Phrase:
        """To a legal move that is not the answer."""
        if not makes_whole_runs(before):
            return _ONLY_LEGAL
        could_win = self._verdict(before)
        if could_win is Verdict.UNWINNABLE:
            return _CANNOT_WIN
        return {
            Verdict.WINNABLE: _ALSO_WINS,
            Verdict.UNWINNABLE: _LOSES if could_win is Verdict.WINNABLE else _CANNOT_WIN,
            Verdict.UNKNOWN: _NOT_KNOWN,
        }[self._verdict(after)]


def makes_whole_runs(table: Tableau) -> bool:
    """Whether the cards could be won at all. A few cards that only show a move cannot."""
    engine, state = engine_of(table.variant), state_of(table)
    cards = set(state.cards())
    counts = Counter(engine.ranks[card] for card in cards)
    return (
        len(counts) == engine.run_length
        and len(set(counts.values())) == 1
        and all(engine.ranks[card] == 1 or cards & {*engine.run_children[card]} for card in cards)
    )


def ending(table: Tableau, language: AnyLanguage) -> str:
    """That the game is won or lost, if it is."""
    status = table.status
    if status is Status.PLAYING or not makes_whole_runs(table):
        return ""
    return f"{status.describe(language)}."


def refusal_of(table: Tableau, move: Action) -> Refusal | None:
    """A reader who drops a card on its parent knows where it goes, but not that it is covered."""
    refusal = table.refusal(move)
    if not refusal or not isinstance(move, Move) or refusal.reason in _WHATEVER_IS_ON_TOP:
        return refusal
    engine = engine_of(table.variant)
    card = engine.cards.index(move.card)
    for under, over in pairwise(state_of(table).up[move.to]):
        if over != card and under in engine.parents[card]:
            parent = engine.cards[under]
            return Refusal(RefusalReason.TARGET_NOT_ON_TOP, move.card, None, parent, covered=True)
    return refusal
