"""The two things a player can do, and how they are typed."""

from __future__ import annotations

import re
from typing import NamedTuple, TypeAlias

import attrs

from ._cards import Card, mention
from ._errors import ScorpionError, quote, require, whole_number
from ._language import Phrase
from ._limits import MAX_COLUMN_NUMBER, MAX_MOVE_TEXT
from ._spelling import Spelled, spell_card, tidy

_MOVE = Phrase("move {card} to column {column}", "flytt {card} til kolonne {column}")
_DEAL = Phrase("deal the reserve", "del ut reserven")
_RESERVE_WORDS = frozenset({"reserve", "reserven", "deal", "hale", *_DEAL})
_JOINING_WORDS = frozenset({">", "to", "on", "onto", "til", "på"})


@attrs.frozen(repr=False)
class Move:
    """Move a card, and all that lies on it, to a column.

    `to` indexes `columns` from 0. Text counts columns from 1.

    >>> Move(Card.parse("5S"), 6)
    Move.parse('5S>7')
    """

    card: Card
    to: int

    def __attrs_post_init__(self) -> None:
        require(self.card, Card, "a move's card")
        whole_number(self.to, 0, MAX_COLUMN_NUMBER - 1, "a move's column index")

    @staticmethod
    def parse(text: str) -> Action:
        """Read a move to a numbered column, or ``reserve``.

        A move onto a card needs a position: see `Tableau.parse_move`.

        >>> Move.parse("5♠ → 7"), Move.parse("reserve")
        (Move.parse('5S>7'), DealReserve())
        """
        typed = spell_move(text)
        if typed is None:
            return DealReserve()
        if isinstance(typed.target, Spelled):
            raise ScorpionError(
                f"{quote(text)} moves onto a card, so only a position's parse_move can read it"
            )
        return Move(copy_named(typed.card), typed.target)

    def describe(self, language: str = "en") -> str:
        """The move as a sentence.

        >>> Move.parse("5S>7").describe("nb")
        'Flytt spar 5 til kolonne 7'
        """
        card = mention(self.card, language, with_deck=self.card.deck > 1)
        return _MOVE.sentence(language, card=card, column=self.to + 1)

    def __str__(self) -> str:
        return f"{self.card}>{self.to + 1}"

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


@attrs.frozen
class DealReserve:
    """Deal the reserve onto the first columns.

    >>> print(DealReserve())
    reserve
    """

    def describe(self, language: str = "en") -> str:
        """The move as a sentence."""
        return _DEAL.sentence(language)

    def __str__(self) -> str:
        return "reserve"


Action: TypeAlias = Move | DealReserve


class SpelledMove(NamedTuple):
    """A move as it was typed: its target is a column index or a card."""

    card: Spelled
    target: int | Spelled


def copy_named(spelled: Spelled) -> Card:
    return Card(spelled.rank, spelled.suit, 1 if spelled.deck is None else spelled.deck)


def spell_move(text: str) -> SpelledMove | None:
    """Read a move's text. None stands for dealing the reserve."""
    if len(require(text, str, "a move's text")) > MAX_MOVE_TEXT:
        raise ScorpionError(f"{quote(text)} is too long for a move: the limit is {MAX_MOVE_TEXT}")
    plain = tidy(text).lower()
    if plain in _RESERVE_WORDS:
        return None
    words = re.sub("(?:--?|=)?>|[→➡⇒]", " > ", plain).replace(",", " ").split()
    if words[:1] in (["move"], ["flytt"]):
        del words[0]
    for cut in range(1, len(words)):
        card = spell_card(" ".join(words[:cut]))
        target = _spell_target(words[cut:]) if card else None
        if card and target is not None:
            if target == -1:
                raise ScorpionError(f"{quote(text)} names column 0, but columns count from 1")
            return SpelledMove(card, target)
    raise ScorpionError(f"{quote(text)} is not a move; write one like 5S>7, 5S>6S or reserve")


def _spell_target(words: list[str]) -> int | Spelled | None:
    text = " ".join(words[1:] if words[0] in _JOINING_WORDS else words)
    column = re.fullmatch("(?:column |kolonne )?([0-9]{1,3})", text)
    return int(column[1]) - 1 if column else spell_card(text)
