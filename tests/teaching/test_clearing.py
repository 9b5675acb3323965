"""Clearing never erases the only copy of an answer."""

from pathlib import Path

import pytest
from support.faults import full_disk
from support.learners import practise
from support.screens import send
from support.stored import events_in

import domino_widgets as dw
from domino_widgets.storage.save_place import SavePlace

END = "draw/new-end"
SAMPLE = Path(__file__).parent.parent / "samples" / "progress-2-only-copy.json"


def practice(save="s.json"):
    return dw.Practice(END, hand_in=True, name="Ana", save=save)


def quiz(save="s.json"):
    return dw.Quiz(END, count=2, mode="test", hand_in=True, variants=1, name="Ana", save=save)


def worked(widget):
    card = widget.question if isinstance(widget, dw.Practice) else widget.questions[0]
    widget.submit(card.solution)
    return widget


def answers_in(file):
    return len(events_in(file, "Answered"))


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()


def fail_to_hand_in(widget):
    with pytest.raises(dw.SetupError, match="cannot be written"):
        widget.hand_in("file/x.json")


@pytest.mark.parametrize("make", [practice, quiz])
@pytest.mark.parametrize("hand_in", [fail_to_hand_in, lambda widget: widget.hand_in("./s.json")])
def test_work_that_reached_no_other_file_stays_until_it_does(make, hand_in):
    widget, other = worked(make()), make()
    hand_in(widget)
    for each in (widget, other, make()):
        with pytest.raises(dw.SetupError, match="only copy"):
            each.clear()
    assert "only copy" in send(widget, "clear")["notice"]["text"]
    assert answers_in("s.json") == 1
    make().hand_in("in/Ana.json")
    widget.clear()
    assert (answers_in("s.json"), answers_in("in/Ana.json")) == (0, 1)


def test_a_stored_file_still_protects_its_only_copy():
    Path("s.json").write_bytes(SAMPLE.read_bytes())
    with pytest.raises(dw.SetupError, match="only copy"):
        quiz().clear()
    quiz().hand_in("in/Ana.json")
    (row,) = dw.gradebook("in", quiz(save=None)).rows
    assert (row["name"], row["score"]) == ("Ana", 1)


@pytest.mark.parametrize("make", [practice, quiz])
def test_a_failed_hand_in_protects_work_that_is_not_saved(make):
    widget = worked(make(save=None))
    fail_to_hand_in(widget)
    with pytest.raises(dw.SetupError, match="only copy"):
        widget.clear()
    widget.hand_in("Ana.json")
    assert answers_in("Ana.json") == 1


@pytest.mark.parametrize("make", [practice, quiz])
def test_a_hand_in_that_is_opened_as_a_save_is_not_cleared(make):
    worked(make(save=None)).hand_in("s.json")
    widget = make()
    for name in ("Bo", "Cy"):
        widget.name = "Ana"
        with pytest.raises(dw.SetupError, match="only copy"):
            widget.clear()
        widget.name = name
        worked(widget)
    assert answers_in("s.json") == 3


def test_handing_in_with_the_button_allows_clearing_again():
    widget = worked(practice())
    widget.hand_in("s.json")
    send(widget, "hand-in"), send(widget, "clear")
    assert answers_in("s.json") == 0


def test_answers_added_by_another_widget_are_not_cleared():
    first = practice()
    practise(first, 5)
    first.hand_in("in/a.json")
    practise(practice(), 10)
    with pytest.raises(dw.SetupError, match="Hand the work in first"):
        first.clear()
    assert (answers_in("s.json"), first.handed_in) == (15, False)


def test_a_clearing_that_cannot_be_written_says_so_and_changes_nothing():
    widget = worked(practice())
    widget.hand_in("in/a.json")
    with full_disk(), pytest.raises(dw.SetupError, match="No space left"):
        widget.clear()
    assert (answers_in("s.json"), widget.name) == (1, "Ana")
    widget.clear()
    assert answers_in("s.json") == 0


def test_an_answer_that_another_widget_could_not_save_outlasts_a_clearing():
    first, other = worked(practice()), practice()
    first.hand_in("in/a.json")
    with full_disk():
        worked(other)
    # As another kernel would, which knows nothing of the unsaved answer.
    SavePlace._failing.clear()
    first.clear()
    other.next()
    assert answers_in("s.json") == 2


def test_clearing_what_another_widget_has_cleared_does_nothing_more():
    first = worked(quiz())
    first.hand_in("in/a.json")
    quiz().clear()
    first.clear()
    assert (first.name, answers_in("s.json")) == ("", 0)
