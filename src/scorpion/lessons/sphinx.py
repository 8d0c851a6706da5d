"""The ``scorpion-lesson`` directive. Add ``"scorpion.lessons.sphinx"`` to Sphinx's extensions.

The setting ``scorpion_lesson`` is a dictionary of the directive's options, for the whole site.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relative_uri

from .. import __version__
from .._base.errors import ScorpionError, reading
from ..solver._stop import Stop
from ._embedding import NAME, SCRIPT, STYLE, Block, Embedded, site_language, write_shared_files
from ._html import Host
from ._replies import Examiner
from ._still import SOLUTION, Passage, passages

__all__ = ["setup"]

_log = logging.getLogger(__name__)
_OPTIONS = r"(?s)\s*(?:---\n(.*?)\n---(?:\n|$)|((?::[^\n]*\n?)*))"
# pdfTeX stops at these signs.
_SUITS_IN_LATEX = {"♣": "club", "♦": "diamond", "♥": "heart", "♠": "spade"}
_INVISIBLE = "[\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f]"


class _Waiting(nodes.General, nodes.Element):
    """A lesson, until the builder is known: all builders share the documents that were read."""


class _LessonDirective(SphinxDirective):
    # It has no option_spec, since docutils would drop a lesson for a bad option, and carry on.
    has_content = True

    def run(self) -> list[nodes.Node]:
        source, line = self.get_source_info()
        text = "\n".join(self.content)
        head = re.match(_OPTIONS, text)
        assert head
        rows = (row.lstrip(":").partition(":") for row in (head[1] or head[2] or "").splitlines())
        options = [(name, value.strip(" \"'")) for name, _, value in rows]
        # MyST counts the offset from the line after the fence, and docutils from the file's start.
        start = 0 if type(self.state).__module__.startswith("myst") else self.lineno
        first_line = line + self.content_offset + 1 - start + head[0].count("\n")
        block = Block(source, line, options, text[head.end() :], first_line)
        try:
            _read(block, self.env, self.env.docname, self.env.note_dependency)
        except ScorpionError:
            self.env.note_reread()  # so that the next build fails too
        return [_Waiting(block=block, docname=self.env.docname)]


def _read(
    block: Block, env: BuildEnvironment, docname: str, note: Callable[[str], object] = str
) -> Embedded:
    """`note` is told of each file that the lesson depends on, the site's too."""

    def find(name: str | Path) -> str:
        note(path := str(name if isinstance(name, Path) else env.relfn2path(name, docname)[1]))
        return path

    settings = dict(env.config.scorpion_lesson)
    if "language" not in {*settings, *dict(block.options)}:
        settings["language"] = site_language(env.config.language, partial(_log.warning, once=True))
    return block.read(settings, lambda name: find(Path(env.srcdir, name)), find)


def _show_lessons(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for node in list(doctree.findall(_Waiting)):
        block: Block = node["block"]
        warn = partial(_log.warning, location=f"{block.page}:{block.line}")
        try:
            embedded = _read(block, app.env, node["docname"])
            with reading(f"{block.page}, line {block.line}"):  # a catalogue may be faulty
                node.replace_self(_shown(app, embedded, docname, warn))
        except ScorpionError as error:
            _log.error("%s", error)  # an exception would be reported as a crash
            app.statuscode = 1
            node.parent.remove(node)


def _shown(app: Sphinx, embedded: Embedded, docname: str, warn: partial[None]) -> nodes.Element:
    if _is_a_site(app):
        return nodes.raw("", embedded.to_html(Host.SITE, warn), format="html")
    examiner = Examiner(embedded.lesson.steps, Stop(embedded.time_limit))
    if embedded.lesson.exercise and (warning := examiner.warning()):
        warn(warning)
    return nodes.container("", *_still(app, embedded, docname), classes=[NAME])


def _is_a_site(app: Sphinx) -> bool:
    """EPUB and the help formats are HTML too, but run no scripts."""
    return app.builder.format == "html" and not getattr(app.builder, "embedded", False)


def _still(app: Sphinx, embedded: Embedded, docname: str) -> Iterator[nodes.Element]:
    def words(text: str) -> Iterator[nodes.Node]:
        if app.builder.format != "latex":
            yield nodes.Text(text)
            return
        for part in re.split("([♣♦♥♠])", re.sub(_INVISIBLE, "", text)):
            suit = _SUITS_IN_LATEX.get(part)
            yield nodes.raw("", rf"$\{suit}suit$", format="latex") if suit else nodes.Text(part)

    lesson, language = embedded.lesson, embedded.painter.language
    if lesson.title:
        yield nodes.rubric("", "", *words(lesson.title))
    for number, part in enumerate(passages(lesson.steps, lesson.exercise, embedded.painter)):
        if lesson.exercise and number == 1:
            yield nodes.transition()
            yield nodes.rubric("", "", *words(SOLUTION.say(language)))
        opening, moves = (text and f"{text} " for text in (part.opening, part.moves))
        said = [*words(opening), nodes.strong("", "", *words(moves)), *words(part.comment)]
        said.append(nodes.raw("", r"\nopagebreak", format="latex"))
        blocks: list[nodes.Element] = [nodes.paragraph("", "", *said)]
        if part.picture and (image := _image(app, part, docname)):
            image["alt"] = part.step.tableau.describe(language)
            blocks += [nodes.paragraph("", "", image), nodes.paragraph("", "", *words(part.legend))]
        elif part.picture:
            blocks.append(nodes.literal_block(text=str(part.step.tableau), language="text"))
        for _ in range(part.indent):
            blocks = [nodes.block_quote("", *blocks)]
        yield from blocks


def _image(app: Sphinx, part: Passage, docname: str) -> nodes.image | None:
    """The picture as a file among the builder's output, if the builder can show one."""
    content = part.picture.encode()
    name = f"{NAME}-{sha256(content).hexdigest()[:16]}"
    if app.builder.format == "html":
        name = f"_images/{name}.svg"
        uri = relative_uri(app.builder.get_target_uri(docname), name)
    elif app.builder.format == "latex" and (pdf := _as_pdf(content)):
        name = uri = f"{name}.pdf"
        content = pdf
    else:
        return None
    Path(app.outdir, name).parent.mkdir(parents=True, exist_ok=True)
    Path(app.outdir, name).write_bytes(content)
    return nodes.image(uri=uri, candidates={"?": uri})


def _as_pdf(picture: bytes) -> bytes | None:
    with suppress(ImportError, OSError):  # the second if the Cairo library is missing
        from cairosvg import svg2pdf  # type: ignore[import-untyped]

        return bytes(svg2pdf(picture, scale=0.6))
    return None


def _share_files(app: Sphinx) -> None:
    if _is_a_site(app):
        write_shared_files(Path(app.outdir, "_static"))
        app.add_js_file(SCRIPT)
        app.add_css_file(STYLE)


def setup(app: Sphinx) -> dict[str, Any]:
    """Sphinx calls this."""
    app.require_sphinx("7.0")
    app.add_config_value("scorpion_lesson", {}, "env")
    app.add_directive(NAME, _LessonDirective)
    app.connect("builder-inited", _share_files)
    app.connect("doctree-resolved", _show_lessons)
    return {"version": __version__, "env_version": 1, "parallel_read_safe": True}
