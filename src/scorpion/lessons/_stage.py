"""Where each card lies on each table of a lesson, as numbers for the script.

A *piece* is a card, numbered by where it lies at the start, so the number tells nothing of its
face. The piles are numbered too, and the removed runs count as one.
"""

from collections.abc import Collection, Iterator, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from .._base.language import Phrase
from .._cards.card import Card
from .._engine.piles import Pile, PileKind
from .._moves import Action, Move, ToCell, ToFoundation
from .._position.tableau_and_view import Tableau
from .._text.drawing import CAPTIONS
from ..svg._arrows import arrow_paths
from ..svg._art import HEIGHT, WIDTH, no_entry, padlock
from ..svg._layout import Box, Frame
from ..svg._render import Painter

#: For the piles that take cards: the name of one, and its word in the text of a move.
_TARGETS = MappingProxyType(
    {
        PileKind.COLUMN: (Phrase("Column {number}"), "{number}"),
        PileKind.CELL: (Phrase("Cell {number}"), "cell"),
        PileKind.FOUNDATION: (Phrase("Foundation {number}"), "foundation"),
    }
)
_EMPTY = Phrase("empty")
_FACE_DOWN = Phrase.counted("{count} face-down card", "{count} face-down cards")


class Placement(NamedTuple):
    """How a card lies on the one beneath it, so that the cards that it carries need no mention."""

    #: That card's piece, or the complement of the pile for the first card.
    on: int
    x: int
    y: int
    face_down: bool


class Stage:
    """One canvas, with room for all the given tables. The first of them is the start."""

    def __init__(self, tables: Sequence[Tableau]) -> None:
        self._frame, self._variant = Frame(tables[0], room_for=tables), tables[0].variant
        #: The number and the first box of each pile that has had one, by its kind and index.
        self._piles: dict[tuple[PileKind, int], tuple[int, Box]] = {}
        self._turned: set[Card] = set()
        start = list(self._cards(tables[0]))
        self.pieces = {card: piece for piece, (card, _, _) in enumerate(start)}
        self._most_hidden = sum(box.face_down for _, box, _ in start)

    def _cards(self, table: Tableau) -> Iterator[tuple[Card, Box, tuple[int, Box]]]:
        """Every card in drawing order, hidden or not, with its box and its pile."""
        for (kind, index, down, up), boxes in self._frame.spread(table).items():
            if kind is PileKind.REMOVED:
                index, up = 0, up[::-1]
            if boxes:
                pile = self._piles.setdefault((kind, index), (len(self._piles), boxes[0]))
            for card, box in zip(down + up, boxes, strict=False):
                yield table.variant.cards[card], box, pile

    def place(self, table: Tableau, keep_hidden: Collection[Card] = ()) -> list[Placement]:
        """Place each piece. Cards to keep hidden are face down, whatever the table says."""
        placements: dict[int, Placement] = {}
        tops: dict[int, tuple[int, Box]] = {}
        for card, box, (pile, corner) in self._cards(table):
            piece, face_down = self.pieces[card], box.face_down or card in keep_hidden
            (on, under), tops[pile] = tops.get(pile, (~pile, corner)), (piece, box)
            placements[piece] = Placement(
                on, round(box.x - under.x), round(box.y - under.y), face_down
            )
            if not face_down:
                self._turned.add(card)
        return [placements[piece] for piece in range(len(placements))]

    def moves_of(self, card: Card) -> list[Action | None]:
        """What it means to drop a card on each pile."""
        drops: dict[PileKind, Action] = {PileKind.CELL: ToCell(card)}
        drops[PileKind.FOUNDATION] = ToFoundation(card)
        return [Move(card, n) if k is PileKind.COLUMN else drops.get(k) for k, n in self._piles]

    def arrows(self, table: Tableau, moves: Sequence[Action]) -> list[str]:
        return arrow_paths(table, self._frame.canvas(self._frame.spread(table)).boxes, *moves)

    def captions(self, table: Tableau, painter: Painter) -> dict[int, str]:
        """What stands over the piles of the shelf, by their numbers."""
        return {
            self._piles[pile[:2]][0]: painter.caption(pile, table)
            for pile in self._frame.spread(table)
            if pile.kind is not PileKind.COLUMN and not pile.number and pile[:2] in self._piles
        }

    def data(self, painter: Painter) -> dict[str, Any]:
        """What is common to all tables. Only a card that some table shows gets a face."""
        language = painter.language
        faces = {c: (str(c), c.describe(language), painter.sprite(c)) for c in self._turned}

        def pile(kind: PileKind, index: int, box: Box) -> list[object]:
            name, target = _TARGETS.get(kind) or (CAPTIONS[kind], "")
            sign = painter.sign(Pile(kind, index, b"", b""), self._variant)
            named = name.say(language, number=index + 1), target.format(number=index + 1)
            return [kind.name.lower(), *named, sign, box.x, box.y]

        return {
            "size": [self._frame.width, self._frame.height],
            "cardSize": [WIDTH, HEIGHT],
            "piles": [pile(*key, box) for key, (_, box) in self._piles.items()],
            "pieces": [faces.get(card) for card in self.pieces],
            "empty": _EMPTY.say(language),
            "hidden": [_FACE_DOWN.say(language, count=n + 1) for n in range(self._most_hidden)],
            "back": painter.sprite(None),
            "padlock": f'<g transform="translate(1 1)">{padlock()}</g>',
            "noEntry": no_entry(),
        }
