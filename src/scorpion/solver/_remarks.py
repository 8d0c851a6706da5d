"""What a review says of one move."""

import enum
from types import MappingProxyType

import attrs

from .._base import AnyLanguage, Phrase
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

    def describe(self, language: AnyLanguage = "en") -> str:
        """The judgement in a word or two, for a label."""
        return _LABELS[self].sentence(language)


_LABELS = MappingProxyType(
    {
        Judgement.FINE: Phrase("fine"),
        Judgement.UNLUCKY: Phrase("bad luck"),
        Judgement.MISTAKE: Phrase("mistake"),
        Judgement.UNKNOWN: Phrase("unknown"),
    }
)
_SENTENCES = MappingProxyType(
    {
        Judgement.FINE: Phrase("That was fine."),
        Judgement.UNLUCKY: Phrase(
            "That was bad luck: it lost the game, but no move was clearly better."
        ),
        Judgement.MISTAKE: Phrase("That was a mistake."),
        Judgement.UNKNOWN: Phrase("The search could not tell how good that was."),
    }
)
_BETTER_ODDS = Phrase(
    "It left a win in {played} of {ways} ways that the hidden cards could lie."
    " Better, with {better} of {ways}: {move}."
)
_SURE_WIN = Phrase("It gave up a sure win. Better: {move}.")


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

    def describe(self, language: AnyLanguage = "en") -> str:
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
