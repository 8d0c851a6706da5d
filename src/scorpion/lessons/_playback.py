"""Work out every table and every reply beforehand, so that the script needs no rule."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from .._base import AnyLanguage
from .._moves import Action, DealReserve, Move, ToCell
from .._position import Tableau
from ..solver import DEFAULT_BUDGET
from ._stage import Numbered, Placing, Stage
from ._tree import Bracket, Step, in_reading_order
from ._verdicts import ending, replies_to_tries

#: How many positions the solver may search for all the replies of one exercise.
MAX_SEARCH = 250_000


class _Scene(NamedTuple):
    """One table as the script gets it: how it differs from the one before."""

    parent: int | None
    #: By pile: a piece and its new spot, and so on for each piece that has moved.
    changes: dict[int, list[int]]
    arrows: list[tuple[int, int]]
    #: The number of what the library has to say here.
    remark: int


class Playback:
    """The start, then the lesson's moves in reading order, then the moves that a reader can try."""

    def __init__(self, root: Step, exercise: bool, language: AnyLanguage) -> None:
        self._language = language
        self._sentences, self._rows = Numbered[str](), Numbered[tuple[int, ...]]()
        written = [item for item in in_reading_order(root) if not isinstance(item, Bracket)]
        self._tries = {
            step: {move: step.table.play(move) for move in step.table.legal_moves()}
            for step, _, _ in (root.line() if exercise else ())
        }
        self.stage = Stage(
            [
                root.table,
                *(after.table for _, _, after in written),
                *(_shown(step.table, move) for step in self._tries for move in self._tries[step]),
            ]
        )
        self._placed = [self.stage.place(root.table)]
        self._scenes = [_Scene(None, _changes([], self._placed[0]), [], self._ending(root))]
        self._index = {root: 0}
        for before, move, after in written:
            placed = self.stage.place(after.table)
            self._index[after] = self._add(before, move, placed, self._ending(after))
        searches = sum(map(len, self._tries.values()))
        budget = min(DEFAULT_BUDGET, MAX_SEARCH // max(1, searches) or 1)
        self._questions = {self._index[step]: self._question(step, budget) for step in self._tries}

    def data(self) -> dict[str, Any]:
        return {
            "stage": self.stage.data(self._language),
            "scenes": self._scenes,
            "questions": self._questions,
            "refusals": list(self._rows),
            "sentences": list(self._sentences),
        }

    def _ending(self, step: Step) -> int:
        return self._sentences.number("" if step.branches else ending(step.table, self._language))

    def _add(self, before: Step, move: Action, placed: Placing, remark: int) -> int:
        parent = self._index[before]
        changes = _changes(self._placed[parent], placed)
        self._placed.append(placed)
        self._scenes.append(_Scene(parent, changes, self.stage.arrows(before.table, move), remark))
        return len(self._scenes) - 1

    def _question(self, step: Step, budget: int) -> dict[str, Any]:
        """Add a scene for each legal move that the author left out, and give the refusals."""
        table, branches = step.table, step.branches
        answered = [next(iter(branches)), *(move for move in branches if branches[move].comment)]
        tries = {move: after for move, after in self._tries[step].items() if move not in answered}
        hidden = {card for column in table.columns for card in column.face_down}
        replies = replies_to_tries(table, list(tries.values()), budget)
        for move, reply in zip(tries, replies, strict=True):
            remark = self._sentences.number(f"{reply.say(self._language)}.")
            if move in branches:
                index = self._index[branches[move]]
                self._scenes[index] = self._scenes[index]._replace(remark=remark)
            else:
                self._add(step, move, self.stage.place(_shown(table, move), hidden), remark)
        return {
            "deal": self._refusal(table, DealReserve()),
            "rows": [self._rows.number(row) for row in self._refusals(table)],
        }

    def _refusal(self, table: Tableau, move: Action) -> int | None:
        refusal = table.refusal(move)
        return self._sentences.number(f"{refusal.describe(self._language)}.") if refusal else None

    def _refusals(self, table: Tableau) -> Iterator[tuple[int, ...]]:
        """For each piece, the sentence that refuses it at each column and then at each cell."""
        for card in self.stage.pieces:
            if not (place := table.locate(card)):
                yield ()
                continue
            moves: list[Action] = [Move(card, to) for to in range(self.stage.columns)]
            moves += [ToCell(card)] * len(table.cells)
            row = [
                None if pile == self.stage.pile_of(place) else self._refusal(table, move)
                for pile, move in enumerate(moves)
            ]
            # The script never reads the gaps. Filling them alike lets tables share their rows.
            usual = Counter(number for number in row if number is not None).most_common(1)
            yield (
                tuple(usual[0][0] if number is None else number for number in row) if usual else ()
            )


def _shown(table: Tableau, move: Action) -> Tableau:
    """The table for a move off the line. A deal is not made, as it could give its cards away."""
    return table if isinstance(move, DealReserve) else table.play(move)


def _changes(before: Placing, after: Placing) -> dict[int, list[int]]:
    changes: dict[int, list[int]] = {}
    for piece, (pile, spot) in enumerate(after):
        if not before or before[piece] != (pile, spot):
            changes.setdefault(pile, []).extend((piece, spot))
    return changes
