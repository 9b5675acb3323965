"""A made-up language with no Latin letters, in which any English that is left stands out."""

import gettext
import re
from html import unescape

import pytest

from domino_widgets.core import languages
from domino_widgets.core.phrases import said

PSEUDO = "qps"
_KEPT = re.compile(r"(\{\{[^{}]*\}\}|\{[^{}]*\}|\$[^$]+\$|`[^`]*`|\b1?[0-9S]-1?[0-9S]\b|<[^>]*>)")
_LETTERS = {code: 0x430 + code % 32 for code in range(128) if chr(code).isalpha()}
# Fields of a screen that are for the script, and that nobody reads.
_UNREAD = {
    *("action", "answer", "answers", "signIn", "field", "form", "goesTo", "id", "kind", "language"),
    *("level", "mark", "move", "picks", "preview", "receipt", "sitting", "spotlight", "standing"),
    *("standings", "state", "target", "targets", "tone", "type"),
    *("shelf", "places", "earlier", "labels", "questionIds"),
}


def disguised(message):
    parts = _KEPT.split(message)
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(parts))


class _Catalogue(gettext.NullTranslations):
    def gettext(self, message):
        return disguised(message)

    def ngettext(self, one, many, count):
        return disguised(one if count == 1 else many)

    def pgettext(self, context, message):
        return disguised(message)


@pytest.fixture
def pseudo(monkeypatch):
    """The made-up language's code, which the package then takes like any other."""
    real, known = languages.catalogue, languages.languages()
    monkeypatch.setattr(languages, "languages", lambda: [*known, PSEUDO])
    monkeypatch.setattr(
        languages,
        "catalogue",
        lambda file, language: _Catalogue() if language == PSEUDO else real(file, language),
    )
    return PSEUDO


def english_in(shown, field=""):
    """The texts with English in them, in what has been said: a screen, a page, or a sentence."""
    if isinstance(shown, dict):
        # A table's targets are read, and a tile's are only their ids.
        read = {k: v for k, v in shown.items() if k not in _UNREAD or _is_table_of_targets(k, v)}
        return {text for key, each in read.items() for text in english_in(each, key)}
    if isinstance(shown, list | tuple):
        return {text for each in shown for text in english_in(each, field)}
    if not isinstance(shown, str):
        return set()
    markup = re.sub(r"<(style|script|math)\b.*?</\1>", " ", shown, flags=re.S)
    spoken = re.findall(r'\b(?:alt|aria-label|title|placeholder)="([^"]*)"', markup)
    runs = [unescape(run).strip() for run in (*re.split("<[^>]*>", markup), *spoken)]
    return {f"{field}: {run}" for run in runs if re.search("[A-Za-z]{2}", run)}


def _is_table_of_targets(key, value):
    return key == "targets" and isinstance(value, dict)


def untranslated(value):
    """The English that is left when the phrases in `value` are said in the made-up language."""
    with languages.speaking(PSEUDO):
        return english_in(said(value))
