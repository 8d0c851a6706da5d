"""The artwork. Each function draws one card with its top left corner at the origin."""

import unicodedata
from types import MappingProxyType

from .._base.language import AnyLanguage
from .._cards.card import Card
from .._cards.faces import Rank, Suit
from ._theme import Theme, ink

WIDTH, HEIGHT = 66, 96
_GOLD, _SKIN, _IRON = "#e9b63c", "#f6d9b8", "#2f3a4a"
_GLYPH_HEIGHT, _GLYPH_GAP, _WIDEST_LABEL = 16, 5, 24

# Pen strokes, so that a card needs no font: each sign's width, and its path from the top left.
_GLYPHS = MappingProxyType(
    {
        "0": (10, "m5 0c-7 0-7 16 0 16s7-16 0-16"),
        "1": (5, "m0 3l4-3v16"),
        "2": (10, "m0 4c1-6 10-5 10 1c0 4-7 7-10 11h10"),
        "3": (10, "m1 0h9l-6 6c8 0 8 10 1 10q-4 0-5-3"),
        "4": (11, "m8 16v-16l-8 12h11"),
        "5": (10, "m9 0h-7l-1 7c11-4 12 9 4 9q-4 0-5-2"),
        "6": (10, "m8 0q-8 2-8 11a5 5 0 0 0 10 0a5 5 0 0 0-10 0"),
        "7": (10, "m0 0h10l-7 16"),
        "8": (10, "m5 7c-6 0-6-7 0-7s6 7 0 7c-7 0-7 9 0 9s7-9 0-9"),
        "9": (10, "m2 16q8-2 8-11a5 5 0 0 0-10 0a5 5 0 0 0 10 0"),
        "A": (12, "m0 16l6-16l6 16m-10-4h8"),
        "B": (11, "m0 7h5c8 0 8 9 0 9h-5v-16h4c7 0 7 7 0 7"),
        "C": (12, "m12 2c-16-9-16 21 0 12"),
        "D": (12, "m0 0v16h3c12 0 12-16 0-16z"),
        "E": (10, "m10 0h-10v16h10m-10-8h8"),
        "F": (10, "m10 0h-10v16m0-8h8"),
        "G": (13, "m12 2c-16-9-16 21 1 12v-5h-5"),
        "H": (11, "m0 0v16m11 0v-16m0 8h-11"),
        "I": (6, "m0 0h6m-3 0v16m-3 0h6"),
        "J": (9, "m3 0h6v11c0 7-9 6-9 1"),
        "K": (11, "m0 0v16m11-16l-11 10m4-3l7 9"),
        "L": (10, "m0 0v16h10"),
        "M": (15, "m0 16l1-16l6.5 12l6.5-12l1 16"),
        "N": (12, "m0 16v-16l12 16v-16"),
        "O": (13, "m6.5 0c-9 0-9 16 0 16s9-16 0-16"),
        "P": (11, "m0 16v-16h5c8 0 8 9 0 9h-5"),
        "Q": (13, "m6 0c-9 0-9 16 0 16s9-16 0-16m1 11l6 6"),
        "R": (11, "m0 16v-16h5c7 0 7 9 0 9h-5m5 0l6 7"),
        "S": (11, "m10 1c-10-4-14 5-5 7s6 11-5 7"),
        "T": (12, "m0 0h12m-6 0v16"),
        "U": (12, "m0 0v10c0 8 12 8 12 0v-10"),
        "V": (12, "m0 0l6 16l6-16"),
        "W": (18, "m0 0l4 16l5-13l5 13l4-16"),
        "X": (12, "m0 0l12 16m0-16l-12 16"),
        "Y": (12, "m0 0l6 9l6-9m-6 9v7"),
        "Z": (11, "m0 0h11l-11 16h11"),
        "Д": (14, "m0 17v-4h14v4m-12-4q2-4 2-13h8v13"),
        "n": (8, "m0 5v11m0-7c2-5 8-6 8 0v7"),
    }
)
# The Cyrillic and then the Greek capitals that have the shape of a Latin one.
_ALIKE = ("АВЕКМНОРСТХΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEKMHOPCTXABEZHIKMNOPTYX")  # noqa: RUF001

# Each fits a box of 20 around its starting point.
_SUIT_SHAPES = MappingProxyType(
    {
        Suit.CLUBS: "m-1 3a4.6 4.6 0 1 1-2.6-5.4a4.6 4.6 0 1 1 7.2 0a4.6 4.6 0 1 1-2.6 5.4"
        "q0 5 3 7h-8q3-2 3-7z",
        Suit.DIAMONDS: "m0-10q3 6 8 10q-5 4-8 10q-3-6-8-10q5-4 8-10z",
        Suit.HEARTS: "m0 10c-5-6-10-9-10-14a5 5 0 0 1 10-1a5 5 0 0 1 10 1c0 5-5 8-10 14z",
        Suit.SPADES: "m0-10c4 5 9 7 9 12a4 4 0 0 1-8 1q0 5 3 7h-8q3-2 3-7a4 4 0 0 1-8-1"
        "c0-5 5-7 9-12z",
    }
)
# For the 2 to the 10: the heights of the pairs of pips, and of the pips between them.
_PIP_ROWS = (
    ((), (-30, 30)),
    ((), (-33, 0, 33)),
    ((-30, 30), ()),
    ((-33, 33), (0,)),
    ((-33, 0, 33), ()),
    ((-33, 0, 33), (-17,)),
    ((-33, 0, 33), (-17, 17)),
    ((-36, -12, 12, 36), (0,)),
    ((-36, -12, 12, 36), (-24, 24)),
)
_HEADS = MappingProxyType(
    {
        Rank.JACK: '<path fill="#8a5a2b" d="M23 50h20v13h-20z"/>{face}'
        '<path d="M21 51q0-10 13-10t13 7z"/>'
        f'<path fill="{_GOLD}" d="M36 44q3-11 15-11q-2 10-15 11z"/>',
        Rank.QUEEN: '<path fill="#b5651d" d="M24 48h18q7 13 4 22h-26q-3-9 4-22z"/>{face}'
        f'<path fill="{_GOLD}" d="M24 50l-2-10q7 7 11-4q4 11 11 4l-2 10z"/>'
        '<circle cx="33" cy="36" r="2"/>',
        Rank.KING: '{face}<path fill="#a9a9b0" d="M24 56q3 6 9 4q6 2 9-4q1 11-9 16q-10-5-9-16z"/>'
        f'<path fill="{_GOLD}" d="M23 50l-2-14l7 6l5-9l5 9l7-6l-2 14z"/>'
        '<circle cx="33" cy="45" r="2"/>',
    }
)
_FACE = (
    f'<circle cx="33" cy="55" r="8.5" fill="{_SKIN}"/>'
    '<path fill="#333" d="M29 54h2v2h-2zM35 54h2v2h-2z"/>'
)
_SCORPION = (
    f'<g fill="none" stroke="{_GOLD}" stroke-width="1.6" stroke-linecap="round">'
    '<path d="M30 37l-8-3-1-6M36 37l8-3 1-6M29 43l-8-2-4 3M37 43l8-2 4 3M29 47l-8 1-3 5'
    'M37 47l8 1 3 5M30 51l-7 4-1 5M36 51l7 4 1 4"/>'
    '<path stroke-width="3" d="M19 20q-4 7 2 8q5-2 2-7M47 20q4 7-2 8q-5-2-2-7"/>'
    '<path stroke-width="4" stroke-dasharray="1 4" d="M33 57q-3 19 7 20q8 0 7-8"/>'
    f'<path fill="{_GOLD}" d="M33 34c6 1 5 14 0 22c-5-8-6-21 0-22zM47 68l-5-3 3 5z"/></g>'
)


def _blank(fill: str, edge: str = "#77756c") -> str:
    return f'<rect width="{WIDTH}" height="{HEIGHT}" rx="6" fill="{fill}" stroke="{edge}"/>'


def _signs(rank: Rank, language: AnyLanguage) -> str:
    """A rank's label as it can be drawn: without accents, and in English if the pen lacks it."""
    bare = unicodedata.normalize("NFKD", rank.label(language).strip(" ."))
    signs = [c if c in _GLYPHS else c.upper() for c in bare if not unicodedata.combining(c)]
    label = "".join(signs).translate(str.maketrans(*_ALIKE))
    return label if len(label) in (1, 2) and set(label) <= _GLYPHS.keys() else rank.label()


def _width_of(text: str) -> int:
    return sum(_GLYPHS[sign][0] + _GLYPH_GAP for sign in text) - _GLYPH_GAP


def _write(text: str, x: int, y: int, colour: str) -> str:
    """The text as one path, with its top left corner at a point. A wide one is narrowed."""
    share = min(1, _WIDEST_LABEL / _width_of(text))
    narrowed = f' transform="matrix({share:.2f} 0 0 1 {x * (1 - share):.2f} 0)"' * (share < 1)
    strokes = ""
    for sign in text:
        strokes += f"M{x} {y}{_GLYPHS[sign][1]}"
        x += _GLYPHS[sign][0] + _GLYPH_GAP
    return f'<path fill="none" stroke="{colour}" stroke-width="3"{narrowed} d="{strokes}"/>'


def _pips(suit: Suit, x: int, y: int, scale: float, offsets: list[tuple[int, int]]) -> str:
    path = "".join(f"M{across} {down}{_SUIT_SHAPES[suit]}" for across, down in offsets)
    return f'<path transform="matrix({scale} 0 0 {scale} {x} {y})" d="{path}"/>'


def front(
    card: Card, theme: Theme, language: AnyLanguage, *, covered: bool = False, lit: bool = False
) -> list[str]:
    """The parts of a face, in the fill colour of their group. A covered one has no picture."""
    paper = _blank(theme.highlight, theme.arrow) if lit else _blank(theme.face)
    rank = _write(_signs(card.rank, language), 7, 5, ink(theme, card.suit))
    suit = f'<path d="M52 13{_SUIT_SHAPES[card.suit]}"/>'
    return [paper, rank, suit] if covered else [paper, rank, suit, _picture(card, theme)]


def _picture(card: Card, theme: Theme) -> str:
    if card.rank is Rank.ACE:
        return _pips(card.suit, 33, 58, 2, [(0, 0)])
    if card.rank in _HEADS:
        return (
            f'<rect x="8" y="29" width="50" height="60" rx="3" fill="{_GOLD}" fill-opacity=".2" '
            f'stroke="{_GOLD}"/><path d="M12 89q0-23 21-24q21 1 21 24z"/>'
            + _HEADS[card.rank].format(face=_FACE)
            + f'<g fill="{theme.face}">{_pips(card.suit, 33, 80, 0.55, [(0, 0)])}</g>'
        )
    pairs, singles = _PIP_ROWS[card.rank.value - 2]
    offsets = [(side, y) for y in pairs for side in (-26, 26)] + [(0, y) for y in singles]
    return _pips(card.suit, 33, 59, 0.6, offsets)


def back(theme: Theme, *, covered: bool = False) -> str:
    panel = f'<rect x="3" y="3" width="60" height="90" rx="4" fill="{theme.back}"/>'
    frame = f'<rect x="7" y="7" width="52" height="82" rx="2" fill="none" stroke="{_GOLD}"/>'
    return _blank(theme.face) + panel + frame + ("" if covered else _SCORPION)


def veil(theme: Theme) -> str:
    """Laid over the face of a card that the player cannot see."""
    return f'<rect width="{WIDTH}" height="{HEIGHT}" rx="6" fill="{theme.back}" opacity=".3"/>'


def space(theme: Theme) -> str:
    """The outline of an empty pile."""
    return (
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="6" fill="#000" fill-opacity=".14" '
        f'stroke="{theme.lettering}" stroke-opacity=".6" stroke-dasharray="5 4"/>'
    )


def padlock() -> str:
    """Laid over a card that may not be lifted. It lies in the strip that shows when covered."""
    return (
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="6" fill="{_IRON}" opacity=".2"/>'
        f'<path fill="none" stroke="{_IRON}" stroke-width="2" d="M34 12v-4a3 3 0 0 1 6 0v4"/>'
        f'<rect x="32" y="11" width="10" height="10" rx="1.5" fill="{_IRON}"/>'
        f'<path stroke="{_GOLD}" stroke-width="2" d="M37 14.5v3"/>'
    )


def no_entry() -> str:
    """It stands beside the number of a column that takes no card."""
    return (
        '<circle cx="53" cy="-12" r="7.5" fill="#c4172b" stroke="#fff"/>'
        '<path fill="#fff" d="M48 -13.5h10v3h-10z"/>'
    )


def foundation_sign(suit: Suit, theme: Theme) -> str:
    """It shows through the space, until a card covers it."""
    return f'<g fill="{theme.lettering}" fill-opacity=".5">{_pips(suit, 33, 48, 1.6, [(0, 0)])}</g>'


def column_number(number: int, theme: Theme) -> str:
    """It stands above the column's first card."""
    digits = _write(str(number), -_width_of(str(number)) // 2, -_GLYPH_HEIGHT, theme.lettering)
    return f'<g transform="matrix(.55 0 0 .55 {WIDTH // 2} -8)">{digits}</g>'
