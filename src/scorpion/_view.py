"""What a player may know."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from ._cards import Card, as_cards
from ._columns import ViewColumn
from ._draft import Draft, admit, conceal
from ._errors import ScorpionError, at_most, require, whole_number
from ._facade import property_fields, rebuild_from_fields
from ._json_data import FORMAT_VERSION, check_version, read_fields, reading
from ._limits import MAX_CARDS, MAX_COLUMNS, MAX_DECKS
from ._position import Position
from ._position_reading import read_position
from ._variant import Variant
from ._variant_names import find_variant, written_name


@attrs.frozen(
    these=property_fields("variant", "columns", "reserve", "reserve_count", "removed", "partial"),
    slots=False,
    init=False,
    eq=False,
    repr=False,
)
class View(Position):
    """The face-up cards and the counts: no hidden card and no deal number is anywhere inside.

    It answers the same questions as a `Tableau`, but cannot be played on.

    >>> view = SCORPION.deal(1).view()
    >>> view.is_legal("5S>7"), view.reserve, view.reserve_count
    (True, (), 3)
    """

    __slots__ = ()

    def __init__(
        self,
        variant: Variant,
        columns: Iterable[ViewColumn],
        reserve: Iterable[Card | str] = (),
        reserve_count: int | None = None,
        removed: Iterable[Iterable[Card | str]] = (),
        partial: bool = False,
    ) -> None:
        given = [
            require(c, ViewColumn, "a column") for c in at_most(MAX_COLUMNS, columns, "columns")
        ]
        shown = as_cards(reserve)
        if shown and not require(variant, Variant, "the variant").open_reserve:
            raise ScorpionError("a view cannot show the cards of a face-down reserve")
        count = len(shown) if reserve_count is None else reserve_count
        unknown = whole_number(count, len(shown), MAX_CARDS, "reserve_count") - len(shown)
        draft = Draft(
            variant,
            [([None] * column.face_down, column.face_up) for column in given],
            [*shown, *[None] * unknown],
            [as_cards(run) for run in at_most(MAX_DECKS, removed, "removed runs")],
            partial,
        )
        self._become(variant, admit(draft))

    @classmethod
    def parse(cls, text: str, variant: Variant | None = None, partial: bool = False) -> View:
        """Read a position with ``?`` for each hidden card, such as a real table.

        >>> View.parse("1: [? ?] 9C 4H\\n2: TC", partial=True).legal_moves()
        (Move.parse('9C>2'),)
        """
        draft = read_position(text, variant, partial, as_view=True)
        return cls.__new__(cls)._become(draft.variant, conceal(draft.variant, admit(draft)))

    @property
    def columns(self) -> tuple[ViewColumn, ...]:
        """The columns, from the left."""
        piles = zip(self._state[1], self._state[0], strict=True)
        return tuple(ViewColumn(len(down), self._engine.decode(up)) for down, up in piles)

    @property
    def reserve(self) -> tuple[Card, ...]:
        """The cards of an open reserve. A face-down one has only its `reserve_count`."""
        return self._engine.decode(self._state[2]) if self._variant.open_reserve else ()

    def to_dict(self) -> dict[str, Any]:
        """The view as JSON-ready data, with its status, score and legal moves.

        >>> SCORPION.deal(1).view().to_dict()["columns"][0]
        {'face_down': 3, 'face_up': ['AS', '4H', 'TH', '8D']}
        """
        return {
            "version": FORMAT_VERSION,
            "variant": written_name(self._variant),
            "reserve_rule": self._variant.reserve_rule.value,
            "completed_runs": self._variant.completed_runs.value,
            "partial": self.partial,
            "columns": [
                {"face_down": column.face_down, "face_up": list(map(str, column.face_up))}
                for column in self.columns
            ],
            "reserve": list(map(str, self.reserve)),
            "reserve_count": self.reserve_count,
            "removed": [list(map(str, run)) for run in self.removed],
            "status": self.status.value,
            "score": self.score,
            "legal_moves": list(map(str, self.legal_moves())),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], variant: Variant | None = None) -> View:
        """Read what `to_dict` wrote. `variant` supplies rules that are not built in.

        >>> view = WASP.deal(1).view()
        >>> View.from_dict(view.to_dict()) == view
        True
        """
        if variant is not None:
            require(variant, Variant, "the variant")
        check_version(data, "the view")
        _, name, reserve_rule, runs, partial, columns, reserve, count, removed, *_ = read_fields(
            data,
            "the view",
            version=int,
            variant=str,
            reserve_rule=str,
            completed_runs=str,
            partial=bool,
            columns=list,
            reserve=list,
            reserve_count=int,
            removed=list,
            status=str,
            score=int,
            legal_moves=list,
        )
        with reading("the view"):
            rules = attrs.evolve(
                find_variant(name, variant), reserve_rule=reserve_rule, completed_runs=runs
            )
            parts = (read_fields(c, "a column", face_down=int, face_up=list) for c in columns)
            return cls(
                rules, (ViewColumn(*part) for part in parts), reserve, count, removed, partial
            )

    def __reduce__(self) -> tuple[object, ...]:
        return rebuild_from_fields(self)
