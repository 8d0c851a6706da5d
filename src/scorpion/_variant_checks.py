"""What makes a variant workable."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise
from typing import TYPE_CHECKING

from ._cards import Card
from ._errors import ScorpionError, quote, require, whole_number
from ._faces import Rank
from ._limits import MAX_CARDS, MAX_NAME_LENGTH
from ._rule_tables import BuildTable
from ._spelling import tidy

if TYPE_CHECKING:
    from ._variant import Variant


def check_name(name: str) -> None:
    short = len(require(name, str, "a variant's name")) <= MAX_NAME_LENGTH
    if not (short and tidy(name) and name.isprintable() and name == name.strip()):
        raise ScorpionError(
            f"a variant's name is 1 to {MAX_NAME_LENGTH} printable characters "
            f"with no space at either end, not {quote(name)}"
        )


def check_pack(cards: tuple[Card, ...]) -> None:
    for card, following in pairwise(cards):
        if card == following:
            raise ScorpionError(
                f"{card} is in the pack twice; give each copy its own deck number, as pack() does"
            )
    counts = Counter(card.rank for card in cards)
    if not counts[Rank.KING]:
        raise ScorpionError("no run can be built: the pack has no King")
    for rank in Rank:
        if counts[rank] != counts[Rank.KING]:
            raise ScorpionError(
                f"the cards do not add up to whole runs: the pack has {counts[Rank.KING]} "
                f"of rank K, but {counts[rank]} of rank {rank.label()}"
            )


def check_layout(variant: Variant) -> None:
    heights, face_down = variant.column_heights, variant.face_down_counts
    require(variant.open_reserve, bool, "open_reserve")
    reserve = whole_number(variant.reserve_size, 0, MAX_CARDS, "reserve_size")
    if not heights:
        raise ScorpionError("a variant needs at least one column")
    if len(face_down) != len(heights):
        raise ScorpionError(
            f"column_heights has {len(heights)} columns, but face_down_counts has {len(face_down)}"
        )
    for number, (height, hidden) in enumerate(zip(heights, face_down, strict=True), 1):
        if hidden and hidden >= height:
            raise ScorpionError(
                f"column {number} has {height} cards with {hidden} face down, "
                "but its top card must be face up"
            )
    if sum(heights) + reserve != len(variant.cards):
        raise ScorpionError(
            f"the cards do not add up: the columns take {sum(heights)} and the reserve {reserve}, "
            f"but the pack has {len(variant.cards)}"
        )


def split_into_runs(cards: tuple[Card, ...], parents: tuple[bytes, ...]) -> list[bytes]:
    """One way to build a sorted pack into runs, by matching each rank to the next."""
    runs = len(cards) // len(Rank)
    holder_of: dict[int, int] = {}

    def seat(card: int, tried: set[int]) -> bool:
        for parent in parents[card]:
            if parent // runs == card // runs + 1 and parent not in tried:
                tried.add(parent)
                if parent not in holder_of or seat(holder_of[parent], tried):
                    holder_of[parent] = card
                    return True
        return False

    def run_from(card: int) -> bytes:
        return bytes([card]) + (run_from(holder_of[card]) if card in holder_of else b"")

    first_king = len(cards) - runs
    for card in range(first_king):
        if not seat(card, set()):
            raise ScorpionError(
                "the pack cannot be built into runs: build_rule leaves "
                f"{cards[card]} with no card of the next rank to go on"
            )
    return [run_from(king) for king in range(first_king, len(cards))]


def check_runs(variant: Variant, table: BuildTable) -> None:
    runs = len(split_into_runs(table.cards, table.parents))
    if variant.completed_runs == "stay" and len(variant.column_heights) < runs:
        raise ScorpionError(
            f"the game cannot be won: {runs} runs that stay need a column each, "
            f"but there are {len(variant.column_heights)} columns"
        )
