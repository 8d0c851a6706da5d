"""The colours of a picture."""

import re

import attrs

from .._base.errors import ScorpionError, quote, require
from .._base.pickles import Value
from .._cards.faces import Suit

# Nothing that matches can close an attribute or point to a file, as url(...) would.
_COLOUR = re.compile(
    r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|[a-z]{3,30}"
    r"|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([0-9a-z.,%/ +-]{1,60}\)",
    re.IGNORECASE | re.ASCII,
)


@attrs.frozen(kw_only=True)
class Theme(Value):
    """Colours for `render` and `render_card`, each a hex code of three or six digits.

    Those, and ``"none"``, are drawn alike everywhere. A browser also takes CSS's names, and forms
    such as ``hsl(240 100% 25%)``, but other programs draw some of them wrongly.

    >>> "#000080" in render(SCORPION.deal(1), theme=Theme(felt="#000080", back="#333"))
    True
    """

    #: The table. ``"none"`` lets the page show through.
    felt: str = "#1d6645"
    #: What is written on the table, and the outlines of empty spaces.
    lettering: str = "#f2f8f0"
    #: The paper of a card.
    face: str = "#fffdf7"
    #: The back of a card.
    back: str = "#7d1f2b"
    clubs: str = "#1b1b22"
    diamonds: str = "#c4172b"
    hearts: str = "#c4172b"
    spades: str = "#1b1b22"
    #: A card or a column that is lit.
    highlight: str = "#ffe98f"
    arrow: str = "#ffae1f"

    def __attrs_post_init__(self) -> None:
        for name, colour in attrs.asdict(self, recurse=False).items():
            if not _COLOUR.fullmatch(require(colour, str, name)):
                raise ScorpionError(f"{name} must be a colour such as #1d6645, not {quote(colour)}")


def ink(theme: Theme, suit: Suit) -> str:
    colour: str = getattr(theme, suit.name.lower())
    return colour
