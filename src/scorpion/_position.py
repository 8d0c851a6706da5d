"""The questions that a tableau and a view both answer. None needs a hidden card."""

from __future__ import annotations

import enum
from typing import Self

from ._cards import Card, write_cards
from ._columns import Place
from ._draft import conceal
from ._engine import NO_CARD, STRIDE, Engine, State
from ._judging import judge, resolve, resolve_card
from ._language import Phrase
from ._moves import Action, Move
from ._narration import place_of, stack_of
from ._position_writing import write_position, write_table
from ._refusal import IllegalMoveError, Refusal
from ._stalemate import is_lost
from ._variant import Variant

_STATUSES = Phrase(
    "The game goes on|The game is won|The game is lost: no move leads anywhere",
    "Spillet fortsetter|Kabalen gikk opp|Kabalen er tapt: ingen trekk fører videre",
)


class Status(enum.StrEnum):
    """How a game stands. `lost` means that no progress is possible, as a player can see.

    >>> SCORPION.deal(1).status
    <Status.PLAYING: 'playing'>
    """

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"

    def describe(self, language: str = "en") -> str:
        """The status as a sentence."""
        return _STATUSES.say(language).split("|")[list(Status).index(self)]


class Position:
    """What `Tableau` and `View` have in common. Use it to annotate code that takes either.

    Whatever takes a move or a card also takes its text. With several decks, a card's text
    without a deck number means a face-up copy, and one that can move if there is one.
    """

    __slots__ = ("__weakref__", "_engine", "_state", "_variant")
    _engine: Engine
    _state: State
    _variant: Variant

    def _become(self, variant: Variant, state: State) -> Self:
        _set_variant(self, variant)
        _set_engine(self, variant._engine)
        _set_state(self, state)
        return self

    @property
    def variant(self) -> Variant:
        """The rules in force."""
        return self._variant

    @property
    def reserve_count(self) -> int:
        """How many cards the reserve holds."""
        return len(self._state[2])

    @property
    def removed(self) -> tuple[tuple[Card, ...], ...]:
        """The runs that have left the table, each from its King, sorted as text."""
        return tuple(sorted(map(self._engine.decode, self._state[3]), key=write_cards))

    @property
    def partial(self) -> bool:
        """Whether some of the variant's cards or columns are left out."""
        up, down, reserve, removed = self._state
        count = sum(map(len, (*up, *down, reserve, *removed)))
        return count < len(self._variant.cards) or len(up) < len(self._variant.column_heights)

    @property
    def status(self) -> Status:
        """Whether the game is won, lost or still being played."""
        if self._engine.is_won(self._state):
            return Status.WON
        return Status.LOST if is_lost(self._engine, self._state) else Status.PLAYING

    @property
    def score(self) -> int:
        """The score, as Aisleriot counts it. A won game of Scorpion has 100."""
        return self._engine.score(self._state)

    def legal_moves(self) -> tuple[Action, ...]:
        """Every legal move: in the order of the cards, then of the columns, with the deal last.

        >>> [str(move) for move in SCORPION.deal(1).legal_moves()]
        ['5C>3', '5S>7', '7C>5', '7D>1', 'JS>2']
        """
        engine = self._engine
        return tuple(map(engine.actions.__getitem__, engine.legal_moves(self._state)))

    def progress_moves(self) -> tuple[Action, ...]:
        """The legal moves that are not idle, in the same order.

        >>> lesson = Tableau.parse("1: KS\\n2:", partial=True)
        >>> lesson.legal_moves(), lesson.progress_moves()
        ((Move.parse('KS>2'),), ())
        """
        engine, state = self._engine, self._state
        moves = engine.legal_moves(state)
        return tuple(engine.actions[move] for move in moves if not engine.is_idle(state, move))

    def is_legal(self, move: Action | str) -> bool:
        """Whether the move may be played. Text that is no move at all raises.

        >>> SCORPION.deal(1).is_legal("5S>7")
        True
        """
        return self.refusal(move) is None

    def refusal(self, move: Action | str) -> Refusal | None:
        """Why the move may not be played, or None if it may.

        >>> print(SCORPION.deal(1).refusal("5S>1"))
        The 5♠ goes only on the 6♠
        """
        verdict = judge(self._engine, self._state, move)
        return verdict if isinstance(verdict, Refusal) else None

    def parse_move(self, text: str) -> Action:
        """Read a move, legal or not, as it is meant in this position.

        A move onto a card that tops no column raises `IllegalMoveError`.

        >>> SCORPION.deal(1).parse_move("five of spades on six of spades")
        Move.parse('5S>7')
        """
        action = resolve(self._engine, self._state, text)
        if isinstance(action, Refusal):
            raise IllegalMoveError(action)
        return action

    def locate(self, card: Card | str) -> Place | None:
        """Where a face-up card lies. Any other card gives None, so nothing is revealed.

        >>> SCORPION.deal(1).locate("8D")
        Place(column=0, index=6)
        """
        return place_of(self._engine, self._state, self._id(card))

    def movable_cards(self) -> tuple[Card, ...]:
        """The cards that have a legal move, in order.

        >>> [str(card) for card in SCORPION.deal(1).movable_cards()]
        ['5C', '5S', '7C', '7D', 'JS']
        """
        cards = {move // STRIDE for move in self._engine.card_moves(self._state)}
        return self._engine.decode(bytes(sorted(cards)))

    def stack_from(self, card: Card | str) -> tuple[Card, ...]:
        """What a player lifts by this card: itself and all on it. Empty if it is not face up.

        >>> SCORPION.deal(1).stack_from("TH")
        (Card.parse('TH'), Card.parse('8D'))
        """
        place = self.locate(card)
        return self._engine.decode(stack_of(self._state, place)) if place else ()

    def drop_targets(self, card: Card | str) -> tuple[int, ...]:
        """The indexes of the columns to which the card may move.

        >>> SCORPION.deal(1).drop_targets("5S")
        (6,)
        """
        wanted = self._id(card)
        moves = self._engine.card_moves(self._state)
        return tuple(move % STRIDE for move in moves if move // STRIDE == wanted)

    def tap_move(self, card: Card | str) -> Move | None:
        """The move that a single tap on the card should make, or None if it has none.

        It prefers progress, then a card to an empty column, then the best score, then the left.

        >>> SCORPION.deal(1).tap_move("5S")
        Move.parse('5S>7')
        """
        engine, tapped = self._engine, resolve_card(self._engine, self._state, card)
        state = conceal(self._variant, self._state)

        def merit(to: int) -> tuple[bool, bool, int]:
            move = self._id(tapped) * STRIDE + to
            score = engine.score(engine.play(state, move))
            return not engine.is_idle(state, move), bool(state[0][to]), score

        targets = self.drop_targets(tapped)
        return Move(tapped, max(targets, key=merit)) if targets else None

    def to_text(self) -> str:
        """The text that `parse` reads. A tableau's names the hidden cards; a view's has ``?``.

        >>> SCORPION.deal(1).view().to_text().splitlines()[1]
        '1: [? ? ?] AS 4H TH 8D'
        """
        return write_position(self._variant, self._state, self.partial)

    def _id(self, card: Card | str) -> int:
        return self._engine.ids.get(resolve_card(self._engine, self._state, card)._key, NO_CARD)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        same_rules = self._variant is other._variant or self._variant == other._variant
        return same_rules and self._state == other._state

    def __hash__(self) -> int:
        return hash((self._variant, self._state))

    def __str__(self) -> str:
        return write_table(self._variant, conceal(self._variant, self._state))

    def __repr__(self) -> str:
        text = write_position(self._variant, conceal(self._variant, self._state), self.partial)
        return f"<{type(self).__name__} {' | '.join(text.removeprefix('variant: ').splitlines())}>"

    def _repr_svg_(self) -> str:
        from .svg import render

        return render(self)


# The slots' own setters get past the frozen __setattr__ at half the cost of object.__setattr__.
_set_variant = vars(Position)["_variant"].__set__
_set_engine = vars(Position)["_engine"].__set__
_set_state = vars(Position)["_state"].__set__
