"""Work that a release's pages left in a browser comes back when they are exported again."""

import json

import pytest
from release.pinned import answers_to, cases, copied, each, marks
from release.visible import (
    assert_cards,
    contents,
    current,
    do,
    finish,
    pasted_text,
    sign_in,
    tiles,
    values,
)
from support.packages import PYODIDE
from support.player import Mouse
from support.practising import started
from support.site import serving_folder

import domino_widgets as dw

PUPILS = {
    f"{case.files.name}-{case.name}-{number}": (case, name)
    for case in cases("pages", having="pupils")
    for number, name in enumerate(case["pupils"], 1)
}


@pytest.fixture
def with_storage(visit, tmp_path):
    """Open a page of the test's folder on the storage that a case left."""

    def with_storage(case, path):
        # The page itself must not run before its storage is there.
        (tmp_path / "blank.html").touch()
        page = visit(f"{address}/blank.html")
        kept = json.loads((case.files / "browser" / f"{case.name}.json").read_bytes())
        page.evaluate("kept => Object.assign(localStorage, kept)", kept)
        page.goto(f"{address}/{path}")
        return page

    with serving_folder(tmp_path) as (address, _):
        yield with_storage


@pytest.fixture
def come_back(with_storage, tmp_path):
    """Export a page to the path that it had, and open it."""

    def come_back(case, **export_options):
        case.run().save_html(tmp_path / f"{case.name}.html", **export_options)
        return Mouse(with_storage(case, f"{case.name}.html").locator(".dw"))

    return come_back


def rest_of(case):
    """What is left to do, and how the cards then stand. The first release pinned one puzzle."""
    if "after step 4" in case:
        moves = answers_to(case.run().steps[3])[1:]
        return [("go", 4), *(("play", move) for move in moves)], case["after step 4"]
    return case.get("to do", []), case.get("finished", case["cards"])


@pytest.mark.sweep
@each("pages", having="cards")
def test_a_lesson_or_quiz_comes_back_on_the_same_variant_and_can_be_finished(come_back, case):
    learner = come_back(case)
    assert current(learner) == case["number"]
    assert_cards(learner, case["cards"])
    actions, finished = rest_of(case)
    do(learner, actions)
    learner.page.reload()
    learner.settle()
    assert_cards(learner, finished)


@pytest.mark.parametrize(("case", "name"), PUPILS.values(), ids=list(PUPILS))
def test_each_pupil_finds_their_own_test_and_it_gets_the_same_marks(
    come_back, tmp_path, case, name
):
    learner, was = come_back(case), case["pupils"][name]
    sign_in(learner, name)
    assert_cards(learner, was["cards"])
    do(learner, was.get("to do", []))
    finish(learner)
    if "handed in" not in was["marks"]:
        learner.hand_in()
    (tmp_path / "pasted.txt").write_text(pasted_text(learner))
    book = dw.gradebook(tmp_path / "pasted.txt", quiz=case.run())
    assert was["marks"].items() <= marks(book)["pupils"][name].items()


@each("pages", having="next move")
def test_a_board_comes_back_and_plays_on(come_back, case):
    player = come_back(case, runtime=PYODIDE)
    assert tiles(player) == case["tiles"]
    player.play(case["next move"])
    assert tiles(player) == case["tiles after it"]


@each("pages", having="practice")
def test_practice_comes_back_at_its_question_with_all_its_answers(come_back, tmp_path, case):
    learner = started(come_back(case, runtime=PYODIDE).page)
    sign_in(learner, case["name"])
    assert tiles(learner) == case["tiles"]
    do(learner, case["to do"])
    learner.use(learner.root.locator(".dw-mastery"))
    with learner.page.expect_download() as downloading:
        learner.press("Hand in")
    downloading.value.save_as(tmp_path / "in" / "work.json")
    assert marks(dw.gradebook(tmp_path / "in", quiz=case.run()))["practice"] == case["practice"]


@each("pages", having="tiles at the next guess")
def test_a_replay_comes_back_at_its_place_and_past_its_guesses(come_back, case):
    reader = come_back(case)
    assert tiles(reader) == case["tiles"]
    do(reader, [("key", "Home"), ("key", "End")])
    assert tiles(reader) == case["tiles at the next guess"]


@each("sites")
def test_a_course_comes_back_with_its_ticks_and_each_items_work(with_storage, tmp_path, case):
    case.run().save_site(tmp_path / "site")
    page = with_storage(case, "site/index.html")
    index = page.url
    assert contents(page) == case["contents"]
    assert values(page, ".dw-item", "data-next").index("") == case["carry on at"]
    for item in case["items"]:
        page.locator(".dw-item > a").nth(item["index"]).click()
        learner = Mouse(page.locator(".dw"))
        if "name" in item:
            sign_in(learner, item["name"])
        assert_cards(learner, item["cards"])
        do(learner, item["to do"])
        page.goto(index)
    assert contents(page) == case["finished"]


@each("saves", having="closing game")
def test_a_lessons_closing_game_comes_back_in_a_notebook(run, tmp_path, case):
    notebook = run(f"save = {str(copied(case, tmp_path))!r}\n{case['code']}")
    assert tiles(Mouse(notebook.page.locator(".dw"))) == case["closing game"]
