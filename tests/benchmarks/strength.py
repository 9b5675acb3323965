"""How well and how fast the expert plays. This takes about a quarter of an hour on two cores."""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor

import domino_widgets as dw

CONTESTS = [
    ("draw", ["expert", "doubles-first"], {"matches": 200}),
    ("draw", ["expert", "heaviest"], {"matches": 200}),
    ("spinners", ["expert", "sensible"], {"rounds": 500}),
    ("train", ["expert", "sensible"], {"rounds": 200}),
    ("pinochle", ["expert", "sensible", "sensible"], {"matches": 60}),
    ("block", ["expert", "doubles-first"], {"rounds": 500}),
    ("fives", ["expert", "sensible"], {"rounds": 500}),
]


def thinking_times(game, players):
    """Milliseconds for each move with a real choice, in ten rounds of the expert against itself."""
    expert = dw.bot("expert", seed=1)
    for seed in range(10):
        played = dw.deal(game, players=players, seed=seed)
        while not played.is_over:
            start = time.process_time()
            move = expert(played.seen_by(played.turn))
            if (taken := time.process_time() - start) > 0.002:
                yield taken * 1000
            played = played.after(move)


def main():
    with ProcessPoolExecutor() as pool:
        for game, bots, length in CONTESTS:
            print(dw.simulate(game, bots, seed=1, executor=pool, progress=False, **length))
            times = list(thinking_times(game, len(bots)))
            print(
                f"A move: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms\n"
            )
