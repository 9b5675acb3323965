"""Work that the release's pages left in a browser comes back when they are exported again."""

import json

import pytest
from playwright.sync_api import expect
from release.pinned import RELEASE, answers_to, marks, results, run
from support.packages import PYODIDE
from support.player import Mouse
from support.site import serving_folder

import domino_widgets as dw

PAGES = results("pages")


@pytest.fixture
def come_back(visit, tmp_path):
    """Export a page to the path that it had, and open it on the storage that it left."""

    def come_back(name, **export_options):
        run(PAGES[name]["code"]).save_html(tmp_path / f"{name}.html", **export_options)
        # The page itself must not run before its storage is there.
        page = visit(f"{address}/")
        kept = json.loads((RELEASE / "browser" / f"{name}.json").read_bytes())
        page.evaluate("kept => Object.assign(localStorage, kept)", kept)
        page.goto(f"{address}/{name}.html")
        return Mouse(page.locator(".dw"))

    with serving_folder(tmp_path) as (address, _):
        yield come_back


def sign_in(learner, name):
    """Carry on as this pupil, from a page that has just been opened."""
    learner.press("Someone else")
    learner.sign(name)


def values(learner, selector, attribute):
    read = "(found, name) => found.map(each => each.getAttribute(name))"
    return learner.root.locator(selector).evaluate_all(read, attribute)


def turn_to(learner, number):
    learner.root.locator(".dw-step").nth(number - 1).click()
    learner.settle()


def tiles(learner):
    return {zone: " ".join(sorted(learner.pieces(zone))) for zone in ("hand", "table")}


def cards(learner):
    """How each card stands: its dot, its choices, its remarks' tones and the hand."""
    shown = []
    for index, state in enumerate(values(learner, ".dw-step", "data-state")):
        turn_to(learner, index + 1)
        choices = values(learner, ".dw-choice", "data-state")
        remarks = values(learner, ".dw-remark", "data-tone")
        hand = tiles(learner)["hand"]
        shown.append({"state": state, "choices": choices, "remarks": remarks, "hand": hand})
    return shown


def current(learner):
    return values(learner, ".dw-step", "aria-current").index("step") + 1


def pasted_text(learner):
    expect(learner.root.locator("textarea")).not_to_be_empty()
    return learner.root.locator("textarea").input_value()


def test_a_lesson_comes_back_and_a_half_done_puzzle_can_be_finished(come_back):
    learner, was = come_back("lesson"), PAGES["lesson"]
    assert current(learner) == was["number"]
    assert cards(learner) == was["cards"]
    turn_to(learner, 4)
    for move in answers_to(run(was["code"]).steps[3])[1:]:
        learner.play(move)
    learner.page.reload()
    learner.settle()
    assert cards(learner) == was["after step 4"]


def test_a_practice_quiz_comes_back_on_the_same_variant(come_back):
    learner, was = come_back("practice"), PAGES["practice"]
    assert current(learner) == was["number"]
    assert cards(learner) == was["cards"]


@pytest.mark.parametrize("name", PAGES["test"]["pupils"])
def test_each_pupil_finds_their_own_test_and_it_gets_the_same_marks(come_back, tmp_path, name):
    learner, was = come_back("test"), PAGES["test"]["pupils"][name]
    sign_in(learner, name)
    assert cards(learner) == was["cards"]
    learner.press("Finish")
    if "handed in" not in was["marks"]:
        learner.hand_in()
    (tmp_path / "pasted.txt").write_text(pasted_text(learner))
    book = dw.gradebook(tmp_path / "pasted.txt", quiz=run(PAGES["test"]["code"]))
    assert was["marks"].items() <= marks(book)["pupils"][name].items()


def test_a_board_comes_back_and_plays_on(come_back):
    player, was = come_back("board", runtime=PYODIDE), PAGES["board"]
    assert tiles(player) == was["tiles"]
    player.play(was["next move"])
    assert tiles(player) == was["tiles after it"]
