import base64
import json
import re

import nbformat
import pytest
from support.notebooks import released_notebooks

import domino_widgets as dw
from domino_widgets.cli import main
from domino_widgets.lab import START_PAGE, shipped_notebooks
from domino_widgets.lab.extension import extension_settings


def cells_of(path):
    return json.loads(path.read_text(encoding="utf-8"))["cells"]


@pytest.mark.parametrize("path", shipped_notebooks(), ids=lambda path: path.stem)
def test_a_notebook_has_real_outputs_and_no_dead_widget(path):
    text = path.read_text(encoding="utf-8")
    assert "vnd.jupyter.widget" not in text
    assert "NBVAL" not in text
    assert all(cell["execution_count"] for cell in cells_of(path) if cell["cell_type"] == "code")
    for link in re.findall(r"\]\(([\w-]+\.ipynb)\)", text):
        assert (path.parent / link).exists()


def test_the_picture_of_a_question_gives_no_score_away():
    shown = dw.Lesson("draw", step=7)._repr_mimebundle_()[0]["text/html"]
    pictures = re.findall(r"base64,([\w+/=]+)", shown)
    words = "".join(re.sub("<[^>]*>", " ", base64.b64decode(each).decode()) for each in pictures)
    assert "38 pips" in words
    assert "94" not in words
    assert "scored" not in words


def test_lab_copies_the_notebooks_and_never_overwrites(tmp_path, capsys):
    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    (tmp_path / START_PAGE).write_text("my work")
    (tmp_path / "01-draw.ipynb").unlink()
    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    assert (tmp_path / START_PAGE).read_text() == "my work"
    assert len(list(tmp_path.iterdir())) == len(shipped_notebooks())
    assert "1 copied" in capsys.readouterr().out


def test_a_folder_of_the_last_release_keeps_its_work_and_gains_no_duplicates(tmp_path):
    released, code = released_notebooks(), nbformat.v4.new_code_cell
    released["02-spinners.ipynb"].cells.append(code(""))  # Running the last cell adds this.
    released["12-play-to-win.ipynb"].cells.append(code("mine = 1"))
    released["01-draw.ipynb"].cells[0].source += " My notes."
    released["07-mine.ipynb"] = released["06-block.ipynb"]
    for name, notebook in released.items():
        nbformat.write(notebook, tmp_path / name)
    (tmp_path / "05-teacher.ipynb").write_text("damaged")
    own = {name: (tmp_path / name).read_bytes() for name in ("01-draw.ipynb", "07-mine.ipynb")}

    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    after = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    edited = after["06-play-to-win.ipynb"]
    kept = own | {"20-teacher.ipynb": b"damaged", "06-play-to-win.ipynb": edited}
    assert after == {path.name: path.read_bytes() for path in shipped_notebooks()} | kept
    assert b"mine = 1" in edited
    assert set(re.findall(r"\]\(([\w-]+\.ipynb)\)", edited.decode())) <= after.keys()

    # An old notebook that turns up later takes the place of nothing.
    (tmp_path / "04-class.ipynb").write_text("my work")
    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    again = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert again == after | {"04-class.ipynb": b"my work"}


@pytest.mark.parametrize("path", shipped_notebooks(), ids=lambda path: path.stem)
def test_a_notebook_opens_live_and_learners_see_no_code_round_a_table(path):
    live = extension_settings("en")["live"][path.name]
    assert live, 'Give the cells that should run by themselves the tag "live".'
    if path.name.startswith("0"):
        tables = [cell for cell in cells_of(path) if "text/html" in str(cell.get("outputs"))]
        assert live == [{"code": "".join(cell["source"]), "bare": True} for cell in tables]


def test_lab_says_why_a_folder_cannot_be_used(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["lab", str(tmp_path / "file"), "--copy-only"]) == 1
    assert "cannot be copied to" in capsys.readouterr().err


@pytest.mark.parametrize(("slip", "advice"), [("7b", "in quotes"), ("--copyonly", "--copy-only")])
def test_lab_refuses_a_slip_before_it_copies_anything(tmp_path, capsys, slip, advice):
    assert main(["lab", str(tmp_path / "class"), slip]) == 1
    assert advice in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_whoever_is_told_to_show_the_code_is_told_how_to_run_it():
    cells = ["".join(cell["source"]) for path in shipped_notebooks() for cell in cells_of(path)]
    telling = [text for text in cells if "**Show code**" in text]
    assert telling
    assert [text for text in telling if "Shift+Enter" not in text] == []
