"""From JupyterLab having a kernel to the first tile being playable, beside a bare widget's time."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from support.lab import Server, launch, new_page
from support.player import Mouse

VISITS = 3
BARE = """import anywidget
class Bare(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.innerHTML = '<button class=bare>Go</button>' } }"
Bare()"""
# A kernel's clock starts when it first answers. The bare widget's cell is run at that moment.
WATCH = """
window.timed = new Promise((done) => {
  let start;
  const timer = setInterval(() => {
    const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
    if (kernel && !kernel.watched) {
      kernel.watched = kernel.info.then(() => {
        start = performance.now();
        const ours = jupyterapp.shell.currentWidget.context.path === "00-start-here.ipynb";
        if (!ours) jupyterapp.commands.execute("notebook:run-cell");
      });
    }
    if (start && document.querySelector(".dw-hand button, .bare")) {
      clearInterval(timer);
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }
  }, 10);
})"""


def one_visit(browser, bare):
    """With a new server, folder and browser profile."""
    with tempfile.TemporaryDirectory() as home:
        server, page = Server(Path(home)), new_page(browser, 1366, 650)
        page.add_init_script(WATCH)
        with server.running():
            path = f"/lab/tree/{server.write(BARE)}" if bare else "/"
            page.goto(f"{server.url}{path}?token={server.token}")
            taken = page.evaluate("timed")
            if not bare:
                learner = Mouse(page.locator(".dw").first)
                learner.play("2-2")
                learner.expect_remark("right", "lead")
            page.context.close()
    return taken


def main():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        times = [(one_visit(browser, False), one_visit(browser, True)) for _ in range(VISITS)]
    ours, bare = map(statistics.median, zip(*times, strict=True))
    print(f"The first tile: {ours:.0f} ms (at most {max(times)[0]:.0f}).")
    print(f"A bare widget: {bare:.0f} ms. That is {ours / bare:.2f} times")
