"""The picture that a reader without scripts sees, with each part that recurs defined once."""

import re
from base64 import urlsafe_b64encode
from collections import Counter
from hashlib import sha256

from .._base import AnyLanguage
from .._position import Tableau
from ..svg import render

_SHAPE = r"(?P<part><(?:rect|path) [^>]*/>)"
_CARD = r'<g transform="translate\((?P<x>\S+) (?P<y>\S+)\)"(?P<part>[^>]*>(?:<use [^>]*>)+</g>)'


def still_picture(table: Tableau, room_for: list[Tableau], language: AnyLanguage) -> str:
    picture = re.sub(' data-card="[^"]*"', "", render(table, room_for=room_for, language=language))
    # Pictures that differ get different ids, so that they can share a page.
    prefix = urlsafe_b64encode(sha256(picture.encode()).digest()).decode()[:4]
    ids: dict[str, str] = {}

    def share(pattern: str, picture: str) -> str:
        counts = Counter(found["part"] for found in re.finditer(pattern, picture))

        def use(found: re.Match[str]) -> str:
            if counts[found["part"]] == 1:
                return found[0]
            part, at = found["part"], ""
            if pattern == _CARD:
                part, at = f"<g{part}", f' x="{found["x"]}" y="{found["y"]}"'
            name = ids.setdefault(part, f"{prefix}{len(ids)}")
            return f'<use href="#{name}"{at}/>'

        return re.sub(pattern, use, picture)

    short = share(_CARD, share(_SHAPE, picture))
    defined = "".join(re.sub(r"^<\w+", rf'\g<0> id="{name}"', part) for part, name in ids.items())
    return short.replace("</desc>", f"</desc><defs>{defined}</defs>")
