"""Lessons and quizzes from file://, with no kernel and no network."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.player import Keyboard, Mouse
from support.site import serving_folder
from support.walkthroughs import take_draw_lesson, take_lesson

import domino_widgets as dw

SAMPLES = Path(__file__).parent.parent / "samples"
NASTY = "</script><img src=x onerror=alert(1)><!-- $x$ {name}"


@pytest.mark.core
def test_the_draw_lesson_works_offline_and_survives_a_reload(visit, tmp_path):
    file = dw.Lesson("draw").save_html(tmp_path / "draw.html")
    assert file.stat().st_size <= 300_000
    page = visit(file)
    take_draw_lesson(Mouse(page.locator(".dw")))
    page.reload()
    expect(page.locator(".dw")).to_contain_text("you have solved every step")


@pytest.mark.parametrize("game", ["spinners", "pinochle"])
def test_the_other_lessons_in_a_sandbox(visit, tmp_path, game):
    dw.Lesson(game).save_html(tmp_path / "lesson.html")
    frame = '<iframe sandbox="allow-scripts" src="lesson.html" width="900" height="950"></iframe>'
    (tmp_path / "lms.html").write_text(frame)
    take_lesson(Mouse(visit(tmp_path / "lms.html").frame_locator("iframe").locator(".dw")), game)


def test_a_quiz_with_variants(visit, tmp_path):
    quiz = dw.Quiz("draw/blocked-score", count=1, seed=4)
    learner = Keyboard(visit(quiz.save_html(tmp_path / "q.html", variants=3)).locator(".dw"))
    tables = set()
    for _ in range(5):
        tables.add(tuple(learner.pieces("table")))
        learner.root.locator("input").focus()
        learner.answer("9999")
        learner.press("Show the solution")
        learner.press("See the result")
        expect(learner.root).to_contain_text("You scored 0 out of 1")
        learner.press("New questions")
    assert len(tables) == 3


@pytest.mark.core
def test_a_test_is_handed_in_as_a_file_and_as_text(visit, tmp_path):
    settings = {"count": 10, "mode": "test", "hand_in": True, "variants": 3, "title": "Week 1"}
    page = visit(dw.Quiz("draw", **settings).save_html(tmp_path / "test.html"))
    learner = Mouse(page.locator(".dw"))
    learner.sign("Zoë  STRAßE")
    for card in dw.Quiz("draw", **settings, name="zoëstrasse").questions[:9]:
        learner.give(card, card.solution, "Keep this answer")
        expect(learner.remark).to_have_attribute("data-tone", "plain")
        learner.press("Next")
    page.reload()
    learner.press("Carry on as Zoë STRAßE")
    learner.press("Finish")
    download = learner.hand_in()
    assert download.suggested_filename == "Zoë STRAßE - Week 1.json"
    download.save_as(tmp_path / "in" / "file.json")
    expect(learner.root).to_contain_text("You scored 9 out of 10")
    expect(learner.root.locator("textarea")).not_to_be_empty()
    (tmp_path / "in" / "text.txt").write_text(learner.root.locator("textarea").input_value())
    (row,) = dw.gradebook(tmp_path / "in", quiz=dw.Quiz("draw", **settings)).rows
    assert (row["score"], row["flags"]) == (9, "")
    learner.press("Not Zoë STRAßE?")
    learner.sign("Bo")
    expect(learner.root).to_contain_text("Question 1 of 10")


def test_an_answer_typed_in_a_test_is_kept_without_a_click(visit, tmp_path):
    quiz = dw.Quiz([dw.Question("Six and six?", 12)], mode="test")
    learner = Mouse(visit(quiz.save_html(tmp_path / "test.html")).locator(".dw"))
    learner.root.locator("input").fill("12")
    learner.press("Finish")
    learner.confirm("End the test")
    expect(learner.root).to_contain_text("You scored 1 out of 1")


def test_a_teachers_puzzle_and_words_stay_theirs(visit, tmp_path):
    position = dw.position("draw", line="5-4 4-4 4-2", hands=["5-5 2-5", "6-6"])
    puzzle = dw.Puzzle(position, NASTY, accept=["5-5 left"], feedback={"2-5": NASTY}, title=NASTY)
    lesson = dw.Lesson([puzzle], title=NASTY)
    (tmp_path / "book.html").write_text(lesson.embed()._repr_html_(), encoding="utf-8")
    assert "pyodide" not in lesson.embed()._repr_html_()
    learner = Mouse(visit(tmp_path / "book.html").frame_locator("iframe").locator(".dw"))
    learner.play("2-5 right")
    assert learner.root.text_content().count(NASTY.replace("$x$", "x")) >= 4
    assert learner.root.locator("img").count() == 0
    learner.play("5-5")
    learner.expect_remark("right", "Right")


def test_progress_stored_by_a_page_in_format_1_still_opens(visit, tmp_path):
    dw.Lesson("draw").save_html(tmp_path / "draw.html")
    sample = json.loads((SAMPLES / "page-storage-1.json").read_text(encoding="utf-8"))
    with serving_folder(tmp_path) as (address, _):
        page = visit(f"{address}/draw.html")
        page.evaluate("([name, kept]) => localStorage.setItem(name, JSON.stringify(kept))", sample)
        page.reload()
        expect(page.locator(".dw-step").first).to_have_attribute("data-state", "right")
        expect(page.locator(".dw")).to_contain_text("Step 2 of 8")
