import re
import runpy
from pathlib import Path

project = "scorpion"
copyright = "2026, the scorpion authors"
extensions = ["myst_parser", "sphinx.ext.autodoc", "scorpion.lessons.sphinx"]
html_theme = "furo"
html_title = "scorpion"
html_js_files = [("table/scorpion-table.js", {"defer": "defer"})]
myst_heading_anchors = 3
default_role = "code"
autodoc_member_order = "bysource"
autodoc_default_options = {"members": True, "undoc-members": True}
autodoc_preserve_defaults = True
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"

#: Protocols that spare the library an import, and the types that a reader knows them as.
STAND_INS = {"_Random": "random.Random", "_Date": "datetime.date"}


def mark_norwegian(app, page, template, context, doctree):
    if page in ("laer", "regler"):
        context["language"] = "nb"


def without_private_names(app, what, name, value, options, signature, returned):
    for private, public in STAND_INS.items():
        signature = signature and re.sub(rf"[~\w.]*\b{private}\b", public, signature)
    signature = signature and re.sub(r"(?<=\*\*changes): [^)]*", "", signature)
    return signature and signature.replace("NOTHING", "..."), returned


def build_the_table(app, error):
    if not error and app.builder.name in ("html", "dirhtml"):
        recipe = runpy.run_path(str(Path(__file__).parents[1] / "examples/web/serve.py"))
        recipe["build"](Path(app.outdir, "_static/table"))


def setup(app):
    app.connect("build-finished", build_the_table)
    app.connect("autodoc-process-signature", without_private_names)
    app.connect("html-page-context", mark_norwegian)
