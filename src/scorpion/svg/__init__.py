"""Pictures of tables and cards as SVG text, and the layout from which they are drawn.

A picture has no ids, style sheets or scripts, so any number of them can share a page.
"""

from ._layout import Box, Layout, layout
from ._render import render, render_card
from ._theme import Theme

__all__ = ["Box", "Layout", "Theme", "layout", "render", "render_card"]
