"""The CPU time of exporting a hand-in quiz of three tactics in each game, and the games' site."""

import contextlib
import io
import tempfile
import time

from support.games import GAMES

from domino_widgets.cli import main as command


def timed(line):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        start = time.process_time()
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            assert command(line.split()) == 0
        return time.process_time() - start


def main():
    timed("export quiz draw --count 1")  # which pays for the imports
    for game in GAMES:
        print(f"{game}: {timed(f'export quiz {game}/tactic --count 3 --hand-in'):.1f} s")
    print(f"export site: {timed('export site'):.1f} s")
