"""Using a widget as a learner does, by mouse or by keyboard alone."""

import math
import re
import time

from playwright.sync_api import expect

# Waiting inside the page ends as soon as the widget is ready. Playwright looks ever less often.
# It is given to `evaluate_all`, which costs a third of what `evaluate` does.
_SETTLE = """async ([root], patient) => {
  const deadline = performance.now() + 60000;
  // In either language, a page says how big Python is while a click waits for it.
  const isBusy = () =>
    root.matches("[data-busy], [data-replaying]") || root.textContent.includes("MB, ");
  while (root?.isConnected && isBusy()) {
    if (performance.now() > deadline) throw new Error("The widget is still busy.");
    if (!patient && root.matches("[data-replaying]")) root.querySelector(".dw-title").click();
    // Even after a skip, the bots may still be thinking.
    await new Promise((resume) => setTimeout(resume, 10));
  }
  return root?.isConnected;
}"""


class Mouse:
    """Unless `patient`, skips the replay of the bots' moves, and runs animations faster."""

    patient = False
    animation_rate = 1

    def __init__(self, root, patient=False):
        self.root, self.page = root, root.page
        self.patient |= patient
        self.settle()
        if not hasattr(self.page, "devtools"):
            self.page.devtools = self.page.context.new_cdp_session(self.page)
        rate = 1 if self.patient else self.animation_rate
        self.page.devtools.send("Animation.setPlaybackRate", {"playbackRate": rate})

    def settle(self):
        """Wait until Python has answered and the last move has been shown."""
        expect(self.root).to_be_visible(timeout=60_000)
        if not self.root.evaluate_all(_SETTLE, self.patient):
            self.settle()  # The host has put a new view in its place.

    def use(self, control):
        control.click()

    def write(self, box, text):
        box.fill(text)
        self.use(self.button("Check"))

    def button(self, label):
        return self.root.get_by_role("button", name=label, exact=True)

    def tile(self, name):
        return self.root.locator(f'.dw-hand [data-piece="{name}"]')

    def end(self, name):
        return self.root.locator(f'.dw-end[data-target="{name}"]').last

    def press(self, label):
        self.use(self.button(label))
        self.settle()

    def play(self, move):
        """Make a move written in the game's notation."""
        if move.startswith("meld "):
            self.pick(move.removeprefix("meld "), "Meld")
        elif not re.match("1?[0-9S]-", move):
            self.use(self.root.locator(f'.dw-button[data-move="{move}"]'))
        else:
            tile, _, end = move.partition(" ")
            needs_end = self.tile(tile).get_attribute("aria-pressed") is not None
            self.use(self.tile(tile))
            if needs_end:
                self.use(self.end(end) if end else self.root.locator(".dw-open").last)
        self.settle()

    def pick(self, tiles, button):
        for name in tiles.split():
            self.use(self.root.locator(f'button[data-piece="{name}"]'))
            self.settle()
        self.press(button)

    def answer(self, text):
        self.write(self.root.locator(".dw-entry input"), text)
        self.settle()

    def give(self, card, answer, button="Check"):
        """Answer any kind of card."""
        if isinstance(answer, int):
            self.root.locator(".dw-entry input").fill(str(answer))
            self.press(button)
        elif card.choices:
            self.use(self.root.locator(".dw-choice").nth(card.choices.index(answer)))
            self.settle()
        elif hasattr(answer, "pips"):
            self.pick(str(answer), button if answer else "None of them")
        else:
            for move in answer:
                self.play(move)

    def hand_in(self):
        """Hand in, and return the download."""
        with self.page.expect_download() as downloading:
            self.confirm("Hand in")
        return downloading.value

    def offer(self, name):
        self.root.locator(".dw-entry input").fill(name)
        self.press("Start")

    def sign(self, name):
        """Type a name, and say that it is right."""
        self.offer(name)
        self.use(self.root.get_by_role("button", name=re.compile("Yes, begin|Carry on as")))
        self.settle()

    def confirm(self, label):
        """Press a button that asks first, and agree."""
        self.press(label)
        self.agree()

    def agree(self):
        self.use(self.dialog.locator(".dw-primary"))
        self.settle()

    @property
    def dialog(self):
        return self.root.get_by_role("alertdialog")

    def hear_from(self, other):
        """Wait for what another tab has stored, which a browser takes a moment to pass on."""
        stored = "JSON.stringify(Object.entries(localStorage).sort())"
        self.page.wait_for_function(
            f"theirs => {stored} === theirs", arg=other.page.evaluate(stored)
        )

    def any_move(self):
        """Make a move that the board itself marks as playable."""
        done = self.root.locator('.dw-button[data-move="done"]')
        marked = self.root.locator("[data-mark=playable], .dw-felt .dw-primary")
        self.use(done if done.count() else marked.first)
        if self.root.locator(".dw-open").count():
            self.use(self.root.locator(".dw-open").last)
        self.settle()

    @property
    def prompt(self):
        return self.root.locator(".dw-prompt")

    @property
    def remark(self):
        return self.root.locator(".dw-remark").last

    def expect_remark(self, tone, words):
        expect(self.remark).to_have_attribute("data-tone", tone)
        expect(self.remark).to_contain_text(words)

    def pieces(self, zone):
        names = "tiles => tiles.map(tile => tile.dataset.piece)"
        return self.root.locator(f".dw-{zone} [data-piece]").evaluate_all(names)


class Touch(Mouse):
    patient = True
    last_spot, last_time = (-100, -100), 0

    def use(self, control):
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if math.dist(spot, self.last_spot) < 40:
            # Two quick taps there would be one double tap.
            self.page.wait_for_timeout(1000 * max(0, self.last_time + 0.9 - time.monotonic()))
        control.tap()
        self.last_spot, self.last_time = spot, time.monotonic()


class Keyboard(Mouse):
    """Reaches each control with Tab or Shift+Tab, never leaving the widget once inside."""

    patient = True

    def reach(self, control):
        direction = """control => control === document.activeElement ? null :
            control.compareDocumentPosition(document.activeElement) & 2 ? "Tab" : "Shift+Tab" """
        element = control.element_handle()
        for _ in range(80):
            key = element.evaluate(direction)
            if key is None:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab never reaches {control}")

    def use(self, control):
        self.reach(control)
        if control.evaluate_all("([each]) => each.matches('[data-shows=card] .dw-end')"):
            self.page.wait_for_timeout(600)  # Two quick presses would count as one.
        self.page.keyboard.press("Enter")
        self.settle()
        has_focus = "([root]) => root.contains(document.activeElement)"
        assert self.root.evaluate_all(has_focus), "focus was lost"

    def write(self, box, text):
        self.reach(box)
        self.page.keyboard.press("ControlOrMeta+A")
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")
