"""Several pupils, and several tabs, in one browser."""

import json
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect
from support.packages import PYODIDE
from support.player import Mouse
from support.site import serving_folder

import domino_widgets as dw

SAMPLES = Path(__file__).parent.parent / "samples"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def week(title="Week 1", **more):
    settings = {"count": 3, "mode": "test", "hand_in": True, "variants": 4}
    return dw.Quiz("draw/going-out-score", title=title, **settings, **more)


def answer(learner, name, right, numbers=(1, 2, 3)):
    """The first `right` questions get the right answer."""
    for number in numbers:
        solution = week(name=name).questions[number - 1].solution
        learner.root.locator("input").fill(str(solution + (number > right)))
        learner.press("Keep this answer")
        learner.press("Next" if number < 3 else "Finish")


def states(learner):
    return learner.root.locator(".dw-step").evaluate_all("all => all.map(dot => dot.dataset.state)")


def stored(page):
    return page.evaluate("JSON.stringify([localStorage, sessionStorage])")


@pytest.fixture
def tab(visit, tmp_path):
    """Open a page of the test's folder in a new tab of one browser."""
    with serving_folder(tmp_path) as (address, _):
        first = visit(f"{address}/")

        def tab(name="test.html"):
            page = first.context.new_page()
            page.on("pageerror", lambda error: first.errors.append(error.message))
            page.goto(f"{address}/{name}")
            return Mouse(page.locator(".dw"))

        yield tab


@pytest.mark.core
def test_three_pupils_share_a_browser_and_are_marked_against_a_workbook(tab, tmp_path):
    week().save_html(tmp_path / "test.html")
    ana = tab()
    ana.offer("Anan")
    ana.press("No, change it")
    expect(ana.root.locator("input")).to_have_value("Anan")
    ana.sign("Anna Ruiz")
    answer(ana, "Anna Ruiz", 3, [1])

    lukasz = tab()
    expect(lukasz.root).to_contain_text("Carry on as Anna Ruiz, or someone else?")
    assert (lukasz.pieces("table"), states(lukasz)) == ([], [])
    lukasz.press("Someone else")
    lukasz.sign("Lukasz Zak")
    assert states(lukasz) == ["open"] * 3
    answer(lukasz, "Lukasz Zak", 1)

    ana.page.reload()
    ana.press("Carry on as Anna Ruiz")
    ana.press("Correct my name")
    ana.root.locator("input").fill("lukasz zak")
    ana.press("Correct it")
    expect(ana.root).to_contain_text("other work here under that name")
    ana.root.locator("input").fill("Ana Ruiz")
    ana.press("Correct it")
    answer(ana, "Anna Ruiz", 3, [2, 3])
    ana.hand_in().save_as(tmp_path / "in" / "ana.json")
    lukasz.hand_in().save_as(tmp_path / "in" / "lukasz.json")
    ana.confirm("Clear my work")
    expect(ana.root).to_contain_text("has been cleared")
    assert "Ruiz" not in stored(ana.page)

    ana.sign("मीरा शर्मा")
    answer(ana, "मीरा शर्मा", 2)
    ana.hand_in()
    expect(ana.root.locator("textarea")).not_to_be_empty()
    (tmp_path / "in" / "mira.txt").write_text(ana.root.locator("textarea").input_value())

    workbook = openpyxl.Workbook()
    rows = [["Class 7b"], [], ["Surname", "Forename(s)"], ["Ruiz", "Ana"], ["Żak", "Łukasz"]]
    for row in [*rows, ["शर्मा", "राम"], ["शर्मा", "मीरा"]]:
        workbook.active.append(row)
    workbook.save(tmp_path / "class.xlsx")
    book = dw.gradebook(tmp_path / "in", week(), tmp_path / "class.xlsx")
    assert [(row["name"], row["score"], row["flags"]) for row in book.rows] == [
        ("Ana Ruiz", 3, "name corrected from Anna Ruiz"),
        ("Łukasz Żak", 1, "loose match: typed as Lukasz Zak"),
        ("राम शर्मा", None, "missing"),
        ("मीरा शर्मा", 2, ""),
    ]


def test_another_week_at_the_same_address_has_its_own_work(tab, tmp_path):
    week("Week 1").save_html(tmp_path / "test.html")
    learner = tab()
    learner.sign("Ana")
    answer(learner, "Ana", 3, [1])
    for title, first in (("Week 2", "open"), ("Week 1", "answered")):
        week(title).save_html(tmp_path / f"{title}.html").replace(tmp_path / "test.html")
        learner.page.reload()
        if title == "Week 1":
            learner.press("Someone else")
        learner.sign("Ana")
        expect(learner.root).to_contain_text(title)
        assert states(learner)[0] == first


def test_a_corrected_key_keeps_the_answers_in_a_page(tab, tmp_path):
    def publish(key):
        dw.Quiz([dw.Question("Six and six?", key)]).save_html(tmp_path / f"{key}.html").replace(
            page
        )

    page = tmp_path / "test.html"
    publish(13)
    learner = tab()
    learner.answer("12")
    publish(12)
    learner.page.reload()
    learner.expect_remark("right", "12")


def test_a_stale_tab_cannot_bring_cleared_work_back(tab, tmp_path):
    week().save_html(tmp_path / "test.html")
    learner = tab()
    learner.sign("Ana")
    answer(learner, "Ana", 3, [1, 2])
    stale = tab()
    stale.press("Carry on as Ana")
    answer(learner, "Ana", 3, [3])
    learner.hand_in()
    learner.confirm("Clear my work")
    stale.hear_from(learner)
    stale.press("Back")
    expect(stale.root).to_contain_text("Who are you?")
    assert "Ana" not in stored(stale.page)


def test_work_that_storage_refused_is_stored_when_it_can_be(tab, tmp_path):
    week().save_html(tmp_path / "test.html")
    learner = tab()
    learner.page.evaluate(f"() => {{ window.setItem = Storage.prototype.setItem; {FULL} }}")
    learner.sign("Ana")
    answer(learner, "Ana", 3, [1])
    expect(learner.root.locator(".dw-warning")).to_contain_text("not keeping your work")
    learner.press("Not Ana?")
    other = tab()
    other.sign("Bo")
    answer(other, "Bo", 3, [1, 2])
    learner.page.evaluate("() => { Storage.prototype.setItem = window.setItem }")
    learner.sign("Luis")
    later = tab()
    for name, answered in (("Ana", 1), ("Bo", 2)):
        later.use(later.root.locator('[data-action="sign-out"]'))
        later.sign(name)
        assert states(later).count("answered") == answered


def test_a_practice_quiz_starts_again_only_after_asking(tab, tmp_path):
    dw.Quiz([dw.Question("Six and six?", 12)]).save_html(tmp_path / "test.html")
    learner = tab()
    learner.answer("12")
    learner.press("See the result")
    learner.press("Start again")
    expect(learner.root).to_contain_text("You scored 1 out of 1")
    learner.page.reload()
    learner.confirm("Start again")
    learner.page.reload()
    learner.answer("12")
    learner.expect_remark("right", "12")


def test_an_older_tab_of_a_board_takes_up_the_newer_game(tab, tmp_path):
    start = dw.position("draw", line="5-4 4-4", hands=["1-5 2-3 0-4 0-0", "1-2 6-6 3-6"])
    dw.Board(start).save_html(tmp_path / "test.html", runtime=PYODIDE)
    older, newer = tab(), tab()
    newer.play("1-5")
    # A move is stored before the bot's answer is, and each takes a moment to reach another tab.
    expect(older.root.locator(".dw-log")).to_contain_text("Bot played 1-2")
    expect(older.prompt).to_contain_text("another tab")
    older.play("2-3")
    expect(newer.root.locator(".dw-log")).to_contain_text("Bot played 3-6")
    newer.play("0-4")
    log = tab().root.locator(".dw-log")
    for tile in ("1-5", "2-3", "0-4"):
        expect(log).to_contain_text(f"You played {tile}")


def test_a_page_opens_storage_in_format_2(tab, tmp_path):
    week().save_html(tmp_path / "test.html")
    learner = tab()
    sample = json.loads((SAMPLES / "page-storage-2.json").read_bytes())
    learner.page.evaluate("kept => Object.assign(localStorage, kept)", sample)
    learner.page.reload()
    learner.press("Carry on as Ana")
    assert states(learner) == ["answered", "answered", "open"]


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_double_press_does_not_hand_in(tab, tmp_path, key):
    week().save_html(tmp_path / "test.html")
    learner = tab()
    learner.sign("Ana")
    answer(learner, "Ana", 3)
    learner.button("Hand in").focus()
    for _ in range(2):
        learner.page.keyboard.press(key)
    expect(learner.dialog).to_have_count(0)
    expect(learner.root).to_contain_text("You have answered 3 of 3")
    learner.confirm("Hand in")
    expect(learner.root).to_contain_text("You scored 3 out of 3")


def test_handing_in_says_what_is_unanswered_and_what_is_left_to_do(tab, tmp_path):
    week().save_html(tmp_path / "test.html")
    learner = tab()
    learner.sign("Ana")
    answer(learner, "Ana", 3, [1])
    learner.press("Skip")
    learner.press("Finish")
    expect(learner.root.locator(".dw-title")).to_contain_text("Ana")
    expect(learner.root.locator(".dw-primary")).to_have_text(["Go to question 2"])
    learner.button("Hand in").dblclick()
    assert learner.page.evaluate("getSelection().toString()") == ""
    expect(learner.dialog).to_contain_text("You have left 2 unanswered")
    learner.agree()
    expect(learner.root.locator(".dw-receipt")).to_contain_text("has just been downloaded")
    parts = (learner.button("Download it again"), *map(learner.root.locator, ("textarea", "ol")))
    tops = [part.bounding_box()["y"] for part in parts]
    assert tops == sorted(tops)
    learner.page.reload()
    learner.press("Carry on as Ana")
    learner.root.locator(".dw-step").last.click()
    learner.press("Finish")
    expect(learner.root.locator(".dw-receipt")).to_contain_text("left: send your teacher the file")


def test_the_name_pages_explain_themselves(tab, tmp_path):
    week().save_html(tmp_path / "test.html")
    learner = tab()
    learner.offer(" ")
    expect(learner.root.locator('.dw-aside[data-tone="wrong"]')).to_have_text("Type your name.")
    learner.sign("Luis")
    answer(learner, "Luis", 3, [1])
    learner.press("Correct my name")
    learner.page.keyboard.press("Escape")
    learner.press("Correct my name")
    learner.root.locator("input").fill("Priya")
    learner.press("Correct it")
    learner.press("Not Priya?")
    expect(learner.root).to_contain_text("If you are another Priya")
    learner.offer("luis")
    expect(learner.root).to_contain_text("Work begun under this name is now under Priya")


@pytest.mark.parametrize("typed", ["Ines Ibanez", "Ibáñez, Inés", "inés", "Inés-Ibáñez."])
def test_a_pupil_who_types_her_name_another_way_is_offered_her_work(tab, tmp_path, typed):
    week().save_html(tmp_path / "test.html")
    learner = tab()
    learner.sign("Inés Ibáñez")
    answer(learner, "Inés Ibáñez", 3, [1])
    learner.press("Not Inés Ibáñez?")
    learner.offer("Inés Ruiz")
    expect(learner.root).to_contain_text("There are no answers here under it yet")
    learner.press("No, change it")
    learner.offer(typed)
    expect(learner.root).to_contain_text("There are answers here under Inés Ibáñez")
    learner.press("Go back to Inés Ibáñez")
    learner.press("Carry on as Inés Ibáñez")
    assert states(learner) == ["answered", "open", "open"]


@pytest.mark.parametrize(
    ("solution", "choices", "marked"),
    [
        ("b", {"a": "green", "b": "red"}, (1, "")),
        ("red", ["green", "red"], (1, "")),
        ("x", {"x": "pink", "y": "lime"}, (0, "question changed")),
    ],
)
def test_a_choice_is_followed_to_another_key_or_asked_again(
    tab, tmp_path, solution, choices, marked
):
    def publish(solution, choices):
        card = dw.Question("Colour?", solution, choices=choices, id="c")
        quiz = dw.Quiz(
            [card, dw.Question("Sure?", "no", choices=["yes", "no"])], mode="test", hand_in=True
        )
        quiz.save_html(tmp_path / "test.html")
        return quiz

    publish("a", {"a": "red", "b": "green"})
    learner = tab()
    learner.sign("Ana")
    for button in ("red", "Next", "yes", "Finish"):
        learner.press(button)
    quiz = publish(solution, choices)
    learner.page.reload()
    learner.press("Carry on as Ana")
    # A choice that has gone leaves its question open, and the page goes back to it.
    if not marked[0]:
        expect(learner.root).to_contain_text("so it needs a new answer")
    for button in () if marked[0] else ("Skip", "Finish"):
        learner.press(button)
    learner.hand_in().save_as(tmp_path / "in" / "a.json")
    expect(learner.root).to_contain_text(f"You scored {marked[0]} out of 2")
    (row,) = dw.gradebook(tmp_path / "in", quiz).rows
    assert (row["score"], row["flags"][:16]) == marked


def test_an_answer_typed_in_a_test_survives_a_reload(tab, tmp_path):
    week().save_html(tmp_path / "test.html")
    learner = tab()
    learner.sign("Ana")
    learner.root.locator("input").fill("12")
    learner.page.reload()
    learner.press("Carry on as Ana")
    assert states(learner) == ["answered", "open", "open"]


def test_work_in_a_page_outlasts_any_change_to_its_notes(tab, tmp_path):
    note, first, second = dw.Note("Add."), dw.Question("6 + 6?", 12), dw.Question("5 + 2?", 7)

    def published(*cards):
        quiz = dw.Quiz(list(cards), mode="test", hand_in=True)
        quiz.save_html(tmp_path / "test.html")
        return quiz, tab()

    _, ana = published(first, second)
    ana.sign("Ana")
    ana.give(first, 12, "Keep this answer")
    _, ana = published(note, first, note, second)
    ana.press("Carry on as Ana")
    assert states(ana) == ["note", "answered", "note", "open"]
    ana.press("Next")
    ana.give(second, 7, "Finish")
    ana.hand_in()
    quiz, ana = published(first, second, note)
    ana.press("Carry on as Ana")
    expect(ana.root).to_contain_text("You scored 2 out of 2")
    box = ana.root.locator("textarea")
    expect(box).to_contain_text("DOMINO1:")
    (tmp_path / "ana.txt").write_text(box.input_value())
    (row,) = dw.gradebook(tmp_path / "ana.txt", quiz).rows
    assert (row["score"], row["out of"], row["flags"]) == (2, 2, "")


def test_work_that_is_carried_on_in_an_edited_page_is_flagged(tab, tmp_path):
    position = dw.position("draw", line="5-4 4-2", hands=["5-5 3-6 1-6", "5-3 5-1 4-4"])

    def published(reply, then, prompt):
        puzzle = dw.Puzzle(position, "Go on.", "5-5", replies=[reply], then=[{"accept": then}])
        quiz = dw.Quiz([dw.Question(prompt, 7, id="sum"), puzzle], hand_in=True)
        quiz.save_html(tmp_path / "test.html")
        return quiz, tab()

    quiz, ana = published("5-3", "3-6", "3 + 4?")
    ana.sign("Ana")
    ana.answer("7")
    ana.press("Next")
    ana.give(quiz.questions[1], quiz.questions[1].solution)
    quiz, ana = published("5-1", "1-6", "Three and four?")
    ana.press("Carry on as Ana")
    assert states(ana) == ["right", "open"]
    ana.press("Finish")
    ana.hand_in().save_as(tmp_path / "Ana.json")
    book = dw.gradebook(tmp_path / "Ana.json", quiz)
    assert book.rows[0]["flags"].startswith(
        "question changed: Q1, marked as answered; question changed: Q2, asked again and left blank"
    )
    assert "asked “3 + 4?” for Ana" in book.doubts[0]["doubt"]
