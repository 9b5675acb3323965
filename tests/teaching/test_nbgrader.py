"""A real nbgrader run. It reruns the notebook, so the answers come from the saved file."""

import csv
import os
import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from support.packages import CLONE

import domino_widgets as dw

DOCS = CLONE / "docs" / "teach" / "class.md"
QUIZ = 'quiz = dw.Quiz("draw/blocked-score", count=4, seed=1, save="answers.json")'


def cell(source, name, **settings):
    usual = {"grade": False, "locked": True, "solution": False, "task": False, "schema_version": 3}
    metadata = {"nbgrader": usual | {"grade_id": name} | settings}
    return nbformat.v4.new_code_cell(source, metadata=metadata)


@pytest.mark.hosts
def test_full_half_and_blank_submissions(tmp_path):
    def nbgrader(*arguments):
        environment = os.environ | {"JUPYTER_CONFIG_DIR": str(tmp_path)}
        command = [sys.executable, "-m", "nbgrader", *arguments]
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)

    cells = [
        cell(f"import domino_widgets as dw\n{QUIZ}\nquiz", "quiz"),
        cell("quiz.score", "mark", grade=True, points=4),
    ]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    (source := tmp_path / "source" / "week1").mkdir(parents=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), source / "quiz.ipynb")
    # The teacher runs the notebook while writing it, and nbgrader copies its files over everyone's.
    dw.Quiz("draw/blocked-score", count=4, seed=1, save=source / "answers.json")
    assert [file.name for file in source.iterdir()] == ["quiz.ipynb"]
    nbgrader("generate_assignment", "week1")
    # Then they try it, which the setting in the docs must make harmless.
    dw.Quiz("draw/blocked-score", count=4, seed=1, save=source / "answers.json").submit(9999)
    (setting,) = re.findall(r"`(c\.Autograde\..*?)`", DOCS.read_text(encoding="utf-8"))
    (tmp_path / "nbgrader_config.py").write_text(f"c = get_config()\n{setting}\n")
    for student, right in {"full": 4, "half": 2, "blank": None}.items():
        folder = shutil.copytree(
            tmp_path / "release/week1", tmp_path / f"submitted/{student}/week1"
        )
        if right:
            quiz = dw.Quiz("draw/blocked-score", count=4, seed=1, save=folder / "answers.json")
            for number, card in enumerate(quiz.questions, 1):
                quiz.submit(card.solution + (number > right), number)
        if student == "half":
            quiz.start_again()
            for number, card in enumerate(quiz.questions, 1):
                quiz.submit(card.solution, number)
    nbgrader("autograde", "week1")
    nbgrader("export")
    with (tmp_path / "grades.csv").open(encoding="utf-8") as file:
        scores = {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
    assert scores == {"full": 4, "half": 2, "blank": 0}
