"""What a game supplies: its options, its deal and the way a match is won."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, ClassVar

from .dice import Dice
from .errors import SetupError, located, quoted, whole_number
from .tiles import Tile, Tiles, read_tiles

if TYPE_CHECKING:
    from ..drawing.view import View
    from .mind import Mind
    from .moves import Move
    from .round import Round

MAX_TARGET = 10_000


class _Shuffled(Tiles):
    """What is left of a whole set after dealing, which needs no checking."""


@dataclass(frozen=True)
class Rules(ABC):
    """One game with its options settled. The dataclass's fields are the options."""

    name: ClassVar[str]
    title: ClassVar[str]
    tile_set: ClassVar[Tiles]
    player_range: ClassVar[tuple[int, int]]
    default_bot: ClassVar[str] = "sensible"
    rounds_have_winners: ClassVar[bool] = True
    ends_in_mid_round: ClassVar[bool] = False
    house_rules: ClassVar[tuple[str, ...]] = ()
    # Keywords that describe one round, not the match: those of a deal, and those of a position.
    deal_keywords: ClassVar[tuple[str, ...]]
    position_keywords: ClassVar[tuple[str, ...]]

    players: int = 2

    def __post_init__(self) -> None:
        self._settle_number("players", *self.player_range)

    def _settle_number(self, option: str, least: int, most: int) -> None:
        number = whole_number(f"{self.title}: {option}", getattr(self, option), least, most)
        object.__setattr__(self, option, number)

    @property
    def options(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @property
    def _stated(self) -> dict[str, Any]:
        """The options that a record gives: all but the house rules that are not in force."""
        unused = [
            name for name in self.house_rules if getattr(self, name) == getattr(type(self), name)
        ]
        return {name: value for name, value in self.options.items() if name not in unused}

    @classmethod
    def _chosen(cls, **options: Any) -> "Rules":
        """The rules for a user's options, where one may imply another."""
        return cls(**options)

    @property
    def tiles_each(self) -> int:
        """How many tiles each player is dealt."""
        return self._tiles_for(self.players)

    @abstractmethod
    def _tiles_for(self, players: int) -> int: ...

    def _departures(self) -> list[str]:
        """The house rules in force, in a few words each."""
        return []

    @abstractmethod
    def _arranged(self, hands: Sequence[Tiles], boneyard: object, dice: Dice, /) -> "Round":
        """A round with these hands. Each game adds its own keywords."""

    def _shuffled(self, dice: Dice, **keywords: Any) -> "Round":
        pile = dice.shuffled(self.tile_set)
        size = self.tiles_each
        hands = [Tiles(pile[seat * size : (seat + 1) * size]) for seat in range(self.players)]
        keywords.setdefault("first", dice.below(self.players))
        return self._arranged(hands, _Shuffled(pile[size * self.players :]), dice, **keywords)

    def _following(self, previous: "Round") -> Mapping[str, object]:
        """The deal keywords for the round after `previous`."""
        return {}

    def _planned(self, first: "Round") -> tuple[str, ...]:
        """A short name for each round of a match that has a fixed number of them."""
        return ()

    @abstractmethod
    def _sensible_move(self, seen: Any) -> "Move":
        """A good move by a few rules of thumb, given this game's own `Seen`."""

    @abstractmethod
    def _mind(self) -> type["Mind"]:
        """The class that reasons about this game, loaded only when the expert plays."""

    @abstractmethod
    def _winners(self, rounds: Sequence["Round"], scores: Sequence[int]) -> tuple[int, ...]:
        """Who has won the match: nobody while it goes on."""

    @abstractmethod
    def _view(self) -> type["View"]:
        """The class that presents this game, loaded only when something is drawn."""

    def _side(self, seat: int) -> tuple[int, ...]:
        """The seats that score together with this one, itself included."""
        return (seat,)

    def _seat(self, name: str, value: object) -> int:
        return whole_number(name, value, 0, self.players - 1)

    def _boneyard(
        self, hands: Sequence[Tiles], table: Iterable[Tile], boneyard: object, dice: Dice
    ) -> Tiles:
        """Check that no tile is foreign or named twice, and fill the boneyard if none is given."""
        if isinstance(boneyard, _Shuffled):
            return Tiles(boneyard)
        with located("boneyard"):
            named = Tiles() if boneyard is None else read_tiles(boneyard)
        places = {f"in hand {seat}": hand for seat, hand in enumerate(hands)}
        places |= {"on the table": Tiles(table), "in the boneyard": named}
        found: dict[Tile, str] = {}
        for place, tiles in places.items():
            for tile in tiles:
                if tile not in self.tile_set:
                    raise SetupError(
                        f"{tile} ({place}) is not in the {self.title} set, "
                        f"which runs from {self.tile_set[0]} to {self.tile_set[-1]}."
                    )
                if tile in found:
                    both = (
                        f"twice {place}" if found[tile] == place else f"{found[tile]} and {place}"
                    )
                    raise SetupError(f"A set has only one {tile}, but it is {both}.")
                found[tile] = place
        if boneyard is None:
            return Tiles(dice.shuffled(tile for tile in self.tile_set if tile not in found))
        return named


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
