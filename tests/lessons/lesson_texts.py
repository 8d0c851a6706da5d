"""Lessons that several test files use."""

import re
from pathlib import Path

from support import ROOT

from scorpion.lessons import Lesson

STORED = Path(__file__).parent / "stored"
EXERCISE = Lesson.parse((STORED / "exercise.txt").read_text("utf-8"))
VARIATIONS = Lesson.parse((STORED / "variations.txt").read_text("utf-8"))
MARKUP = "</script><img src=x onerror=document.title='ran'><!-- &amp; \"$style\" `` *a* $x$"


def lessons_in(page):
    text = (ROOT / "docs" / page).read_text("utf-8")
    blocks = re.findall(r"^```\{scorpion-lesson\}\n(?::.*?\n)?(.*?)^```", text, re.M | re.S)
    return [Lesson.parse(block) for block in blocks]
