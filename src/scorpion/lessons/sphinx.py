"""The ``scorpion-lesson`` directive. Add ``"scorpion.lessons.sphinx"`` to Sphinx's extensions."""

from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.docutils import SphinxDirective

from .. import __version__
from .._base import AnyLanguage, ScorpionError, as_language
from ._embedding import NAME, read_embedded, read_file

__all__ = ["setup"]


class _BadLesson(SphinxError):
    """It stops the build, where a directive's own error would only be a warning."""

    category = "Bad lesson"


class _LessonDirective(SphinxDirective):
    has_content = True
    option_spec = {"file": str, "language": str, "variant": str}  # noqa: RUF012

    def run(self) -> list[nodes.Node]:
        source, line = self.get_source_info()
        try:
            language = self._language(line)
            if "file" in self.options:
                if self.content:
                    raise ScorpionError(f"line {line}: give a lesson or a file, and not both")
                text = read_file(path := self._path("file"))
                source, first_line = path, 1
            else:
                text, first_line = "\n".join(self.content), self._first_line(line)
            variant = self._path("variant") if "variant" in self.options else None
            lesson = read_embedded(text, first_line, variant)
        except ScorpionError as error:
            raise _BadLesson(f"{source}, {error}") from None
        plain = "\n\n".join(filter(None, [lesson.title, str(lesson.start), lesson.move_text]))
        return [
            nodes.raw("", lesson.to_html(language), format="html"),
            addnodes.only("", nodes.literal_block(plain, plain, language="text"), expr="not html"),
        ]

    def _language(self, line: int) -> AnyLanguage:
        try:
            return as_language(self.options.get("language", self.config.language))
        except ScorpionError as error:
            if "language" in self.options:
                raise ScorpionError(f"line {line}: {error}") from error
            return "en"

    def _path(self, option: str) -> str:
        path = self.env.relfn2path(self.options[option])[1]
        self.env.note_dependency(path)
        return path

    def _first_line(self, line: int) -> int:
        # MyST counts the offset from the line after the fence, and docutils from the file's start.
        if type(self.state).__module__.startswith("myst"):
            return line + self.content_offset + 1
        return line + self.content_offset + 1 - self.lineno


def setup(app: Sphinx) -> dict[str, Any]:
    """Sphinx calls this."""
    app.add_directive(NAME, _LessonDirective)
    return {"version": __version__, "parallel_read_safe": True, "parallel_write_safe": True}
