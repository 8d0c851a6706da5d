"""The steps of a game: moves, and edits."""

from collections.abc import Iterator
from typing import NamedTuple

import attrs

from .._base.errors import ScorpionError, require
from .._base.limits import MAX_EDITS, MAX_LABEL_LENGTH, MAX_MOVES
from .._base.pickles import Value
from .._moves import Action
from .._position.tableau_and_view import Tableau


@attrs.frozen(repr=False)
class Edit(Value):
    """A step of a game that replaces the table, and perhaps the rules. `Game.edit` makes one.

    It holds the hidden cards. No text is ever read as an edit, so a player cannot type one.

    >>> game = Game.new(SCORPION, 1)
    >>> print(*game.edit(game.tableau.force("5S>1"), "wand").moves)
    edit (wand)
    """

    #: The table from then on.
    tableau: Tableau
    #: The host's own name for it.
    label: str = ""

    def __attrs_post_init__(self) -> None:
        require(self.tableau, Tableau, "an edit's table")
        if len(require(self.label, str, "an edit's label")) > MAX_LABEL_LENGTH:
            raise ScorpionError(
                f"the label is too long: the limit is {MAX_LABEL_LENGTH} characters"
            )

    def __str__(self) -> str:
        return f"edit ({self.label})" if self.label else "edit"


class Link(NamedTuple):
    """A link in a stack of steps. Games share links, so play, undo and redo take constant time.

    Links are only ever walked by a loop: comparing or pickling one would recurse.
    """

    move: Action | Edit
    result: Tableau
    #: How many steps, and how many edits, the game has had once this one is made.
    played: int
    edits: int
    rest: "Link | None"

    def onto(self, rest: "Link | None") -> "Link":
        return Link(self.move, self.result, self.played, self.edits, rest)


def walk(step: Link | None) -> Iterator[Link]:
    while step is not None:
        yield step
        step = step.rest


def link_from(
    tableau: Tableau, move: Action | Edit | str, past: Link | None, result: Tableau | None = None
) -> Link:
    """The link for one more step. A `result` that is known saves making the move again."""
    played, edits = (past.played, past.edits) if past else (0, 0)
    if played >= MAX_MOVES:
        raise ScorpionError(f"too many moves: the limit is {MAX_MOVES:,}")
    if not isinstance(move, Edit):
        action = tableau.parse_move(move) if isinstance(move, str) else move
        return Link(action, result or tableau.play(action), played + 1, edits, past)
    if edits >= MAX_EDITS:
        raise ScorpionError(f"too many edits: the limit is {MAX_EDITS:,}")
    return Link(move, move.tableau, played + 1, edits + 1, past)
