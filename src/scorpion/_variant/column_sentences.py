"""The fill rule and the rules that know the column, in sentences."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .._base.language import OR, AnyLanguage, Phrase, series
from .._cards.wording import name_any_of
from .._engine.engine import Engine


class Bans(NamedTuple):
    """How to tell which cards a rule forbids in some columns. {column} may be "2, 3 or 6"."""

    everywhere: Phrase
    every_card: Phrase
    some: Phrase
    all_but: Phrase


LIFT = Bans(
    Phrase("{card} is locked, and cannot be picked up from any column."),
    Phrase("Nothing can be taken from column {column}."),
    Phrase("{card} cannot be picked up from column {column}."),
    Phrase("Only {card} can be picked up from column {column}."),
)
DROP = Bans(
    Phrase("{card} cannot be put in any column."),
    Phrase("Nothing can be put in column {column}."),
    Phrase("{card} cannot be put in column {column}."),
    Phrase("Only {card} can be put in column {column}."),
)
#: For every card, for none and for some: in any empty column, and in a special one.
_FILLS = (
    Phrase("An empty column takes any card."),
    Phrase("No card can be moved to an empty column."),
    Phrase("An empty column takes only {cards}."),
)
_SPECIAL_FILLS = (
    Phrase("When column {column} is empty, it takes any card."),
    Phrase("When column {column} is empty, it takes no card."),
    Phrase("When column {column} is empty, it takes only {cards}."),
)


def describe_fills(engine: Engine, language: AnyLanguage) -> Iterator[str]:
    """What most columns take when they are empty, and then what the others take."""
    fillers = engine.fills_before_drop_rule
    counts = Counter(fillers)
    usual = max(counts, key=lambda cards: (counts[cards], cards == engine.fillers))
    special = {cards: at for cards, at in _columns_of(fillers).items() if cards != usual}
    for cards, columns in {usual: [], **special}.items():
        case = 0 if len(cards) == len(engine.cards) else 2 if cards else 1
        yield (_SPECIAL_FILLS if columns else _FILLS)[case].say(
            language,
            cards=series(name_any_of(engine.decode(cards), engine.cards, language), OR, language),
            column=series(columns, OR, language),
        )


def describe_bans(
    engine: Engine, bans: Bans, forbidden: Sequence[bytes], language: AnyLanguage
) -> Iterator[str]:
    def names(cards: set[int]) -> Sequence[str]:
        return name_any_of(engine.decode(bytes(cards)), engine.cards, language)

    pack = set(range(len(engine.cards)))
    everywhere = pack.intersection(*forbidden)
    if everywhere == pack:
        everywhere = set()
    elif everywhere:
        yield bans.everywhere.sentence(language, card=series(names(everywhere), OR, language))
    for cards, columns in _columns_of(forbidden).items():
        banned, others = names({*cards} - everywhere), names(pack - {*cards})
        if banned:
            shorter = (bans.some, banned) if len(banned) < len(others) else (bans.all_but, others)
            phrase, named = shorter if others else (bans.every_card, others)
            card, column = series(named, OR, language), series(columns, OR, language)
            yield phrase.sentence(language, card=card, column=column)


def _columns_of(cards_by_column: Sequence[bytes]) -> dict[bytes, list[str]]:
    """The numbers of the columns that have the same cards."""
    columns = defaultdict(list)
    for number, cards in enumerate(cards_by_column, 1):
        columns[cards].append(str(number))
    return columns
