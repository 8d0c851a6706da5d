project = "scorpion"
copyright = "2026, the scorpion authors"
extensions = ["myst_parser", "sphinx.ext.autodoc", "scorpion.lessons.sphinx"]
html_theme = "furo"
html_title = "scorpion"
myst_heading_anchors = 3
default_role = "code"
autodoc_member_order = "bysource"
autodoc_default_options = {"members": True, "undoc-members": True}
autodoc_preserve_defaults = True
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"


def mark_norwegian(app, page, template, context, doctree):
    if page in ("laer", "regler"):
        context["language"] = "nb"


def setup(app):
    app.connect("html-page-context", mark_norwegian)
