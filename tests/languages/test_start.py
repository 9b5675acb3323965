"""Beginning in another language: its start notebook, and the commands that open it."""

import json
import re
from unittest.mock import Mock

import pytest

import domino_widgets as dw
from domino_widgets.cli import main
from domino_widgets.lab import shipped_notebooks, start_page

SPANISH_PAGE = "00-empieza-aqui.ipynb"


def sources(kind):
    (path,) = (path for path in shipped_notebooks() if path.name == SPANISH_PAGE)
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == kind]


def test_the_spanish_notebook_plays_and_saves_every_game_in_spanish():
    (code,) = sources("code")
    assert code.endswith('dw.learn(language="es", save="my-work/")')


def test_it_warns_of_each_notebook_that_is_in_english():
    links = re.findall(r"\[([^]]*)\]\([\w-]+\.ipynb\)", "".join(sources("markdown")))
    assert links
    assert all("en inglés" in link for link in links)


def test_lab_opens_the_start_page_of_a_language(tmp_path, monkeypatch, capsys):
    page = {}
    server = Mock(web_app=Mock(settings={"page_config_data": page}))
    monkeypatch.setattr("sys.argv", ["domino-widgets"])
    monkeypatch.setattr("jupyterlab.labapp.LabApp.initialize_server", lambda _: server)
    assert main(["lab", str(tmp_path), "--language", "es-MX"]) == 0
    ours = page["dominoWidgets"]
    assert ours["home"] == SPANISH_PAGE
    assert ours["words"]["startPage"] == "Página de inicio"
    assert (tmp_path / SPANISH_PAGE).exists()
    assert "Tus cuadernos" in capsys.readouterr().out


@pytest.mark.parametrize("command", ["lab", "lite"])
def test_an_unknown_language_is_refused_before_anything_is_written(tmp_path, capsys, command):
    assert main([command, str(tmp_path / "class"), "--language", "xx"]) == 1
    assert "Choose from: en, es" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_language_with_no_start_notebook_says_so(pseudo):
    with pytest.raises(dw.SetupError, match=f"no start notebook in '{pseudo}', only in: en, es"):
        start_page(pseudo)


def test_a_new_start_notebook_is_found_by_its_metadata(pseudo, tmp_path, monkeypatch):
    added = tmp_path / "00-debut.ipynb"
    added.write_text(json.dumps({"metadata": {"start_page_in": pseudo}}))
    monkeypatch.setattr("domino_widgets.lab.notebooks.shipped_notebooks", lambda: [added])
    assert start_page(pseudo) == added.name
