"""Practice as a class meets it: in JupyterLab, after an exported quiz, and as a page of its own."""

import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.fit import CHROMEBOOK, misfits
from support.learners import wrong_answer
from support.packages import PYODIDE, bundled
from support.player import Keyboard, Mouse
from support.practising import follow, started
from support.site import serving_folder

import domino_widgets as dw

SAMPLES = Path(__file__).parent.parent / "samples"
END, FIT, SCORE = "draw/new-end", "draw/which-fit", "draw/going-out-score"


def open_progress(player):
    player.use(player.root.locator(".dw-mastery"))
    player.settle()
    return player.root.locator(".dw-rules li")


@pytest.mark.core
def test_a_learner_masters_a_rule_in_lab_by_keyboard_and_hands_it_in(run, tmp_path):
    made = f"dw.Practice({SCORE!r}, seed=1, hand_in=True, save={str(tmp_path / 'me.json')!r})"
    player = Keyboard(run(made).page.locator(".dw"))
    player.root.locator("input").focus()
    player.sign("Ana")
    follow(player, dw.Practice(SCORE, seed=1, hand_in=True, name="Ana"), 3)
    expect(player.root).to_contain_text("Well done: you have learnt every rule")
    rule = player.root.locator(".dw-rules li")
    expect(rule).to_have_text("Going out Learnt")
    assert "100%" in rule.evaluate("rule => getComputedStyle(rule).backgroundImage")
    with player.page.expect_download() as downloading:
        player.press("Hand in")
    downloading.value.save_as(tmp_path / "in" / "Ana.json")
    assert [(row["name"], row["score"]) for row in dw.gradebook(tmp_path / "in").rows] == [
        ("Ana", 1)
    ]


def test_an_exported_test_offers_new_questions_on_what_was_missed(visit, tmp_path):
    quiz = dw.Quiz([END, SCORE], mode="test", hand_in=True, variants=2, name="Ana")
    page = visit(quiz.save_html(tmp_path / "quiz.html"), **CHROMEBOOK)
    player, (first, second) = Mouse(page.locator(".dw")), quiz.questions
    player.sign("Ana")
    for card, answer, onward in ((first, first.solution, "Next"), (second, 999, "Finish")):
        player.give(card, answer, "Keep this answer")
        player.press(onward)
    expect(player.button("Practise what I missed")).to_have_count(0)
    player.hand_in()
    assert not misfits(player.root)
    stored = page.evaluate("JSON.stringify(localStorage)")
    player.press("Practise what I missed")
    expect(player.root).to_contain_text("Question 1 of 1")
    spare = quiz.deck.slots[1].card(2)
    assert spare.solution not in [quiz.deck.slots[1].card(n).solution for n in (0, 1)]
    player.give(spare, spare.solution)
    player.expect_remark("right", "Right")
    player.press("Back to the quiz")
    expect(player.root).to_contain_text("You scored 1 out of 2")
    assert page.evaluate("JSON.stringify(localStorage)") == stored


def test_a_page_asks_what_cpython_asks_and_resumes(visit, tmp_path):
    twin = dw.Practice([FIT, END], seed=2**70, hand_in=True, name="Ana")
    page = visit(twin.save_html(tmp_path / "p.html", runtime=PYODIDE), **CHROMEBOOK)
    player = started(page)
    player.sign("Ana")
    follow(player, twin, 3)
    page.reload()
    player = started(page)
    player.press("Carry on as Ana")
    follow(player, twin, 2)
    expect(open_progress(player)).to_have_text(["Which tiles fit Learnt", "The new end Nearly"])
    assert not misfits(player.root)
    with page.expect_download() as downloading:
        player.press("Hand in")
    downloading.value.save_as(tmp_path / "in" / "Ana.json")
    (row,) = dw.gradebook(tmp_path / "in", twin).rows
    assert (row["name"], row["score"], row["answered"], row["flags"]) == ("Ana", 1, 5, "")


def test_two_tabs_add_to_one_history_and_damaged_storage_is_set_aside(visit, tmp_path):
    file = dw.Practice(SCORE).save_html(tmp_path / "p.html", runtime=PYODIDE)
    page = visit(file)
    other = page.context.new_page()
    one = started(page)
    other.goto(file.as_uri())
    two = started(other)
    for player in (one, two, one, two):
        player.answer("999")
        player.press("Skip")
    open_progress(one)
    expect(one.root).to_contain_text("4 answered")
    other.close()
    ((name, kept),) = page.evaluate("Object.entries(localStorage)")
    damaged = kept.replace("Answered", "Answred")
    page.evaluate("([name, text]) => localStorage.setItem(name, text)", [name, damaged])
    page.reload()
    expect(started(page).root).to_contain_text("set aside")
    assert json.loads(damaged) in map(json.loads, page.evaluate("Object.values(localStorage)"))


def test_a_long_history_opens_whole_and_only_its_ending_is_written(visit, tmp_path):
    dw.Practice(SCORE).save_html(tmp_path / "p.html", runtime=PYODIDE)
    kept = json.loads((SAMPLES / "practice-ending-1.json").read_bytes())
    with serving_folder(tmp_path) as (address, _):
        page = visit(f"{address}/")
        page.evaluate("kept => Object.assign(localStorage, kept)", kept)
        page.goto(f"{address}/p.html")
        started(page).answer("999")
        page.reload()
        open_progress(player := started(page))
        expect(player.root).to_contain_text("59 answered")
        stored = page.evaluate("({ ...localStorage })")
    assert [name.split()[-2] for name in stored if stored[name] != kept[name]] == ["ending"]


def test_a_long_text_comes_back_as_last_stored_from_either_tab(visit, tmp_path):
    chance = random.Random(1)
    # Each step cuts the text somewhere, most often at its very end, and adds to it.
    steps = [
        (chance.randrange(2), chance.choice([3, 3, 3, 3, 70_000]), chance.randrange(40_000))
        for _ in range(200)
    ]
    (tmp_path / "empty.html").write_text("<p>")
    page = visit(tmp_path / "empty.html")
    page.add_script_tag(content=bundled("carriers/long-text.js"))
    outcomes = page.evaluate(
        """(steps) => {
          const tabs = [ours.longText("key"), ours.longText("key")];
          const setItem = Storage.prototype.setItem;
          let stored = "";
          return steps.map(([tab, cut, added], step) => {
            const isFull = step % 7 === 6;
            Storage.prototype.setItem = isFull ? () => { throw new Error("Full"); } : setItem;
            const text = stored.slice(0, -cut) + `é${step}`.padEnd(added, step);
            const isSaved = tabs[tab].save(text);
            if (isSaved) stored = text;
            return isSaved !== isFull && tabs.every((each) => each.load() === stored);
          });
        }""",
        steps,
    )
    assert outcomes == [True] * len(steps)


def test_a_page_that_cannot_get_its_python_says_so_and_can_try_again(visit, tmp_path):
    practice = dw.Practice("pinochle/meld-chips", seed=1)
    file = practice.save_html(tmp_path / "p.html", runtime=PYODIDE)
    (script,) = tmp_path.glob("*.js")
    script.rename(moved := tmp_path / "moved")
    page = visit(file)
    expect(page.locator(".dw")).to_contain_text("that file must be copied")
    moved.rename(script)
    page.get_by_role("button", name="Start").click()
    player = started(page)
    player.answer(wrong_answer(practice.question))
    expect(player.remark).to_have_attribute("data-tone", "wrong")
