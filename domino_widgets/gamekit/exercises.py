"""A game's exercises, in which a student writes one of its rules as a function."""

from collections.abc import Iterable

from ..coding.task import Case, Task
from ..coding.values import Hand
from ..core.seeds import SeededRandom
from ..core.tiles import Tile
from ..play.dealing import position

__all__ = ["Case", "Hand", "SeededRandom", "Task", "hands_from", "position"]


def hands_from(tiles: Iterable[Tile], rng: SeededRandom, count: int, most: int) -> list[Hand]:
    """`count` hands of 1 to `most` of these tiles, in no order. Small ones are the commonest."""
    pile = rng.shuffled(tiles)
    most = 1 + rng.below(min(most, len(pile) // count))
    return [Hand(pile.pop() for _ in range(1 + rng.below(most))) for _ in range(count)]
