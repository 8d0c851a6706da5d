"""What a review says of one move."""

import enum
from types import MappingProxyType
from typing import Any

import attrs

from .._base import AnyLanguage, Phrase, rebuild_from_fields
from .._moves import Action
from .._position import View
from ._hints.advice import name_move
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
_HOPELESS = Phrase("This deal could not be won, however it was played.")
_COST_NOTHING = Phrase("It did not cost you the game, since this deal could not be won.")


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
    #: Whether the deal is proved unwinnable from its start, or from the last edit before this move.
    hopeless: bool = False
    #: What the player saw, by which the sentences tell copies of a card apart.
    view: View | None = attrs.field(default=None, eq=False, repr=False)

    def describe(self, language: AnyLanguage = "en") -> str:
        """The move and its judgement, in sentences. A mistake names the better move and both odds.

        >>> Remark(0, Move.parse("5S>7"), Judgement.FINE).describe("nb")
        'Flytt spar 5 til kolonne 7. Det var greit.'
        """
        played = name_move(self.played, self.view, language, start=True)
        sentences = [f"{played}.", _SENTENCES[self.judgement].say(language)]
        if self.better and self.played_odds and self.better_odds:
            ways = self.played_odds.deals
            comparison = (_BETTER_ODDS if ways > 1 else _SURE_WIN).say(
                language,
                move=name_move(self.better, self.view, language, start=False),
                played=self.played_odds.winnable,
                better=self.better_odds.winnable,
                ways=ways,
            )
            sentences += (
                [comparison, _COST_NOTHING.say(language)] if self.hopeless else [comparison]
            )
        return " ".join(sentences)

    def describe_deal(self, language: AnyLanguage = "en") -> str | None:
        """If the deal was `hopeless`, the sentence that says so. Show it once for a review.

        >>> next(review(Game.new(SCORPION, 1).play("5S>7"))).describe_deal()
        'This deal could not be won, however it was played.'
        """
        return _HOPELESS.say(language) if self.hopeless else None

    def to_dict(self, language: AnyLanguage = "en") -> dict[str, Any]:
        """The remark as JSON-ready data, with its sentences.

        >>> Remark(0, Move.parse("5S>7"), Judgement.FINE).to_dict()["label"]
        'Fine'
        """
        return {
            "version": 1,
            "index": self.index,
            "played": str(self.played),
            "judgement": self.judgement.value,
            "better": self.better and str(self.better),
            "played_odds": self.played_odds and self.played_odds.to_dict(),
            "better_odds": self.better_odds and self.better_odds.to_dict(),
            "hopeless": self.hopeless,
            "label": self.judgement.describe(language),
            "message": self.describe(language),
            "deal_message": self.describe_deal(language),
        }

    def __str__(self) -> str:
        return self.describe()

    __reduce__ = rebuild_from_fields

    def __setstate__(self, fields: dict[str, Any]) -> None:
        """Open an earlier release's pickle, which lacks the newer fields."""
        Remark.__init__(self, **fields)
