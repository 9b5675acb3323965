"""Sphinx's settings for the manual, which `python docs/build.py` builds."""

import re

project = html_title = "domino-widgets"
extensions = ["myst_parser", "sphinx.ext.autodoc", "domino_widgets.sphinx"]
myst_heading_anchors = 4  # So that a link to a heading is written as it is on GitHub.

default_role = "literal"  # Docstrings mark code as Markdown does.
add_module_names = False
autodoc_typehints = "none"
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_show_copyright = html_copy_source = False

_COMMENTED_DIRECTIVE = re.compile(r"^<!--\n(```\{.*?```)\n-->$", re.MULTILINE | re.DOTALL)


def _uncomment_directives(app, name, source):
    """A page keeps its directives in comments, so that GitHub does not show them as code."""
    source[0] = _COMMENTED_DIRECTIVE.sub(r"\n\1\n", source[0])


def _skip_plumbing(app, what, name, member, skip, options):
    """A card shows only its members that have examples, and a named tuple none of its fields."""
    doc = getattr(member, "__doc__", None) or ""
    owner = app.env.current_document.autodoc_class
    is_cards = owner in ("Note", "Puzzle", "Question") and name != owner
    return skip or doc.startswith("Alias for field") or (is_cards and ">>>" not in doc)


def setup(app):
    app.connect("autodoc-skip-member", _skip_plumbing)
    app.connect("source-read", _uncomment_directives)
