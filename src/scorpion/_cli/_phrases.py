"""What the command line says."""

from .._base import Phrase

RESERVE = Phrase("Reserve", "Reserve")
REMOVED = Phrase("Removed", "Grunnbunker")
HEADING = Phrase("{variant}, score {score}", "{variant}, {score} poeng")
HELP = Phrase(
    "Type a move: 5S 7, 5S 6S, a card alone to send it where it fits, or reserve.\n"
    "Also: undo, redo, restart, hint, moves, finish, save [FILE], help, quit.",
    "Skriv et trekk: 5S 7, spar 5 på spar 6, et kort alene, eller reserve.\n"
    "Ellers: angre, igjen, omstart, hint, trekk, fullfør, lagre [FIL], hjelp, avslutt",
)
NOT_UNDERSTOOD = Phrase(
    "{text} is not a move or a command; type help to see them",
    "{text} er verken et trekk eller en kommando; skriv hjelp for å se dem",
)
PERCENT = Phrase("{whole}.{tenths}%", "{whole},{tenths} %")
NO_HINT = Phrase("The hint finds no way on", "Hintet finner ingen vei videre")
NO_MOVES = Phrase("There is no legal move", "Det finnes ingen lovlige trekk")
NO_MOVE_FOR = Phrase("The {card} has no move", "Det finnes ikke noe trekk for {card}")
NO_FINISH = Phrase(
    "The game can be finished for you only when no card is hidden and a win is in sight",
    "Spillet kan bare fullføres når ingen kort er skjult og kabalen kan gå opp",
)
NOTHING_TO_UNDO = Phrase("There is no move to undo", "Det er ingen trekk å angre")
NOTHING_TO_REDO = Phrase("There is no move to redo", "Det er ingen trekk å gjøre om igjen")
SAVED = Phrase("Saved in {file}", "Lagret i {file}")
NAME_A_FILE = Phrase("Name a file, as in: save game.json", "Oppgi en fil, som i: lagre spill.json")
LINE = Phrase("{count} moves: {moves}", "{count} trekk: {moves}")
SURVEY = Phrase(
    "{variant}, deals {first} to {last}: {winnable} winnable, {unwinnable} unwinnable, "
    "{unknown} unknown",
    "{variant}, spill {first} til {last}: {winnable} kan gå opp, {unwinnable} kan ikke, "
    "{unknown} er uavklart",
)
WIN_RATE = Phrase(
    "{rate} of the settled deals can be won (95% interval {low} to {high})",
    "{rate} av de avklarte kan gå opp (95 %-intervall {low} til {high})",
)
