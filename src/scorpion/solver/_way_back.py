"""Where a lost game could still be won, or why there is no such place."""

from collections.abc import Callable
from itertools import pairwise
from types import MappingProxyType
from typing import Any, cast

from .._base.errors import require
from .._base.language import AnyLanguage, Phrase
from .._base.pickles import Word
from .._game.game import Game
from .._game.history import Edit
from .._moves import Action
from .._position.tableau_and_view import state_of
from .._variant.variant import engine_of
from ._coach.hindsight import Hindsight
from ._families import positions_for
from ._proofs.pruner import Pruner
from ._solve import DEFAULT_BUDGET, TurningPoint, check_budget
from ._stop import Stop


class NoWayBack(Word):
    """Why `way_back` has no position to offer.

    >>> way_back(Game.new(SCORPION, 1).play("5S>7")).describe()
    'This deal could not be won, however it was played.'
    """

    #: The game is won, or has progress moves left and is not proved unwinnable.
    NOT_LOST = "not-lost"
    #: It is proved unwinnable from its start, and after each edit.
    HOPELESS = "hopeless"
    #: An edit lost the game, and no move did.
    EDITED = "edited"
    #: The search ended before it found a position that can be won.
    NOT_FOUND = "not-found"

    def describe(self, language: AnyLanguage = "en") -> str:
        """The reason as a sentence."""
        return _SENTENCES[self].say(language)

    def to_dict(self, language: AnyLanguage = "en") -> dict[str, Any]:
        """The reason as JSON-ready data, with its sentence."""
        return {"version": 1, "reason": self.value, "message": self.describe(language)}


_SENTENCES = MappingProxyType(
    {
        NoWayBack.NOT_LOST: Phrase("You may still be able to win this game."),
        NoWayBack.HOPELESS: Phrase("This deal could not be won, however it was played."),
        NoWayBack.EDITED: Phrase(
            "A change to the cards or the rules lost the game, and not a move of yours."
        ),
        NoWayBack.NOT_FOUND: Phrase("The search found no earlier position that can be won."),
    }
)


def between_edits(game: Game) -> list[range]:
    """The indexes of the moves before the first edit, and of those after each."""
    edits = [index for index, move in enumerate(game.moves) if isinstance(move, Edit)]
    return [range(edit + 1, end) for edit, end in pairwise([-1, *edits, len(game.moves)])]


def way_back(
    game: Game,
    *,
    budget: int = DEFAULT_BUDGET,
    time_limit: float | None = None,
    cancel: Callable[[], bool] | None = None,
) -> TurningPoint | NoWayBack:
    """The last position of a lost game that it can prove winnable, or why there is none.

    It sees the hidden cards, so the winning move may be one that no player could have known:
    `review` is the fair judge. The start of the game gets a search of `budget` positions, as in
    `solve`, and the other positions share about as much. After `time_limit` seconds, or once
    ``cancel()`` is true, it gives the latest position that it has proved winnable so far.

    >>> way_back(Game.new(SCORPION, 49).play("5S>6")).describe()
    'You can still win from here. Move the 6♠ to column 5.'
    """
    moves, positions = require(game, Game, "the game").moves, game.positions
    budget, stop = check_budget(budget), Stop(time_limit, cancel)
    reason, spent = NoWayBack.HOPELESS, 0
    # An edit can win a game back or lose it, so each series of moves is searched by itself.
    for part in reversed(between_edits(game)):
        pruner = Pruner(engine_of(positions[part.start].variant))
        tables = [state_of(table) for table in positions[part.start : part.stop + 1]]
        found, work = Hindsight(pruner, tables, stop), positions_for(pruner.traits, 3 * budget // 2)
        found.work = spent
        if part.stop == len(moves):
            is_stuck = not game.tableau.progress_moves()
            found.settle(len(part), 1 + work // 10 if is_stuck else min(budget, work))
            if found.won_until == len(part):
                return NoWayBack.NOT_LOST
            if not (is_stuck or found.lost_from == len(part)):
                return NoWayBack.NOT_FOUND if stop() else NoWayBack.NOT_LOST
        found.search(work, max(1, budget - spent))
        found.tidy_the_win()
        if found.won_until == len(part):
            return NoWayBack.NOT_LOST if part.stop == len(moves) else NoWayBack.EDITED
        if found.win:
            index = part[found.won_until]
            line = [pruner.engine.actions[move] for move in found.win]
            played, proved = cast(Action, moves[index]), found.won_until + 1 == found.lost_from
            return TurningPoint(index, positions[index], played, line[0], proved, line)
        reason, spent = NoWayBack.NOT_FOUND if found.lost_from else reason, found.work
    return reason


def point_of_no_return(
    game: Game,
    *,
    budget: int = DEFAULT_BUDGET,
    time_limit: float | None = None,
    cancel: Callable[[], bool] | None = None,
) -> TurningPoint | None:
    """The same as `way_back`, but None where that gives a reason.

    >>> point = point_of_no_return(Game.new(SCORPION, 49).play("5S>6"))
    >>> point.index, point.better
    (0, Move.parse('6S>5'))
    """
    found = way_back(game, budget=budget, time_limit=time_limit, cancel=cancel)
    return found if isinstance(found, TurningPoint) else None
