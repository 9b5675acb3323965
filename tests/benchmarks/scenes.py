"""How long a move's screen takes to build on a full table for eight, beside a Draw one."""

import statistics
import time

from support.games import random_positions

import domino_widgets as dw
from domino_widgets.controllers.board import BoardController
from domino_widgets.controllers.seating import seat_players


def build_times(game, players, fewest_moves):
    """Milliseconds for each screen in play order, as on a board, late in 40 rounds."""
    for seed in range(40):
        for played in random_positions(game, players, seed):
            board = BoardController(
                dw.Match(played), seat_players(played.rules, seats=_people(played))
            )
            start = time.process_time()
            board.screen()
            if sum(bool(event.move.tile) for event in played.history) >= fewest_moves:
                yield (time.process_time() - start) * 1000


def _people(played):
    return [f"Player {seat}" for seat in range(played.rules.players)]


def main():
    line, full = list(build_times("draw", 2, 5)), list(build_times("spinners", 8, 50))
    middle = statistics.median(full)
    print(f"Spinners, 50 tiles or more: median {middle:.1f} ms, slowest {max(full):.1f} ms")
    print(f"That is {middle / statistics.median(line):.1f} times a Draw screen")
    trains = statistics.median(build_times("train", 8, 50))
    print(f"Mexican Train, as full: median {trains:.1f} ms, {trains / middle:.2f} times Spinners")
