"""The ``scorpion-lesson`` fenced block, for MkDocs and other users of Python-Markdown.

Add ``scorpion.lessons.markdown`` to the extensions. Its one setting is ``language``.
"""

import re
from typing import Any

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from .._base import AnyLanguage, ScorpionError, as_language, quote, reading
from ._embedding import NAME, read_embedded

__all__ = ["makeExtension"]

# Every fence is matched, so that a lesson shown as an example inside another is left alone.
_FENCE = r"""(?xms)
    ^(?P<indent>\ *) (?P<fence>`{3,}+|~{3,}+) \ * (?P<info>[^`\n]*) \n
    (?P<body>.*?) (?P<end> ^\ * (?P=fence) [`~]* \ * $ | \Z )
"""
_BEFORE_FENCED_CODE = 27  # and after the white space has been tidied


class _Lessons(Preprocessor):
    def __init__(self, md: Markdown, language: AnyLanguage) -> None:
        super().__init__(md)
        self._language = language

    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)

        def replace(block: re.Match[str]) -> str:
            name, *options = re.findall(r"[^\s{}]+", block["info"]) or [""]
            if name.removeprefix(".") != NAME:
                return block[0]
            line = self._lines_cut(lines) + text.count("\n", 0, block.start()) + 1
            with reading(f"line {line}"):
                if not block["end"]:
                    raise ScorpionError(f"this lesson has no closing {block['fence']}")
                settings = _settings(options)
                language = as_language(settings.get("language", self._language))
            lesson = read_embedded(block["body"], line + 1, settings.get("variant"))
            return f"\n{block['indent']}{self.md.htmlStash.store(lesson.to_html(language))}\n"

        return re.sub(_FENCE, replace, text).split("\n")

    def _lines_cut(self, lines: list[str]) -> int:
        """MkDocs cuts off a page's front matter. The processor of its links knows the file."""
        if "relpath" not in self.md.treeprocessors:
            return 0
        page: Any = self.md.treeprocessors["relpath"]
        # Python-Markdown has added two empty lines.
        return max(0, len(page.file.content_string.split("\n")) - (len(lines) - 2))


def _settings(options: list[str]) -> dict[str, str]:
    for option in options:
        if not option.startswith(("language=", "variant=")):
            raise ScorpionError(f"{quote(option)} is not language=CODE or variant=FILE")
    return {name: value.strip("\"'") for name, _, value in (o.partition("=") for o in options)}


class _LessonExtension(Extension):
    def __init__(self, **settings: Any) -> None:
        self.config = {"language": ["en", "The language of the buttons, cards and replies"]}
        super().__init__(**settings)

    def extendMarkdown(self, md: Markdown) -> None:
        lessons = _Lessons(md, as_language(self.getConfig("language")))
        md.preprocessors.register(lessons, NAME, _BEFORE_FENCED_CODE)


def makeExtension(**settings: Any) -> Extension:
    """Python-Markdown calls this."""
    return _LessonExtension(**settings)
