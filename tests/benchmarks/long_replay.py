"""A replay of 4,900 moves beside one of 490: exporting it and stepping through it, in CPU time."""

import multiprocessing
import re
import tempfile
import time
from pathlib import Path

from support.screens import deliver, screen

import domino_widgets as dw

LENGTHS = (490, 4900)
STEPS = 40


def match_of(moves, game="draw"):
    match, bot = dw.Match(game, seed=1, target=10_000), dw.bot("sensible")
    for _ in range(moves):
        match = match.next_round() if match.round.is_over else match
        match = match.after(bot(match.round.seen_by(match.round.turn)))
    return match


def in_python(moves, file):
    """In a process of its own, so that the most memory which it has held is this replay's."""
    match, _ = match_of(moves), dw.Replay(match_of(1))
    start = time.process_time()
    replay = dw.Replay(match)
    opened = time.process_time()
    replay.save_html(file)
    exported = time.process_time()
    for place in range(moves - 100, moves):
        deliver(replay, {"type": "go", "place": place, "revision": screen(replay)["revision"]})
    step = (time.process_time() - exported) / 100
    memory = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1000
    return (
        f"exported in {exported - opened:.1f} s and {memory:.0f} MB, to "
        f"{file.stat().st_size / 1000:.0f} kB; the widget opens in {opened - start:.2f} s "
        f"and steps in {step * 1000:.1f} ms"
    )


def in_a_browser(browser, file):
    page = browser.new_page()
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    page.goto(file.as_uri())
    page.wait_for_selector(".dw-forward")
    opened = spent()
    for _ in range(STEPS):
        page.keyboard.press("ArrowRight")
        page.evaluate("new Promise(requestAnimationFrame)")
    step = (spent() - opened) / STEPS
    page.close()
    return f"the page opens in {opened:.2f} s and steps in {step * 1000:.0f} ms"


def main():
    # Imported here, so that they add nothing to the other processes' memory.
    from playwright.sync_api import sync_playwright
    from support.lab import launch

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        for moves in LENGTHS:
            file = Path(folder, f"{moves}.html")
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                python = pool.apply(in_python, (moves, file))
            print(f"{moves:,} moves: {python}; {in_a_browser(browser, file)}")
