"""Work out every table and every reply beforehand, so that the script needs no rule."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from itertools import count
from types import MappingProxyType
from typing import Any

from .._base.language import AnyLanguage, Phrase
from .._cards.card import Card
from .._cards.wording import mention
from .._moves import Action, DealReserve, ToFoundation
from .._position.events import GameWon
from .._position.refusal import Refusal
from .._position.tableau_and_view import Tableau
from ..svg._render import Painter
from ._replies import Examiner, ending, refusal_of
from ._stage import Placement, Stage
from ._steps import Step
from ._still import ANOTHER_LINE, ARROWS, FIND_THE_MOVE, branches_of, label

#: What the script says, by the names that it uses.
_WORDS = MappingProxyType(
    {
        "first": Phrase("To the start"),
        "back": Phrase("One move back"),
        "forward": Phrase("One move forward"),
        "last": Phrase("To the end of the line"),
        "leave": Phrase("Leave the variation"),
        "others": ANOTHER_LINE,
        "retry": Phrase("Try again"),
        "restart": Phrase("Start again"),
        "show": Phrase("Show me"),
        "moves": Phrase("Moves"),
        "table": Phrase("The table"),
        "deal": Phrase("Deal the reserve"),
        "locked": Phrase.in_context("of a card", "locked"),
        "closed": Phrase.in_context("of a column", "takes no card"),
        "arrows": ARROWS,
        "keys": Phrase(
            "The left and right arrow keys step through the moves. "
            "Down enters a variation, and up leaves it."
        ),
        "tableKeys": Phrase(
            "The arrow keys go from card to card. Enter lifts a card, and puts it down."
        ),
        "ask": Phrase("Your move. Drag a card, or tap it and then its new place."),
        "next": FIND_THE_MOVE,
        "right": Phrase("Right!"),
        "solved": Phrase("You have solved the exercise."),
        "shown": Phrase("That is the whole solution."),
    }
)
# Translators: {suit} is a sign such as ♠.
_WENT = Phrase("{card} went to the foundation that is marked {suit}.")
_COLOURS = ("felt", "lettering", "highlight", "arrow")
_MARKS = MappingProxyType(
    {
        "!": Phrase("A good move."),
        "?": Phrase("A bad move."),
        "!!": Phrase("A very good move."),
        "??": Phrase("A very bad move."),
        "!?": Phrase("An interesting move."),
        "?!": Phrase("A doubtful move."),
    }
)


class Playback:
    """The *scenes* of a lesson: its steps, and then the other moves that a reader can try.

    A scene has its parent's index, its move, and the pieces that now lie otherwise.
    """

    def __init__(self, steps: Sequence[Step], examiner: Examiner | None, painter: Painter) -> None:
        self._steps, self._branches, self._painter = steps, branches_of(steps), painter
        # What recurs is listed once, and named by its index.
        self._sentences: dict[str, int] = defaultdict(count().__next__)
        self._rows: dict[tuple[int | None, ...], int] = defaultdict(count().__next__)
        self._refusal = cache(self._number_of)
        asked = [n for n, step in enumerate(steps) if not step.depth][:-1] if examiner else []
        tables = [step.tableau for step in steps]
        tries = (_shown(tables[n], move) for n in asked for move in tables[n].legal_moves())
        self._stage = Stage([*tables, *tries])
        self._placed: list[list[Placement]] = []
        self._scenes: list[dict[str, Any]] = []
        for index in range(len(steps)):
            self._add_step(index)
        for index in asked:
            assert examiner
            self._ask(index, examiner)

    def data(self) -> dict[str, Any]:
        language, theme = self._painter.language, self._painter.theme
        return {
            "stage": self._stage.data(self._painter),
            "scenes": self._scenes,
            "refusals": list(self._rows),
            "sentences": list(self._sentences),
            "colours": {name: getattr(theme, name) for name in _COLOURS},
            "words": {name: phrase.say(language) for name, phrase in _WORDS.items()},
        }

    def _add(
        self,
        parent: int | None,
        move: Action | None,
        table: Tableau,
        keep_hidden: Collection[Card] = (),
        **more: Any,
    ) -> None:
        stage = self._stage
        placed = stage.place(table, keep_hidden)
        more["locked"] = [stage.pieces[c] for c in table.locked_cards() if c not in keep_hidden]
        more["closed"] = table.closed_columns()
        more["went"] = _went(move, self._painter.language)
        before = [None] * len(placed) if parent is None else self._placed[parent]
        changes = {
            piece: placement for piece, placement in enumerate(placed) if placement != before[piece]
        }
        self._placed.append(placed)
        more = {name: value for name, value in more.items() if value}
        self._scenes.append({"parent": parent, "move": str(move or ""), "changes": changes, **more})

    def _add_step(self, index: int) -> None:
        step, stage, language = self._steps[index], self._stage, self._painter.language
        table, onward, comment, told = step.tableau, list(self._branches[index]), step.comment, []
        if step.move and step.parent is not None:
            events = self._steps[step.parent].tableau.events(step.move)
            told = [event.describe(language) for event in events if not isinstance(event, GameWon)]
            # A stored review's remark may open with the move as an order.
            comment = comment.removeprefix(f"{step.move.describe(language)}. ")
        more: dict[str, Any] = {
            "label": label(step, language),
            "told": " ".join(told),
            "arrows": "".join(stage.arrows(table, onward if step.arrows is None else step.arrows)),
            "drawn": step.arrows is not None,
            "mark": step.mark and _MARKS[step.mark].say(language),
            "comment": comment,
            "remark": not onward and ending(table, language),
            "litPieces": [stage.pieces[lit] for lit in step.highlight if isinstance(lit, Card)],
            "litPiles": [lit for lit in step.highlight if isinstance(lit, int)],
        }
        self._add(step.parent, step.move, table, written=True, **more)
        # Only now, as placing the cards may have brought a new pile.
        self._scenes[-1]["captions"] = stage.captions(table, self._painter)

    def _ask(self, index: int, examiner: Examiner) -> None:
        """Give each legal move its reply, with a scene if it has none, and list the refusals."""
        table, branches = self._steps[index].tableau, self._branches[index]
        language = self._painter.language
        hidden = {card for column in table.columns for card in column.face_down}
        for move in table.legal_moves():
            written = branches.get(move)
            if written and (self._steps[written].comment or not self._steps[written].depth):
                continue
            remark = f"{examiner.reply(table, table.play(move)).say(language)}."
            if written:
                self._scenes[written]["remark"] = remark
            else:
                self._add(index, move, _shown(table, move), hidden, remark=remark)
        self._scenes[index]["question"] = {
            "deal": self._refusal(table.refusal(DealReserve())),
            "rows": [self._rows[self._row(table, card)] for card in self._stage.pieces],
        }

    def _number_of(self, refusal: Refusal | None) -> int | None:
        language = self._painter.language
        return self._sentences[f"{refusal.describe(language)}."] if refusal else None

    def _row(self, table: Tableau, card: Card) -> tuple[int | None, ...]:
        """The sentence that refuses a card on each pile."""
        moves = self._stage.moves_of(card) if table.locate(card) else []
        return tuple(self._refusal(move and refusal_of(table, move)) for move in moves)


def _went(move: Action | None, language: AnyLanguage) -> str:
    """For a reader who dropped the card on another foundation than the one that takes it."""
    if not isinstance(move, ToFoundation):
        return ""
    return _WENT.sentence(language, card=mention(move.card, language), suit=move.card.suit.symbol)


def _shown(table: Tableau, move: Action) -> Tableau:
    """The table for a move off the line. A deal is not made, as it could give its cards away."""
    return table if isinstance(move, DealReserve) else table.play(move)
