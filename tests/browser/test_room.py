"""A teacher in real Lab and four browsers, at an address that is not a secure context."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect
from support.access import barriers
from support.chromium import find_chromium
from support.lab import CHROMIUM_FLAGS, new_page
from support.player import Keyboard, Mouse, Touch

CELL = """quiz = dw.Quiz(
    [dw.Question("2 + 2?", 4, feedback={22: "Add, do not join."}),
     dw.Question("Which is a double?", "5-5", choices=["2-5", "5-5"])],
    mode="test", title="Week 1",
)
room = dw.Room(quiz, save=folder)
room"""
NAMES = ["Ana", "Luis", "Mo", "<b>Zoë</b>"]


@pytest.fixture
def device(browser):
    """A pupil's browser, in which school.test is this computer."""
    flags = [
        *CHROMIUM_FLAGS,
        "--host-resolver-rules=MAP school.test 127.0.0.1",
        "--no-proxy-server",
    ]
    theirs, pages = browser.browser_type.launch(executable_path=find_chromium(), args=flags), []

    def device(address, width=360, height=700, **options):
        size = {"width": width, "height": height}
        # The test's own checks are scripts, which the page's policy forbids.
        pages.append(theirs.new_page(viewport=size, reduced_motion="reduce", **options))
        pages[-1].errors = errors = []
        pages[-1].on("pageerror", lambda error: errors.append(error.message))
        pages[-1].goto(address.replace("127.0.0.1", "school.test"))
        return pages[-1]

    yield device
    theirs.close()
    assert not [error for page in pages for error in page.errors]


def sign(page, name, code=None):
    if code:
        page.get_by_label("Room code").fill(code)
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")


def view(page, player=Mouse):
    return player(page.locator(".dw-room-stage .dw"))


def play_until(pages, is_done):
    while not is_done():
        for page in pages:
            if page.locator(".dw:not([data-busy], [data-replaying]) .dw-live").count():
                view(page).any_move()


def test_a_lesson_in_a_room_through_a_reload_and_a_restart(run, device, tmp_path):
    notebook = run(f"folder = {str(tmp_path / '7b')!r}", CELL)
    desk = notebook.page.locator(".dw-desk")
    press = lambda name: desk.get_by_role("button", name=name).first.click()  # noqa: E731
    address = notebook.python("room.address")
    site, code = address.split("?code=")
    expect(desk.locator(".dw-address strong")).to_have_text(code)

    pages = [device(site, has_touch=True), *(device(address, 1366, 650) for _ in range(3))]
    assert not pages[0].evaluate("isSecureContext")
    sign(pages[0], "Ana", "WRONG1")
    expect(pages[0].get_by_role("alert")).to_contain_text("not this room’s code")
    sign(pages[0], "Ana", code.lower())
    for page, name in zip(pages[1:], NAMES[1:], strict=True):
        sign(page, name)
    expect(desk.locator(".dw-pupil")).to_have_text(sorted(NAMES))

    press("Work")
    for page, answer in zip(pages, ["4", "22", "22"], strict=False):
        page.locator(".dw-entry input").fill(answer)
        view(page).press("Keep this answer")
    expect(desk.locator(".dw-grid [data-state=wrong]")).to_have_count(2)
    expect(desk.locator(".dw-grid [data-state=unreached]")).to_have_count(4)
    expect(desk.locator(".dw-mistake")).to_contain_text("Add, do not join.")
    pages[0].reload()
    ana = view(pages[0], Touch)
    expect(ana.remark).to_contain_text("Your answer: 4")
    ana.press("Next")
    ana.press("5-5")
    ana.press("Finish")
    ana.press("Hand in")
    ana.use(ana.dialog.locator(".dw-primary"))
    expect(pages[0].locator(".dw-room-page")).to_contain_text("Handed in")
    # An answer that is only typed counts too.
    pages[3].locator(".dw-entry input").fill("4")
    expect(desk.locator(".dw-grid [data-state=right]")).to_have_count(3)
    press("Collect the work")
    desk.get_by_role("alertdialog").locator(".dw-primary").click()
    expect(ana.root).to_contain_text("You scored 2 out of 2")
    assert notebook.python("[row['score'] for row in room.gradebook().rows]") == [1, 2, 0, 0]

    press("Ask everybody")
    for page, answer in zip(pages, ["4", "4", "22"], strict=False):
        expect(page.locator(".dw-title")).to_contain_text("For the whole class")
        page.locator(".dw-entry input").fill(answer)
        view(page).press("Keep this answer")
    expect(desk).to_contain_text("Answered: 3 of 4")
    press("Reveal")
    for screen in (desk, *pages):
        expect(screen.locator(".dw-spread tr")).to_have_text(["4 ✓2", "221"])

    press("Tables")
    desk.get_by_label("Game").select_option("block")
    desk.get_by_label("Players at a table").select_option("teams")
    press("Seat the class")
    moves = pages[1].locator(".dw-log li")
    play_until(pages, lambda: moves.count() >= 4)

    notebook.restart()
    for page in pages:
        expect(page.locator(".dw-warning")).to_be_visible()
    made = moves.count()
    notebook.run_all()
    assert notebook.python("room.address") == address
    for page in pages:
        expect(page.locator(".dw-warning")).to_have_count(0)
    expect(moves).to_have_count(made)
    pages[2].reload()

    press("Tables")
    press("Project")
    next_round = [
        page.get_by_role("button", name=re.compile("Next round|New game")) for page in pages
    ]
    play_until(pages, lambda: all(button.count() for button in next_round))
    expect(desk.locator(".dw-room-stage .dw-ending")).to_be_visible()
    view(pages[3]).press("Review the round")
    expect(pages[3].get_by_role("button", name="End the review")).to_be_visible(timeout=60_000)
    press("All tables")
    expect(desk.locator(".dw-ranks [scope=row]")).to_have_count(4)
    assert notebook.python("[row['score'] for row in room.gradebook().rows]") == [1, 2, 0, 0]


@pytest.mark.core
def test_a_pupil_in_a_notebook(run):
    notebook = run('room = dw.Room(dw.Lesson("draw"))', 'dw.join(room.address, name="Ana")')
    ana = view(notebook.page)
    ana.play("2-2")
    expect(ana.remark).to_have_attribute("data-tone", "right")
    notebook.python("room.tables('spinners', seed=1)")
    expect(ana.root.locator(".dw-title")).to_contain_text("Spinners")
    view(notebook.page).press("Rules")
    expect(notebook.page.locator(".dw-rulebook")).to_contain_text("Spinners")


def test_the_command_by_keyboard_offline_and_on_a_second_device(browser, device, tmp_path):
    (tmp_path / "week1.toml").write_text(
        'format = 1\nmode = "test"\n[[question]]\nprompt = "2 + 2?"\nsolution = 4\n'
    )
    command = [sys.executable, "-m", "domino_widgets", "room", "week1.toml", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            address, teachers = (process.stdout.readline().split()[-1] for _ in range(2))
            teacher = new_page(browser, 360, 700, bypass_csp=True, color_scheme="dark")
            teacher.goto(teachers)
            teach(teacher, lambda: device(address, bypass_csp=True))
            teacher.context.close()
        finally:
            process.terminate()
    assert not teacher.errors
    assert [*tmp_path.glob("my-work/room-*/marks * week1.xlsx")]


def teach(teacher, device):
    desk, phone, tablet = teacher.locator(".dw-room"), device(), device()

    def press(name):
        desk.get_by_role("button", name=name).first.press("Enter")

    assert barriers(phone.locator(".dw-room")) == []
    sign(phone, "Ana")
    ana = view(phone, Keyboard)
    phone.context.set_offline(True)
    phone.locator(".dw-entry input").fill("4")
    phone.keyboard.press("Enter")
    phone.context.set_offline(False)
    phone.reload()
    ana.settle()

    sign(tablet, "ana")
    expect(tablet.get_by_role("alert")).to_contain_text("is taken")
    tablet.reload()
    expect(tablet.get_by_role("alert")).to_contain_text("is taken")
    expect(desk.locator(".dw-knock")).to_be_visible()
    assert barriers(desk) == []
    press("Allow")
    expect(tablet.locator(".dw-remark")).to_contain_text("Your answer: 4")
    expect(phone.get_by_role("alert")).to_contain_text("another device")

    press("Work")
    press("Save the marks")
    expect(desk.get_by_role("status")).to_contain_text(".xlsx")
    assert barriers(desk) == []
    press("Question")
    desk.get_by_label("Your question").fill("Which one?")
    desk.get_by_label("Its choices").fill("5-5\n\n2-5\n")
    assert barriers(desk) == []
    desk.get_by_role("button", name="Ask everybody").last.press("Enter")
    view(tablet, Keyboard).press("2-5")
    for screen in (teacher, tablet):
        letter = "choice => getComputedStyle(choice, '::before').content"
        assert "upper-alpha" in screen.locator(".dw-choice").first.evaluate(letter)
    expect(desk).to_contain_text("Answered: 1 of 1")
    press("Tables")
    press("Seat the class")
    expect(desk.locator(".dw-table-card")).to_be_visible()
    assert barriers(desk) == []
