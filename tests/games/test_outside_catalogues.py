"""An outside game gives its own words in Spanish, as docs/program/games.md shows."""

import importlib
import re
import sys

import pytest
from support.games_page import block
from support.outside import REGISTER, SIPS, run_cell
from support.screens import screen

import domino_widgets as dw
from domino_widgets.cli import main


@pytest.fixture
def sips(site):
    """The folder of the docs' example."""
    (folder := site / "sips").mkdir()
    source = block("class Sips(")
    (folder / "__init__.py").write_text(source, encoding="utf-8")
    yield folder
    sys.modules.pop("sips", None)


def header(language):
    return screen(dw.Board("sips", seed=1, language=language))["header"]


def test_its_words_come_from_the_catalogue_beside_it(sips):
    main(["translate", "es", str(sips)])
    po = sips / "locale/es/LC_MESSAGES/messages.po"
    text = po.read_text(encoding="utf-8").replace('"Sips"\nmsgstr ""', '"Sips"\nmsgstr "Sorbos"')
    text = text.replace('msgstr[0] ""', 'msgstr[0] "Llega a {count} punto"')
    text = re.sub(r'(msgstr\[\d\]) ""', r'\1 "Llega a {count} puntos"', text)
    po.write_text(text, encoding="utf-8")
    main(["translate", "es", str(sips)])
    dw.register(importlib.import_module("sips").GAME)
    assert header("es")["title"] == "Sorbos"
    assert "Llega a 100 puntos" in header("es")["detail"]
    assert header("en")["title"] == "Sips"
    assert "Reach 100 points" in header("en")["detail"]


def test_plain_strings_are_shown_among_the_ready_made_spanish(site):
    run_cell(SIPS + REGISTER)
    assert header("es")["title"] == "Sips"
    assert "Meta: 100" in header("es")["detail"]
