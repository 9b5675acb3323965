"""The gradebook in another language: every word changes, and no mark or key does."""

import csv
import json
import pickle
import re

import pytest
from openpyxl import load_workbook
from support.learners import practise, wrong_answer
from support.pseudo import english_in, untranslated

import domino_widgets as dw
from domino_widgets.cli import main

# Nothing that the class wrote has Latin letters, so any that are found are the package's.
CLASS = ["Аня Ли", "Боря Ким", "Вера Юн", "Глеб Ан", "Глеб Ан", "Даша Пак"]
END = "draw/new-end"


def quiz(name=None, title="Один", **more):
    questions = [
        dw.Question("2 + 2?", solution=4, feedback={5: "Много"}, title="Q1"),
        dw.Question("3 + 3?", solution=6),
    ]
    return dw.Quiz(questions, title=title, hand_in=True, name=name, **more)


def sit(file, name, answers, **more):
    sat = quiz(name, **more)
    for number, answer in enumerate(answers, 1):
        sat.submit(answer, number)
    sat.hand_in(f"in/{file}")


@pytest.fixture(autouse=True)
def work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for file, name, answers in (
        ("1", "Аня Ли", [4, 6]),
        ("2", "Ли Аня", [5]),
        ("3", "Ким Боря", [5]),
        ("4", "Глеб Ан", [4]),
        ("5", "Вера", [4]),
        ("6", "Жора", [4]),
    ):
        sit(file, name, answers, mode="test")
    sit("7", "Аня Ли", [4], title="Два")
    (tmp_path / "in/8").write_bytes((tmp_path / "in/1").read_bytes())
    (tmp_path / "in/9").write_text("?", encoding="utf-8")
    (tmp_path / "in/10").touch()


def marked(language, **more):
    return dw.gradebook("in", quiz(mode="test"), CLASS, language=language, **more)


def test_a_language_changes_nothing_that_a_program_reads():
    english, spanish = marked("en"), marked("es")
    assert spanish == english == pickle.loads(pickle.dumps(spanish))
    assert json.dumps(spanish.rows) == json.dumps(english.rows)
    assert [row["score"] for row in spanish.rows] == [2, 0, None, 1, None, 1, 1]
    assert spanish.rows[4]["flags"] == "missing"
    assert "Estudiantes: 5 de 7 con nota" in str(spanish)
    assert "Students: 5 of 7 marked" in str(english)
    assert spanish._repr_html_().startswith('<div lang="es">')


def test_no_english_is_left_in_the_report_or_the_workbook(pseudo):
    book = marked(pseudo)
    workbook = load_workbook(book.to_xlsx("marks.xlsx"))
    assert len(workbook.sheetnames) == 8
    cells = [(sheet.title, *sheet.values) for sheet in workbook]
    left = english_in([str(book), book._repr_html_(), cells])
    words = {word for text in left for word in re.findall("[A-Za-z]{2,}", text)}
    # What pasted work begins with.
    assert words <= {"DOMINO", "WORK"}


def test_work_that_cannot_be_marked_says_why_in_the_language(pseudo):
    book = dw.gradebook("in", language=pseudo)
    assert book.rows[0]["flags"].startswith("not marked: Question 1: It was written by a teacher")
    assert not untranslated([row["flags"] for row in book.rows])


@pytest.mark.parametrize(
    "content",
    [
        b"<p><![x",
        b"{\\rtf1 \\u99999999999?}",
        b"PK\x03\x04",
        b"\xd0\xcf\x11\xe0",
        b"\xef\xbb\xbf\xff",
        b'{"format": "domino-widgets progress", "kind": "\xff"}',
        b'{"format": "domino-widgets progress"',
    ],
)
def test_a_damaged_file_says_why_in_the_language(pseudo, tmp_path, content):
    (tmp_path / "bad").mkdir()
    for name in ("1.txt", "2.csv", "3.zip"):
        (tmp_path / "bad" / name).write_bytes(content)
    problems = [each["problem"] for each in dw.gradebook("bad", language=pseudo).unreadable]
    words = {word for text in untranslated(problems) for word in re.findall("[A-Za-z]{2,}", text)}
    assert len(problems) == 3
    assert words <= {"DOMINO", "WORK"}


def test_spreadsheets_have_spanish_headings_but_a_teachers_titles_stay():
    book = marked("es")
    with book.to_csv("notas.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert list(rows[0])[:2] + list(rows[0])[-2:] == ["nombre", "nota", "P1", "P2"]
    assert (rows[0]["nota"], rows[4]["avisos"]) == ("2", "sin entrega")
    workbook = load_workbook(book.to_xlsx("notas.xlsx"))
    assert next(workbook["Cuadrícula"].values) == ("nombre", "Q1", "3 + 3?")


def test_a_games_rules_and_mistakes_are_named_in_the_language(pseudo):
    sat = dw.Quiz(END, count=1, seed=1, hand_in=True, name="Аня", title="Один")
    sat.submit(wrong_answer(sat.questions[0]))
    sat.hand_in("games/1")
    for file in "23":
        practice = dw.Practice(END, hand_in=True, name="Боря", seed=file)
        practise(practice, 3, [END] * (file == "3"))
        practice.hand_in(f"games/{file}")
    book = dw.gradebook("games", language=pseudo)
    assert book.misconceptions
    assert book.practice
    assert not english_in([str(book), book._repr_html_()])


def test_the_command_takes_a_language_and_refuses_an_unknown_one(capsys):
    sat = dw.Quiz(END, count=1, hand_in=True, name="Ana")
    sat.hand_in("games/1")
    assert main(["gradebook", "games", "--language", "es", "-o", "notas.csv"]) == 0
    shown = capsys.readouterr()
    assert "1 de 1 con nota" in shown.out
    assert shown.err == "Se guardó notas.csv\n"
    assert main(["gradebook", "games", "--language", "xx"]) != 0
    assert "Choose from: en, es" in capsys.readouterr().err
