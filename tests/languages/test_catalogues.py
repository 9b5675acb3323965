"""Spanish is complete and compiled, and a language can be added with no code."""

import gettext
import shutil
import subprocess
import sys

import pytest

from domino_widgets import translating
from domino_widgets.cli import main
from domino_widgets.core.languages import languages

FOLDERS = translating.own_folders()
GAME = """from domino_widgets.gamekit import Phrasebook, listed
say = Phrasebook(__file__)
def words(n):
    # Translators: said at the end.
    won = say("{name} won.", name=listed([say.about("a bird", "Robin")]))
    return won, say.plural("{count} egg", "{count} eggs", n)
"""


@pytest.mark.parametrize("language", languages()[1:])
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_every_message_is_translated_with_its_placeholders_and_compiled(folder, language):
    catalogue = translating.brought_up_to_date(folder, language)
    assert len(catalogue)
    assert not [each.id for each in catalogue if each.id and not translating.is_translated(each)]
    assert not translating.faults_in(catalogue)
    assert not catalogue.obsolete, "Delete the messages that begin with #~"
    compiled = translating.po_file(folder, language).with_suffix(".mo").read_bytes()
    assert compiled == translating.written(catalogue)[".mo"], f"Run: translate {language}"


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_every_number_finds_its_plural_form_in_spanish(folder):
    compiled = gettext.translation("messages", folder / "locale", ["es"])
    for message in translating.brought_up_to_date(folder, "es"):
        if message.pluralizable and not message.context:
            one, many = message.string
            assert [compiled.ngettext(*message.id, n) for n in (0, 1, 2)] == [many, one, many]


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game.py").write_text(GAME, "utf-8")
    assert main(["translate", "fr", str(tmp_path)]) == 0
    return translating.po_file(tmp_path, "fr")


def translate(file, english, french):
    text = file.read_text("utf-8")
    file.write_text(
        text.replace(f'{english}"\nmsgstr ""', f'{english}"\nmsgstr "{french}"'), "utf-8"
    )
    return main(["translate", "fr", str(file.parents[3])])


def test_a_new_catalogue_has_every_message_however_deep_and_keeps_what_is_typed(game, capsys):
    text = game.read_text("utf-8")
    assert all(each in text for each in ('msgctxt "a bird"', "{count} eggs", "#. said at the end"))
    assert translate(game, "{name} won.", "{name} a gagné.") == 0
    assert "3 messages, 2 left" in capsys.readouterr().out
    assert "a gagné" in game.read_text("utf-8")


@pytest.mark.parametrize("french", ["{nom} a gagné.", "Gagné.", "{name} {", "{name.real}"])
def test_a_translation_with_other_placeholders_is_refused_and_kept(game, capsys, french):
    compiled = game.with_suffix(".mo").read_bytes()
    assert translate(game, "{name} won.", french) == 1
    assert "{name} won." in capsys.readouterr().err
    assert game.with_suffix(".mo").read_bytes() == compiled
    assert french in game.read_text("utf-8")


def test_a_broken_file_is_named_with_its_line_and_left_alone(game, capsys):
    broken = game.read_text("utf-8") + "oops\n"
    game.write_text(broken, "utf-8")
    assert main(["translate", "fr", str(game.parents[3])]) == 1
    assert f"messages.po, line {broken.count(chr(10))}" in capsys.readouterr().err
    assert game.read_text("utf-8") == broken


@pytest.mark.parametrize("code", ["French", "en", "../fr"])
def test_only_a_languages_code_is_taken(tmp_path, code):
    assert main(["translate", code, str(tmp_path)]) == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_a_language_is_added_to_the_package_with_no_code(tmp_path):
    skipped = shutil.ignore_patterns("__pycache__", "src")
    shutil.copytree(translating.PACKAGE, tmp_path / "domino_widgets", ignore=skipped)

    def run(*arguments):
        command = [sys.executable, "-X", "utf8", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")

    run("-m", "domino_widgets", "translate", "fr")
    file = translating.po_file(tmp_path / "domino_widgets" / "games" / "draw", "fr")
    text = file.read_text("utf-8")
    file.write_text(text.replace('first tile"\nmsgstr ""', 'first tile"\nmsgstr "Début"'), "utf-8")
    run("-m", "domino_widgets", "translate", "fr")
    steps = "dw.Lesson('draw', language='fr').steps[:2]"
    shown = run("-c", f"import domino_widgets as dw; print([each.title for each in {steps}])")
    assert shown.strip() == "['Début', 'Match an end']"
