"""SCORM packages, played in Chromium against the scorm-again runtime."""

import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.access import barriers
from support.lms import DATA, SCORE, STATUS, answer_all, fake_lms, sums
from support.packages import PYODIDE
from support.player import Mouse
from support.practising import follow, started

import domino_widgets as dw

SAMPLE = Path(__file__).parent.parent / "samples" / "scorm-suspend-data-1.txt"
KEEP = "Keep this answer"
KEPT_HERE = "kept on this computer"


@pytest.fixture
def lms(browser, tmp_path):
    with fake_lms(browser, tmp_path) as lms:
        lms.put = lambda item: lms.upload(item.export(tmp_path / "package.zip", format="scorm"))
        yield lms


def marked(learner, quiz, folder, **settings):
    """The gradebook's row for the text that is offered to hand in."""
    box = learner.root.locator("textarea")
    expect(box).to_have_value(re.compile("DOMINO"))
    (folder / "pasted.txt").write_text(box.input_value())
    (row,) = dw.gradebook(folder / "pasted.txt", quiz=quiz, **settings).rows
    return row


def work_in(record):
    return {name: record.get(name) for name in (DATA, SCORE, STATUS)}


def test_a_test_is_sat_on_several_computers_and_marked_as_the_gradebook_marks_it(lms, tmp_path):
    settings = {"count": 3, "mode": "test", "hand_in": True, "variants": 4, "title": "Week 1"}
    quiz = dw.Quiz("draw/going-out-score", **settings)
    hers = [card.solution for card in quiz.deck.cards_for("Anna Ruiz")]
    assert hers != [card.solution for card in quiz.deck.cards_for("Ana Ruiz")]
    lms.put(quiz)
    visit = lms.open(name="Ruiz, Anna")
    expect(visit.learner.root).to_contain_text("Anna Ruiz · Question 1 of 3")
    record = visit.leave()
    assert work_in(record) == {DATA: None, SCORE: None, STATUS: "incomplete"}
    assert record["cmi.core.exit"] == "suspend" and "cmi.core.session_time" in record

    visit = lms.open(name="Ruiz, Anna")
    answer_all(visit.learner, hers[0], button=KEEP)
    assert DATA in visit.stored
    visit.item.locator("input").fill(str(hers[1]))  # It is typed, and left there.
    assert SCORE not in visit.leave()

    namesake = lms.open("8", "Ruiz, Anna")
    expect(namesake.learner.root).to_contain_text("Question 1 of 3")
    expect(namesake.item.locator("[data-state=answered]")).to_have_count(0)
    namesake.leave()

    visit = lms.open(name="Ruiz, Ana")
    learner = visit.learner
    expect(learner.root).to_contain_text("Ana Ruiz · Question 2 of 3")
    learner.press("Next")
    answer_all(learner, 999, button=KEEP)
    visit.set_faults({"LMSCommit": "throw"})
    learner.confirm("Hand in")
    expect(visit.notice).to_contain_text("not saving your work")
    row = marked(learner, quiz, tmp_path, roster=["Ana Ruiz"])
    assert (row["name"], row["score"]) == ("Ana Ruiz", 2)
    assert row["flags"] == "name corrected from Anna Ruiz"
    # A reload now would reopen the test, so it must not show what was wrong.
    expect(learner.root).to_contain_text("Your answers are final")
    expect(learner.root.locator(".dw-step, .dw-standings")).to_have_count(0)
    assert SCORE not in visit.stored
    visit.set_faults()
    expect(learner.root).to_contain_text("You scored 2 out of 3", timeout=40_000)
    expect(visit.notice).to_have_count(0)
    record = visit.leave()
    assert [record[f"cmi.core.score.{n}"] for n in ("raw", "min", "max")] == ["66.67", "0", "100"]
    assert record[STATUS] == "completed"

    visit = lms.open()
    expect(visit.learner.root).to_contain_text("You scored 2 out of 3")
    expect(visit.learner.button("Start again")).to_have_count(0)
    visit.learner.press("Back")
    expect(visit.learner.root).to_contain_text("Your answer was 999")
    expect(visit.item.locator("input")).to_have_count(0)
    assert work_in(visit.leave()) == work_in(record)


def test_a_reload_keeps_what_was_typed_and_ends_the_visit_once(lms):
    lms.put(sums(1, 2, mode="test"))
    visit = lms.open()
    visit.learner.root.locator("input").fill("2")
    visit.page.evaluate("""() => {
      const finish = API.LMSFinish;
      API.LMSFinish = (nothing) => {
        const result = finish(nothing);
        localStorage.last = JSON.stringify([stored, breaches]);
        return result;
      };
    }""")
    visit.page.reload()
    last = visit.page.wait_for_function("JSON.parse(localStorage.last ?? 0)")
    stored, breaches = last.json_value()
    assert ":a2," in stored[DATA]
    assert (stored["cmi.core.exit"], breaches) == ("suspend", [])


def test_nothing_after_the_first_tries_changes_a_mark(lms):
    quiz = dw.Quiz("draw/going-out-score", count=2, seed=1, variants=2)
    right = [card.solution for card in quiz.questions]
    lms.put(quiz)
    visit = lms.open(core={"lesson_mode": "browse", "credit": "no-credit"})
    answer_all(visit.learner, *right)
    expect(visit.notice).to_contain_text("only looking")
    assert work_in(visit.leave()) == {DATA: None, SCORE: None, STATUS: "browsed"}

    visit = lms.open()
    learner = visit.learner
    stale = lms.open(beside=visit)
    expect(stale.learner.root).to_contain_text("Question 1 of 2")
    answer_all(learner, right[0])
    assert (visit.stored[SCORE], visit.stored[STATUS]) == ("50", "incomplete")
    expect(stale.notice).to_contain_text("has other work of yours")
    answer_all(stale.learner, *right)
    assert DATA not in stale.leave()

    answer_all(learner, 999)
    for button, variant in (("New questions", 1), ("Practise what I missed", 2)):
        learner.press(button)
        answer_all(learner, quiz.deck.slots[variant - 1].card(variant).solution)
        expect(learner.root).to_contain_text("Question 2 of 2" if variant == 1 else "1 out of 1")
        learner.press("Back to the quiz")
    learner.confirm("Start again")
    assert visit.leave()[SCORE] == "50"
    visit = lms.open()
    answer_all(visit.learner, *right)
    expect(visit.learner.root).to_contain_text("only your very first tries: 1 out of 2")
    record = visit.leave()
    assert (record[SCORE], record[STATUS]) == ("50", "completed")


def test_a_changed_package_keeps_the_old_mark_and_misapplies_nothing(lms):
    lms.put(sums(1, 2, 3, 4))
    visit = lms.open()
    answer_all(visit.learner, 2, 4)
    before = work_in(visit.leave())
    assert before[SCORE] == "50"

    # The answer to the question that has gone would be right for the one in its place.
    others = sums(5, 2, 3).questions
    lms.put(dw.Quiz([dw.Question("What is 3 − 1?", 2), *others], title="New"))
    visit = lms.open()
    expect(visit.learner.root).to_contain_text("Some of this has changed")
    assert visit.leave()[SCORE] == before[SCORE]
    visit = lms.open()
    learner = visit.learner
    states = learner.root.locator(".dw-step").evaluate_all("all => all.map(d => d.dataset.state)")
    assert states == [
        "open",
        "open",
        "right",
        "open",
    ]
    learner.use(learner.root.locator(".dw-step").first)
    answer_all(learner, 9, 9)
    assert visit.stored[SCORE] == "50"
    learner.press("Next")
    answer_all(learner, 9)
    record = visit.leave()
    assert (record[SCORE], record[STATUS]) == ("25", "completed")

    lms.put(dw.Quiz([dw.Question("What is 3 − 1?", 9), *others]))  # Only a solution changes.
    visit = lms.open()
    expect(visit.launch.locator("footer")).to_contain_text("Your mark is 50%")
    finished = work_in(visit.leave())
    assert finished[SCORE] == "50"

    lms.put(sums(7))
    visit = lms.open()
    expect(visit.learner.root).to_contain_text("Your result stays as it is")
    visit.learner.use(visit.learner.button("Back"))
    answer_all(visit.learner, 14)
    assert work_in(visit.leave()) == finished


def test_work_that_cannot_be_read_costs_no_mark(lms):
    lms.put(sums(1, 2, 3, 4))
    whole = SAMPLE.read_text().strip()
    for pupil, data, status in (("a", whole[:-9], "completed"), ("b", "dw3|new", "incomplete")):
        lms.records[pupil] = dict(before := {DATA: data, SCORE: "25", STATUS: status})
        visit = lms.open(pupil)
        expect(visit.notice).to_contain_text("Any mark that you have stays")
        answer_all(visit.learner, 2, 4)
        assert work_in(visit.leave()) == before

    lms.records["c"] = {DATA: whole.replace(":a2", ":a3"), SCORE: "50", STATUS: "incomplete"}
    visit = lms.open("c")
    expect(visit.notice).to_contain_text("Your mark stays until you beat it")
    answer_all(visit.learner, 9, 4, 9, 9)
    record = visit.leave()
    assert (record[SCORE], record[STATUS]) == ("50", "completed")

    for pupil, works_meanwhile in (("d", True), ("e", False)):
        lms.records[pupil] = dict(before := {DATA: whole, SCORE: "25", STATUS: "incomplete"})
        visit = lms.open(pupil, faults={f"LMSGetValue {DATA}": "refuse"})
        expect(visit.notice).to_contain_text("did not send your earlier work")
        answer_all(visit.learner, *[2, 4] * works_meanwhile)
        visit.set_faults()
        visit.page.frames[1].evaluate("dispatchEvent(new Event('online'))")
        if works_meanwhile:
            expect(visit.notice).to_contain_text("has other work of yours")
        else:
            expect(visit.item.locator(".dw-step[data-state=late]")).to_have_count(1)
            expect(visit.learner.root).to_contain_text("Question 3 of 4")
        assert work_in(visit.leave()) == before


def test_an_lms_that_starts_late_or_refuses_a_score_gets_the_work_in_the_end(lms, tmp_path):
    lesson = dw.Lesson([dw.Note("Add them."), *sums(1, 2).questions])
    lms.put(lesson)
    visit = lms.open(faults={"LMSInitialize": "throw"})
    expect(visit.notice).to_contain_text("cannot reach your school’s site")
    visit.launch.get_by_label("Type your full name").fill("Ana Ruiz")
    visit.launch.get_by_role("button", name="Start").click()
    learner = visit.learner
    learner.press("Next")
    learner.answer("9")
    answer_all(learner, 2, 4)
    assert marked(learner, lesson, tmp_path)["score"] == 1
    visit.set_faults({f"LMSSetValue {SCORE}": "refuse"})
    visit.launch.get_by_role("button", name="Try now").click()
    expect(visit.notice).to_contain_text("not saving your work")
    assert work_in(visit.leave()) | {DATA: ""} == {DATA: "", SCORE: None, STATUS: "incomplete"}
    visit = lms.open()
    expect(visit.launch.locator("footer")).to_have_text("Saved. Your mark is 50%.")
    record = visit.leave()
    assert (record[SCORE], record[STATUS]) == ("50", "completed")


def test_the_api_is_found_past_another_sites_frame_and_through_an_opener(lms):
    lms.put(sums(1))
    (lms.root / "between.html").write_text(f'<iframe src="{lms.launch}" height=600></iframe>')
    between = f"{lms.address.replace('127.0.0.1', 'localhost')}/between.html"
    lms.launch = "about:blank"
    page = lms.open().page
    with page.expect_popup() as opening:
        page.evaluate("address => { open(address) }", between)
    item = opening.value.frame_locator("iframe").frame_locator("iframe")
    answer_all(Mouse(item.locator(".dw")), 2)
    page.wait_for_function("stored['cmi.core.score.raw'] === '100'")


@pytest.mark.core
def test_a_course_is_one_activity_with_its_quizzes_mark(lms, tmp_path):
    match = dw.position("draw", line="5-4", hands=["4-4", "6-6"], seed=1).after("4-4 right")
    lesson = dw.Lesson(sums(9).questions, title="Adding")
    quiz, test = sums(1, 2, 3, title="Warm-up"), sums(4, mode="test", title="Test")
    items = [lesson, {"item": dw.Replay(match), "title": "A game"}, quiz, test]
    lms.put(dw.Course("Unit 1", items))
    visit = lms.open()
    answer_all(visit.go_to("Adding"), 18)
    assert SCORE not in visit.stored
    visit.go_to("A game").root.get_by_role("button", name="Next").first.click()
    answer_all(visit.go_to("Warm-up"), 2, 9)
    assert visit.leave()[SCORE] == "25"

    more = [sums(5, title="Starter"), test, {"item": quiz, "title": "Sums"}, *items[:2]]
    lms.put(dw.Course("Unit one", more))
    visit = lms.open()
    learner = visit.go_to("Sums")
    learner.use(learner.root.locator(".dw-step").last)
    answer_all(learner, 6)
    visit.launch.get_by_role("link", name="Previous: Test").click()
    answer_all(visit.learner, 8, button=KEEP)
    assert visit.stored[SCORE] == "40"
    visit.learner.confirm("Hand in")
    expect(visit.learner.root).to_contain_text("You scored 1 out of 1")
    assert (visit.stored[SCORE], visit.stored[STATUS]) == ("60", "incomplete")
    answer_all(visit.go_to("Starter"), 10)
    visit.launch.get_by_role("link", name="Contents").click()
    scored = ["Done: 1 of 1 right", "Done: 1 of 1 right", "Done: 2 of 3 right", "Done", "Done"]
    expect(visit.launch.locator(".dw-state")).to_have_text(scored)
    # The lesson's three are from the first visit, and the test earns none.
    expect(visit.launch.get_by_role("img", name="Stars: 12")).to_be_visible()
    record = visit.leave()
    assert (record[SCORE], record[STATUS]) == ("80", "completed")


def replay_at(visit, footer):
    """Open the replay, and give its button that steps back."""
    learner = visit.go_to("A game")
    expect(visit.launch.locator("footer")).to_contain_text(footer)
    return learner.root.get_by_role("button", name="Previous move")


def test_what_the_lms_has_no_room_for_is_kept_on_the_computer_for_that_pupil_alone(lms):
    match = dw.position("draw", line="5-4", hands=["4-4", "6-6"], seed=1).after("4-4 right")
    lms.put(dw.Course("Unit", [{"item": dw.Replay(match), "title": "A game"}, sums(1)]))
    first = lms.open()
    expect(replay_at(first, KEPT_HERE)).to_be_disabled()
    first.learner.root.get_by_role("button", name="Next move").click()
    first.leave()
    for who, footer, resumed in [
        ({"pupil": "8"}, KEPT_HERE, False),
        ({"core": {"lesson_mode": "review"}}, "starts afresh", False),
        ({"pupil": ""}, "starts afresh", False),
        ({}, KEPT_HERE, True),
    ]:
        visit = lms.open(beside=first, **who)
        expect(replay_at(visit, footer)).to_be_enabled(enabled=resumed)
        visit.leave()
    expect(replay_at(lms.open(), KEPT_HERE)).to_be_disabled()


def test_practice_in_a_package_carries_on_at_the_same_computer(lms, tmp_path):
    twin = dw.Practice("draw/which-fit", seed=1)
    course = dw.Course("Unit", [{"item": twin, "title": "Drill"}])
    lms.upload(course.export(tmp_path / "unit.zip", format="scorm", runtime=PYODIDE))
    first = lms.open()
    first.go_to("Drill")
    follow(started(first.item), twin, 2)
    first.leave()
    visit = lms.open(beside=first)
    follow(started(visit.item), twin, 1)
    expect(visit.launch.locator("footer")).to_contain_text(KEPT_HERE)


def test_a_board_in_a_package_plays_and_carries_on_with_no_python(lms, tmp_path, with_head_start):
    start = dw.position("draw", line="5-4 4-4", hands=["1-5 2-3", "1-2 6-6 3-6"])
    course = dw.Course("Unit", [{"item": dw.Board(start, hints=False), "title": "Game"}])
    lms.upload(course.export(tmp_path / "unit.zip", format="scorm"))
    first = lms.open()
    first.go_to("Game")
    Mouse(first.item.locator(".dw")).play("1-5")
    first.leave()
    visit = lms.open(beside=first)
    Mouse(visit.item.locator(".dw")).play("2-3")
    expect(visit.item.locator(".dw-outcome")).to_be_visible()


def test_a_course_opened_from_disk_can_be_handed_in(visit, tmp_path):
    quiz = sums(1, 2, title="Warm-up")
    course = dw.Course("Unit 1", [{"item": quiz, "title": "Sums"}, sums(3)])
    with zipfile.ZipFile(course.export(tmp_path / "unit.zip", format="scorm")) as archive:
        archive.extractall(tmp_path / "unit")
    page = visit(tmp_path / "unit" / "index.html")
    expect(page.get_by_role("alert")).to_contain_text("your work is not being saved")
    assert not barriers(page.locator("body"))
    page.get_by_label("Type your full name").fill("Ana Riuz")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Sums", exact=True).click()
    answer_all(Mouse(page.frame_locator("iframe").locator(".dw")), 2, 9)
    page.get_by_role("button", name="Correct my name").click()
    page.get_by_label("Type your full name").fill("Ana Ruiz")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Contents").click()
    page.get_by_role("link", name="Sums", exact=True).click()
    learner = Mouse(page.frame_locator("iframe").locator(".dw"))
    learner.use(learner.button("See the result"))
    with page.expect_download() as downloading:
        learner.press("Download the file")
    downloading.value.save_as(tmp_path / "in" / "work.json")
    (row,) = dw.gradebook(tmp_path / "in", quiz=quiz).rows
    assert (row["name"], row["score"]) == ("Ana Ruiz", 1)
    assert row["flags"] == "name corrected from Ana Riuz"


@pytest.mark.parametrize(("mode", "answers"), [("test", [2, 1.5]), ("practice", [1.5, 2])])
def test_an_answer_that_a_corrected_key_cannot_read_is_wrong(lms, mode, answers):
    def quiz(key, *more):
        cards = [*more, dw.Question("The fair price?", key), *sums(14).questions]
        return dw.Quiz(cards, mode=mode, hand_in=True)

    lms.put(quiz(1.25))
    visit, button = lms.open(), KEEP if mode == "test" else "Check"
    for answer in answers:
        visit.learner.root.locator(".dw-entry input").fill(str(answer))
        visit.learner.press(button)
    visit.learner.use(visit.learner.root.locator(".dw-step").last)
    answer_all(visit.learner, 28, button=button)
    visit.learner.confirm("Hand in")
    assert visit.leave()[SCORE] == "50"
    for version, score in [(quiz(2), 50), (quiz(1.5, dw.Note("Take care.")), 100)]:
        lms.put(version)
        visit = lms.open()
        right = visit.learner.root.locator(".dw-step:is([data-state=right], [data-state=correct])")
        expect(right).to_have_count(score // 50)
        assert visit.leave()[SCORE] == f"{score}"


@pytest.mark.parametrize("finished", [False, True])
def test_a_puzzles_later_move_is_not_marked_against_another_reply(lms, finished):
    position = dw.position("draw", line="5-4 4-2", hands=["5-5 3-6 1-6", "5-3 5-1 4-4"])

    def sat(reply, then, finish):
        puzzle = dw.Puzzle(position, "Go on.", "5-5", replies=[reply], then=[{"accept": then}])
        lms.put(dw.Quiz([puzzle, *sums(1).questions]))
        visit = lms.open()
        if visit.stored.get(SCORE) != "100":
            visit.learner.use(visit.learner.root.locator(".dw-step").first)
            visit.learner.give(puzzle, puzzle.solution)
            visit.learner.press("Next")
            answer_all(visit.learner, *[2] * finish)
        return visit.leave()[SCORE]

    assert sat("5-3", "3-6", finished) == ("100" if finished else "50")
    assert sat("5-1", "1-6", True) == "100"


def test_a_choice_is_followed_to_another_key(lms):
    def quiz(solution, choices):
        return dw.Quiz([dw.Question("Colour?", solution, choices=choices, id="c")], mode="test")

    lms.put(quiz("a", {"a": "red", "b": "green"}))
    visit = lms.open()
    visit.learner.press("red")
    visit.learner.press("Finish")
    visit.learner.confirm("Hand in")
    visit.leave()
    for edit in [
        ("b", {"a": "green", "b": "red"}),
        ("red", ["green", "red"]),
        ("a", {"a": "pink", "b": "lime"}),
    ]:
        lms.put(quiz(*edit))
        visit = lms.open()
        expect(visit.learner.root).to_contain_text("You scored 1 out of 1")
        assert visit.leave()[SCORE] == "100"


def test_a_corrected_solution_reaches_the_lms_wherever_the_course_opens(lms):
    def course(key):
        questions = [*sums(1, 2).questions, dw.Question("What is 3 + 3?", key)]
        test = dw.Quiz(questions, mode="test", hand_in=True, title="Test")
        return dw.Course("Unit", [dw.Lesson(sums(8, 9).questions, title="Adding"), test])

    lms.put(course(7))
    visit = lms.open()
    answer_all(visit.go_to("Test"), 2, 4, 6, button=KEEP)
    visit.learner.confirm("Hand in")
    answer_all(visit.go_to("Adding"), 16)
    before = visit.leave()
    assert before[SCORE] == "66.67"

    lms.put(course(6))
    visit = lms.open()
    expect(visit.launch.locator("footer")).to_contain_text("100%")
    expect(visit.learner.root).to_contain_text("What is 9 + 9?")
    after = visit.leave()
    assert after[SCORE] == "100"
    assert after["cmi.core.lesson_location"] == before["cmi.core.lesson_location"]


def leave_unreadable_answers(learner, bar):
    """In a test of two questions that is the first part of a course, on a phone."""
    box, onward = learner.root.locator("input"), bar.get_by_text("Part 2", exact=True)
    for question, way_out in ((1, learner.button("Skip")), (2, onward)):
        box.fill("abc")
        way_out.click()
        expect(learner.root).to_contain_text("so it was not kept")
        expect(learner.root).to_contain_text(f"Question {question} of 2")
        way_out.click()
    expect(bar).to_contain_text("2 of 2")


def test_an_unreadable_answer_is_not_dropped_without_a_word(lms, visit, tmp_path):
    course = dw.Course("Unit", [sums(1, 2, mode="test", title="Test"), sums(3)])
    phone = {"width": 360, "height": 640}
    lms.put(course)
    sitting = lms.open()
    sitting.page.set_viewport_size(phone)
    leave_unreadable_answers(sitting.go_to("Test"), sitting.launch.locator(".dw-course-bar"))
    sitting.leave()

    course.save_site(tmp_path / "site")
    page = visit(tmp_path / "site" / "index.html")
    page.set_viewport_size(phone)
    page.get_by_role("link", name="Test", exact=True).click()
    leave_unreadable_answers(Mouse(page.locator(".dw")), page.locator(".dw-course-bar"))
    assert page.evaluate("document.documentElement.scrollWidth") <= phone["width"]
