"""A game's options, and the rules of it that need no round."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self, dataclass_transform

from .errors import SetupError, quoted, whole_number
from .move_words import MoveWord, declare
from .moves import USUAL_WORDS
from .sums import WorkedSum
from .tiles import Tiles, double_set

MAX_TARGET = 10_000
# What describes one round and not the match, such as who is `first`.
Keywords = Mapping[str, int | str]


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Rules(ABC):
    """One game with its options settled.

    Every subclass is a frozen dataclass, whose annotated fields are the options.

    >>> rules = dw.deal("draw", players=3).rules
    >>> rules.name, rules.players, rules.tiles_each
    ('draw', 3, 5)
    """

    name: ClassVar[str]
    title: ClassVar[str]
    player_range: ClassVar[tuple[int, int]]
    default_bot: ClassVar[str] = "sensible"
    rounds_have_winners: ClassVar[bool] = True
    # Options that a record gives only when they are in force, and those that nobody may set.
    house_rules: ClassVar[tuple[str, ...]] = ()
    fixed: ClassVar[tuple[str, ...]] = ()
    # The keywords that `dw.deal` takes for one round, and those that `dw.position` takes too.
    deal_keywords: ClassVar[tuple[str, ...]] = ("first",)
    position_keywords: ClassVar[tuple[str, ...]] = ()
    # The words that its moves are written with. A tile alone needs none.
    move_words: ClassVar[tuple[MoveWord, ...]] = USUAL_WORDS

    players: int = 2

    def __init_subclass__(cls) -> None:
        words: object = cls.move_words
        if not (isinstance(words, tuple) and all(isinstance(each, MoveWord) for each in words)):
            raise SetupError(f"move_words is a tuple of MoveWord, not {quoted(words)}.")
        declare(words)
        fewest, _ = getattr(cls, "player_range", (0, 0))
        if cls.players < fewest:
            cls.players = fewest
        # `target = 61` in a subclass is a new default, which a dataclass would otherwise ignore.
        inherited = {field.name: field.type for field in fields(cls) if field.name in vars(cls)}
        cls.__annotations__ = inherited | cls.__annotations__
        dataclass(frozen=True)(cls)

    def __post_init__(self) -> None:
        self.check_number("players", *self.player_range)

    def check_number(self, option: str, least: int, most: int) -> None:
        number = whole_number(f"{self.title}: {option}", getattr(self, option), least, most)
        object.__setattr__(self, option, number)

    def checked_seat(self, name: str, value: object) -> int:
        return whole_number(name, value, 0, self.players - 1)

    @classmethod
    def option_names(cls) -> list[str]:
        return [field.name for field in fields(cls) if field.name not in cls.fixed]

    @classmethod
    def with_options(cls, **options: Any) -> Self:
        """The rules for a user's options, where one may imply another."""
        return cls(**options)

    @property
    def options(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.option_names()}

    @property
    def stated_options(self) -> dict[str, Any]:
        """The options that a record gives."""
        unused = [name for name in self.house_rules if not self.in_force(name)]
        return {name: value for name, value in self.options.items() if name not in unused}

    def unusual_options(self, **given: Any) -> dict[str, Any]:
        """The options that are not what they would be if only these were given.

        >>> rules = dw.deal("fives", players=3).rules
        >>> rules.unusual_options(), rules.unusual_options(players=3)
        ({'players': 3, 'target': 200}, {})
        """
        usual = self.with_options(**given).options
        return {name: value for name, value in self.options.items() if value != usual[name]}

    def in_force(self, option: str) -> bool:
        """Whether an option differs from the game's usual one."""
        return bool(getattr(self, option) != getattr(type(self), option))

    def departures(self) -> list[str]:
        """The house rules in force, in a few words each."""
        return []

    @property
    def tile_set(self) -> Tiles:
        return double_set(6)

    @property
    def tiles_each(self) -> int:
        """How many tiles each player is dealt."""
        return self.tiles_for(self.players)

    @abstractmethod
    def tiles_for(self, players: int) -> int: ...

    def set_aside(self, keywords: Keywords) -> Tiles:
        """The tiles that a deal with these keywords puts in no hand and not in the boneyard."""
        return Tiles()

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that score together with this one, itself included."""
        return (seat,)

    @property
    def first_by_lot(self) -> bool:
        """Whether a shuffle also picks `first`, because the tiles do not say who begins."""
        return True

    def next_deal(self, last: Keywords, winner: int | None) -> Keywords:
        """The deal keywords of the next round, given those of the last and who won it."""
        return {}

    def plan(self, first: Keywords) -> tuple[str, ...]:
        """A short name for each round of a match that has a fixed number of them."""
        return ()

    def total_after(self, total: int, award: WorkedSum) -> int:
        """A seat's score in the match, once it is given one of a round's awards."""
        return total + award.total

    @property
    def counts_every_award(self) -> bool:
        return type(self).total_after is Rules.total_after

    @property
    def ends_in_mid_round(self) -> bool:
        """Whether a match may be won before its round is over."""
        return False

    @abstractmethod
    def winners(self, scores: Sequence[int], finished: bool) -> tuple[int, ...]:
        """Who has won the match. `finished` is whether the round, and any plan, is played out."""
