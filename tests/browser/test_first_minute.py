"""`domino-widgets lab` from an untouched profile: what opens, and what runs by itself."""

import nbformat
from playwright.sync_api import expect
from support.first_minute import advice_on, expect_nothing_in_the_way, first_lesson
from support.fit import CHROMEBOOK
from support.lab import Notebook, Server, new_page
from support.player import Mouse
from support.walkthroughs import take_lesson

from domino_widgets.lab.folder import copy_notebooks


def arrive(browser, server):
    page = new_page(browser, **CHROMEBOOK)
    page.set_default_timeout(90_000)
    page.goto(f"{server.url}/?token={server.token}")
    return page


def widgets_on(page):
    return page.locator(".dw:visible")


def test_a_new_learner_finishes_draw_in_the_widget_and_comes_back_to_their_match(browser, tmp_path):
    server = Server(tmp_path)
    with server.running():
        page = arrive(browser, server)
        learner = first_lesson(page)
        take_lesson(learner, "draw", look=lambda: expect_nothing_in_the_way(learner))
        assert not page.evaluate("jupyterapp.shell.currentWidget.model.dirty")
        # The tests' server fetches no news, but a user's would ask about it.
        running = "name => jupyterapp.isPluginActivated(`@jupyterlab/apputils-extension:${name}`)"
        assert page.evaluate(running, "notification")
        assert not page.evaluate(running, "announcements")
        notebook = server.open(page, "01-draw.ipynb")
        board = Mouse(widgets_on(page).nth(3))
        with page.expect_response(lambda reply: "workspaces/dominoes" in reply.url):
            board.any_move()
        left = board.pieces("hand") + board.pieces("table")
        notebook.command("docmanager:save")
        page.context.close()
        assert not page.errors
    assert "vnd.jupyter.widget" not in (server.folder / "01-draw.ipynb").read_text(encoding="utf-8")
    assert not list((tmp_path / "jupyter_config_dir").rglob("*.jupyterlab-*"))

    # Another day: another port, and a browser that remembers nothing.
    server = Server(tmp_path)
    with server.running():
        page = arrive(browser, server)
        widgets_on(page).nth(3).wait_for()
        board = Mouse(widgets_on(page).nth(3))
        expect_nothing_in_the_way(board)
        assert board.pieces("hand") + board.pieces("table") == left
        expect(page.locator(".jp-StatusBar-Widget [title*='Notebook trusted']")).to_be_visible()

        board.root.evaluate("root => { root.dataset.old = '' }")
        Notebook(page).restart()
        expect(page.locator(".dw[data-old]")).to_have_count(0, timeout=90_000)
        Mouse(widgets_on(page).nth(3)).any_move()

        page.get_by_role("button", name="Show code").click()
        expect(page.get_by_text("dw.Board(")).to_be_visible()
        page.get_by_role("button", name="Start page").click()
        expect(page.locator(".lm-DockPanel .jp-mod-current")).to_have_text("00-start-here.ipynb")
        expect(page.get_by_role("link", name="Carry on: Play Draw")).to_be_in_viewport()
        page.context.close()


def test_only_our_own_unchanged_cells_run_by_themselves(browser, tmp_path):
    server = Server(tmp_path)
    copy_notebooks(server.folder)
    trace = "open('ran', 'w').close()"

    def edit(name, change, save_as=None):
        notebook = nbformat.read(server.folder / name, 4)
        change(notebook.cells, [cell for cell in notebook.cells if cell.cell_type == "code"])
        nbformat.write(notebook, server.folder / (save_as or name))

    def change_and_add(cells, code):
        # Each keeps the metadata and the outputs of a cell of ours.
        cells.insert(0, nbformat.from_dict(code[0] | {"id": "added", "source": trace}))
        code[1].source = f"{trace}\n{code[1].source}"

    def change_the_first(cells, code):
        code[0].source += f"\n{trace}"

    edit("02-block.ipynb", lambda *_: None, save_as="mine.ipynb")
    edit("02-block.ipynb", change_and_add)
    edit("13-monte-carlo.ipynb", change_the_first)
    (server.folder / "anywidget.py").write_text(trace)
    with server.running():
        page = new_page(browser, height=3000)
        ran = "len(get_ipython().history_manager.input_hist_raw) - 1"
        # The board in the second needs the cell that was changed.
        for name in ("mine.ipynb", "13-monte-carlo.ipynb"):
            assert server.open(page, name).python(ran) == 0
            expect(page.locator(".dw-starting")).to_have_count(0)
        notebook = server.open(page, "02-block.ipynb")
        expect(widgets_on(page)).to_have_count(2, timeout=90_000)
        assert notebook.python(ran) == 2
        changed = page.locator(".jp-CodeCell", has_text='dw.Quiz("block"').locator("visible=true")
        expect(changed.locator(".cm-content")).to_be_visible()
        expect(changed.get_by_text("press Shift+Enter")).to_be_visible()

        # The teacher's later cells write files, which the teacher may have edited since.
        notebook = server.open(page, "20-teacher.ipynb")
        expect(page.locator(".dw", has_text="My first quiz")).to_be_visible(timeout=90_000)
        expect(page.locator(".dw", has_text="Set up a position")).to_be_attached(timeout=90_000)
        assert notebook.python(ran) == 2

        # A kernel that never answers.
        page.context.close()
        page = new_page(browser)
        page.route_web_socket("**/api/kernels/**", lambda _: None)
        page.goto(f"{server.url}/lab/workspaces/mute/tree/03-all-fives.ipynb?token={server.token}")
        expect(page.get_by_alt_text("only a picture").first).to_be_in_viewport(timeout=90_000)
        assert advice_on(page, 15) == '"Setting the table…"'
        assert "reload the page" in advice_on(page, 40)
        page.context.close()
    assert not (server.folder / "ran").exists()
    assert not (server.folder / "teacher-example").exists()
