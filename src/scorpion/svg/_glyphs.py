"""Digits, and the letters of the ranks, as pen strokes. So a card looks the same without a font."""

from types import MappingProxyType

GLYPH_HEIGHT = 16
_GAP = 5

#: Each sign's width, and its path from the top left corner.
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
        "D": (12, "m0 0v16h3c12 0 12-16 0-16z"),
        "E": (10, "m10 0h-10v16h10m-10-8h8"),
        "J": (9, "m3 0h6v11c0 7-9 6-9 1"),
        "K": (11, "m0 0v16m11-16l-11 10m4-3l7 9"),
        "Q": (13, "m6 0c-9 0-9 16 0 16s9-16 0-16m1 11l6 6"),
        "n": (8, "m0 5v11m0-7c2-5 8-6 8 0v7"),
    }
)


def width_of(text: str) -> int:
    return sum(_GLYPHS[sign][0] + _GAP for sign in text) - _GAP


def write(text: str, x: int, y: int, colour: str) -> str:
    """The text as one path, with its top left corner at a point."""
    strokes = ""
    for sign in text:
        width, path = _GLYPHS[sign]
        strokes += f"M{x} {y}{path}"
        x += width + _GAP
    return f'<path fill="none" stroke="{colour}" stroke-width="3" d="{strokes}"/>'
