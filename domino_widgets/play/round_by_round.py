"""Working something out once for each finished round, so that a long match stays quick."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from ..core.round import Round

_Result = TypeVar("_Result")


class RoundByRound(Generic[_Result]):
    """Applies `work` to each round and its number. It remembers only the match it saw last."""

    def __init__(self, work: Callable[[int, Round], _Result]) -> None:
        self._work = work
        self._known: tuple[tuple[Round, ...], list[_Result]] = (), []

    def __call__(self, rounds: tuple[Round, ...]) -> Sequence[_Result]:
        finished, (known, results) = rounds[:-1], self._known
        # A match hands on the very same rounds, so this seldom has to look inside one.
        if finished[: len(known)] != known:
            results = []
        fresh = enumerate(rounds[len(results) :], len(results) + 1)
        results = results + [self._work(number, played) for number, played in fresh]
        self._known = finished, results[:-1]
        return results
