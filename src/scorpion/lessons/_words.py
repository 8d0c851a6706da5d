"""The viewer's own words."""

from types import MappingProxyType

from .._base import Phrase

LESSON = Phrase("A lesson in solitaire", "En leksjon i kabal")
SOLUTION = Phrase("Solution", "Løsning")
COLUMN = Phrase("Column {number}", "Kolonne {number}")
CELL = Phrase("Cell {number}", "Celle {number}")
RESERVE = Phrase("Reserve", "Reserve")
REMOVED = Phrase("Removed", "Grunnbunker")
TO_A_CELL = Phrase("cell", "celle")

#: What the script and its markup say, by the names that they use.
VIEWER = MappingProxyType(
    {
        "first": Phrase("To the start", "Til starten"),
        "back": Phrase("One move back", "Ett trekk tilbake"),
        "forward": Phrase("One move forward", "Ett trekk fram"),
        "last": Phrase("To the end of the line", "Til slutten av linjen"),
        "leave": Phrase("Leave the variation", "Forlat sidelinjen"),
        "instead": Phrase("Another line:", "En annen linje:"),
        "retry": Phrase("Try again", "Prøv igjen"),
        "show": Phrase("Show me", "Vis meg"),
        "moves": Phrase("Moves", "Trekk"),
        "table": Phrase("The table", "Bordet"),
        "empty": Phrase("empty", "tom"),
        "faceDown": Phrase("face down", "med baksiden opp"),
        "turned": Phrase("Turned up:", "Snudd:"),
        "deal": Phrase("Deal the reserve", "Del ut reserven"),
        "keys": Phrase(
            "The left and right arrow keys step through the moves. "
            "Down enters a variation, and up leaves it.",
            "Pil venstre og høyre går gjennom trekkene. "
            "Pil ned går inn i en sidelinje, og pil opp går ut av den.",
        ),
        "tableKeys": Phrase(
            "The arrow keys go from card to card. Enter lifts a card, and puts it down.",
            "Piltastene går fra kort til kort. Enter løfter et kort, og legger det ned.",
        ),
        "ask": Phrase(
            "Your move. Drag a card, or tap it and then its new place.",
            "Ditt trekk. Dra et kort, eller trykk på det og så på den nye plassen.",
        ),
        "next": Phrase("Find the next move.", "Finn neste trekk."),
        "right": Phrase("Right!", "Riktig!"),
        "solved": Phrase("You have solved the exercise.", "Du har løst oppgaven."),
        "shown": Phrase("That is the whole solution.", "Det var hele løsningen."),
    }
)
