"""The start page, and a course in a notebook."""

import json
import re
from pathlib import Path

import pytest
from support.games import GAMES
from support.packages import CLONE
from support.screens import deliver, screen, send

import domino_widgets as dw
from domino_widgets.authoring.game_lesson import glimpse_of
from domino_widgets.drawing.picture import table_picture
from domino_widgets.registry import folder_setting, game_named

TILES, HALVES = dw.Question("Tiles?", 28), dw.Question("Halves?", 2)
LAST_TILE = dw.position("draw", line="5-4 4-4", hands=["1-5", "1-2 6-6"], seed=1)


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sent(view):
    return view.children[1].get_state()


def progress(view):
    """By title, of the items that have been begun."""
    state = sent(view)
    pairs = zip(state["_course"]["items"], state["_progress"], strict=True)
    return {item["title"]: kept for item, kept in pairs if kept["state"] != "new"}


def opened(view, index=None):
    if index is not None:
        deliver(view.children[1], {"type": "open", "index": index})
    return next(iter(view.children[0].children), None)


def do_something(widget):
    if isinstance(widget, dw.Board):
        widget.play(widget.match.round.legal_moves()[0])
    else:
        send(widget, "reveal")


def test_a_newcomer_begins_in_the_lesson_and_comes_back_to_the_path():
    lesson = opened(view := dw.learn())
    assert (lesson.title, lesson.number, progress(view)) == ("Learn Draw dominoes", 1, {})
    assert not Path("my-work").exists()
    lesson.submit(lesson.steps[0].solution)
    assert progress(view)[lesson.title]["stars"] == 3

    again = dw.learn(language="es")
    assert opened(again) is None
    assert progress(again)["Aprende dominó con robo"]["stars"] == 3
    assert screen(opened(again, 0))["deck"]["number"] == 2


@pytest.mark.parametrize(
    "name", ["02-block", "03-all-fives", "04-spinners", "05-pinochle", "07-mexican-train"]
)
def test_it_shows_what_was_done_in_a_games_own_notebook(name):
    view = dw.learn()
    cells = json.loads((CLONE / "notebooks" / f"{name}.ipynb").read_bytes())["cells"]
    source = "\n".join("".join(cell["source"]) for cell in cells)
    for kind in ("Lesson", "Quiz", "Board"):
        code = re.search(rf"^dw\.{kind}\(.*", source, re.M)
        do_something(eval(code[0]))
    deliver(view.children[1], {"type": "refresh"})
    assert [each["state"] for each in progress(view).values()] == ["begun"] * 3


def test_it_opens_all_that_the_released_spanish_start_page_saved():
    released = json.loads((CLONE / "tests/samples/notebooks-7aab8c6.json").read_bytes())
    for kind, source in released["00-empieza-aqui.ipynb"]:
        if kind == "code":
            do_something(eval(source.splitlines()[-1]))
    assert [each["state"] for each in sent(dw.learn())["_progress"]].count("begun") == 16


def test_a_finished_round_stays_done_after_a_new_game():
    board = opened(dw.learn(), 2)
    while not board.match.round.is_over:
        board.play(board.match.round.legal_moves()[0])
    send(board, "new-game")
    board.play(board.match.round.legal_moves()[0])
    assert not board.match.rounds[0].is_over
    assert progress(dw.learn())["Play Draw"]["state"] == "done"


def test_a_match_that_is_won_before_its_first_round_ends_is_done():
    view = dw.Course("Year 7", [dw.Board("pinochle", seed=1, target=1)])._view
    board = opened(view, 0)
    while not board.match.is_over:
        board.play(board.match.round.legal_moves()[0])
    assert not board.match.round.is_over
    assert [each["state"] for each in progress(view).values()] == ["done"]


def test_a_damaged_file_is_left_alone_and_stops_only_its_own_item():
    send(opened(dw.learn()), "reveal")
    (file,) = Path("my-work").glob("*.json")
    file.write_text("{ oh dear")
    view = dw.learn()
    assert opened(view) is None
    assert file.name in sent(view)["_trouble"]
    assert opened(view, 1).title == "Draw quiz"
    assert (sent(view)["_trouble"], file.read_text()) == ("", "{ oh dear")
    with pytest.raises(dw.SetupError, match="must be a folder"):
        dw.learn(save=file)


def test_a_course_leads_through_every_kind_of_item_and_tells_no_tests_mark():
    test = dw.Quiz([TILES], mode="test", hand_in=True, name="Ana", title="Test", save=False)
    replay = {"item": dw.Replay(LAST_TILE.after("1-5")), "title": "Watch"}
    practice = dw.Practice(["draw/blocked-score"], seed=1, title="Practise")
    items = [dw.Note("Hi.", title="Read"), test, replay, dw.Board(LAST_TILE), practice, HALVES]
    view = dw.Course("Year 7", items)._view
    assert (opened(view), progress(view)) == (None, {})

    assert screen(opened(view, 0))["deck"]["onward"] == "Next: Test"
    send(opened(view), "onward")
    assert opened(view) is test
    test.submit(28)
    assert progress(view)["Test"].keys() == {"state", "name", "used"}
    test.hand_in()
    assert progress(view)["Test"].keys() == {"state", "name", "used"}
    opened(view, 2).move = 1
    opened(view).move = 0
    opened(view, 3).play("1-5")
    opened(view, 4).submit(practice.question.solution)
    assert "onward" not in screen(test)["deck"]
    opened(view, 5).submit(3)
    opened(view).submit(2)
    for odd in (-1, 6, "0", None):
        deliver(view.children[1], {"type": "open", "index": odd})
    assert screen(opened(view))["deck"]["onward"] == "Contents"
    send(opened(view), "onward")
    assert opened(view) is None
    assert [each["state"] for each in progress(view).values()] == [*["done"] * 4, "begun", "done"]
    assert progress(view)["Halves?"]["stars"] == 2


def test_with_no_kernel_there_are_pictures_and_advice_and_no_dead_link():
    data, metadata = (view := dw.learn(language="es"))._repr_mimebundle_()
    assert data["text/html"].startswith("<p><b>Para jugar")
    assert (data["text/html"].count("<img"), data["text/html"].count("href=")) == (len(GAMES), 0)
    assert data["application/vnd.jupyter.widget-view+json"]["model_id"] == view.model_id
    assert metadata["domino-widgets"]["model"] == view.model_id


@pytest.mark.parametrize("name", GAMES)
def test_a_games_picture_is_of_the_step_that_its_lesson_has_at_that_number(name):
    number, lesson = folder_setting(name, "COVER_STEP", 1), dw.Lesson(name)
    title, step = glimpse_of(game_named(name), step=number)
    assert title == lesson.deck.title
    glimpsed, whole = (card.stage(()).scenes[-1] for card in (step, lesson.steps[number - 1]))
    assert table_picture(glimpsed) == table_picture(whole)
