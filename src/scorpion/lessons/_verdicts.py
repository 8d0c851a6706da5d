"""What a lesson may truly say about winning and losing."""

from collections import Counter

from .._base import Phrase
from .._engine import NO_CARD, RUN_LENGTH
from .._position import Status, Tableau
from ..solver import Verdict, solve

_ONLY_LEGAL = Phrase(
    "That move is legal, but the exercise asks for another",
    "Trekket er lov, men oppgaven spør etter et annet",
)
_ALSO_WINS = Phrase(
    "After that move the game can still be won, but the exercise asks for another",
    "Etter det trekket kan kabalen fortsatt gå opp, men oppgaven spør etter et annet",
)
_LOSES = Phrase(
    "After that move the game can no longer be won",
    "Etter det trekket kan kabalen ikke lenger gå opp",
)
_CANNOT_WIN = Phrase(
    "The game cannot be won after that move, and the exercise asks for another",
    "Kabalen kan ikke gå opp etter det trekket, og oppgaven spør etter et annet",
)
_NOT_KNOWN = Phrase(
    "The exercise asks for another move. Whether this one can still win is not known",
    "Oppgaven spør etter et annet trekk. Det er ikke kjent om dette kan vinne",
)


def makes_whole_runs(table: Tableau) -> bool:
    """Whether the cards could be won at all. A few cards that only show a move cannot."""
    engine, state = table.variant._engine, table._state
    cards = {*b"".join((*state.up, *state.down, state.reserve, *state.removed, state.cells))}
    cards.discard(NO_CARD)
    counts = Counter(engine.ranks[card] for card in cards)
    return (
        len(counts) == RUN_LENGTH
        and len(set(counts.values())) == 1
        and all(engine.ranks[card] == 1 or cards & {*engine.run_children[card]} for card in cards)
    )


def ending(table: Tableau, language: str) -> str:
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
