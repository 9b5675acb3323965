"""Games to test with."""

import random

import domino_widgets as dw
from domino_widgets.registry import built_in_names

GAMES = built_in_names()

BLOCKED_HANDS = [
    "0-3 1-1 1-2 1-3 2-2",
    "0-1 0-6 1-5 2-5 3-6",
    "0-0 1-6 2-4 3-4 6-6",
    "3-5 4-4 4-6 5-5 5-6",
]
BLOCKED_BONEYARD = "0-4 3-3 0-2 2-6 1-4 2-3 0-5 4-5"
BLOCKED_MOVES = (
    "6-6, 4-6 left, draw, 0-4 left, 0-6 right, 0-0 right, draw, draw, 0-2 right, 1-2 right, "
    "0-1 right, draw, draw, draw, draw, 0-5 right, 3-5 right, 0-3 right, draw, "
    "pass, pass, pass, pass"
)


def after(state, moves):
    for move in moves.split(", "):
        state = state.after(move)
    return state


def blocked_round():
    return after(dw.deal("draw", hands=BLOCKED_HANDS, boneyard=BLOCKED_BONEYARD), BLOCKED_MOVES)


def moves_of(played):
    return [str(move) for move in played.legal_moves()]


def random_positions(game, players, seed, **options):
    """Every position of one round of random legal play."""
    chance = random.Random(seed)
    played = dw.deal(game, players=players, seed=seed, **options)
    yield played
    while not played.is_over:
        played = played.after(chance.choice(played.legal_moves()))
        yield played


def random_match(game, players, seed, **options):
    chance = random.Random(seed)
    match = dw.Match(game, players=players, seed=seed, **options)
    while not match.is_over:
        moves = match.round.legal_moves()
        match = match.after(chance.choice(moves)) if moves else match.next_round()
    return match
