"""Finding one's way round the exported site, and printing a worksheet."""

import re

import pytest
from playwright.sync_api import expect
from support.player import Mouse

import domino_widgets as dw
from domino_widgets.widgets import site


@pytest.mark.core
def test_a_lesson_leads_to_its_quiz_and_its_game_and_all_lead_home(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(site, "built_in_names", lambda: ["block"])
    page = visit(site.games_course(seed=1).save_site(tmp_path))

    def finish_and_follow(label, address):
        learner = Mouse(page.locator(".dw"))
        learner.use(learner.root.locator(".dw-step").last)
        learner.use(learner.root.get_by_role("button", name=re.compile("^(Finish|See the result)")))
        learner.use(learner.button(label))
        page.wait_for_url(f"**/{address}")

    page.get_by_role("link", name="Start:").click()
    finish_and_follow("Next: Block quiz", "block-quiz.html")
    finish_and_follow("Next: Play Block", "block-board.html")
    page.get_by_role("link", name="Contents").click()
    expect(page.locator("h1")).to_have_text("Learn dominoes")
    page.get_by_role("link", name="Block tactics").click()
    expect(page.locator(".dw")).to_contain_text("Find the win")


def test_further_sets_of_a_quiz_are_new_mixes_and_survive_a_reload(visit, tmp_path):
    quiz = dw.Quiz("draw/new-end", count=4, seed=1)
    page = visit(quiz.save_html(tmp_path / "quiz.html", variants=2))
    learner, sets = Mouse(page.locator(".dw")), []

    def tables():
        for step in learner.root.locator(".dw-step").all():
            learner.use(step)
            yield (*learner.pieces("table"), *learner.pieces("hand"))

    for _ in range(4):
        learner.use(learner.root.locator(".dw-step").last)
        learner.press("See the result")
        learner.press("New questions")
        sets.append(tuple(tables()))
    assert len(set(sets)) > 2
    page.reload()
    assert tuple(tables()) == sets[-1]


@pytest.mark.parametrize("game", ["draw", "pinochle"])
def test_eight_questions_and_their_key_print_on_five_pages_at_most(visit, tmp_path, game):
    page = visit(dw.Quiz(game, count=8, seed=1).export(tmp_path / "sheet.html"))
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) <= 5
