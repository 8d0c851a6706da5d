"""The ``scorpion-lesson`` fenced block, for MkDocs and other users of Python-Markdown.

Add ``scorpion.lessons.markdown`` to the extensions. Its settings are the options of a fence.
"""

import html
import logging
import re
import warnings
from pathlib import Path
from typing import Any

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from .. import __version__
from .._base.errors import ScorpionError
from ._embedding import NAME, SCRIPT, STYLE, Block, site_language, write_shared_files
from ._html import Host

__all__ = ["makeExtension"]

# Every fence is matched, so that a lesson shown as an example inside another is left alone.
_FENCE = r"""(?xm)
    ^(?P<lead>[ >]*) (?P<fence>`{3,}+|~{3,}+) \ * (?P<info>[^`\n]*) $
    (?: (?P<body> (?:\n (?![ >]*(?P=fence)) .*)*+ ) \n [ >]* (?P=fence) [`~]* \ * $ )?
"""
_OPTION = r"""([^\s{}=]+)(?:=(?:"([^"]*)"|'([^']*)'|([^\s{}]*)))?"""
_MARKER = "scorpionlessonmarker([0-9]+)x"
_BEFORE_FENCED_CODE = 27  # and after the white space has been tidied
_AFTER_RAW_HTML = 5


class _Fences(Preprocessor):
    """Leaves a marker for each lesson. Only Markdown can tell if an indent makes it code."""

    found: list[tuple[int, re.Match[str]]]

    def run(self, lines: list[str]) -> list[str]:
        text, self.found, cut = "\n".join(lines), [], 0
        if page := _mkdocs_page(self.md):
            # MkDocs has cut off the front matter, and Python-Markdown has added two empty lines.
            cut = max(0, len(page.file.content_string.split("\n")) - (len(lines) - 2))

        def mark(fence: re.Match[str]) -> str:
            if not re.match(rf"\{{? *\.?{NAME}(?![\w-])", fence["info"]):
                return fence[0]
            self.found.append((cut + text.count("\n", 0, fence.start()) + 1, fence))
            lead, marker = fence["lead"], _MARKER.replace("([0-9]+)", str(len(self.found) - 1))
            return f"{lead.rstrip()}\n{lead}{marker}\n{lead.rstrip()}"

        return re.sub(_FENCE, mark, text).split("\n")


class _Lessons(Postprocessor):
    """Turns each marker into its lesson, or back into its text if it has ended up in code."""

    def __init__(self, md: Markdown, fences: _Fences, settings: dict[str, Any]) -> None:
        super().__init__(md)
        self._fences, self._settings = fences, settings

    def run(self, text: str) -> str:
        def example(marker: re.Match[str]) -> str:
            fence = self._fences.found[int(marker[1])][1]
            return html.escape(_without_lead(fence[0], fence), quote=False)

        def replace(part: re.Match[str]) -> str:
            if number := part[1] or part[2]:
                return self._lesson(*self._fences.found[int(number)])
            # The empty lines that were put round the marker go too.
            return re.sub(f"(?:(?<=\n)\n)?{_MARKER}(?:\n(?=\n))?", example, part[0])

        return re.sub(rf"(?s)<pre\b.*?</pre>|<!--.*?-->|<p>{_MARKER}</p>|{_MARKER}", replace, text)

    def _lesson(self, line: int, fence: re.Match[str]) -> str:
        _, *options = [
            (name, "".join(value)) for name, *value in re.findall(_OPTION, fence["info"])
        ]
        page = _mkdocs_page(self.md)
        source = page.file.src_uri if page else ""
        block = Block(source, line, options, _without_lead(fence["body"] or "", fence), line)
        where = f"{source}, line {line}".removeprefix(", ")
        try:
            if fence["body"] is None:
                raise ScorpionError(f"{where}: this lesson has no closing {fence['fence']}")
            if page:
                return self._in_a_site(block, page, where)
            embedded = block.read(self._settings, Path, Path)
            return embedded.to_html(
                Host.ANY_PAGE, lambda said: warnings.warn(f"{where}: {said}", stacklevel=1)
            )
        except ScorpionError as error:
            if not page:
                raise
            from mkdocs.exceptions import PluginError

            raise PluginError(str(error)) from None  # MkDocs reports any other kind as a crash

    def _in_a_site(self, block: Block, page: Any, where: str) -> str:
        config, settings = page.config, self._settings
        warn = logging.getLogger("mkdocs.plugins.scorpion").warning
        if "language" not in {*settings, *dict(block.options)}:
            code = config.theme.get("language") or config.theme["locale"]
            settings = settings | {"language": site_language(str(code), warn)}
        write_shared_files(Path(config.site_dir, "assets"))
        # Every page gets them, since instant navigation keeps the scripts of the first.
        for listed, name in (config.extra_javascript, SCRIPT), (config.extra_css, STYLE):
            if (address := f"assets/{name}?v={__version__}") not in listed:
                listed.append(address)

        def find(name: str) -> Path:
            beside = Path(config.docs_dir, block.page).parent / name
            return beside if beside.exists() else Path(name)

        def in_site(name: str) -> str:
            if (path := str(Path(config.config_file_path).parent / name)) not in config.watch:
                config.watch.append(path)  # for `mkdocs serve`
            return path

        embedded = block.read(settings, in_site, find)
        return embedded.to_html(Host.SITE, lambda said: warn(f"{where}: {said}"))


def _mkdocs_page(md: Markdown) -> Any:
    """The processor of a page's links knows its file and the site's configuration."""
    return md.treeprocessors["relpath"] if "relpath" in md.treeprocessors else None  # noqa: SIM401


def _without_lead(text: str, fence: re.Match[str]) -> str:
    return re.sub(f"(?m)^[ >]{{0,{len(fence['lead'])}}}", "", text)


class _LessonExtension(Extension):
    def __init__(self, settings: dict[str, Any]) -> None:
        self._settings = settings

    def extendMarkdown(self, md: Markdown) -> None:
        fences = _Fences(md)
        md.preprocessors.register(fences, NAME, _BEFORE_FENCED_CODE)
        md.postprocessors.register(_Lessons(md, fences, self._settings), NAME, _AFTER_RAW_HTML)


def makeExtension(**settings: Any) -> Extension:
    """Python-Markdown calls this."""
    return _LessonExtension(settings)
