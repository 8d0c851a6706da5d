"""Lessons that a reader can play in any web page: moves, comments, variations and exercises.

`scorpion.lessons.sphinx` and `scorpion.lessons.markdown` are extensions for those tools.
"""

from .._base import publish as _publish
from ._lesson import Lesson

__all__ = ["Lesson"]

_publish(__name__)
