"""What a pupil sees on a page and does there, free of wording."""

import re

from playwright.sync_api import expect

_CARD = """root => {
  const all = (selector, name) => [...root.querySelectorAll(selector)].map(e => e.dataset[name]);
  const box = root.querySelector(".dw-entry input");
  return {
    choices: all(".dw-choice", "state"),
    remarks: all(".dw-remark", "tone"),
    hand: all(".dw-hand [data-piece]", "piece").sort().join(" "),
    table: all(".dw-table [data-piece]", "piece").sort().join(" "),
    // A test's kept answer is in the box from the start, and its remark stands for it here.
    typed: box?.value === box?.defaultValue ? "" : box.value,
  };
}"""


def values(root, selector, attribute):
    read = "(found, name) => found.map(each => each.getAttribute(name))"
    return root.locator(selector).evaluate_all(read, attribute)


def turn_to(learner, number):
    learner.root.locator(".dw-step").nth(number - 1).click()
    learner.settle()


def tiles(learner):
    return {zone: " ".join(sorted(learner.pieces(zone))) for zone in ("hand", "table")}


def current(learner):
    """The number of the card on screen. The closing page has none, nor has a step alone."""
    dots = values(learner.root, ".dw-step", "aria-current")
    return dots.index("step") + 1 if "step" in dots else None


def cards(learner):
    """How each card stands: its dot, its choices, its remarks' tones, its tiles and its box."""
    shown = []
    for index, state in enumerate(values(learner.root, ".dw-step", "data-state")):
        turn_to(learner, index + 1)
        shown.append({"state": state, **learner.root.evaluate(_CARD)})
    return shown or [learner.root.evaluate(_CARD)]


def assert_cards(learner, pinned):
    """The first release's results say less about each card."""
    assert [{key: card[key] for key in pinned[0]} for card in cards(learner)] == pinned


def contents(root):
    """Each item of a course: whether it is new, begun or done, and any score beside it."""
    expect(root.locator(".dw-item[data-state]").first).to_be_visible()
    scores = [re.findall(r"\d+", text) for text in root.locator(".dw-state").all_text_contents()]
    states = values(root, ".dw-item", "data-state")
    return [" ".join([state, *score]) for state, score in zip(states, scores, strict=True)]


def sign_in(learner, name):
    """Carry on as this pupil, from a page that has just been opened."""
    learner.press("Someone else")
    learner.sign(name)


def finish(learner):
    """Go on from the last card to the closing page."""
    turn_to(learner, learner.root.locator(".dw-step").count())
    learner.root.locator(".dw-reply > .dw-buttons button").last.click()
    learner.settle()


def pasted_text(learner):
    expect(learner.root.locator("textarea")).not_to_be_empty()
    return learner.root.locator("textarea").input_value()


def do(learner, actions):
    """Answers are pinned, since a quiz that is made today need not ask what stored work asks."""
    for action in actions:
        match action:
            case "go", number:
                turn_to(learner, number)
            case "type", text:
                learner.root.locator(".dw-entry input").fill(text)
                learner.root.locator(".dw-entry input").press("Enter")
            case "choose", number:
                learner.root.locator(".dw-choice").nth(number - 1).click()
            case "pick", names:
                for name in names.split():
                    learner.root.locator(f'button[data-piece="{name}"]').click()
                    learner.settle()
                learner.root.locator(".dw-primary").first.click()
            case "play", move:
                learner.play(move)
            case "key", key:
                learner.root.locator("button:enabled").last.press(key)
            case ("hand in",):
                finish(learner)
                learner.confirm("Hand in")
            case _:
                raise ValueError(action)
        learner.settle()
