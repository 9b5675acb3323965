"""What an export may replace, and replacing a file that another program has open."""

import errno
import os
import zipfile
from pathlib import Path
from unittest import mock

import openpyxl
import pytest

import domino_widgets as dw
from domino_widgets.cli import main
from domino_widgets.storage.export_kinds import kind_of
from domino_widgets.storage.files import replace_file, write_file


def quiz(n, **keywords):
    return dw.Quiz([dw.Question(f"{n} and {n}?", n + n)], **keywords)


def figure(n):
    return dw.diagram(dw.deal("draw", seed=n), language=language(n))


def language(n):
    return ["en", "es"][n % 2]


def rules(n):
    return dw.rules_card("block", language=language(n))


def marks(n):
    test = quiz(n, hand_in=True, name="Ana")
    test.hand_in(f"in{n}/ana.json")
    return dw.gradebook(f"in{n}", quiz=test, language=language(n))


# Each writes something else for each number.
EXPORTS = {
    "module.mjs": lambda n, path: quiz(n).save_module(path),
    "module.html": lambda n, path: quiz(n).save_module(path),
    "page.html": lambda n, path: quiz(n).save_html(path),
    "worksheet.html": lambda n, path: quiz(n).export(path),
    "rules.html": lambda n, path: rules(n).save(path),
    "rules.pdf": lambda n, path: rules(n).save(path),
    "figure.pdf": lambda n, path: figure(n).save(path),
    "figure.png": lambda n, path: figure(n).save(path),
    "figure.svg": lambda n, path: figure(n).save(path),
    "qti.zip": lambda n, path: quiz(n).export(path),
    "scorm.zip": lambda n, path: quiz(n).export(path, "scorm"),
    "moodle.xml": lambda n, path: quiz(n).export(path),
    "jupyterquiz.json": lambda n, path: quiz(n).export(path),
    "marks.csv": lambda n, path: marks(n).to_csv(path, ",;"[n % 2]),
    "marks.xlsx": lambda n, path: marks(n).to_xlsx(path),
}
THEIRS = {
    ".html": b"<!doctype html>\n<title>My page</title>",
    ".pdf": b"%PDF-1.7\n<</MediaBox[0 0 595.2756 841.8898]>>\n<</Title(Mine)/Creator(Typst 0.15)>>",
    ".png": b"\x89PNG\r\n\x1a\n" + bytes(60),
    ".svg": b'<svg xmlns="http://www.w3.org/2000/svg"><title>Mine</title></svg>',
    ".mjs": b"export default { render() {} };",
    ".zip": b"PK\x03\x04 and then damaged",
    ".xml": b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n<!-- question: 0 -->',
    ".json": b'[{"question": "Mine?"}]',
    ".csv": b"\xef\xbb\xbfname,score\r\nAna,3\r\n",
    ".xlsx": b"PK\x05\x06" + bytes(18),
}


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def assert_refused(export, path):
    before = path.read_bytes()
    with pytest.raises(dw.SetupError, match=f"would overwrite {path}"):
        export(1, path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_replaces_its_own_kind_and_nothing_else(name):
    path, export = Path(name), EXPORTS[name]
    path.touch()
    first = export(1, path).read_bytes()
    assert export(2, path).read_bytes() != first
    for other in EXPORTS:
        if other != name and other.endswith(path.suffix):
            assert_refused(EXPORTS[other], path)
    path.write_bytes(THEIRS[path.suffix])
    assert_refused(export, path)


def test_a_zip_of_hand_ins_is_not_replaced():
    quiz(1, hand_in=True, name="Ana").hand_in("ana.json")
    with zipfile.ZipFile("week1.zip", "w") as archive:
        archive.write("ana.json")
    assert_refused(EXPORTS["qti.zip"], Path("week1.zip"))
    assert_refused(EXPORTS["scorm.zip"], Path("week1.zip"))


def test_marks_that_a_teacher_has_saved_are_theirs():
    book = openpyxl.load_workbook(path := marks(2).to_xlsx("marks.xlsx"))
    book.properties.lastModifiedBy = "A teacher"
    book.save(path)
    assert_refused(EXPORTS["marks.xlsx"], path)


def test_an_upload_replaces_only_the_same_table():
    def upload(n, path):
        test = quiz(1, hand_in=True, name="Ana Ruiz")
        test.submit(n)
        test.hand_in(f"in{n}/ana.json")
        dw.gradebook(f"in{n}", test, "class.csv").to_lms(path, "Week 1")
        return path.read_text("utf-8")

    table = "Student,ID,Section,Week 1 (11),Week 2 (12)\nAna Ruiz,7,A,{},{}\n"
    Path("class.csv").write_text(table.format("", ""), "utf-8")
    path = Path("upload.csv")
    assert [upload(3, path), upload(2, path)] == [table.format(0, ""), table.format(1, "")]
    path.write_text(table.format(1, 9), "utf-8")
    assert_refused(upload, path)


def test_a_notebook_is_not_replaced_even_if_it_shows_a_page(capsys):
    notebook = Path("lesson.ipynb")
    notebook.write_text(text := f'{{"cells": [{quiz(1).embed()._repr_html_()!r}]}}', "utf-8")
    assert main(["export", "lesson", "draw", "-o", "lesson.ipynb"]) == 1
    assert "would overwrite lesson.ipynb" in capsys.readouterr().err
    assert notebook.read_text("utf-8") == text


def test_a_page_is_still_ours_once_git_has_changed_its_line_ends():
    assert kind_of(quiz(1).save_html("quiz.html").read_bytes().replace(b"\n", b"\r\n")) == "page"


def test_a_file_of_no_known_kind_is_only_ever_written_again_as_it_is():
    path = write_file(Path("notes.txt"), "one")
    assert write_file(path, "one") == path
    assert_refused(lambda _, path: write_file(path, "two"), path)


@pytest.fixture
def scanner():
    """As on Windows, where a file that is open cannot be replaced. Set how many tries it lasts."""
    replace = os.replace

    def refusing(*paths):
        scanning.tries -= 1
        if scanning.tries >= 0:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(*paths)

    with mock.patch("os.replace", refusing), mock.patch("time.sleep") as scanning:
        scanning.tries = 0
        yield scanning


@pytest.mark.parametrize("tries", [1, 1000])
def test_a_move_is_saved_while_a_scanner_has_the_file_open(scanner, tries):
    board = dw.Board(seed=1, save="b.json")
    board.play(board.match.round.legal_moves()[0])
    for act in (lambda: board.play(board.match.round.legal_moves()[0]), board.undo):
        scanner.tries = tries
        act()
        assert (board.save_error, dw.Board(seed=1, save="b.json").record) == ("", board.record)
    assert list(Path().glob(".*.part")) == []


def test_a_file_that_is_open_is_left_as_it_was_if_the_disk_fills(scanner):
    path = replace_file(Path("file"), "before")
    scanner.tries = 1000
    syncs = [None, OSError(errno.ENOSPC, "No space left on device"), None]
    with mock.patch("os.fsync", side_effect=syncs), pytest.raises(dw.SetupError, match="No space"):
        replace_file(path, "afterwards")
    assert path.read_bytes() == b"before"
