"""The table as the command line draws it, in any language, and the way back from that."""

import re
from collections.abc import Callable
from itertools import pairwise, zip_longest
from types import MappingProxyType

from .._base.language import AnyLanguage, Language, Phrase
from .._cards.faces import Rank
from .._engine.piles import PileKind, piles_of
from .._engine.stalemate import status_of
from .._engine.state import HIDDEN, NO_CARD, State
from .._engine.terms import Status
from .._variant.variant import VARIANTS, Variant, engine_of
from .localised_moves import bare_words, card_signs
from .writing import SIDE_BY_SIDE, shelves

LINE_WIDTH = 80

_HEADING = Phrase.counted("{variant}, score {count}", "{variant}, score {count}")
CAPTIONS = MappingProxyType(
    {
        PileKind.RESERVE: Phrase("Reserve"),
        PileKind.CELL: Phrase("Cells"),
        PileKind.FOUNDATION: Phrase("Foundations"),
        PileKind.REMOVED: Phrase("Removed"),
    }
)
# Translators: How many cards the reserve has, and for how many more deals they are enough.
_ROUNDS = Phrase("cards: {cards}, deals left: {deals}")


def draw_table(
    variant: Variant, view: State, language: AnyLanguage, paint: Callable[[str, str], str]
) -> str:
    """A heading, the columns side by side, the cards that lie elsewhere, and how the game ended.

    `paint` takes a text and its kind: "red", "black", "back" or "faint".
    """
    engine = engine_of(variant)
    width = max(4, 1 + max(len(str(card)) for card in variant.cards))

    def sign(text: str, kind: str) -> str:
        return paint(text.rjust(3).ljust(width), kind)

    def face(index: int) -> str:
        if index in (HIDDEN, NO_CARD):
            return sign("?", "back") if index == HIDDEN else sign("-", "faint")
        card = variant.cards[index]
        return sign(card_signs(card, language).rjust(1 + len(str(card))), card.suit.colour)

    piles = piles_of(engine, view)
    columns = [
        [sign(str(number + 1), "faint"), *[face(HIDDEN)] * len(down), *map(face, up)]
        for _, number, down, up in piles[: len(view.up)]
    ]
    beneath = []
    for kind, _, down, up in shelves(piles, *SIDE_BY_SIDE):
        signs = [*[face(HIDDEN)] * len(down), *map(face, up)]
        if down and variant.deal_size:
            deals = len(range(0, len(down), variant.deal_size))
            signs = [face(HIDDEN), _ROUNDS.say(language, cards=len(down), deals=deals)]
        beneath += _shelf(CAPTIONS[kind].say(language), signs, width)
    lines = [
        _HEADING.say(language, variant=variant.describe(language), count=engine.score(view)),
        *map(" ".join, zip_longest(*columns, fillvalue=" " * width)),
        *(["", *beneath] if beneath else []),
    ]
    if (status := status_of(engine, view)) is not Status.PLAYING:
        lines.append(status.describe(language))
    return "\n".join(line.rstrip() for line in lines)


def _shelf(name: str, signs: list[str], width: int) -> list[str]:
    """A named row of cards, on as many lines as it needs."""
    label = f"{name}:"
    room = max(1, (LINE_WIDTH - len(label)) // (width + 1))
    return [
        " ".join([" " * len(label) if first else label, *signs[first : first + room]])
        for first in range(0, len(signs), room)
    ]


def as_position_text(rows: list[str]) -> list[str]:
    """If the rows are a drawn table in one of our languages, the same rows as a position's."""
    plain = [re.sub(r"\x1b\[[0-9;]*m", "", row).replace("\u00a0", " ") for row in rows]
    filled = [at for at, row in enumerate(plain) if row.strip()]
    for at, below in pairwise(filled[:3]):  # a title may stand above the heading
        if plain[below].split()[:2] == ["1", "2"] and "," in plain[at][:LINE_WIDTH]:
            for language in Language:
                if name := _variant_in(plain[at].strip(), language):
                    return [
                        *plain[:at],
                        f"variant: {name}",
                        *_in_english(plain[at + 1 :], language),
                    ]
    return rows


def _variant_in(heading: str, language: Language) -> str | None:
    for count in (1, 2):
        pattern = _pattern(_HEADING.say(language, variant="NAME", count=count))
        if found := re.fullmatch(pattern.replace("NAME", "(?P<name>.{1,80})"), heading):
            titles = {bare_words(v.describe(language)): name for name, v in VARIANTS.items()}
            return titles.get(bare_words(found["name"]), found["name"])
    return None


def _pattern(sample: str) -> str:
    """A pattern for this text with any numbers in it."""
    return re.sub("[0-9]+", "([0-9]{1,4})", re.escape(sample.replace("\u00a0", " ")))


def _in_english(rows: list[str], language: Language) -> list[str]:
    """Each row keeps its number, for errors, and each card keeps its place under its column."""
    labels = {rank.label(language): rank.label() for rank in Rank}
    fields = {f"{name.say(language)}:": name.text for name in CAPTIONS.values()}
    fields.setdefault("Grunnbunker:", "Removed")  # as in Norwegian tables that were stored earlier
    endings = [status.describe(language).replace("\u00a0", " ") for status in Status]
    rounds = _pattern(_ROUNDS.say(language, cards=1, deals=1))
    read: list[str] = []
    shelf = 0

    def card(found: re.Match[str]) -> str:
        return labels.get(found[1], found[1]).rjust(len(found[1]))

    for row in rows:
        label = next((label for label in fields if row.lstrip().startswith(label)), "")
        row = "" if row.strip() in endings else row.replace(label, "", 1)
        row = re.sub(rf"\? +{rounds}", lambda found: "? " * int(found[1]), row)
        row = re.sub(r"(?<!\S)(\w{1,2})(?=[♣♦♥♠CDHS](?:#|\s|$))", card, row)
        if label:
            shelf, row = len(read), f"{fields[label]}: {row}"
        elif shelf and row.startswith(" "):
            read[shelf], row = read[shelf] + row, ""
        read.append(row)
    has_removed = any(row.startswith("Removed") for row in read)
    return [*read, *["completed-runs: remove"] * has_removed]
