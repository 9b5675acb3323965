"""A learner closes JupyterLab, comes back, and presses the wrong keys."""

from playwright.sync_api import expect
from support.lab import new_page
from support.player import Mouse

TEST = 'quiz = dw.Quiz([{}], mode="test"); quiz'
HANDED_IN = 'quiz = dw.Quiz("draw/going-out-score", 3, mode="test", hand_in=True, {}); quiz'
TABLE = 'dw.position("draw", line="5-4 4-4", hands=["1-5 2-4 3-4 0-0", "1-2 6-6"])'


def test_a_restarted_kernel_leaves_a_picture_and_no_error(run):
    notebook = run(f"dw.Board({TABLE})")
    Mouse(notebook.page.locator(".dw"))
    notebook.command("docmanager:save")
    notebook.restart()
    notebook.command("docmanager:save")
    notebook.page.reload()
    notebook.wait_until_idle()
    expect(notebook.page.get_by_alt_text("only a picture")).to_be_visible()


def test_the_keys_that_run_a_cell_check_an_answer_in_its_box(run):
    notebook = run('dw.Quiz([dw.Question("Six and six?", 12)])')
    learner = Mouse(notebook.page.locator(".dw"))
    notebook.watch_commands()
    for typed, keys, tone in ((1, "Control", "wrong"), (2, "Alt", "wrong"), (12, "Shift", "right")):
        learner.root.locator("input").fill(str(typed))
        notebook.page.keyboard.press(f"{keys}+Enter")
        learner.settle()
        expect(learner.remark).to_have_attribute("data-tone", tone)
    assert notebook.commands_run() == []


def test_undo_keys_take_back_a_move_and_leave_the_cell_alone(run):
    notebook = run(f"board = dw.Board({TABLE}); board")
    page, code = notebook.page, notebook.page.locator(".cm-content").nth(1)
    code.click()
    page.keyboard.press("End")
    page.keyboard.type("  # mine")
    player = Mouse(page.locator(".dw"))
    player.play("1-5")
    notebook.watch_commands()
    for keys in ("Control+z", "Control+Shift+z", "Control+y", "Control+z"):
        page.keyboard.press(keys)
        player.settle()
    assert (notebook.python("len(board.match.round.history)"), notebook.commands_run()) == (0, [])
    expect(code).to_contain_text("# mine")


def test_quick_picks_all_count_while_the_kernel_is_slow(run, server):
    pick = f'dw.Question("Which fit?", "1-5 2-4 3-4", pick=True, position={TABLE})'
    notebook = run(TEST.format(f'{pick}, dw.Question("Six and six?", 12)'))
    learner = Mouse(notebook.page.locator(".dw"))
    with server.busy(notebook):
        learner.tile("1-5").click()
        learner.tile("2-4").click()
        expect(learner.root).to_contain_text("Python is not answering")
        learner.tile("3-4").click()
        learner.button("Skip").click()
    expect(learner.root).to_contain_text("Six and six?")
    assert notebook.python("quiz.solved") == [1]


def test_a_typed_answer_that_cannot_be_read_stops_the_page_turning(run):
    notebook = run(TEST.format('dw.Question("Six and six?", 12), dw.Question("Next?", 1)'))
    learner = Mouse(notebook.page.locator(".dw"))
    notebook.start("import time; time.sleep(1)")
    learner.root.locator("input").fill("l2")
    learner.press("Skip")
    learner.expect_remark("plain", "type one whole number")
    expect(learner.root).to_contain_text("so it was not kept")


def test_each_tab_of_a_running_notebook_asks_who_is_there(run, server, browser):
    notebook = run(HANDED_IN.format('name="Ana"'))
    ana = Mouse(notebook.page.locator(".dw"))
    ana.root.locator("input").fill("12")
    ana.press("Keep this answer")
    notebook.command("docmanager:save")
    file = notebook.page.evaluate("jupyterapp.shell.currentWidget.context.path")
    second = server.open(new_page(browser), file)
    luis = Mouse(second.page.locator(".dw"))
    expect(luis.root).to_contain_text("Carry on as Ana, or someone else?")
    expect(luis.root.locator(".dw-felt, .dw-step")).to_have_count(0)
    luis.press("Someone else")
    luis.sign("Luis")
    expect(luis.root).to_contain_text("Luis · Question 1 of 3")

    expect(ana.root).to_contain_text("Carry on as Luis, or someone else?")
    expect(ana.root.locator(".dw-felt, .dw-step")).to_have_count(0)
    ana.press("Go back to Ana")
    ana.press("Carry on as Ana")
    expect(ana.root).to_contain_text("Ana · Question 2 of 3")
    expect(luis.button("Go back to Luis")).to_be_visible()
    second.page.context.close()

    notebook.page.reload()
    notebook.wait_until_idle()
    expect(ana.root).to_contain_text("Carry on as Ana, or someone else?")
    notebook.python("quiz.name = 'Bo'; 0")
    expect(ana.root).to_contain_text("Bo · Question 1 of 3")


def test_the_keys_that_run_a_cell_ask_before_closing_a_saved_quiz(run):
    notebook = run(HANDED_IN.format('save="closing/"'))
    learner = Mouse(notebook.page.locator(".dw"))
    learner.sign("Ana")
    learner.button("Skip").focus()
    notebook.page.keyboard.press("Shift+Enter")
    expect(learner.root).to_contain_text("would close your quiz")
    notebook.page.keyboard.press("Shift+Enter")
    expect(learner.root).to_contain_text("Who are you?")


def test_every_kind_of_widget_leaves_a_picture(run):
    notebook = run(
        "class Mine(dw.Board): __repr__ = lambda self: 'mine'\n"
        f"display(dw.Practice('draw/new-end'), dw.Replay({TABLE}.after('1-5')), Mine({TABLE}))"
    )
    expect(notebook.page.locator(".dw")).to_have_count(3)
    notebook.command("docmanager:save")
    notebook.restart()
    notebook.page.reload()
    notebook.wait_until_idle()
    expect(notebook.page.get_by_alt_text("only a picture")).to_have_count(3)
    expect(notebook.page.locator(".jp-Notebook")).not_to_contain_text("Error")
