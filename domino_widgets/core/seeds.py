"""Seeded chance that comes out the same on every machine and in every release."""

import operator
import os
import random
from collections.abc import Iterable, Sequence
from math import floor
from typing import TypeVar

from .errors import SetupError, quoted

Seed = int | str
_Item = TypeVar("_Item")
_MAX_SEED_LENGTH = 200
_SEED_LIMIT = 10**_MAX_SEED_LENGTH


def settle_seed(seed: object) -> Seed:
    """Check a user's seed, or make up one if there is none."""
    if seed is None:
        return os.urandom(8).hex()
    if isinstance(seed, str) and len(seed) <= _MAX_SEED_LENGTH:
        return seed
    if not isinstance(seed, bool) and hasattr(seed, "__index__"):
        number = operator.index(seed)
        if abs(number) < _SEED_LIMIT:
            return number
    raise SetupError(
        f"A seed is a whole number or text, of at most {_MAX_SEED_LENGTH} characters, "
        f"not {quoted(seed)}."
    )


class SeededRandom:
    """Chance for one purpose, such as `SeededRandom(seed, "round", 2)`.

    Python promises only that seeding and `random()` stay the same between versions,
    so everything here is built on those two.
    """

    def __init__(self, *labels: object) -> None:
        text = "/".join(map(str, labels))
        self._random = random.Random(text.encode("utf-8", "surrogatepass")).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def choice(self, items: Sequence[_Item]) -> _Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        pile, chance = list(items), self._random
        for last in range(len(pile) - 1, 0, -1):
            other = floor(chance() * (last + 1))
            pile[last], pile[other] = pile[other], pile[last]
        return pile
