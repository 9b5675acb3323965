"""The tiles that a round is set up from, and how it began."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from numbers import Number
from typing import Any

from .errors import SetupError, located, quoted, whole_number
from .rules import Keywords, Rules
from .seeds import SeededRandom
from .text import counted
from .tiles import Tile, Tiles, mask_of, read_tiles, tiles_in

_MOST_TILES = 100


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
    # For each seat, how many more tiles it takes by chance, once the table is known.
    unnamed: Sequence[int] = ()

    @property
    def masks(self) -> tuple[int, ...]:
        return tuple(map(mask_of, self.hands))

    def start(self, boneyard: Tiles, keywords: Keywords, table: object = None) -> Start:
        """`keywords` must set the round up again. They are public, so name no hidden tile."""
        return Start(self.rules, self.masks, boneyard, keywords, table, self.given)

    def boneyard_beside(self, table: Iterable[Tile]) -> Tiles:
        """The boneyard, once no tile is foreign or in two places, and every hand is filled."""
        if self.is_whole:
            return Tiles(self.boneyard)
        with located("boneyard"):
            named = Tiles() if self.boneyard is None else read_tiles(self.boneyard)
        places: dict[str, Iterable[Tile]] = {f"in hand {n}": h for n, h in enumerate(self.hands)}
        places |= {"on the table": table, "in the boneyard": named}
        tile_set, found = self.rules.tile_set, dict[Tile, str]()
        in_set = frozenset(tile_set)
        for place, tile in ((place, tile) for place, tiles in places.items() for tile in tiles):
            if tile not in in_set:
                raise SetupError(
                    f"{tile} ({place}) is not in the {self.rules.title} set, "
                    f"which runs from {tile_set[0]} to {tile_set[-1]}."
                )
            if tile in found:
                both = f"twice {place}" if found[tile] == place else f"{found[tile]} and {place}"
                raise SetupError(f"A set has only one {tile}, but it is {both}.")
            found[tile] = place
        if self.boneyard is not None and not any(self.unnamed):
            return named
        rest = self._fill_hands(self.rng.shuffled(tile for tile in tile_set if tile not in found))
        return rest if self.boneyard is None else named

    def _fill_hands(self, pile: list[Tile]) -> Tiles:
        """Deal the unnamed tiles from `pile`, and give what is left of it."""
        if sum(self.unnamed) > len(pile):
            raise SetupError(
                f"The hands given by size need {counted(sum(self.unnamed), 'tile')}, "
                f"but the set has only {len(pile)} that are not named."
            )
        hands, tiles = list(self.hands), iter(pile)
        for seat, count in enumerate(self.unnamed):
            hands[seat] = (*hands[seat], *islice(tiles, count))
        self.hands, self.unnamed = hands, ()
        return Tiles(tiles)


def shuffled_deal(rules: Rules, rng: SeededRandom, given: frozenset[str] | None) -> Deal:
    pile, size = rng.shuffled(rules.tile_set), rules.tiles_each
    dealt = size * rules.players
    hands = [pile[first : first + size] for first in range(0, dealt, size)]
    return Deal(rules, hands, pile[dealt:], rng, given, is_whole=True)


def read_hands(hands: object) -> list[Tiles | int]:
    """A user's hands, one for each seat: its tiles, or only how many it has."""
    if isinstance(hands, str) or not isinstance(hands, Sequence):
        raise SetupError(
            f'hands is a list with one hand a player, like ["2-2 1-4", "6-6"], not {quoted(hands)}.'
        )
    if len(hands) < 2:
        raise SetupError('hands needs one hand for each player, like ["2-2 1-4", "6-6"].')
    read: list[Tiles | int] = []
    for seat, hand in enumerate(hands):
        with located(f"hand {seat}"):
            if isinstance(hand, Number):
                read.append(whole_number("Its size", hand, 0, _MOST_TILES) or Tiles())
            else:
                read.append(read_tiles(hand))
    if not any(read):
        raise SetupError("Every hand is empty. Only a player who has gone out holds no tile.")
    return read
