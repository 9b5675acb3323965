"""The tiles that a round is set up from, and how it began."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from .errors import SetupError, located, quoted
from .rules import Keywords, Rules
from .seeds import SeededRandom
from .tiles import Tile, Tiles, mask_of, read_tiles, tiles_in


@dataclass(slots=True, unsafe_hash=True)
class Start:
    """How a round began: enough to set it up again, and what a record stores."""

    rules: Rules
    masks: tuple[int, ...]
    boneyard: Tiles
    keywords: Keywords = field(hash=False)
    # What `keywords` put on the table, in the game's own form.
    table: Any = field(default=None, compare=False)
    # With no seed, the same code would make another start. This then names what its author wrote.
    given: frozenset[str] | None = field(default=None, compare=False)

    @property
    def hands(self) -> tuple[Tiles, ...]:
        return tuple(map(tiles_in, self.masks))

    def dealt_again(self, rules: Rules) -> "Deal":
        return Deal(rules, self.hands, self.boneyard, SeededRandom(), self.given)


@dataclass(slots=True)
class Deal:
    """Hands, and a `boneyard` as it was written, or None if `rng` is to fill it."""

    rules: Rules
    hands: Sequence[Sequence[Tile]]
    boneyard: Any
    rng: SeededRandom
    given: frozenset[str] | None = None
    # A whole set that has just been shuffled needs no checking.
    is_whole: bool = False

    @property
    def masks(self) -> tuple[int, ...]:
        return tuple(map(mask_of, self.hands))

    def start(self, boneyard: Tiles, keywords: Keywords, table: object = None) -> Start:
        """`keywords` must set the round up again. They are public, so name no hidden tile."""
        return Start(self.rules, self.masks, boneyard, keywords, table, self.given)

    def boneyard_beside(self, table: Iterable[Tile]) -> Tiles:
        """The boneyard, once it is checked that no tile is foreign or in two places."""
        if self.is_whole:
            return Tiles(self.boneyard)
        with located("boneyard"):
            named = Tiles() if self.boneyard is None else read_tiles(self.boneyard)
        places: dict[str, Iterable[Tile]] = {f"in hand {n}": h for n, h in enumerate(self.hands)}
        places |= {"on the table": table, "in the boneyard": named}
        tile_set, found = self.rules.tile_set, dict[Tile, str]()
        for place, tile in ((place, tile) for place, tiles in places.items() for tile in tiles):
            if tile not in tile_set:
                raise SetupError(
                    f"{tile} ({place}) is not in the {self.rules.title} set, "
                    f"which runs from {tile_set[0]} to {tile_set[-1]}."
                )
            if tile in found:
                both = f"twice {place}" if found[tile] == place else f"{found[tile]} and {place}"
                raise SetupError(f"A set has only one {tile}, but it is {both}.")
            found[tile] = place
        if self.boneyard is None:
            return Tiles(self.rng.shuffled(tile for tile in tile_set if tile not in found))
        return named


def shuffled_deal(rules: Rules, rng: SeededRandom, given: frozenset[str] | None) -> Deal:
    pile, size = rng.shuffled(rules.tile_set), rules.tiles_each
    dealt = size * rules.players
    hands = [pile[first : first + size] for first in range(0, dealt, size)]
    return Deal(rules, hands, pile[dealt:], rng, given, is_whole=True)


def read_hands(hands: object) -> list[Tiles]:
    """A user's hands, one for each seat, none of them empty."""
    if isinstance(hands, str) or not isinstance(hands, Sequence):
        raise SetupError(
            f'hands is a list with one hand a player, like ["2-2 1-4", "6-6"], not {quoted(hands)}.'
        )
    if len(hands) < 2:
        raise SetupError('hands needs one hand for each player, like ["2-2 1-4", "6-6"].')
    read = []
    for seat, hand in enumerate(hands):
        with located(f"hand {seat}"):
            read.append(read_tiles(hand))
        if not read[-1]:
            raise SetupError(f"Hand {seat} is empty. Every player needs at least one tile.")
    return read
