"""The engine's speed beside the `dominoes` library: `pip install dominoes` first."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial

import domino_widgets as dw
from domino_widgets.registry import game_names

# Many short turns, so that a machine whose speed drifts treats all sides alike.
ROUNDS, REPEATS = 100, 15
TABLES = [
    *((game, {}) for game in game_names()),
    ("draw", {"players": 2}),
    ("draw", {"players": 4, "reserve": 2, "lead": "any"}),
    ("draw", {"players": 3, "highest": 9}),
    ("block", {"players": 3}),
    ("block", {"teams": True, "hand_size": 7, "lead": "next"}),
    ("block", {"teams": True, "highest": 9, "hand_size": 10, "lead": "winner"}),
    ("fives", {"players": 4}),
    ("pinochle", {"follow": "either"}),
    ("spinners", {"players": 6}),
    ("train", {"players": 8}),
]
CONTESTS = [
    ("draw", ["doubles-first", "heaviest"]),
    ("block", ["heaviest", "doubles-first", "heaviest"]),
    ("draw", ["random", "random"]),
    ("fives", ["doubles-first", "heaviest"]),
    ("spinners", ["doubles-first", "heaviest"]),
]
DEAL = "import domino_widgets as dw; dw.deal('draw', seed=1)"
ITS_LIBRARIES = "import dataclasses, random, typing"
chance = random.Random()


def tiles_laid(game, options):
    tiles = 0
    for _ in range(ROUNDS):
        played = dw.deal(game, seed=chance.getrandbits(30), **options)
        while moves := played.legal_moves():
            played = played.after(move := chance.choice(moves))
            tiles += move.tile is not None
    return tiles


def dominoes():
    from dominoes import Game

    tiles = 0
    for _ in range(ROUNDS):
        game = Game.new()
        while game.result is None:
            game.make_move(*chance.choice(game.valid_moves))
            tiles += 1
    return tiles


def bare_rounds(game, players):
    tiles_laid(game, {"players": players})
    return ROUNDS


def simulated_rounds(game, bots):
    dw.simulate(game, bots, rounds=3 * ROUNDS, seed=chance.getrandbits(30), progress=False)
    return 3 * ROUNDS


def ratio(ours, theirs):
    """How many times as much the first gets done in a second of CPU time."""

    def rate(work):
        start = time.process_time()
        return work() / (time.process_time() - start)

    return statistics.median(rate(ours) / rate(theirs) for _ in range(REPEATS))


def seconds_for(code, environment):
    timed = f"from time import perf_counter as now; start = now(); {code}; print(now() - start)"
    return float(subprocess.check_output([sys.executable, "-c", timed], env=environment))


def main():
    print("Random play, dealing included, in tiles a second against dominoes:")
    for game, options in TABLES:
        print(f"  {ratio(partial(tiles_laid, game, options), dominoes):.2f} {game} {options}")
    print("simulate, in rounds a second against random play:")
    for game, bots in CONTESTS:
        times = ratio(partial(simulated_rounds, game, bots), partial(bare_rounds, game, len(bots)))
        print(f"  {times:.2f} {game} {bots}")
    with tempfile.TemporaryDirectory() as cache:
        # An installed package has its bytecode compiled already.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        starts = [
            [seconds_for(code, environment) for code in (DEAL, ITS_LIBRARIES)] for _ in range(31)
        ]
    ours_take, theirs_take = map(statistics.median, zip(*starts, strict=True))
    print(
        f"Importing and dealing: {ours_take * 1000:.0f} ms, "
        f"{ours_take / theirs_take:.1f} times the standard modules that it needs"
    )
