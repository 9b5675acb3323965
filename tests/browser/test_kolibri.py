"""SCORM packages in a real LMS."""

import pytest
from playwright.sync_api import expect
from support.kolibri import kolibri

import domino_widgets as dw


def answer(learner, text, button, then):
    learner.root.locator(".dw-entry input").fill(text)
    learner.press(button)
    learner.press(then)


@pytest.mark.hosts
def test_a_course_is_played_resumed_and_scored_in_kolibri(browser, tmp_path):
    lesson = dw.Lesson([dw.Question("What is 9 + 9?", 18)], title="Adding")
    questions = [dw.Question(f"What is {n} + {n}?", 2 * n) for n in (1, 2, 3, 4)]
    course = dw.Course("Unit", [lesson, dw.Quiz(questions, mode="test", title="Test")])
    package = course.export(tmp_path / "unit.zip", format="scorm")
    other = dw.Course("Unit", [dw.Quiz(questions[:1], title="Starter"), lesson])
    quiz_first = other.export(tmp_path / "other.zip", format="scorm")
    keep = "Keep this answer"
    with kolibri(browser, tmp_path / "kolibri", [package, quiz_first]) as lms:
        # Full marks make the next visit a review, though the lesson is still to do.
        with lms.visit(quiz_first) as visit:
            visit.go_to("Starter").answer("2")
            lms.wait_for(visit, quiz_first, lambda cmi: "interactions" in cmi)
        with lms.visit(quiz_first) as visit:
            expect(visit.notice).to_contain_text("you can carry on")
            answer(visit.go_to("Adding"), "18", "Check", "Finish")
            lms.wait_for(visit, quiz_first, lambda cmi: cmi["core"]["lesson_status"] == "completed")

        with lms.visit(package) as visit:
            learner = visit.go_to("Adding")
            answer(learner, "18", "Check", "Finish")
            learner.press("Next: Test")
            expect(learner.root).to_contain_text("Ana Ruiz · Question 1 of 4")
            answer(learner, "2", keep, "Next")
            answer(learner, "5", keep, "Next")
            expect(visit.launch.locator("footer")).to_have_text("Saved.")
            _, cmi = lms.wait_for(visit, package, lambda cmi: place(cmi).endswith(" 3"))
        assert cmi["core"]["lesson_status"] == "incomplete"
        assert "score" not in cmi["core"] and "interactions" not in cmi

        with lms.visit(package) as visit:
            learner = visit.learner
            expect(learner.root).to_contain_text("Ana Ruiz · Question 3 of 4")
            answer(learner, "6", keep, "Next")
            answer(learner, "8", keep, "Finish")
            learner.confirm("Hand in")
            expect(learner.root).to_contain_text("You scored 3 out of 4")
            expect(visit.launch.locator("footer")).to_have_text("Saved. Your mark is 75%.")
            expect(visit.notice).to_have_count(0)
            progress, cmi = lms.wait_for(visit, package, lambda cmi: "interactions" in cmi)
    assert (cmi["core"]["score"]["raw"], cmi["core"]["lesson_status"]) == ("75", "completed")
    assert progress == 0.75
    assert [(row["id"], row["student_response"], row["result"]) for row in cmi["interactions"]] == [
        ("Part2_Q1", "2", "correct"),
        ("Part2_Q2", "5", "wrong"),
        ("Part2_Q3", "6", "correct"),
        ("Part2_Q4", "8", "correct"),
    ]


def place(cmi):
    return cmi.get("core", {}).get("lesson_location", "")
