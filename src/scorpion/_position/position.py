"""The questions that a tableau and a view both answer. None needs a hidden card."""

from abc import ABC, abstractmethod
from typing import Self

from .._base.hypothesis_hooks import print_pretty
from .._base.language import AnyLanguage
from .._base.pickles import Value
from .._cards.card import Card, card_key, write_cards
from .._engine.hidden import conceal
from .._engine.stalemate import status_of
from .._engine.state import NO_CARD, TO_FOUNDATION, State, card_of, column_of, move_of
from .._engine.terms import Status
from .._moves import Action, DealReserve, Move, ToCell, ToFoundation
from .._text.writing import tell_locks, tell_table, write_position, write_table
from .._variant.variant import Variant, engine_of
from .columns import AnyPlace, Column, ViewColumn
from .legality import judge, readings, resolve, resolve_card
from .narration import place_of, stack_of
from .refusal import IllegalMoveError, Refusal


class Position(Value, ABC):
    """What `Tableau` and `View` have in common. Use it to annotate code that takes either.

    Whatever takes a move or a card also takes its text. With several decks, a card's text
    without a deck number means a face-up copy, and one that can move if there is one.

    >>> isinstance(SCORPION.deal(1).view(), Position)
    True
    """

    __slots__ = ("__weakref__", "_state", "_variant")
    _state: State
    _variant: Variant

    @classmethod
    def _from_state(cls, variant: Variant, state: State) -> Self:
        """The one way from the engine's form to a position. The state is taken on trust."""
        position = _new(cls)
        _set_variant(position, variant)
        _set_state(position, state)
        return position

    def _hold(self, variant: Variant, state: State) -> None:
        """The same, for a constructor, which has its object already."""
        _set_variant(self, variant)
        _set_state(self, state)

    @property
    def variant(self) -> Variant:
        """The rules in force."""
        return self._variant

    @property
    @abstractmethod
    def columns(self) -> tuple[Column, ...] | tuple[ViewColumn, ...]:
        """The columns, from the left."""

    @property
    @abstractmethod
    def reserve(self) -> tuple[Card, ...]:
        """The cards of the reserve, as far as this position knows them."""

    @property
    def cells(self) -> tuple[Card | None, ...]:
        """The card in each free cell, or None for an empty one."""
        cards = self._variant.cards
        return tuple(None if card == NO_CARD else cards[card] for card in self._state.cells)

    @property
    def foundations(self) -> tuple[tuple[Card, ...], ...]:
        """The cards on each foundation, from its base. A variant without foundations has none."""
        return tuple(map(engine_of(self._variant).decode, self._state.foundations))

    @property
    def reserve_count(self) -> int:
        """How many cards the reserve holds."""
        return len(self._state.reserve)

    @property
    def deals_left(self) -> int:
        """How many more times the reserve can be dealt. An open reserve is never dealt.

        >>> SPIDER.deal(1).deals_left
        5
        """
        cards = 0 if self._variant.open_reserve else self.reserve_count
        return len(range(0, cards, self._variant.deal_size or cards or 1))

    @property
    def must_deal(self) -> bool:
        """Whether dealing the reserve is the only progress move. Idle moves may still help."""
        return self.progress_moves() == (DealReserve(),)

    @property
    def removed(self) -> tuple[tuple[Card, ...], ...]:
        """The runs that have left the table, each from its highest card, sorted as text."""
        return tuple(
            sorted(map(engine_of(self._variant).decode, self._state.removed), key=write_cards)
        )

    @property
    def partial(self) -> bool:
        """Whether some of the variant's cards or columns are left out."""
        state, variant = self._state, self._variant
        return state.card_count() < len(variant.cards) or len(state.up) < len(
            variant.column_heights
        )

    @property
    def status(self) -> Status:
        """Whether the game is won, lost or still being played."""
        return status_of(engine_of(self._variant), self._state)

    @property
    def score(self) -> int:
        """The score, which is read from the table alone. A won game of Scorpion has 100."""
        return engine_of(self._variant).score(self._state)

    def legal_moves(self) -> tuple[Action, ...]:
        """Every legal move: by card, then columns, a foundation and a cell; and the deal last.

        The moves are values and never equal text. To ask about ``"5S>7"``, use `is_legal`.

        >>> [str(move) for move in SCORPION.deal(1).legal_moves()]
        ['5C>3', '5S>7', '7C>5', '7D>1', 'JS>2']
        """
        engine = engine_of(self._variant)
        return tuple(map(engine.actions.__getitem__, engine.legal_moves(self._state)))

    def progress_moves(self) -> tuple[Action, ...]:
        """The legal moves that are not idle, in the same order.

        >>> lesson = Tableau.parse("1: KS\\n2:", partial=True)
        >>> lesson.legal_moves(), lesson.progress_moves()
        ((Move.parse('KS>2'),), ())
        """
        engine, state = engine_of(self._variant), self._state
        moves = engine.legal_moves(state)
        return tuple(engine.actions[move] for move in moves if not engine.is_idle(state, move))

    def safe_moves(self) -> tuple[ToFoundation, ...]:
        """The moves to a foundation that can never lose a win. Ask again after you play one.

        >>> YUKON.deal(2).safe_moves()
        (Move.parse('AS>foundation'),)
        """
        engine = engine_of(self._variant)
        moves = engine.safe_moves(self._state)
        return tuple(ToFoundation(engine.cards[card_of(move)]) for move in moves)

    def is_legal(self, move: Action | str) -> bool:
        """Whether the move may be played. Text that is no move, or could be two, raises.

        >>> SCORPION.deal(1).is_legal("5S>7")
        True
        """
        return self.refusal(move) is None

    def refusal(self, move: Action | str) -> Refusal | None:
        """Why the move may not be played, or None if it may.

        >>> print(SCORPION.deal(1).refusal("5S>1"))
        The 5♠ goes only on the 6♠
        """
        verdict = judge(engine_of(self._variant), self._state, move)
        return verdict if isinstance(verdict, Refusal) else None

    def parse_move(self, text: str, language: AnyLanguage = "en") -> Action:
        """Read a move, legal or not, as it is meant in this position.

        A move onto a card that tops no column raises `IllegalMoveError`. With a `language`, its
        words are read too, and the error for text that is unclear is in that language.

        >>> SCORPION.deal(1).parse_move("five of spades on six of spades")
        Move.parse('5S>7')
        >>> SCORPION.deal(1).parse_move("Pik Bube auf Pik Dame", "de")
        Move.parse('JS>2')
        """
        action = resolve(engine_of(self._variant), self._state, text, language=language)
        if isinstance(action, Refusal):
            raise IllegalMoveError(action)
        return action

    def locate(self, card: Card | str) -> AnyPlace | None:
        """Where a face-up card lies. Any other card gives None, so nothing is revealed.

        >>> SCORPION.deal(1).locate("8D")
        Place(column=0, index=6)
        """
        return place_of(engine_of(self._variant), self._state, self._id(card))

    def movable_cards(self) -> tuple[Card, ...]:
        """The cards that have a legal move, in order.

        >>> [str(card) for card in SCORPION.deal(1).movable_cards()]
        ['5C', '5S', '7C', '7D', 'JS']
        """
        cards = {card_of(move) for move in engine_of(self._variant).card_moves(self._state)}
        return engine_of(self._variant).decode(bytes(sorted(cards)))

    def locked_cards(self) -> tuple[Card, ...]:
        """The face-up cards that the lift rule holds where they lie, in order.

        >>> cursed = SCORPION.replace(lift_rule=lambda card, column: str(card) != "5S")
        >>> cursed.deal(1).locked_cards()
        (Card.parse('5S'),)
        """
        engine = engine_of(self._variant)
        columns = zip(self._state.up, engine.locked or (), strict=False)
        held = [card for pile, locked in columns for card in pile if card in locked]
        return engine.decode(bytes(sorted(held)))

    def closed_columns(self) -> tuple[int, ...]:
        """The indexes of the columns in which the drop rule allows no card.

        >>> SCORPION.replace(drop_rule=lambda card, column: column != 5).deal(1).closed_columns()
        (5,)
        """
        barred, pack = engine_of(self._variant).barred or (), len(self._variant.cards)
        return tuple(
            n for n, cards in enumerate(barred[: len(self._state.up)]) if len(cards) == pack
        )

    def moves_of(self, card: Card | str) -> tuple[Action, ...]:
        """The card's legal moves: to columns, to a foundation and to a cell.

        >>> [str(move) for move in SCORPION_HEAD.deal(1952).moves_of("4D")]
        ['4D>cell']
        """
        return tuple(map(engine_of(self._variant).actions.__getitem__, self._moves_of(card)))

    def stack_from(self, card: Card | str) -> tuple[Card, ...]:
        """What a player lifts by this card: itself and all on it. Empty if it cannot be lifted.

        >>> SCORPION.deal(1).stack_from("TH")
        (Card.parse('TH'), Card.parse('8D'))
        """
        engine, state, lifted = engine_of(self._variant), self._state, self._id(card)
        source = engine.source(state, lifted)
        if source is None or engine.is_locked(lifted, source):
            return ()
        stack = stack_of(state, lifted)
        return engine.decode(stack) if engine.liftable(stack) == stack else ()

    def drop_targets(self, card: Card | str) -> tuple[int, ...]:
        """The indexes of the columns to which the card may move.

        >>> SCORPION.deal(1).drop_targets("5S")
        (6,)
        """
        return tuple(to for to in map(column_of, self._moves_of(card)) if to < len(self._state.up))

    def tap_move(self, card: Card | str) -> Move | ToCell | ToFoundation | None:
        """The move that a single tap on the card should make, or None if it has none.

        It prefers a foundation, then progress, then a card to an empty column, then a run pair,
        then the best score, then the left. A cell is the last choice.

        >>> SCORPION.deal(1).tap_move("5S")
        Move.parse('5S>7')
        """
        engine = engine_of(self._variant)
        state, moves = conceal(engine, self._state), self._moves_of(card)

        def merit(move: int) -> tuple[bool, bool, bool, int]:
            target = state.up[column_of(move)]
            run_pair = bool(target) and card_of(move) in engine.run_children[target[-1]]
            score = engine.score(engine.play(state, move))
            return not engine.is_idle(state, move), bool(target), run_pair, score

        if home := [move for move in moves if column_of(move) == TO_FOUNDATION]:
            return ToFoundation(engine.cards[card_of(home[0])])
        if to_columns := [move for move in moves if column_of(move) < len(state.up)]:
            best = max(to_columns, key=merit)
            return Move(engine.cards[card_of(best)], column_of(best))
        return ToCell(engine.cards[card_of(moves[0])]) if moves else None

    def route(self, move: Action | str) -> tuple[Action, ...]:
        """The legal moves that make up a supermove; just the move if that is legal; or else none.

        A supermove takes a sequence to another column although the carry rule forbids it, by
        resting parts of it in empty columns, in cells and on other cards.

        >>> table = Tableau.parse("1: 9S 8H\\n2: TC\\n3:", SPIDER, partial=True)
        >>> print(*table.route("9S>2"))
        8H>3 9S>2 8H>2
        """
        from .._engine.supermoves import route

        engine = engine_of(self._variant)
        view = conceal(engine, self._state)
        if isinstance(verdict := judge(engine, view, move), int):
            return (engine.actions[verdict],)
        for action in readings(engine, view, move) if isinstance(move, str) else [move]:
            if isinstance(action, Move) and action.to < len(view.up):
                moves = route(engine, view, move_of(self._id(action.card), action.to))
                if moves:
                    return tuple(map(engine.actions.__getitem__, moves))
        return ()

    def describe(self, language: AnyLanguage = "en") -> str:
        """What the player sees, with a sentence for each pile, for a screen reader.

        >>> View.parse("1: [? ?] 9C 4H\\n2:", partial=True).describe()
        'Column 1: 2 face down, nine of clubs, four of hearts. Column 2: empty.'
        """
        shown = conceal(engine_of(self._variant), self._state)
        locks = tell_locks(self.locked_cards(), self.closed_columns(), language)
        return " ".join([*tell_table(self._variant, shown, language), *locks])

    def to_text(self) -> str:
        """The text that `parse` reads. A view's has ``?`` for each card that it does not know.

        >>> SCORPION.deal(1).view().to_text().splitlines()[1]
        '1: [? ? ?] AS 4H TH 8D'
        """
        return write_position(self._variant, self._state, self.partial)

    def _known_state(self) -> State:
        """What the player knows."""
        return conceal(engine_of(self._variant), self._state)

    def _id(self, card: Card | str) -> int:
        engine = engine_of(self._variant)
        return engine.ids.get(card_key(resolve_card(engine, self._state, card)), NO_CARD)

    def _moves_of(self, card: Card | str) -> list[int]:
        wanted = self._id(card)
        return [
            move
            for move in engine_of(self._variant).card_moves(self._state)
            if card_of(move) == wanted
        ]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        same_rules = self._variant is other._variant or self._variant == other._variant
        return same_rules and self._state == other._state

    def __hash__(self) -> int:
        return hash((self._variant, self._state))

    def __str__(self) -> str:
        return write_table(self._variant, conceal(engine_of(self._variant), self._state))

    def __repr__(self) -> str:
        text = write_position(self._variant, self._known_state(), self.partial)
        return f"<{type(self).__name__} {' | '.join(text.removeprefix('variant: ').splitlines())}>"

    _repr_pretty_ = print_pretty

    def _repr_svg_(self) -> str:
        from ..svg import render

        return str(render(self))  # marimo shows no subclass of str


# The slots' own setters get past the frozen __setattr__ at half the cost of object.__setattr__.
_new = object.__new__
_set_variant = vars(Position)["_variant"].__set__
_set_state = vars(Position)["_state"].__set__
