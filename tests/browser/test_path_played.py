"""A course in JupyterLab: stars, the way on, and coming back."""

from playwright.sync_api import expect
from support.access import barriers
from support.player import Keyboard, Mouse

COURSE = """tiles = dw.Question("Tiles?", 28, hints=["Seven fours."])
halves = dw.Question("Halves?", 2)
lesson = dw.Lesson([tiles, halves], title="Counting", save="path-work/")
dw.Course("Year 7", [lesson, dw.Quiz([halves], title="Check")])"""
MOVING = "document.getAnimations().filter(each => each.effect.target.closest('.dw-course')).length"


def test_stars_are_won_and_kept_and_one_thing_is_always_next(run):
    notebook = run(COURSE, reduced_motion="reduce")
    page = notebook.page
    course = page.locator(".dw-course")
    following = course.locator(".dw-primary")
    course.get_by_role("link", name="Start: Counting").press("Enter")
    expect(course.locator(".dw")).to_be_focused()
    learner = Keyboard(course.locator(".dw"))
    learner.press("Hint")
    learner.answer("28")
    expect(learner.root.get_by_role("img", name="2 of 3 stars")).to_be_visible()
    assert page.evaluate(MOVING) == 0
    learner.press("Next")
    learner.press("Finish")
    expect(following).to_have_text(["Go to step 2"])
    learner.use(following)
    learner.answer("2")
    learner.press("Finish")
    expect(learner.root.locator(".dw-reward")).to_have_text("5 of 6 stars")
    expect(learner.button("More stars: step 1")).to_be_visible()
    expect(following).to_have_text(["Next: Check"])
    following.press("Enter")
    expect(learner.root.locator(".dw-title")).to_contain_text("Check")
    expect(learner.root).to_be_focused()
    assert barriers(course) == []

    notebook.restart()
    expect(course.locator(".dw-trouble")).to_contain_text("Python has stopped")
    notebook.run_all()
    expect(course.get_by_role("img", name="Stars: 5")).to_be_visible()
    expect(course.locator(".dw-state")).to_have_text(["Done", "Not started"])
    course.get_by_role("link", name="Carry on: Check").click()
    learner = Mouse(course.locator(".dw"))
    learner.answer("2")
    learner.press("See the result")
    learner.button("Contents").click()
    expect(course.get_by_role("link", name="Counting")).to_be_focused()
    expect(course.locator(".dw-so-far")).to_contain_text("All done")
