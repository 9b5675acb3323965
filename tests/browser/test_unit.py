"""The probability unit, played as a notebook, as a site and as a SCORM package."""

import re

import pytest
from playwright.sync_api import expect
from support.fit import CHROMEBOOK, misfits
from support.lab import new_page
from support.lms import SCORE, STATUS, fake_lms
from support.player import Mouse

import domino_widgets as dw
from domino_widgets.units import probability


@pytest.fixture(scope="module")
def unit():
    return probability.course()


def typed(card):
    """As a pupil with a calculator would, where the card allows it."""
    return (
        f"{float(card.solution):.0%}" if card.id in ("some-double", "playable") else card.solution
    )


def work_through(learner, cards, button="Check", wrong=(), look=lambda: None):
    for number, card in enumerate(cards, 1):
        if card.choices:
            learner.give(card, card.solution)
        elif card.has_mark:
            answer = "999" if number in wrong else str(typed(card))
            learner.root.locator(".dw-entry input").fill(answer)
            learner.press(button)
        look()
        learner.use(learner.root.locator(".dw-reply > .dw-buttons button").last)
        learner.settle()


def take_lesson(learner, lesson, **how):
    work_through(learner, lesson.steps, **how)
    expect(learner.root).to_contain_text("you have solved every step")


def sit_test(learner, test):
    work_through(learner, test.deck.cards_for("Ana Ruiz"), "Keep this answer", wrong=[2])


def test_as_a_notebook(browser, server, unit):
    notebook = server.open(new_page(browser, height=5000), "09-probability.ipynb")
    views = notebook.page.locator(".dw")
    expect(views).to_have_count(4, timeout=60_000)
    *lessons, test = unit.items
    for number, lesson in enumerate(lessons):
        take_lesson(Mouse(views.nth(number)), lesson)
    learner = Mouse(views.last)
    learner.sign("Ana Ruiz")
    sit_test(learner, test)
    (row,) = dw.gradebook(learner.hand_in().path(), quiz=test).rows
    assert (row["name"], row["score"]) == ("Ana Ruiz", 4)
    notebook.close()


def test_as_a_site_that_fits_a_chromebook(visit, tmp_path, unit):
    page, found = visit(unit.save_site(tmp_path / "site"), **CHROMEBOOK), []
    page.locator(".dw-item > a").first.click()
    *lessons, test = unit.items
    for lesson in lessons:
        expect(page).to_have_title(re.compile(re.escape(lesson.title)))
        learner = Mouse(page.locator(".dw"))
        take_lesson(learner, lesson, look=lambda: found.extend(misfits(page.locator(".dw"))))
        page.locator(".dw-course-bar a").last.click()
    expect(page).to_have_title(re.compile(test.title))
    learner = Mouse(page.locator(".dw"))
    learner.sign("Ana Ruiz")
    sit_test(learner, test)
    assert dw.gradebook(learner.hand_in().path(), quiz=test).rows[0]["score"] == 4
    page.get_by_role("link", name="Contents", exact=True).first.click()
    expect(page.locator("main")).to_contain_text("All done")
    assert not found


def test_as_a_scorm_package_whose_mark_reaches_the_lms(browser, tmp_path, unit):
    *lessons, test = unit.items
    with fake_lms(browser, tmp_path) as lms:
        lms.upload(unit.export(tmp_path / "unit.zip", format="scorm"))
        visit = lms.open()
        for lesson in lessons:
            take_lesson(visit.go_to(lesson.title), lesson)
        record = visit.leave()
        assert (record.get(SCORE), record[STATUS]) == (None, "incomplete")
        visit = lms.open()
        learner = visit.go_to(test.title)
        sit_test(learner, test)
        learner.confirm("Hand in")
        record = visit.leave()
        assert (record[SCORE], record[STATUS]) == ("80", "completed")
