"""What a lesson may truly say about winning and losing."""

from collections import Counter

from .._base import AnyLanguage, Phrase
from .._engine import NO_CARD, RUN_LENGTH
from .._position import Status, Tableau, state_of
from .._variant import engine_of
from ..solver import Verdict, solve

_ONLY_LEGAL = Phrase("That move is legal, but the exercise asks for another")
_ALSO_WINS = Phrase("After that move the game can still be won, but the exercise asks for another")
_LOSES = Phrase("After that move the game can no longer be won")
_CANNOT_WIN = Phrase("The game cannot be won after that move, and the exercise asks for another")
_NOT_KNOWN = Phrase(
    "The exercise asks for another move. Whether this one can still win is not known"
)


def makes_whole_runs(table: Tableau) -> bool:
    """Whether the cards could be won at all. A few cards that only show a move cannot."""
    engine, state = engine_of(table.variant), state_of(table)
    cards = {*b"".join((*state.up, *state.down, state.reserve, *state.removed, state.cells))}
    cards.discard(NO_CARD)
    counts = Counter(engine.ranks[card] for card in cards)
    return (
        len(counts) == RUN_LENGTH
        and len(set(counts.values())) == 1
        and all(engine.ranks[card] == 1 or cards & {*engine.run_children[card]} for card in cards)
    )


def ending(table: Tableau, language: AnyLanguage) -> str:
    """That the game is won or lost, if it is."""
    status = table.status
    if status is Status.PLAYING or not makes_whole_runs(table):
        return ""
    return f"{status.describe(language)}."


def replies_to_tries(before: Tableau, tables: list[Tableau], budget: int) -> list[Phrase]:
    """For each table that a legal move off the line leads to, whether it can still be won."""
    if not tables or not makes_whole_runs(before):
        return [_ONLY_LEGAL] * len(tables)
    could_win = solve(before, budget=budget).verdict
    if could_win is Verdict.UNWINNABLE:
        return [_CANNOT_WIN] * len(tables)
    replies = {
        Verdict.WINNABLE: _ALSO_WINS,
        Verdict.UNWINNABLE: _LOSES if could_win is Verdict.WINNABLE else _CANNOT_WIN,
        Verdict.UNKNOWN: _NOT_KNOWN,
    }
    return [replies[solve(table, budget=budget).verdict] for table in tables]
