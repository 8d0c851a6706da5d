"""Pictures of tables and cards as SVG text, and the layout from which they are drawn.

A picture has no ids, style sheets or scripts, so any number of them can share a page.
"""

from ._arrows import MAX_ARROWS as MAX_ARROWS
from ._arrows import arrow_paths as arrow_paths
from ._arrows import drawable as drawable
from ._layout import Box, Layout, layout
from ._render import escape as escape
from ._render import render, render_card
from ._theme import Theme
from ._theme import choose_theme as choose_theme

__all__ = ["Box", "Layout", "Theme", "layout", "render", "render_card"]
