import pkgutil

from sphinx.pycode import ModuleAnalyzer

import scorpion

project = "scorpion"
copyright = "2026, the scorpion authors"
extensions = ["myst_parser", "sphinx.ext.autodoc", "scorpion.lessons.sphinx"]
html_theme = "furo"
html_title = "scorpion"
myst_heading_anchors = 3
default_role = "code"
autodoc_member_order = "bysource"


def setup(app):
    """Autodoc looks for a class's `#:` comments in its public module, so lend them to that."""
    modules = [module.name for module in pkgutil.walk_packages(scorpion.__path__, "scorpion.")]
    comments = {}
    for name in modules:
        comments |= ModuleAnalyzer.for_module(name).find_attr_docs()
    for name in ("scorpion", "scorpion.solver", "scorpion.svg", "scorpion.lessons"):
        ModuleAnalyzer.for_module(name).find_attr_docs().update(comments)
