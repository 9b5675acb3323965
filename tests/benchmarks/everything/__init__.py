"""The CPU time of every public call, command and widget action, on new seeds, worst first.

Name scripts, games, a size or a seed to run a part: `everything:board,spinners,large,7`.
"""

import compileall
import contextlib
import os
import random
import statistics
import tempfile
import time
from collections import defaultdict
from itertools import product

from support.games import GAMES

import domino_widgets as dw

from . import coverage, helpers
from .scripts import IN_EACH_GAME, ONCE

SIZES = ("small", "large")
WORST = 15


def cpu_seconds():
    """Of this process's threads, and of the commands that it has run."""
    used = os.times()
    return time.process_time() + used.children_user + used.children_system


def timed(script, names):
    """Each line that is not set-up, with its milliseconds."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for line in script.strip().splitlines():
            start = cpu_seconds()
            try:
                exec(line, names)
            except Exception as error:
                print(f"FAILED in {names['game']}, so the rest is skipped: {line}\n  {error!r}")
                return
            if not line.endswith("# set-up"):
                yield line, (cpu_seconds() - start) * 1000


def runs(parts):
    """The script, game and size of each run that is wanted."""
    scripts, games, sizes = (
        [each for each in every if each in parts] or every
        for every in ([*IN_EACH_GAME, *ONCE], GAMES, SIZES)
    )
    for name in scripts:
        yield from product([name], games, sizes) if name in IN_EACH_GAME else [(name, "", "")]


def report(times, most):
    lists = defaultdict(list)
    for (name, line), each in times.items():
        kind = "Clicks" if "click(" in line else "Commands" if "command(" in line else "Calls"
        lists[kind].append((*max(each), statistics.median(ms for ms, _ in each), name, line))
    for kind, rows in lists.items():
        print(f"\n{kind}: the worst in ms, where that was, and the median")
        for worst, where, median, name, line in sorted(rows, reverse=True)[:most]:
            print(f"{worst:7.0f} {where:15}{median:6.0f}  {name}: {line}")


def main(*parts):
    known = [*IN_EACH_GAME, *ONCE, *GAMES, *SIZES]
    if not all(part in known or part.isdigit() for part in parts):
        raise SystemExit(f"A part is a seed, or one of: {', '.join(known)}")
    seed = next((int(part) for part in parts if part.isdigit()), random.randrange(10**6))
    print(f"The seed is {seed}.")
    # As pip leaves it, even where Python has been told to keep no bytecode.
    compileall.compile_dir(dw.__path__[0], quiet=1)
    # Imports are timed by the script "start", and must not count against another.
    for name in dw.__all__:
        getattr(dw, name)
    times = defaultdict(list)
    with coverage.actions_noted() as taken:
        for name, game, size in runs(parts):
            names = vars(helpers) | helpers.inputs(game or "draw", size == "large", seed)
            for line, ms in timed((IN_EACH_GAME | ONCE)[name], names):
                times[name, line].append((ms, f"{game} {size}"))
    is_whole = {name for name, _, _ in runs(parts)} == {*IN_EACH_GAME, *ONCE}
    report(times, WORST if is_whole else None)
    if is_whole:
        left = coverage.not_timed("\n".join(line for _, line in times), taken)
        print(f"\nNot timed: {', '.join(left) or 'nothing'}")
