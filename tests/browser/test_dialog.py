"""A step that cannot be taken back is asked about in a dialog."""

import pytest
from playwright.sync_api import expect
from support.access import barriers
from support.player import Keyboard, Mouse, Touch

import domino_widgets as dw


@pytest.fixture
def page_file(tmp_path):
    quiz = dw.Quiz([dw.Question("Six and six?", 12)], mode="test")
    return quiz.save_html(tmp_path / "test.html")


def test_a_tap_on_back_while_it_asks_does_not_end_the_test(visit, page_file):
    learner = Touch(visit(page_file, width=360, height=640, has_touch=True).locator(".dw"))
    learner.press("Finish")
    back = learner.button("Back").bounding_box()
    learner.press("End the test")
    expect(learner.dialog).to_contain_text("You have left 1 unanswered. End the test anyway?")
    assert barriers(learner.root) == []
    learner.page.touchscreen.tap(back["x"] + back["width"] / 2, back["y"] + back["height"] / 2)
    # The tap met the dialog or its Cancel, and Escape closes it in either case.
    learner.page.keyboard.press("Escape")
    expect(learner.dialog).to_have_count(0)
    expect(learner.root).to_contain_text("You have answered 0 of 1")


@pytest.mark.core
def test_escape_cancels_and_the_focus_comes_back(visit, page_file):
    learner = Keyboard(visit(page_file).locator(".dw"))
    learner.press("Finish")
    learner.press("End the test")
    expect(learner.button("Cancel")).to_be_focused()
    learner.page.keyboard.press("Escape")
    expect(learner.dialog).to_have_count(0)
    expect(learner.button("End the test")).to_be_focused()
    learner.confirm("End the test")
    expect(learner.root).to_contain_text("You scored 0 out of 1")


def test_it_is_in_sight_in_a_sandboxed_frame_that_is_taller_than_the_window(visit, page_file):
    host = page_file.with_name("host.html")
    host.write_text(
        '<iframe src="test.html" sandbox="allow-scripts" width=340 height=3000></iframe>'
    )
    learner = Mouse(visit(host, width=360, height=640).frame_locator("iframe").locator(".dw"))
    learner.press("Finish")
    learner.press("End the test")
    box = learner.dialog.bounding_box()
    assert 0 <= box["y"] < 640 - box["height"]
    assert learner.page.evaluate("scrollY") == 0


def test_in_a_notebook_its_keys_run_no_command_and_a_new_screen_leaves_it_open(run):
    notebook = run(
        'board = dw.Board("draw", seed=7); board.play(board.match.round.legal_moves()[0]); board'
    )
    player = Mouse(notebook.page.locator(".dw"))
    before = notebook.python("board.match.record")
    player.press("New game")
    notebook.watch_commands()
    for key in ("d", "d", "ControlOrMeta+z"):
        notebook.page.keyboard.press(key)
    assert notebook.commands_run() == []
    notebook.python("board.hints = False; 0")
    expect(player.button("Hint")).to_have_count(0)
    assert notebook.python("board.match.record") == before
    player.agree()
    assert notebook.python("board.match.record") != before


def test_it_asks_in_its_buttons_words_and_only_a_loss_is_red(visit, tmp_path):
    quiz = dw.Quiz([dw.Question("Six and six?", 12)], hand_in=True)
    learner = Mouse(visit(quiz.save_html(tmp_path / "a.html")).locator(".dw"))
    agree, colour = learner.dialog.locator(".dw-primary"), "background-color"
    learner.sign("Ana Ruiz")
    learner.press("Finish")
    learner.press("Hand in")
    expect(learner.dialog).to_contain_text("Hand in anyway?")
    expect(agree).to_have_css(colour, "rgb(20, 105, 90)")
    learner.agree()
    learner.press("Clear my work")
    expect(agree).to_have_css(colour, "rgb(163, 52, 31)")


def test_buttons_that_stack_are_equally_wide(visit, tmp_path):
    quiz = dw.Quiz([dw.Question("6 + 6", 12)], mode="test", language="es")
    learner = Mouse(visit(quiz.save_html(tmp_path / "a.html"), width=320).locator(".dw"))
    for _ in ("Finish", "End the test"):
        learner.use(learner.root.locator(".dw-reply > .dw-buttons button").last)
        learner.page.mouse.click(0, 0)  # Or the next click would make a double one.
    expect(learner.dialog).to_be_visible()
    no, yes = (each.bounding_box() for each in learner.dialog.get_by_role("button").all())
    assert no["y"] < yes["y"]
    assert (no["x"], no["width"]) == (yes["x"], yes["width"])
