"""Put a lesson's HTML together: its still form, and the viewer that takes the place of that."""

import enum
import json
import re
import warnings
from base64 import b64encode
from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import Any

from .._base.language import Phrase, language_code
from .._position.tableau_and_view import state_of
from ..solver import Stop
from ..svg import escape
from ._playback import Playback
from ._replies import Judge
from ._steps import Step
from ._still import MAX_PICTURES, SOLUTION, Look, Passage, passages, sharing_parts

_LESSON = Phrase("A lesson in solitaire")
#: The script's modules, each after those that it imports.
_MODULES = ("scenes.js", "table.js", "hand.js", "viewer.js")
_STRING = '"[^"]*"|`[^`]*`'
#: How many cards the pictures behind a viewer may have in all. Few readers ever see them.
_CARDS_BEHIND_A_VIEWER = 220


class Home(enum.Enum):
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
    look: Look,
    interactive: bool = True,
    stop: Stop | None = None,
    *,
    home: Home = Home.ANY_PAGE,
    warn: Callable[[str], object] = lambda message: warnings.warn(message, stacklevel=4),
) -> str:
    """It has no blank line, which would end it in Markdown. Its still form is well-formed XML."""
    judge = Judge(steps, stop or Stop()) if exercise else None
    if judge and (warning := judge.warning()):
        warn(warning)
    most_pictures = MAX_PICTURES
    if interactive:
        most_pictures = max(1, _CARDS_BEHIND_A_VIEWER // state_of(steps[0].tableau).card_count())
    first, *rest = _still(list(passages(steps, exercise, look, most_pictures)), look, home)
    if exercise:
        summary = f'<summary dir="auto">{escape(SOLUTION.say(look.language))}</summary>'
        details = "<details>" if interactive else '<details open="open">'
        rest = [details, summary, *rest, "</details>"]
    body = "\n".join(['<div class="scorpion-still">', first, *rest, "</div>"])
    name = title or _LESSON.say(look.language)
    if interactive:
        body = _viewer(Playback(steps, judge, look).data() | {"title": title, "name": name}, body)
    lines = [
        f'<figure class="scorpion-lesson tex2jax_ignore mathjax_ignore" '
        f'lang="{language_code(look.language)}" aria-label="{escape(name)}">',
        title and f'<figcaption dir="auto">{escape(title)}</figcaption>',
        home is not Home.SITE and f"<style>{style()}</style>",
        home is not Home.SITE and interactive and f"<script>{script()}</script>",
        body,
        "</figure>",
    ]
    return "\n".join(line for line in lines if line)


def _viewer(data: dict[str, Any], still: str) -> str:
    """Sites neither index nor run the data in an attribute. The other frees Jupyter's keys."""
    text = escape(json.dumps(data, ensure_ascii=False, separators=(",", ":"))).replace(
        "&quot;", '"'
    )
    attributes = f"data-lesson='{text}' data-lm-suppress-shortcuts='true'"
    return f"<scorpion-viewer {attributes}>\n{still}\n</scorpion-viewer>"


def _still(parts: list[Passage], look: Look, home: Home) -> list[str]:
    def image(part: Passage) -> str:
        source = f"data:image/svg+xml;base64,{b64encode(part.picture.encode()).decode()}"
        alternative = escape(part.step.tableau.view().describe(look.language))
        return part.picture and f'<img src="{source}" alt="{alternative}"/>'

    def block(part: Passage, picture: str) -> str:
        moves = part.moves and f'<b dir="ltr">{escape(part.moves)}</b>'
        words = " ".join(filter(None, [escape(part.opening), moves, escape(part.comment)]))
        lines = [("", words), ("", picture), (' class="scorpion-legend"', escape(part.legend))]
        text = "".join(f'<p{kind} dir="auto">{line}</p>' for kind, line in lines if line)
        return f"{'<blockquote>' * part.indent}<div>{text}</div>{'</blockquote>' * part.indent}"

    svg = [part.picture for part in parts]
    pictures = map(image, parts) if home is Home.NOTEBOOK else sharing_parts(svg)
    return list(map(block, parts, pictures))


def script() -> str:
    """The viewer as one classic script on one line, which holds its own markup and style."""
    texts = {"MARKUP": _asset("viewer.html"), "STYLE": _asset("viewer.css")}
    constants = "".join(f"const {name}={json.dumps(text)};" for name, text in texts.items())
    code = re.sub(r"\bimport\b[^;]*;|\bexport ", "", "".join(map(_asset, _MODULES)))
    return f"(()=>{{{constants}{code}}})();"


def style() -> str:
    """The style of the figure and its still form."""
    return _asset("still.css")


def _asset(name: str) -> str:
    """A file of the viewer, without comments or the space that it can spare outside its strings."""
    text = (files(__package__) / "viewer" / name).read_text("utf-8")
    signs = "{};,>" + "=:?|&()" * name.endswith(".js")
    text = re.sub(rf"({_STRING})|//.*|/\*(?s:.*?)\*/", r"\1", text)
    return re.sub(rf"({_STRING})|\s*([{signs}])\s*| *( )", r"\1\2\3", text.replace("\n", " "))
