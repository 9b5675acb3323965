"""A package in an LMS that loses commits, closes attempts early, or keeps a visit running."""

import pytest
from playwright.sync_api import expect
from support.lms import SCORE, STATUS, answer_all, fake_lms, interactions, sums

import domino_widgets as dw

KEEP = "Keep this answer"
PHONE = {"width": 360, "height": 640}


@pytest.fixture
def lms(browser, tmp_path):
    with fake_lms(browser, tmp_path) as lms:
        lms.put = lambda item: lms.upload(item.export(tmp_path / "package.zip", format="scorm"))
        yield lms


def expect_footer(visit, text):
    expect(visit.launch.locator("footer")).to_have_text(text, timeout=40_000)


def mark_in(record):
    return record.get(SCORE), record[STATUS], [row["result"] for row in interactions(record)]


def test_a_test_handed_in_offline_is_a_file_until_the_connection_is_back(lms, tmp_path):
    test = sums(1, 2, mode="test", hand_in=True)
    lms.put(test)
    visit = lms.open(moodle={}, **PHONE)
    answer_all(visit.learner, 2, 9, button=KEEP)
    expect_footer(visit, "Saved.")
    visit.page.context.set_offline(True)
    with visit.page.expect_download() as downloading:
        visit.learner.confirm("Hand in")
    downloading.value.save_as(tmp_path / "in" / "work.json")
    assert dw.gradebook(tmp_path / "in", quiz=test).rows[0]["score"] == 1
    expect_footer(visit, "Not saved yet.")
    expect(visit.learner.root).to_contain_text("Your answers are final")
    assert mark_in(visit.stored) == (None, "incomplete", [])

    visit.page.set_viewport_size(PHONE | {"height": 420})
    frame = visit.page.frames[1]
    frame.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert frame.evaluate("scrollY") > 100
    expect(visit.notice).to_be_in_viewport(ratio=1)

    visit.page.context.set_offline(False)
    expect_footer(visit, "Saved. Your mark is 50%.")
    expect(visit.learner.root).to_contain_text("You scored 1 out of 2")
    assert mark_in(visit.leave()) == ("50", "completed", ["correct", "wrong"])


def test_trouble_is_seen_from_full_screen(lms):
    lms.put(sums(1))
    visit = lms.open(moodle={})
    visit.item.get_by_role("button", name="Full screen").click()
    visit.page.wait_for_function("document.fullscreenElement")
    visit.set_faults({"busy": 1000})
    visit.learner.answer("2")
    visit.page.wait_for_function("!document.fullscreenElement")
    expect(visit.notice).to_be_in_viewport(ratio=1)


@pytest.mark.sweep
@pytest.mark.parametrize("reloads", [False, True])
def test_a_mark_that_met_a_503_arrives(lms, reloads):
    lms.put(sums(1, mode="test"))
    visit = lms.open(moodle={})
    answer_all(visit.learner, 2, button=KEEP)
    visit.set_faults({"busy": 1000 if reloads else 1})
    visit.learner.confirm("Hand in")
    if reloads:
        # Moodle's page now gives back a finished test that its server has never had.
        visit.reload_frame()
        expect(visit.learner.root).to_contain_text("Your answers are final")
        expect_footer(visit, "Not saved yet.")
        visit.set_faults()
    expect_footer(visit, "Saved. Your mark is 100%.")
    assert mark_in(visit.stored) == ("100", "completed", ["correct"])


def test_a_quiz_that_moodle_completed_at_its_first_score_can_be_finished(lms):
    lms.put(sums(1, 2, 3))
    forced = {"forceCompleted": True}
    visit = lms.open(moodle=forced)
    answer_all(visit.learner, 2)
    assert mark_in(visit.leave()) == ("33.33", "completed", ["correct", "neutral", "neutral"])
    visit = lms.open(moodle=forced)
    expect(visit.notice).to_contain_text("you can carry on")
    answer_all(visit.learner, 4, 6)
    expect(visit.learner.button("Download the file")).to_be_visible()
    finished = visit.leave()
    assert mark_in(finished) == ("100", "completed", ["correct"] * 3)
    visit = lms.open(moodle=forced)
    expect(visit.notice).to_contain_text("only looking")
    assert visit.leave() == finished | {
        "cmi.core.session_time": visit.record["cmi.core.session_time"]
    }


@pytest.mark.parametrize("moodle", [None, {}], ids=["strict", "moodle"])
def test_a_visit_carries_on_when_only_its_frame_is_reloaded(lms, moodle):
    lms.put(sums(1, 2))
    visit = lms.open(moodle=moodle)
    answer_all(visit.learner, 2)
    visit.reload_frame()
    expect(visit.learner.root).to_contain_text("Question 2 of 2")
    answer_all(visit.learner, 4)
    expect_footer(visit, "Saved. Your mark is 100%.")
    assert mark_in(visit.leave()) == ("100", "completed", ["correct"] * 2)


def test_error_101_is_a_running_visit_only_if_the_visit_can_be_read(lms):
    lms.put(sums(1))
    visit = lms.open(faults={"LMSInitialize": "refuse"})
    expect(visit.notice).to_contain_text("cannot reach")
    visit.page.evaluate("() => { faults = {}; API.LMSInitialize('') }")
    expect(visit.notice).to_have_count(0)
    answer_all(visit.learner, 2)
    assert visit.leave()[SCORE] == "100"


def test_a_finished_part_leads_on_and_each_question_keeps_its_row(lms):
    lesson = dw.Lesson(sums(9).questions, title="Adding")
    lms.put(dw.Course("Unit", [lesson, sums(1, title="Warm-up"), sums(2, title="Last")]))
    visit = lms.open()
    answer_all(visit.go_to("Last"), 5)
    visit.learner.use(visit.learner.button("Back to the contents"))
    answer_all(visit.go_to("Adding"), 18)
    rows = [tuple(row.values()) for row in interactions(visit.stored)]
    assert rows == [("Part2_Q1", None, None, None), ("Part3_Q1", "numeric", "5", "wrong")]
    expect(visit.learner.button("Next: Warm-up")).to_be_visible()

    # A part that could not be fetched opens by itself once it can be.
    visit.page.context.set_offline(True)
    visit.learner.button("Next: Warm-up").press("Enter")
    expect(visit.notice.last).to_contain_text("once you are back online")
    visit.page.context.set_offline(False)
    expect(visit.launch.locator("iframe")).to_have_attribute("title", "Warm-up")
    answer_all(visit.learner, 2)
    assert mark_in(visit.leave()) == ("50", "completed", ["correct", "wrong"])


def test_offline_a_pupil_stays_with_their_file_until_another_page_can_open(lms):
    lms.put(dw.Course("Unit", [sums(1, title="First", hand_in=True), sums(2, title="Last")]))
    visit = lms.open(moodle={}, **PHONE)
    answer_all(visit.go_to("First"), 2)
    visit.page.context.set_offline(True)
    visit.learner.confirm("Hand in")
    bar, held = visit.launch.locator(".dw-course-bar"), visit.launch.locator("[data-held]")
    bar.get_by_role("link", name="Contents", exact=True).click()
    held.get_by_role("button", name="Stay here").click()
    expect(held).to_have_count(0)

    bar.get_by_role("link").last.click()
    expect(held).to_contain_text("will open once you are back online")
    expect(held).to_be_in_viewport(ratio=1)
    with visit.page.expect_download():
        visit.item.get_by_role("button", name="Download").click()
    visit.page.context.set_offline(False)
    expect(visit.launch.locator("iframe")).to_have_attribute("title", "Last")
    expect(visit.learner.root).to_contain_text("What is 2 + 2?")
    expect(held).to_have_count(0)
