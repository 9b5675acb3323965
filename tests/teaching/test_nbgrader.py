"""Real nbgrader runs, of a quiz and of exercises."""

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


@pytest.fixture
def nbgrader(tmp_path):
    def nbgrader(*arguments):
        environment = os.environ | {"JUPYTER_CONFIG_DIR": str(tmp_path)}
        command = [sys.executable, "-m", "nbgrader", *arguments]
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)

    return nbgrader


def write_source(course, cells):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    (source := course / "source" / "week1").mkdir(parents=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), source / "quiz.ipynb")
    return source


def scores_in(course):
    with (course / "grades.csv").open(encoding="utf-8") as file:
        return {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}


@pytest.mark.hosts
def test_full_half_and_blank_submissions(tmp_path, nbgrader):
    """It reruns the notebook, so the answers come from the saved file."""
    cells = [
        cell(f"import domino_widgets as dw\n{QUIZ}\nquiz", "quiz"),
        cell("quiz.score", "mark", grade=True, points=4),
    ]
    source = write_source(tmp_path, cells)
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
    assert scores_in(tmp_path) == {"full": 4, "half": 2, "blank": 0}


@pytest.mark.hosts
def test_the_manuals_exercises_are_marked(tmp_path, nbgrader):
    page = (CLONE / "docs" / "program" / "exercises.md").read_text(encoding="utf-8")
    blocks = re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    cells = [cell("import domino_widgets as dw", "start")]
    for points, place in enumerate((n for n, code in enumerate(blocks) if "SOLUTION" in code), 1):
        cells.append(cell(blocks[place], f"answer{points}", solution=True, locked=False))
        cells.append(cell(blocks[place + 1], f"test{points}", grade=True, points=points))
    no_assert = 'dw.Exercise("draw/going-out-score").check(going_out_score)'
    write_source(tmp_path, [*cells, cell(no_assert, "shown", grade=True, points=4)])
    nbgrader("generate_assignment", "week1")
    released = (tmp_path / "release/week1/quiz.ipynb").read_text(encoding="utf-8")
    assert "0 in tile" not in released
    # Printing to stderr would lose the marks, if the check let it through.
    noisy = "import sys; print(hands, file=sys.stderr); return sum(map(sum, sum(hands, [])))"
    bodies = {
        "full": [noisy, "return len([t for t in hand if not t.low])"],
        "slips": ["return max(sum(map(sum, h)) for h in hands)", "return str(hand).count('0')"],
        "endless": ["while True: pass", "return sum(t.low == 0 for t in hand)"],
        "blank": [],
    }
    for student, written in bodies.items():
        text = released
        for body in written:
            text = text.replace("raise NotImplementedError()", body, 1)
        (folder := tmp_path / "submitted" / student / "week1").mkdir(parents=True)
        (folder / "quiz.ipynb").write_text(text, encoding="utf-8")
    nbgrader("autograde", "week1")
    nbgrader("export")
    assert scores_in(tmp_path) == {"full": 7, "slips": 0, "endless": 2, "blank": 0}
    marked = (tmp_path / "autograded/slips/week1/quiz.ipynb").read_text(encoding="utf-8")
    assert "Every other hand counts" in marked
