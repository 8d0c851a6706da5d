"""Lessons that several test files use."""

import base64
import json
import os
import re
import subprocess
import zlib
from pathlib import Path

from support import ROOT

from scorpion.lessons import Lesson

STORED = Path(__file__).parent / "stored"
EXERCISE = Lesson.parse((STORED / "exercise.txt").read_text("utf-8"))
VARIATIONS = Lesson.parse((STORED / "variations.txt").read_text("utf-8"))
MARKED = Lesson.parse(
    """
    title: Look ahead
    exercise: yes
    partial: yes
    1: 3S 2S AS JS TS
    2: [QS] 9S 8S 7S 6S 5S 4S
    3: KS
    moves: {Can the 9♠ or the 3♠ win? [%highlight 9S 3]}
      9S>1! {It turns up the Queen. [%arrows JS>2]}
        (3S>2?? {Now the 9♠ carries its own place.})
      QS>3 JS>3 3S>3
    """
)
#: An exercise whose answer throws the game away.
LOSING = Lesson(EXERCISE.start, "3S>2", exercise=True)
MARKUP = "</script><img src=x onerror=document.title='ran'><!-- &amp; \"$style\" `` *a* $x$"


def data_in(markup):
    """What the script is given, for each lesson of a page."""
    packed = re.findall('data-lesson="(.*?)"', markup)
    return [json.loads(zlib.decompress(base64.b64decode(text))) for text in packed]


def text_of_pdf(path, name):
    """Its words on one line. Its pages are kept as screenshots, if those are wanted."""
    if folder := os.environ.get("SCORPION_SCREENSHOTS"):
        subprocess.run(["pdftoppm", "-png", "-r", "60", path, Path(folder, name)], check=True)
    return " ".join(
        subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8").split()
    )


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def example(kind):
    """The how-to's one example in a language."""
    text = (ROOT / "docs/how-to/write-a-lesson.md").read_text("utf-8")
    return re.search(rf"^(`+){kind}\n(.*?)^\1$", text, re.M | re.S)[2]


def lessons_in(page):
    text = (ROOT / "docs" / page).read_text("utf-8")
    blocks = re.findall(r"^```\{scorpion-lesson\}\n(?::.*?\n)?(.*?)^```", text, re.M | re.S)
    return [Lesson.parse(block) for block in blocks]
