"""What a move on a board costs late in a long match, beside the same move in round 1."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from support.screens import deliver, screen

import domino_widgets as dw
from domino_widgets.controllers.portable import Hosted, describe

ROUNDS = (1, 80, 700)
REPEATS = 150


def at_round(number):
    """A match whose last round is always the same deal, so that only its length differs."""
    deal = dw.deal("draw", seed=1, target=10_000)
    if number == 1:
        return dw.Match(deal)
    match, bot = dw.Match("draw", seed=1, target=10_000), dw.bot("sensible")
    while len(match.rounds) < number - 1 or not match.round.is_over:
        played = match.round
        match = (
            match.next_round() if played.is_over else match.after(bot(played.seen_by(played.turn)))
        )
    return match.followed_by(deal)


def on_a_board(match, save=None):
    board = dw.Board(match, save=save)
    move = str(board.match.round.legal_moves()[0])

    def timed():
        click = {"type": "move", "move": move, "revision": screen(board)["revision"]}
        start = time.perf_counter()
        deliver(board, click)
        taken = time.perf_counter() - start
        board.undo()
        assert not board.save_error
        return taken

    return timed


def in_a_page(match):
    board = dw.Board(match)
    hosted = Hosted(json.dumps(describe(board._controller)))
    click = json.dumps({"type": "move", "move": str(board.match.round.legal_moves()[0])})

    def timed():
        start = time.perf_counter()
        hosted.handle(click)
        taken = time.perf_counter() - start
        hosted.handle('{"type": "undo"}')
        return taken

    return timed


def report(label, moves):
    # Taking turns spreads the machine's other work over all of them alike.
    times = zip(*([move() for move in moves] for _ in range(REPEATS)), strict=True)
    first, *later = (statistics.median(each) * 1000 for each in times)
    ratios = (
        f"{ms / first:.2f} times at round {n}" for n, ms in zip(ROUNDS[1:], later, strict=True)
    )
    print(f"{label}: {first:.1f} ms at round 1, {', '.join(ratios)}")


def main():
    matches = [at_round(number) for number in ROUNDS]
    report("A Draw move", [on_a_board(match) for match in matches])
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder) / f"{number}.json" for number in ROUNDS]
        report("With save=", list(map(on_a_board, matches, files)))
    report("An exported page's Python", [in_a_page(match) for match in matches])
