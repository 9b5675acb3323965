"""Switching a page's language keeps the learner's place."""

import re

import pytest
from playwright.sync_api import expect
from support.access import barriers
from support.fit import CHROMEBOOK, misfits
from support.lms import SCORE, fake_lms
from support.packages import PYODIDE
from support.player import Mouse
from support.site import serving_folder

import domino_widgets as dw

BOTH = ["en", "es"]
START = dw.position("draw", line="5-4 4-4", hands=["1-5 0-0 2-3", "1-2 6-6 0-6"], seed=1)
TILES = dw.Question({"en": "How many tiles?", "es": "¿Cuántas fichas?"}, 28)
REFUSE_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""


def switch(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def expect_language(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)


def course():
    quiz = dw.Quiz([TILES], title={"en": "Counting", "es": "Contar"})
    replay = {"item": dw.Replay(START.after("1-5").after("1-2")), "id": "replay"}
    return dw.Course({"en": "Year 7", "es": "Primero"}, [quiz, replay])


@pytest.mark.core
def test_a_test_begun_in_english_is_finished_in_spanish_with_no_storage(visit, tmp_path):
    quiz = dw.Quiz("draw/going-out-score", 2, mode="test", hand_in=True, variants=2)
    first, second = (card.solution for card in quiz.deck.cards_for("Ana Ruiz"))
    page = visit("about:blank", **CHROMEBOOK)
    page.add_init_script(REFUSE_STORAGE)
    page.goto(quiz.save_html(tmp_path / "test.html", languages=BOTH).as_uri())
    learner, box = Mouse(page.locator(".dw")), page.locator(".dw-entry input")
    box.fill("Ana Ru")
    switch(page, "Español")
    expect(learner.root).to_contain_text("¿Quién eres?")
    expect(box).to_have_value("Ana Ru")
    switch(page, "English")
    learner.sign("Ana Ruiz")
    box.fill(str(first))
    learner.press("Keep this answer")
    learner.press("Next")
    box.fill(str(second + 1))

    switch(page, "Español")
    expect_language(page, "es")
    expect(page).to_have_title(re.compile("Con robo"))
    expect(learner.root).to_contain_text("Ana Ruiz · Pregunta 2 de 2")
    expect(box).to_have_value(str(second + 1))
    assert misfits(learner.root) == barriers(page.locator("html")) == []
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    box.fill(f"{second} puntos")
    learner.press("Guardar respuesta")
    learner.use(learner.root.locator(".dw-reply > .dw-buttons button").last)
    learner.press("Entregar")
    with page.expect_download() as download:
        learner.agree()
    download.value.save_as(tmp_path / "ana.json")
    (row,) = dw.gradebook(tmp_path / "ana.json", quiz=quiz).rows
    assert (row["name"], row["score"], row["flags"]) == ("Ana Ruiz", 2, "")


def test_a_courses_pages_share_the_choice(visit, tmp_path):
    course().save_site(tmp_path, languages=BOTH)
    with serving_folder(tmp_path) as (address, _):
        page = visit(f"{address}/", width=360, height=640)
        switch(page, "Español")
        expect(page).to_have_title("Primero")
        expect(page.locator(".dw-state")).to_have_text(["Sin empezar"] * 2)
        page.get_by_role("link", name="Empezar: Contar").click()
        learner = Mouse(page.locator(".dw"))
        page.locator("input").fill("28")
        learner.press("Comprobar")
        learner.expect_remark("right", "Correcto")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        switch(page, "English")
        learner.expect_remark("right", "Right")
        page.get_by_role("link", name="Next:").click()

        learner.use(learner.root.locator(".dw-forward"))
        move = learner.root.locator(".dw-moves [aria-current]")
        expect(move).to_contain_text("played")
        switch(page, "Español")
        expect(move).to_contain_text(re.compile("jug.*1-5"))

        course().save_site(tmp_path, language="es")
        page.goto(f"{address}/index.html")
        expect(page.locator(".dw-state")).to_have_text(["Hecho: acertaste 1 de 1", "En curso"])


def test_a_package_switches_its_item_and_stores_no_choice(browser, tmp_path):
    with fake_lms(browser, tmp_path) as lms:
        lms.upload(course().export(tmp_path / "unit.zip", languages=BOTH))
        visit = lms.open()
        learner = visit.go_to("Counting")
        visit.item.locator("input").fill("28")
        switch(visit.launch, "Español")
        expect(learner.root).to_contain_text("¿Cuántas fichas?")
        learner.press("Comprobar")
        expect(visit.launch.locator("footer")).to_contain_text("tu nota es 100%", ignore_case=True)
        visit.launch.get_by_role("link", name="Siguiente:").click()
        expect(visit.item.locator(".dw-moves")).to_contain_text("jug")
        expect(visit.item.locator(".dw-languages")).to_have_count(0)
        assert visit.page.evaluate("localStorage.length") == 0
        assert visit.leave()[SCORE] == "100"


def test_a_game_goes_on_in_another_language(visit, tmp_path):
    board = dw.Board(START)
    file = board.save_html(tmp_path / "board.html", runtime=PYODIDE, languages=["es", "en"])
    page = visit(file, **CHROMEBOOK)
    learner, log = Mouse(page.locator(".dw")), page.locator(".dw-log")
    expect(learner.button("Pista")).to_be_visible()
    switch(page, "English")
    learner.play("1-5")
    expect(log).to_contain_text("Bot played 1-2", timeout=120_000)
    switch(page, "Español")
    expect(log).to_contain_text(re.compile("Bot jugó.*1-2"))
    assert misfits(learner.root) == []
    switch(page, "English")
    expect(log).to_contain_text("Bot played 1-2")

    board.save_html(file, runtime=PYODIDE, language="es")
    page.reload()
    expect(log).to_contain_text(re.compile("Bot jugó.*1-2"), timeout=120_000)


def test_practice_keeps_its_question_in_another_language(visit, tmp_path):
    practice = dw.Practice("draw/going-out-score", seed=1)
    page = visit(practice.save_html(tmp_path / "page.html", runtime=PYODIDE, languages=BOTH))
    learner, box = Mouse(page.locator(".dw")), page.locator(".dw-entry input")
    switch(page, "Español")
    learner.button("Empezar").click()
    expect(learner.button("Comprobar")).to_be_visible(timeout=120_000)
    expect(learner.root.locator(".dw-title")).to_contain_text("Con robo")
    box.fill("999")
    switch(page, "English")
    expect(learner.button("Check")).to_be_visible()
    expect(box).to_have_value("999")
