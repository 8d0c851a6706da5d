"""A table to play on, in a notebook or in a static page. ``scorpion web`` serves the same one."""

from typing import TYPE_CHECKING

from .._base.language import AnyLanguage
from .._game.game import Game
from ._page import write_page

if TYPE_CHECKING:
    from ._notebook import Table

__all__ = ["table", "write_page"]


def table(game: Game, *, language: AnyLanguage = "en") -> "Table":
    """A notebook widget on which the reader plays the game. It needs the extra ``notebook``.

    The widget's ``game`` is the game as it stands. Read it, set it to redraw the table, or
    ``observe`` it as any other trait. The state that a notebook stores holds no hidden card.
    """
    try:
        from ._notebook import Table
    except ModuleNotFoundError as error:
        raise ImportError(
            "a table in a notebook needs anywidget: run 'pip install anywidget', or install "
            "scorpion with its extra 'notebook', and then reload the notebook's page"
        ) from error
    return Table(game, language)
