"""From click to paint in JupyterLab, beside a bare anywidget button; and the expert in a page.

Name boards, or `page`, to run a part: `clicks:spinners,train`.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from support.games import GAMES
from support.lab import Server, launch, new_page
from support.packages import PYODIDE
from support.player import Mouse

import domino_widgets as dw

BARE = """import anywidget, traitlets
class Bare(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
      const button = el.appendChild(document.createElement("button"));
      Object.assign(button, { className: "bare", textContent: 0, onclick: () => model.send({}) });
      model.on("change:count", () => { button.textContent = model.get("count") });
    } }'''
    count = traitlets.Int().tag(sync=True)
bare = Bare()
bare.on_msg(lambda *_: setattr(bare, "count", bare.count + 1))
bare"""
SETUP = """import domino_widgets as dw
def midway(game, players, moves):
    played = dw.deal(game, players=players, seed=1)
    while len(played.history) < moves or played.turn or not played.legal_moves()[0].tile:
        played = played.after(played.legal_moves()[0])
    return played"""
BOARDS = {
    "draw": 'dw.Board(midway("draw", 2, 4))',
    "hard": 'dw.Board(midway("draw", 2, 4), opponents="hard")',
    "block": 'dw.Board(midway("block", 4, 8))',
    "fives": 'dw.Board(midway("fives", 4, 8))',
    "spinners": 'dw.Board(midway("spinners", 8, 24))',
    "pinochle": 'dw.Board(midway("pinochle", 3, 8))',
    "train": 'dw.Board(midway("train", 8, 24))',
}
PAINTED = {"the tile leaving the hand": ".dw-hand", "Python's screen of that move": ".dw-log"}
CLICKS = 15
# A task queued from an animation frame runs once that frame has been painted.
TIME_A_CLICK = """(control, watched) => {
  const start = performance.now();
  const changes = { childList: true, characterData: true, subtree: true };
  const times = watched.map(part => new Promise(done => new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  }).observe(document.querySelector(part), changes)));
  control.click();
  return Promise.all(times);
}"""


def in_lab(browser, home, cases):
    server, page = Server(home), new_page(browser, height=1400)
    with server.running():
        for case in cases:
            notebook = server.open(page, server.write(SETUP, BOARDS[case], BARE))
            notebook.run_all()
            player, turns = Mouse(page.locator(".dw")), []
            for _ in range(CLICKS):
                bare = page.locator(".bare").evaluate(TIME_A_CLICK, [".bare"])
                turns.append([*bare, *time_a_move(player)])
            notebook.close_tab()
            bare, *ours = map(statistics.median, zip(*turns, strict=True))
            print(f"{case}, where a bare button takes {bare:.0f} ms:")
            for what, median in zip(PAINTED, ours, strict=True):
                print(f"  {what}: {median:.0f} ms, {median / bare:.2f} times")


def time_a_move(player):
    """It is then taken back."""
    control = player.root.locator(".dw-hand [data-mark=playable]").first
    if control.get_attribute("aria-pressed") is not None:
        control.click()
        control = player.root.locator(".dw-open").first
    player.page.wait_for_timeout(200)
    times = control.evaluate(TIME_A_CLICK, [*PAINTED.values()])
    player.root.dispatch_event("click")  # This skips the bots' moves.
    player.settle()
    player.press("Undo")
    player.page.wait_for_timeout(400)
    return times


def in_a_page(browser, home):
    for game in GAMES:
        page = new_page(browser, reduced_motion="reduce")
        page.goto(dw.Board(game, seed=2).save_html(home / "a.html", runtime=PYODIDE).as_uri())
        player, times = Mouse(page.locator(".dw")), []
        player.any_move()
        while len(times) < 6 and player.button("Hint").is_enabled():
            times += player.button("Hint").evaluate(TIME_A_CLICK, [".dw-cue"])
            player.any_move()
        print(f"The slowest of an exported page's first hints in {game}: {max(times):.0f} ms")
        page.context.close()


def main(*parts):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        if cases := [case for case in BOARDS if case in parts or not parts]:
            in_lab(browser, Path(folder), cases)
        if "page" in parts or not parts:
            in_a_page(browser, Path(folder))
