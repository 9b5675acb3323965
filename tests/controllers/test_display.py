"""What IPython is given to show. test_minimums.py runs these on ipywidgets 7 too."""

import ipywidgets
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import capture_output
from traitlets.config import Config

import domino_widgets as dw

VIEW = "application/vnd.jupyter.widget-view+json"


@pytest.fixture
def shown(tmp_path, monkeypatch):
    def shown(widget):
        with capture_output() as captured:
            display(widget)
        (output,) = captured.outputs
        return output.data

    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    # A shell takes over the module __main__ unless it is stopped.
    monkeypatch.setattr(InteractiveShell, "init_sys_modules", lambda self: None)
    InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    yield shown
    InteractiveShell.clear_instance()


@pytest.mark.parametrize("kind", [dw.Board, dw.Lesson, dw.Quiz])
def test_a_widget_comes_with_its_picture_and_takes_a_tooltip(shown, kind):
    widget = kind("draw", tooltip="Dominoes")
    data = shown(widget)
    assert data[VIEW]["model_id"] == widget.model_id
    assert "<img" in data["text/html"]
    assert widget.tooltip == "Dominoes"


def test_a_static_build_shows_pages_in_place_of_widgets_and_their_boxes(shown, monkeypatch):
    monkeypatch.setenv("DOMINO_WIDGETS_STATIC", "1")
    quiz = dw.Quiz([dw.Question("Tiles in a set?", 28)])
    for data in map(shown, [quiz, ipywidgets.VBox([quiz])]):
        assert VIEW not in data
        assert "<iframe" in data["text/html"]
    assert VIEW in shown(ipywidgets.VBox([ipywidgets.Button()]))


def test_a_static_build_shows_the_picture_of_an_editor_in_a_box(shown, monkeypatch):
    monkeypatch.setenv("DOMINO_WIDGETS_STATIC", "1")
    data = shown(ipywidgets.VBox([dw.Editor("draw")]))
    assert VIEW not in data
    assert "<img" in data["text/html"]
