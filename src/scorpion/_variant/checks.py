"""What makes a variant workable."""

from collections import Counter
from itertools import groupby, pairwise, product
from operator import attrgetter

from .._base.errors import ScorpionError, quote, require
from .._base.limits import MAX_NAME_LENGTH
from .._cards.card import Card, are_missing, card_key, check_ranks
from .._cards.faces import Suit
from .._cards.spelling import tidy
from .._engine.rule_tables import PairTable


def check_name(name: str) -> None:
    short = len(require(name, str, "a variant's name")) <= MAX_NAME_LENGTH
    if not (short and tidy(name) and name.isprintable() and name == name.strip()):
        raise ScorpionError(
            f"a variant's name is 1 to {MAX_NAME_LENGTH} printable characters "
            f"with no space at either end, not {quote(name)}"
        )


def check_pack(cards: tuple[Card, ...]) -> None:
    if len(set(map(card_key, cards))) < len(cards):
        card = next(card for card, following in pairwise(cards) if card == following)
        raise ScorpionError(
            f"{card} is in the pack twice; give each copy its own deck number, as pack() does"
        )
    counts = {rank: len([*same]) for rank, same in groupby(cards, attrgetter("rank"))}
    check_ranks(list(counts))
    highest = cards[-1].rank
    for rank, count in counts.items():
        if count != counts[highest]:
            raise ScorpionError(
                f"the cards do not add up to whole runs: the pack has {counts[highest]} "
                f"of rank {highest.label()}, but {count} of rank {rank.label()}"
            )


def count_runs(cards: tuple[Card, ...]) -> int:
    """How many runs a sorted pack makes, which is how many cards it has of each rank."""
    return len(cards) // (cards[-1].rank.value - cards[0].rank.value + 1)


def check_same_pack(name: str, pack: tuple[Card, ...], cards: tuple[Card, ...]) -> None:
    """Check that the cards to deal are the variant's pack, in any order."""
    if len(cards) != len(pack):
        raise ScorpionError(f"{name} deals {len(pack)} cards, not {len(cards)}")
    if spare := Counter(cards) - Counter(pack):
        card = min(spare)
        fault = "is given more than once" if card in pack else "is not in the pack"
        raise ScorpionError(f"{card} {fault}, and {are_missing(sorted({*pack} - {*cards}))}")


def check_reserve(is_open: bool, deal_size: int | None) -> None:
    if require(is_open, bool, "open_reserve") and deal_size is not None:
        raise ScorpionError("an open reserve is never dealt, so it cannot have a deal_size")


def check_layout(
    cards: int, heights: tuple[int, ...], face_down: tuple[int, ...], reserve: int, cells: int
) -> None:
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
    if not 0 <= cards - sum(heights) - reserve <= cells:
        raise ScorpionError(
            f"the cards do not add up: the columns take {sum(heights)} and the reserve {reserve}, "
            f"but the pack has {cards}" + (f", and the cells hold at most {cells}" if cells else "")
        )


def check_deal_order(order: tuple[int, ...], heights: tuple[int, ...]) -> None:
    if (last := max(order, default=0)) >= len(heights):
        raise ScorpionError(
            f"deal_order names the index {last}, but the columns are 0 to {len(heights) - 1}"
        )
    for index, height in enumerate(heights):
        if order.count(index) != height:
            raise ScorpionError(
                f"deal_order must name the index {index} once for each of that column's "
                f"{height} cards, but its count is {order.count(index)}"
            )


def match_ranks(table: PairTable, rule: str = "build_rule") -> dict[int, int]:
    """One way to build a sorted pack into runs: for each card, the lower one that lies on it."""
    cards, parents = table.cards, table.parents
    runs = count_runs(cards)
    holder_of: dict[int, int] = {}

    def seat(card: int, tried: set[int]) -> bool:
        for parent in parents[card]:
            if parent // runs == card // runs + 1 and parent not in tried:
                tried.add(parent)
                if parent not in holder_of or seat(holder_of[parent], tried):
                    holder_of[parent] = card
                    return True
        return False

    for card in range(len(cards) - runs):
        if card + runs in parents[card] and card + runs not in holder_of:
            holder_of[card + runs] = card  # the same suit and deck, which most rules allow
        elif not seat(card, set()):
            raise ScorpionError(
                f"the pack cannot be built into runs: {rule} leaves "
                f"{cards[card]} with no card of the next rank to go on"
            )
    return holder_of


def check_foundations(cards: tuple[Card, ...], removes_runs: bool) -> None:
    if removes_runs:
        raise ScorpionError(
            "a run means nothing in a game with foundations, so completed_runs cannot be remove"
        )
    counts, lowest = Counter((card.rank, card.suit) for card in cards), cards[0].rank
    for rank, suit in product(dict.fromkeys(card.rank for card in cards), Suit):
        if counts[rank, suit] != counts[lowest, suit]:
            raise ScorpionError(
                f"the pack cannot fill its foundations: it has {counts[lowest, suit]} of "
                f"{Card(lowest, suit)}, but {counts[rank, suit]} of {Card(rank, suit)}"
            )


def check_runs(builds: PairTable, run_pairs: PairTable, columns: int | None) -> None:
    """`columns` is how many there are for runs that stay, or None if runs are removed."""
    match_ranks(builds)
    if run_pairs is not builds:
        match_ranks(run_pairs, "run_rule")
    runs = count_runs(builds.cards)
    if columns is not None and columns < runs:
        raise ScorpionError(
            f"the game cannot be won: {runs} runs that stay need a column each, "
            f"but there are {columns} columns"
        )
