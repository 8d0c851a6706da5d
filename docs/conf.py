import re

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


def without_private_names(app, what, name, value, options, signature, returned):
    signature = signature and re.sub(r"(?<=\*\*changes): [^)]*", "", signature)
    return signature and signature.replace("NOTHING", "..."), returned


def setup(app):
    app.connect("autodoc-process-signature", without_private_names)
    app.connect("html-page-context", mark_norwegian)
