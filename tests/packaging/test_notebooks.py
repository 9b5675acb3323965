import base64
import json
import re

import pytest

from domino_widgets.cli import main
from domino_widgets.lab import START_PAGE, shipped_notebooks


def cells_of(path):
    return json.loads(path.read_text(encoding="utf-8"))["cells"]


@pytest.mark.parametrize("path", shipped_notebooks(), ids=lambda path: path.stem)
def test_a_notebook_has_real_outputs_and_no_dead_widget(path):
    text = path.read_text(encoding="utf-8")
    assert "vnd.jupyter.widget" not in text
    assert "NBVAL" not in text
    assert all(cell["outputs"] for cell in cells_of(path) if cell["cell_type"] == "code")
    for link in re.findall(r"\]\(([\w-]+\.ipynb)\)", text):
        assert (path.parent / link).exists()


def test_the_draw_notebooks_pictures_give_no_score_away():
    (path,) = (path for path in shipped_notebooks() if path.stem == "01-draw")
    pictures = re.findall(r"base64,([\w+/=]+)", path.read_text(encoding="utf-8"))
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


def test_lab_says_why_a_folder_cannot_be_used(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["lab", str(tmp_path / "file"), "--copy-only"]) == 1
    assert "cannot be copied to" in capsys.readouterr().err


@pytest.mark.parametrize(("slip", "advice"), [("7b", "in quotes"), ("--copyonly", "--copy-only")])
def test_lab_refuses_a_slip_before_it_copies_anything(tmp_path, capsys, slip, advice):
    assert main(["lab", str(tmp_path / "class"), slip]) == 1
    assert advice in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
