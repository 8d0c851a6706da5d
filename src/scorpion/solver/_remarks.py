"""What a review says of one move."""

import enum
from types import MappingProxyType

import attrs

from .._base import Phrase
from .._moves import Action
from ._survey import Tally


class Judgement(enum.StrEnum):
    """How a move looks, given only what the player could see.

    >>> Judgement.UNLUCKY.describe()
    'Bad luck'
    """

    #: No move was clearly better, and it lost nothing.
    FINE = "fine"
    #: It lost a game that could be won, but no move was clearly better.
    UNLUCKY = "unlucky"
    #: Another move had clearly better odds, whether or not this one happened to cost the game.
    MISTAKE = "mistake"
    #: The search could not tell.
    UNKNOWN = "unknown"

    def describe(self, language: str = "en") -> str:
        """The judgement in a word or two, for a label."""
        return _LABELS[self].sentence(language)


_LABELS = MappingProxyType(
    {
        Judgement.FINE: Phrase("fine", "greit"),
        Judgement.UNLUCKY: Phrase("bad luck", "uflaks"),
        Judgement.MISTAKE: Phrase("mistake", "feil"),
        Judgement.UNKNOWN: Phrase("unknown", "uavklart"),
    }
)
_SENTENCES = MappingProxyType(
    {
        Judgement.FINE: Phrase("That was fine.", "Det var greit."),
        Judgement.UNLUCKY: Phrase(
            "That was bad luck: it lost the game, but no move was clearly better.",
            "Det var uflaks: kabalen gikk tapt, men ingen andre trekk var klart bedre.",
        ),
        Judgement.MISTAKE: Phrase("That was a mistake.", "Det var en feil."),
        Judgement.UNKNOWN: Phrase(
            "The search could not tell how good that was.",
            "Søket kunne ikke avgjøre hvor godt det var.",
        ),
    }
)
_BETTER_ODDS = Phrase(
    "It left a win in {played} of {ways} ways that the hidden cards could lie."
    " Better, with {better} of {ways}: {move}.",
    "Kabalen kunne da gå opp for {played} av {ways} måter de skjulte kortene kunne ligge på."
    " Bedre, med {better} av {ways}: {move}.",
)
_SURE_WIN = Phrase(
    "It gave up a sure win. Better: {move}.", "Det ga fra seg en sikker seier. Bedre: {move}."
)


@attrs.frozen
class Remark:
    """One move of a review. It names no hidden card.

    >>> print(Remark(0, Move.parse("5S>7"), Judgement.FINE))
    Move the 5♠ to column 7. That was fine.
    """

    #: The move is ``game.moves[index]``, and was played in ``game.positions[index]``.
    index: int
    played: Action
    judgement: Judgement
    #: For a mistake, the move with clearly better odds. Otherwise None, like the two tallies.
    better: Action | None = None
    #: The odds of the move played and of the better one, over the same ways.
    played_odds: Tally | None = None
    better_odds: Tally | None = None

    def describe(self, language: str = "en") -> str:
        """The move and its judgement, in sentences. A mistake names the better move and both odds.

        >>> Remark(0, Move.parse("5S>7"), Judgement.FINE).describe("nb")
        'Flytt spar 5 til kolonne 7. Det var greit.'
        """
        text = f"{self.played.describe(language)}. {_SENTENCES[self.judgement].say(language)}"
        if self.better is None or self.played_odds is None or self.better_odds is None:
            return text
        move, ways = self.better.describe(language), self.played_odds.deals
        comparison = (_BETTER_ODDS if ways > 1 else _SURE_WIN).say(
            language,
            move=move[:1].lower() + move[1:],
            played=self.played_odds.winnable,
            better=self.better_odds.winnable,
            ways=ways,
        )
        return f"{text} {comparison}"

    def __str__(self) -> str:
        return self.describe()
