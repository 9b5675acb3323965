"""Long work shows one bar to whoever is watching, and leaves nothing behind."""

import io
import re
import sys
from unittest.mock import Mock

import IPython.display
import pytest
from support.games import random_match

import domino_widgets as dw
from domino_widgets import progress_bar
from domino_widgets.progress_bar import Progress

TOPIC = "draw/new-end"
LONG_CALLS = {
    "quiz": lambda: dw.Quiz(TOPIC, count=3),
    "page": lambda: dw.Quiz(TOPIC, count=1, variants=3).embed(),
    "site": lambda: dw.Course("C", [dw.Question("1?", 1), dw.Question("2?", 2)]).save_site("site"),
    "replay": lambda: dw.Replay(random_match("draw", 2, 3, target=30)).embed(),
    "simulate": lambda: dw.simulate("block", ["heaviest"] * 2, rounds=600, seed=1),
    "analyse": lambda: dw.analyse(dw.deal("block", seed=1).seen_by(1), deals=3),
}


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def impatient(monkeypatch, tmp_path):
    monkeypatch.setattr(progress_bar, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress_bar, "SECONDS_BETWEEN", 0)
    monkeypatch.chdir(tmp_path)


def written(work, output=Terminal):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stderr", output())
        work()
        return sys.stderr.getvalue()


@pytest.mark.parametrize("name", LONG_CALLS)
def test_a_long_call_shows_a_bar_in_a_terminal_and_wipes_it(impatient, name):
    *_, last_bar, wiped, end = written(LONG_CALLS[name]).split("\r")
    assert re.search(r"\d+%\|", last_bar) and wiped.isspace() and not end


def test_marking_counts_its_files(impatient):
    quiz = dw.Quiz(TOPIC, count=1, hand_in=True, name="Ana", save=False)
    quiz.submit(quiz.questions[0].solution)
    quiz.hand_in("in/ana.json")
    assert "1 archivos" in written(lambda: dw.gradebook("in", quiz, language="es"))


def test_short_work_is_silent(monkeypatch):
    monkeypatch.setattr(progress_bar, "QUIET_SECONDS", 3600)
    assert written(LONG_CALLS["quiz"]) == ""


def test_a_log_gets_no_bar_and_nor_does_whoever_declines_it(impatient, monkeypatch):
    monkeypatch.setattr(IPython, "get_ipython", lambda: None)
    assert written(LONG_CALLS["quiz"], io.StringIO) == ""
    assert not written(lambda: dw.simulate("block", ["heaviest"] * 2, rounds=600, progress=False))


def test_work_inside_work_fills_one_step_of_the_same_bar(impatient):
    def work():
        with Progress(2) as outer:
            for _ in outer.over(range(2)):
                with Progress(4) as inner:
                    inner.advance(2)

    assert re.findall(r"(\d+)%", written(work)) == ["25", "50", "75"]


def test_a_notebook_has_one_output_which_even_a_failure_empties(impatient, monkeypatch):
    def work():
        with pytest.raises(KeyError), Progress(4) as bar:
            bar.advance()
            raise KeyError

    monkeypatch.setattr(IPython, "get_ipython", Mock())
    monkeypatch.setattr(IPython.display, "display", display := Mock())
    assert written(work, io.StringIO) == ""
    shown = [call.args[0] for call in display.return_value.update.call_args_list]
    assert display.call_count == 1 and shown[-1] == {}
    assert any("25%" in each.get("text/plain", "") for each in shown)
