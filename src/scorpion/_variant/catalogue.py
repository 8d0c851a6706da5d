"""The built-in variants: the fields and the title of each, and the names that people type."""

from collections.abc import Iterable
from types import MappingProxyType
from typing import Any, NamedTuple

from .._base.language import Phrase
from .._cards.card import Card, pack
from .._cards.faces import Rank, Suit
from .._cards.spelling import fold
from .._engine.rule_tables import BuildRule, FillTable, PairTable
from .checks import count_runs

_EACH_BYTE = bytes(range(256))


def same_suit(card: Card, onto: Card) -> bool:
    # _value_ is value without its descriptor, which would slow every import.
    return card.suit is onto.suit and card.rank._value_ + 1 == onto.rank._value_


def _other_colour(card: Card, onto: Card) -> bool:
    return card.rank._value_ + 1 == onto.rank._value_ and card.suit.colour is not onto.suit.colour


def _any_suit(card: Card, onto: Card) -> bool:
    return card.rank._value_ + 1 == onto.rank._value_


def kings_only(card: Card) -> bool:
    return card.rank is Rank.KING


def any_card(card: Card) -> bool:
    return True


def _building(cards: tuple[Card, ...], rule: BuildRule = same_suit) -> dict[str, Any]:
    """A pack and its two rules. To keep the import quick, the lowest rank answers for all."""
    runs, kings = count_runs(cards), len(cards) - count_runs(cards)
    lowest = [bytes([n for n in range(runs, 2 * runs) if rule(c, cards[n])]) for c in cards[:runs]]
    steps_up = [_EACH_BYTE[step:] + _EACH_BYTE[:step] for step in range(0, kings, runs)]
    parents = *[row.translate(step) for step in steps_up for row in lowest], *[b""] * runs
    fillers = FillTable(cards, _EACH_BYTE[kings : len(cards)], kings_only)
    return {"cards": cards, "build_rule": PairTable(cards, parents, rule), "fill_rule": fillers}


def _any_card_fills(cards: tuple[Card, ...]) -> dict[str, Any]:
    return {"fill_rule": FillTable(cards, _EACH_BYTE[: len(cards)], any_card)}


def _spider(by_suit: dict[str, Any]) -> dict[str, Any]:
    """Spider's rules, for a pack that has been given Scorpion's."""
    return _building(by_suit["cards"], _any_suit) | {
        "carry_rule": by_suit["build_rule"],
        "run_rule": by_suit["build_rule"],
        **_any_card_fills(by_suit["cards"]),
        "completed_runs": "remove",
    }


def _dealt(*rows: Iterable[int]) -> dict[str, Any]:
    """The order of a deal, from the indexes of the columns that get a card in each round."""
    return {"deal_order": [column for row in rows for column in row]}


def _layout(heights: Iterable[int], face_down: Iterable[int], reserve: int) -> dict[str, Any]:
    return {"column_heights": heights, "face_down_counts": face_down, "reserve_size": reserve}


class Entry(NamedTuple):
    title: Phrase
    fields: MappingProxyType[str, Any]


def _entry(title: Phrase, *parts: dict[str, Any], **changes: Any) -> Entry:
    fields = {key: value for part in (_BY_SUIT, *parts, changes) for key, value in part.items()}
    return Entry(title, MappingProxyType(fields))


_BY_SUIT = _building(pack())
_BY_COLOUR = _building(_BY_SUIT["cards"], _other_colour)
_WASP = _any_card_fills(_BY_SUIT["cards"])
_TWO_DECKS = _building(pack(decks=2))
_SCORPION = _layout([7] * 7, [3] * 4 + [0] * 3, 3)
_SCORPION_II = _layout([7] * 7, [3] * 3 + [0] * 4, 3)
_MICE = _layout([5] * 10, [0] * 7 + [3] * 3, 2)
_SPIDER = (
    _layout([6, 5, 5] * 3 + [6], [5, 4, 4] * 3 + [5], 50)
    | _dealt(*[range(10)] * 4, range(0, 10, 3), range(10))
    | {"deal_size": 10, "reserve_rule": "no-empty-column"}
)
_ONE_DECK_SPIDER = _spider(_BY_SUIT)
_STAIRS = tuple(range(first, 7) for first in range(1, 7))
_YUKON = (
    _layout([1, *range(6, 12)], range(7), 0)
    | _dealt(*_STAIRS, *[range(1, 7)] * 4, range(7))
    | {"foundations": True}
)

#: A game's code holds its variant's index here, so new ones go at the end.
CATALOGUE = MappingProxyType(
    {
        "scorpion": _entry(Phrase.in_context("variant", "Scorpion"), _SCORPION),
        "scorpion-ii": _entry(Phrase.in_context("variant", "Scorpion II"), _SCORPION_II),
        "wasp": _entry(Phrase.in_context("variant", "Wasp"), _SCORPION, _WASP),
        "wasp-ii": _entry(Phrase.in_context("variant", "Wasp II"), _SCORPION_II, _WASP),
        "scorpion-tail": _entry(
            Phrase.in_context("variant", "Scorpion Tail"), _SCORPION, _BY_COLOUR
        ),
        "three-blind-mice": _entry(
            Phrase.in_context("variant", "Three Blind Mice"), _MICE, open_reserve=True
        ),
        "double-scorpion": _entry(
            Phrase.in_context("variant", "Double Scorpion"),
            _layout([10] * 10, [4] * 5 + [0] * 5, 4),
            _TWO_DECKS,
        ),
        "triple-scorpion": _entry(
            Phrase.in_context("variant", "Triple Scorpion"),
            _layout([12] * 13, [5] * 5 + [0] * 8, 0),
            _building(pack(decks=3)),
        ),
        "farmers-wife": _entry(
            Phrase.in_context("variant", "Farmer's Wife"), _MICE, _BY_COLOUR, open_reserve=True
        ),
        "how-they-run": _entry(
            Phrase.in_context("variant", "How They Run"), _MICE, reserve_size=0, cells=2
        ),
        "scorpion-head": _entry(
            Phrase.in_context("variant", "Scorpion Head"),
            _layout([8] * 3 + [7] * 4, [0] * 3 + [4] * 4, 0),
            cells=4,
        ),
        "scorpion-one-suit": _entry(
            Phrase.in_context("variant", "Scorpion One Suit"),
            _SCORPION,
            _building(pack(decks=4, suits=[Suit.SPADES])),
        ),
        "scorpion-two-suits": _entry(
            Phrase.in_context("variant", "Scorpion Two Suits"),
            _SCORPION,
            _building(pack(decks=2, suits=[Suit.HEARTS, Suit.SPADES])),
        ),
        "little-scorpion": _entry(
            Phrase.in_context("variant", "Little Scorpion"),
            _layout([5] * 6, [2] * 3 + [0] * 3, 2),
            _building(pack(ranks=[rank for rank in Rank if rank >= Rank.SIX])),
        ),
        "spider": _entry(Phrase.in_context("variant", "Spider"), _SPIDER, _spider(_TWO_DECKS)),
        "spider-one-suit": _entry(
            Phrase.in_context("variant", "Spider One Suit"),
            _SPIDER,
            _spider(_building(pack(decks=8, suits=[Suit.SPADES]))),
        ),
        "spider-two-suits": _entry(
            Phrase.in_context("variant", "Spider Two Suits"),
            _SPIDER,
            _spider(_building(pack(decks=4, suits=[Suit.HEARTS, Suit.SPADES]))),
        ),
        "spiderette": _entry(
            Phrase.in_context("variant", "Spiderette"),
            _layout(range(1, 8), range(7), 24),
            _dealt(*_STAIRS, range(7)),
            _ONE_DECK_SPIDER,
            deal_size=7,
            reserve_rule="no-empty-column",
        ),
        "simple-simon": _entry(
            Phrase.in_context("variant", "Simple Simon"),
            _layout([8, 8, *range(8, 0, -1)], [0] * 10, 0),
            _dealt(*map(range, range(9, 2, -1)), range(10)),
            _ONE_DECK_SPIDER,
        ),
        "yukon": _entry(Phrase.in_context("variant", "Yukon"), _YUKON, _BY_COLOUR),
        "russian-solitaire": _entry(Phrase.in_context("variant", "Russian Solitaire"), _YUKON),
    }
)


#: Stored positions may use these, so they are part of the format and not taken from a catalogue.
_NORWEGIAN = MappingProxyType(
    {
        "scorpion": ("Skorpion", "Skorpionen"),
        "scorpion-ii": ("Skorpion II", "Skorpionen II"),
        "scorpion-tail": ("Skorpionhale",),
        "three-blind-mice": ("Tre blinde mus",),
        "double-scorpion": ("Dobbel skorpion",),
        "triple-scorpion": ("Trippel skorpion",),
        "farmers-wife": ("Bondekona",),
        "how-they-run": ("Se hvordan de løper",),
        "scorpion-head": ("Skorpionhode",),
        "scorpion-one-suit": ("Skorpion med én sort",),
        "little-scorpion": ("Lille skorpion",),
        "scorpion-two-suits": ("Skorpion med to sorter",),
        "spider": ("Edderkoppkabal",),
        "spider-one-suit": ("Edderkoppkabal med én sort",),
        "spider-two-suits": ("Edderkoppkabal med to sorter",),
        "russian-solitaire": ("Russisk kabal",),
    }
)


def _spellings() -> dict[str, str]:
    names = {}
    for name, entry in CATALOGUE.items():
        for title in (name, entry.title.text, *_NORWEGIAN.get(name, ())):
            spelling = title.lower().replace(" ", "-")
            names[spelling] = names[spelling.replace("-ii", "-2").replace("'", "\u2019")] = name
    return names


_SPELLINGS = MappingProxyType(_spellings())


def built_in_name(text: str) -> str | None:
    """The name of the built-in variant that a text spells, such as "Skorpion II"."""
    return _SPELLINGS.get(text) or _SPELLINGS.get(fold(text))
