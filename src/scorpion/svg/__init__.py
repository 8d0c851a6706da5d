"""Pictures of tables and cards, as SVG text.

A picture has no ids, styles or scripts, so any number of them can share a page.
"""

from ._table import render, render_card

__all__ = ["render", "render_card"]
