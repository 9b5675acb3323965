"""From click to paint in JupyterLab, beside a bare anywidget button; and the expert in a page."""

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
BOARD = 'dw.Board(dw.position("draw", line="5-4 4-4 4-2", hands=["1-5 0-0 3-3 3-6", "1-2 6-6"]))'
# A task queued from an animation frame runs once that frame has been painted.
TIME_A_CLICK = """(control, watched) => new Promise(done => {
  const start = performance.now();
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  }).observe(document.querySelector(watched), changes);
  control.click();
})"""


def in_lab(browser, home):
    server, bare, ours = Server(home), [], []
    with server.running():
        name = server.write("import domino_widgets as dw", BOARD, BARE)
        notebook = server.open(new_page(browser, height=1400), name)
        notebook.run_all()
        player = Mouse(notebook.page.locator(".dw"))
        for _ in range(180):
            bare.append(notebook.page.locator(".bare").evaluate(TIME_A_CLICK, ".bare"))
            notebook.page.wait_for_timeout(300)
            ours.append(player.tile("1-5").evaluate(TIME_A_CLICK, ".dw-laid"))
            player.root.locator(".dw-title").click()  # This skips the wait for the bot.
            player.press("Undo")
            notebook.page.wait_for_timeout(400)
    bare, ours = statistics.median(bare), statistics.median(ours)
    print(f"A move: {ours:.0f} ms. A bare button: {bare:.0f} ms. That is {ours / bare:.2f} times")


def in_a_page(browser, home):
    for game in GAMES:
        page = new_page(browser, reduced_motion="reduce")
        page.goto(dw.Board(game, seed=2).save_html(home / "a.html", runtime=PYODIDE).as_uri())
        player, times = Mouse(page.locator(".dw")), []
        player.any_move()
        while len(times) < 6 and player.button("Hint").is_enabled():
            times.append(player.button("Hint").evaluate(TIME_A_CLICK, ".dw-cue"))
            player.any_move()
        print(f"The expert's slowest hint under Pyodide in {game}: {max(times):.0f} ms")
        page.context.close()


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        in_lab(browser, Path(folder))
        in_a_page(browser, Path(folder))
