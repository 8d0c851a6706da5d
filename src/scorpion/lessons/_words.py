"""The viewer's own words."""

from types import MappingProxyType

from .._base import Phrase

LESSON = Phrase("A lesson in solitaire")
SOLUTION = Phrase("Solution")
COLUMN = Phrase("Column {number}")
CELL = Phrase("Cell {number}")
RESERVE = Phrase("Reserve")
REMOVED = Phrase("Removed")
TO_A_CELL = Phrase("cell")

#: What the script and its markup say, by the names that they use.
VIEWER = MappingProxyType(
    {
        "first": Phrase("To the start"),
        "back": Phrase("One move back"),
        "forward": Phrase("One move forward"),
        "last": Phrase("To the end of the line"),
        "leave": Phrase("Leave the variation"),
        "instead": Phrase("Another line:"),
        "retry": Phrase("Try again"),
        "show": Phrase("Show me"),
        "moves": Phrase("Moves"),
        "table": Phrase("The table"),
        "empty": Phrase("empty"),
        "faceDown": Phrase("face down"),
        "turned": Phrase("Turned up:"),
        "deal": Phrase("Deal the reserve"),
        "keys": Phrase(
            "The left and right arrow keys step through the moves. "
            "Down enters a variation, and up leaves it."
        ),
        "tableKeys": Phrase(
            "The arrow keys go from card to card. Enter lifts a card, and puts it down."
        ),
        "ask": Phrase("Your move. Drag a card, or tap it and then its new place."),
        "next": Phrase("Find the next move."),
        "right": Phrase("Right!"),
        "solved": Phrase("You have solved the exercise."),
        "shown": Phrase("That is the whole solution."),
    }
)
