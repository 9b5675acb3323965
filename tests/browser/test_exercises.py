"""A beginner works through "Program the rules" in JupyterLab."""

import re

from playwright.sync_api import expect
from support import solutions
from support.access import barriers
from support.lab import new_page
from support.player import Mouse

STEPS = {
    "adding": solutions.PIPS,
    "fitting": solutions.WHICH_FIT,
    "laying": solutions.NEW_END,
    "going_out": solutions.GOING_OUT,
    "leading": solutions.WHO_LEADS,
    "blocking": solutions.BLOCKED,
}


def test_from_adding_a_hand_to_playing_ones_own_bot(browser, server):
    page = new_page(browser, height=7000)
    notebook = server.open(page, "10-program-the-rules.ipynb")

    def cell_with(code):
        return page.locator(".jp-CodeCell", has=page.locator(".cm-content", has_text=code)).first

    def answer(step, source):
        """Type over a step's cell, and run it."""
        cell, name = cell_with(f"{step}.check("), re.search(r"def (\w+)", source)[1]
        cell.locator(".cm-content").click()
        page.keyboard.press("Control+a")
        page.keyboard.insert_text(f"{source.strip()}\n\n{step}.check({name})")
        page.keyboard.press("Control+Enter")
        return cell.locator(".jp-OutputArea")

    notebook.run_all()
    expect(page.locator(".dw-exercise", has_text="not written yet")).to_have_count(len(STEPS) + 2)

    shown = answer("blocking", solutions.BLOCKED.replace("totals.count(own) > 1", "False"))
    expect(shown).to_contain_text("If the lightest hands tie, nobody scores.")
    assert shown.locator("img").evaluate_all("all => all.map(i => i.width > 20)") == [True] * 3
    assert barriers(shown.locator(".dw-exercise")) == []
    repeated = notebook.python(shown.locator("pre").inner_text())
    expect(shown).to_contain_text(f"Your function returned{repeated}")

    notebook.python("adding = dw.Exercise('draw/pips', seconds=600); 0")
    running = server.folder / "running"
    endless = f"def pips(hand):\n    open({running.name!r}, 'w').close()\n    while True: pass"
    shown = answer("adding", endless)
    while not running.exists():
        page.wait_for_timeout(50)
    notebook.command("notebook:interrupt-kernel")
    expect(shown).to_contain_text('It was working on pips(dw.Hand(""))')

    for step, source in STEPS.items():
        expect(answer(step, source)).to_contain_text("is right in all")
    notebook.run_all()
    expect(cell_with("def my_bot").locator("table")).to_contain_text("my_bot")
    assert notebook.python("contest.win_rate['my_bot'] > contest.win_rate['random'] + 0.1")

    player = Mouse(page.locator(".dw"))
    for _ in range(3):
        player.play(notebook.python("str(board.match.round.legal_moves()[0])"))
    assert notebook.python("sum(seat for seat, _ in board.match.round.history)") >= 3
    notebook.close()
