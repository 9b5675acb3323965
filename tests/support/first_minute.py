"""What a learner sees on arriving, in JupyterLab or JupyterLite."""

from playwright.sync_api import expect

from support.player import Mouse

_IN_THE_WAY = ".jp-Dialog, .Toastify__toast, .jp-FileBrowser, .jp-Launcher"


def first_lesson(page):
    lesson = page.locator(".dw", has_text="Learn Draw dominoes")
    lesson.wait_for()
    return Mouse(lesson)


def expect_nothing_in_the_way(learner):
    expect(learner.root).to_be_in_viewport(ratio=0.99)
    expect(learner.root.page.locator(_IN_THE_WAY).locator("visible=true")).to_have_count(0)
    cell = learner.root.page.locator(".jp-CodeCell", has=learner.root)
    expect(cell.locator(".cm-content")).to_be_hidden()


def advice_on(page, seconds):
    """The words above a picture that has waited this long for Python."""
    picture = page.locator(".dw-starting .jp-RenderedHTML").first
    words = """(element, seconds) => {
      const all = element.getAnimations({ subtree: true });
      all.find((each) => each.animationName === "dw-slow").currentTime = seconds * 1000;
      return getComputedStyle(element, "::before").content;
    }"""
    return picture.evaluate(words, seconds)
