"""From opening an exported board to its first move being answered: a first visit at 10 Mbit/s."""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
from support.games import GAMES
from support.lab import launch, new_page
from support.packages import PYODIDE
from support.site import serving_folder

import domino_widgets as dw

VISITS = 3
BYTES_A_SECOND = 10_000_000 / 8
NETWORK = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
# It clicks as soon as there is a board, and gives the time at which the reply has been painted.
HURRY = """
const find = (selector) => document.querySelector(selector);
async function until(look) {
  while (!look()) await new Promise(requestAnimationFrame);
  return look();
}
async function answered(control) {
  const log = () => find(".dw-log")?.textContent;
  const before = log();
  control.click();
  find(".dw-open")?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await until(() => log() !== before);
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now();
}
window.firstMove = until(
  () => find("[data-move=done]") ?? find("[data-mark=playable], .dw-felt .dw-primary"),
).then(answered);
"""


def first_visit(browser, address, *, stays=False):
    """Seconds until the first move is answered, or if it `stays`, until Python has started."""
    page = new_page(browser)
    page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", NETWORK)
    page.add_init_script(HURRY)
    page.goto(address, wait_until="commit")
    taken = page.evaluate("firstMove")
    if stays:
        page.locator(".dw-loading").wait_for(state="detached", timeout=120_000)
        taken = page.evaluate("performance.now()")
    page.context.close()
    return taken / 1000


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        serving_folder(folder) as (address, _),
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for game in GAMES:
            board = dw.Board(game, seed=2)
            file = board.save_html(Path(folder, "board.html"), runtime=PYODIDE)
            start = time.process_time()
            table = board._page().data["headStart"]
            export = time.process_time() - start
            times = [first_visit(browser, f"{address}/{file.name}") for _ in range(VISITS)]
            print(
                f"{game}: answered {statistics.median(times):.2f} s after opening. "
                f"The table is {len(table) / 1000:.0f} kB, and took {export:.2f} s to make"
            )
        ready = first_visit(browser, f"{address}/{file.name}", stays=True)
        print(f"Python, from an uncompressed script beside the page, is ready after {ready:.1f} s")
