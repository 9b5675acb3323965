"""A file that changes under a learner is explained in their language."""

import json

import pytest

import domino_widgets as dw
from domino_widgets.storage.documents import FORMAT


def quiz(save, **keywords):
    return dw.Quiz([dw.Question("How many?", 1)], save=save, **keywords)


def write(path, **parts):
    path.write_text(json.dumps({"format": FORMAT, **parts}))


CHANGES = {
    "con otro mode": lambda path: quiz(path, mode="test").submit("1"),
    "con otro título": lambda path: quiz(path, title="Week 2").submit("1"),
    "de una lección, no de un cuestionario": lambda path: dw.Lesson(
        [dw.Question("Why?", 1)], save=path
    ).submit("1"),
    "formato 99": lambda path: write(path, version=99),
    "'version' falta": write,
}


@pytest.mark.parametrize("cause", CHANGES)
def test_the_cause_is_translated(cause, tmp_path):
    path = tmp_path / "work.json"
    mine = quiz(path, language="es")
    CHANGES[cause](path)
    theirs = path.read_bytes()
    mine.submit("1")
    assert cause in json.dumps(json.loads(mine._screen), ensure_ascii=False).replace("&#x27;", "'")
    assert path.read_bytes() == theirs
