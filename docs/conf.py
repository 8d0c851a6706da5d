project = "scorpion"
copyright = "2026, the scorpion authors"
extensions = ["myst_parser", "sphinx.ext.autodoc"]
html_theme = "furo"
html_title = "scorpion"
myst_heading_anchors = 3
default_role = "code"
autodoc_member_order = "bysource"
