"""Sphinx's settings for the manual, which `python docs/build.py` builds."""

import re

project = html_title = "domino-widgets"
extensions = ["myst_parser", "sphinx.ext.autodoc", "domino_widgets.sphinx"]
myst_heading_anchors = 4  # So that a link to a heading is written as it is on GitHub.
suppress_warnings = ["toc.not_included"]

html_theme = "furo"
html_show_copyright = html_copy_source = False

_COMMENTED_DIRECTIVE = re.compile(r"^<!--\n(```\{.*?```)\n-->$", re.MULTILINE | re.DOTALL)


def _uncomment_directives(app, name, source):
    """A page keeps its directives in comments, so that GitHub does not show them as code."""
    source[0] = _COMMENTED_DIRECTIVE.sub(r"\n\1\n", source[0])


def setup(app):
    app.connect("source-read", _uncomment_directives)
