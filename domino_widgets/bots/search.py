"""Choosing a move by playing each one out, over many ways that the hidden tiles could lie."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from ..core.dice import Dice, Seed
from ..core.mind import Mind
from ..core.moves import Move
from ..core.round import Round
from ..core.seen import Seen
from .sampling import imagined_rounds

# Dealing and scoring one imagined round cost about as much as this many moves.
_OVERHEAD = 6
_STAGES = 3


class Edge(NamedTuple):
    """How many points one move gains over another, and the standard error of that."""

    mean: float
    error: float


def mind_of(seen: Seen) -> Mind:
    return seen.rules._mind()(seen)


def best_move(seen: Seen, seed: Seed) -> Move:
    mind = mind_of(seen)
    guess, *others = mind.candidates()
    if not others:
        return guess
    rounds = imagined_rounds(mind, Dice(seed, len(seen.history), seen.hand))
    results: dict[Move, list[int]] = {move: [] for move in (guess, *others)}
    for _ in range(_STAGES):
        _play_out(mind, rounds, {m: results[m] for m in (guess, *others)}, mind.effort // _STAGES)
        # Later stages spend their effort on the moves that are still in the running.
        others.sort(key=lambda move: -sum(results[move]))
        others = others[: (len(others) + 1) // 2]
    edge = _edge(mind, results[others[0]], results[guess])
    return others[0] if edge.mean > mind.doubt * edge.error else guess


def edge_over(seen: Seen, better: Move, worse: Move, seed: Seed) -> Edge:
    """Compare two moves on fresh deals, since those that picked one of them would flatter it."""
    mind = mind_of(seen)
    results: dict[Move, list[int]] = {better: [], worse: []}
    rounds = imagined_rounds(mind, Dice(seed, "compare", len(seen.history), seen.hand))
    _play_out(mind, rounds, results, 2 * mind.effort)
    return _edge(mind, results[better], results[worse])


def _play_out(
    mind: Mind, rounds: Iterator[Round], results: dict[Move, list[int]], effort: int
) -> None:
    """Every move meets the same deals, so that luck cancels when they are compared."""
    while effort > 0:
        imagined = next(rounds)
        for move, leads in results.items():
            ended, length = imagined._played_out(move, mind.quick_move)
            leads.append(mind.lead(ended.points))
            effort -= length + _OVERHEAD


def _edge(mind: Mind, ours: Sequence[int], theirs: Sequence[int]) -> Edge:
    # Whole numbers until the last step, so that every Python gives the same answer.
    gaps = [one - other for one, other in zip(ours, theirs, strict=True)]
    count, total = len(gaps), sum(gaps)
    spread = (count * sum(gap * gap for gap in gaps) - total * total) / max(count - 1, 1)
    scale = count * len(mind.rivals)
    return Edge(total / scale, sqrt(spread) / scale)
