"""Put a lesson's HTML together: its still form, and the viewer that takes the place of that."""

import enum
import json
import warnings
import zlib
from base64 import b64encode
from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import Any

from .._base.language import AnyLanguage, Phrase, language_code
from .._position.tableau_and_view import state_of
from ..solver._stop import Stop
from ..svg._render import Painter, escape
from ._playback import Playback
from ._replies import Examiner
from ._steps import Step
from ._still import MAX_PICTURES, SOLUTION, Passage, SharingPainter, passages

_LESSON = Phrase("A lesson in solitaire")
#: Plain scripts, each after those that it uses. The first is shared with the game.
_SCRIPTS = ("web/page/hand.js", *(f"lessons/viewer/{n}.js" for n in ("scenes", "table", "viewer")))
#: How many cards the pictures behind a viewer may have in all. Few readers ever see them.
_CARDS_BEHIND_A_VIEWER = 220


class Host(enum.Enum):
    #: The lesson brings its own script and style.
    ANY_PAGE = enum.auto()
    #: So it does here, but its pictures are images, since an untrusted notebook drops SVG.
    NOTEBOOK = enum.auto()
    #: The page has `script()` and `style()`.
    SITE = enum.auto()


def write_html(
    steps: Sequence[Step],
    title: str,
    exercise: bool,
    painter: Painter,
    interactive: bool = True,
    stop: Stop | None = None,
    *,
    host: Host = Host.ANY_PAGE,
    warn: Callable[[str], object] = lambda message: warnings.warn(message, stacklevel=4),
) -> str:
    """It has no blank line, which would end it in Markdown. Its still form is well-formed XML."""
    examiner = Examiner(steps, stop or Stop()) if exercise else None
    if examiner and (warning := examiner.warning()):
        warn(warning)
    most_pictures = MAX_PICTURES
    if interactive:
        most_pictures = max(2, _CARDS_BEHIND_A_VIEWER // state_of(steps[0].tableau).card_count())
    language = painter.language
    stills = painter if host is Host.NOTEBOOK else SharingPainter(painter, steps)
    parts = passages(steps, exercise, stills, most_pictures)
    first, *rest = (_block(part, language, host) for part in parts)
    if exercise:
        summary = f'<summary dir="auto">{escape(SOLUTION.say(language))}</summary>'
        details = "<details>" if interactive else '<details open="open">'
        rest = [details, summary, *rest, "</details>"]
    body = "\n".join(['<div class="scorpion-still">', first, *rest, "</div>"])
    name = title or _LESSON.say(language)
    if interactive:
        data = Playback(steps, examiner, painter).data() | {"title": title, "name": name}
        body = _viewer(data, body)
    lines = [
        f'<figure class="scorpion-lesson tex2jax_ignore mathjax_ignore" '
        f'lang="{language_code(language)}" aria-label="{escape(name)}">',
        title and f'<figcaption dir="auto">{escape(title)}</figcaption>',
        host is not Host.SITE and f"<style>{style()}</style>",
        host is not Host.SITE and interactive and f"<script>{script()}</script>",
        body,
        "</figure>",
    ]
    return "\n".join(line for line in lines if line)


def _viewer(data: dict[str, Any], still: str) -> str:
    """Sites neither index nor run the data in an attribute. The other frees Jupyter's keys."""
    packed = b64encode(zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)).decode()
    attributes = f'data-lesson="{packed}" data-lm-suppress-shortcuts="true"'
    return f"<scorpion-lesson {attributes}>\n{still}\n</scorpion-lesson>"


def _block(part: Passage, language: AnyLanguage, host: Host) -> str:
    if (picture := part.picture) and host is Host.NOTEBOOK:
        source = f"data:image/svg+xml;base64,{b64encode(picture.encode()).decode()}"
        picture = f'<img src="{source}" alt="{escape(part.step.tableau.describe(language))}"/>'
    moves = part.moves and f'<b dir="ltr">{escape(part.moves)}</b>'
    words = " ".join(filter(None, [escape(part.opening), moves, escape(part.comment)]))
    lines = [("", words), ("", picture), (' class="scorpion-legend"', escape(part.legend))]
    text = "".join(f'<p{kind} dir="auto">{line}</p>' for kind, line in lines if line)
    return f"{'<blockquote>' * part.indent}<div>{text}</div>{'</blockquote>' * part.indent}"


def script() -> str:
    """The viewer as one script, which holds its own markup and style."""
    texts = json.dumps([_asset("lessons/viewer/viewer.html"), _asset("lessons/viewer/viewer.css")])
    return "\n".join(["((MARKUP, STYLE) => {", *map(_asset, _SCRIPTS), f"}})(...{texts});"])


def style() -> str:
    """The style of the figure and its still form."""
    return _asset("lessons/viewer/still.css")


def _asset(name: str) -> str:
    """A file of the viewer without comments, or the blank lines and indents that Markdown reads."""
    lines = map(str.strip, (files("scorpion") / name).read_text("utf-8").splitlines())
    return "\n".join(line for line in lines if line and not line.startswith(("//", "/*")))
