"""The editor in JupyterLab: by mouse on a small laptop, by keyboard, and by touch on a phone."""

from contextlib import contextmanager

from playwright.sync_api import expect
from support.access import barriers
from support.fit import CHROMEBOOK, misfits
from support.lab import new_page
from support.player import Keyboard, Mouse, Touch

import domino_widgets as dw

CODE = 'dw.position("draw", line="5-4 4-4 4-2", hands=["2-5 5-5", "0-1 6-6"], seed=0)'


@contextmanager
def editing(browser, server, made, **device):
    page = new_page(browser, permissions=["clipboard-read", "clipboard-write"], **device)
    notebook = server.open(
        page, server.write(f"import domino_widgets as dw\neditor = {made}\neditor")
    )
    notebook.run_all()
    yield notebook
    notebook.close()
    assert not [error for error in page.errors if "blob:" in error]


def tile(author, name):
    return author.root.locator(f'[data-piece="{name}"]')


def place(author, name):
    return author.root.locator(f'.dw-end[data-target="{name}"], [data-target="{name}"] .dw-put')


def put(author, tiles, where):
    for name in tiles.split():
        author.use(tile(author, name))
    author.use(place(author, where))
    author.settle()


def copied(author, label):
    author.press(label)
    expect(author.button("Copied.")).to_be_visible()
    return author.page.evaluate("navigator.clipboard.readText()")


def faults_in(root):
    return misfits(root) + barriers(root)


def test_a_teacher_builds_a_lesson_step_on_a_small_laptop(browser, server, tmp_path):
    with editing(browser, server, 'dw.Editor("draw")', **CHROMEBOOK) as notebook:
        author = Mouse(notebook.page.locator(".dw"))
        put(author, "4-5 4-4 1-3", "table")
        expect(author.root.locator(".dw-findings li")).to_have_count(3)
        assert faults_in(author.root) == []
        tile(author, "1-3").drag_to(place(author, "unplaced"))
        author.settle()
        # Moves that are made while Python is busy all count.
        with server.busy(notebook):
            tile(author, "2-4").drag_to(place(author, "table right"))
            tile(author, "6-6").drag_to(place(author, "hand 1"))
            tile(author, "0-1").drag_to(place(author, "hand 1"))
        expect(place(author, "hand 1")).to_contain_text("2 tiles")
        put(author, "5-5 2-5", "hand 0")
        author.root.get_by_label("To move").select_option("Player 2")
        author.settle()
        assert notebook.python("editor.position.turn") == 1
        author.press("Undo")
        expect(author.root.get_by_label("To move")).to_have_value("Player 1")
        assert copied(author, "Copy as Python") == CODE == notebook.python("editor.code")

        author.press("Analyse")
        expect(author.root.locator(".dw-findings tr")).to_have_count(4)
        assert faults_in(author.root) == []
        author.press("Play on")
        author.play("5-5")
        expect(author.root.locator(".dw-log")).to_contain_text("You played 5-5")
        author.press("Back to the editor")
        author.press("Make a lesson step")
        author.play("2-5 right")
        assert faults_in(author.root) == []
        expect(author.root.locator(".dw-findings")).to_contain_text("must be format = 1")
        expect(author.root.locator("textarea")).to_have_css("white-space", "pre")
        (tmp_path / "a.toml").write_text("format = 1\n" + copied(author, "Copy the step"))
        lesson = dw.Lesson.load(tmp_path / "a.toml")
        assert [lesson.submit(move).correct for move in ("2-5 left", "2-5 right")] == [False, True]

        # The fullest tables fit too.
        for made, title in (
            ('dw.position("spinners", hands=[3] * 8, boneyard="S-S", seed=1)', "Spinners"),
            ('dw.deal("draw", 4, highest=9, seed=1)', "Draw"),
        ):
            notebook.python(f"editor.position = {made}; 0")
            expect(author.root.locator(".dw-title b")).to_have_text(title)
            assert faults_in(author.root) == []

        notebook.page.evaluate("jupyterapp.shell.currentWidget.context.save()")
        notebook.restart()
        notebook.page.reload()
        expect(notebook.page.get_by_alt_text("This is only a picture")).to_be_visible(
            timeout=60_000
        )


def test_it_is_set_up_by_keyboard_alone(run):
    notebook = run('editor = dw.Editor("draw"); editor', reduced_motion="reduce")
    author = Keyboard(notebook.page.locator(".dw"))
    keys = notebook.page.keyboard
    author.button("Undo").focus()
    notebook.watch_commands()

    def go_to(name):
        author.reach(author.root.locator('[data-target=unplaced] [data-piece][tabindex="0"]'))
        for _ in range(28):
            if tile(author, name).evaluate("tile => tile === document.activeElement"):
                return
            keys.press("ArrowRight")
        raise AssertionError(f"The arrow keys never reach {name}")

    moves = {"4-4": "Shift+ArrowLeft", "4-5": "Shift+ArrowLeft", "2-4": "Shift+ArrowRight"}
    for name, key in (moves | {"0-1": "2", "6-6": "2", "3-3": "0"}).items():
        go_to(name)
        keys.press(key)
        author.settle()
    keys.press("ControlOrMeta+Z")
    author.settle()
    for name in ("2-5", "5-5"):
        go_to(name)
        keys.press("Enter")
    expect(author.prompt).to_contain_text("Press a player’s number")
    author.use(place(author, "hand 0"))
    assert notebook.python("editor.code") == CODE
    expect(author.root.locator(".dw-spoken")).to_contain_text("Player 1: added 2-5 and 5-5")
    author.use(tile(author, "4-5"))
    author.press("Turn round")
    assert len(notebook.python("editor.faults")) == 1
    keys.press("Delete")
    author.settle()
    assert notebook.python("str(editor.position.line)") == "4-4 4-2"
    assert notebook.commands_run() == []


def test_it_is_set_up_by_touch_on_a_phone_in_spanish(browser, server):
    phone = {"width": 360, "height": 740, "has_touch": True, "reduced_motion": "reduce"}
    with editing(browser, server, 'dw.Editor("fives", language="es")', **phone) as notebook:
        notebook.command("apputils:change-theme", theme="JupyterLab Dark")
        notebook.page.locator("#jupyterlab-splash").wait_for(state="detached")
        author = Touch(notebook.page.locator(".dw"))
        put(author, "2-5 5-5 3-5", "table")
        put(author, "1-6", "table up")
        put(author, "0-0", "hand 0")
        expect(author.root.locator(".dw-findings")).to_contain_text("debe empezar con 5")
        assert barriers(author.root) == []
        # A finger drags a tile upwards, where it might have scrolled the page.
        author.root.evaluate("root => root.scrollIntoView()")
        boxes = [each.bounding_box() for each in (tile(author, "1-6"), place(author, "hand 1"))]
        start, end = ({"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes)
        finger = notebook.page.context.new_cdp_session(notebook.page)
        path = [("touchStart", [start]), ("touchMove", [start | {"y": end["y"]}])]
        for kind, points in [*path, ("touchMove", [end]), ("touchEnd", [])]:
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        expect(author.root.locator(".dw-findings")).to_contain_text("Todo listo")
        assert notebook.python("[*map(str, editor.position.hands)]") == ["0-0", "1-6"]
        assert barriers(author.root) == []
