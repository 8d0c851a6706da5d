"""Lessons that a reader can play in any web page: moves, comments, variations and exercises.

`scorpion.lessons.sphinx` and `scorpion.lessons.markdown` are extensions for those tools.
"""

from ._lesson import Lesson
from ._puzzles import puzzles
from ._steps import Step

__all__ = ["Lesson", "Step", "puzzles"]
