"""What a game must say about itself for the expert to play it, and the coach to explain it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar

from .deal import Start
from .moves import DRAW, Move
from .phrases import Phrasebook
from .round import Round
from .seen import Seen
from .text import counted
from .tiles import Tile, Tiles, mask_of

say = Phrasebook(__file__)

# A seat, or None for every seat, and a mask of tiles that it does not hold.
Clue = tuple[int | None, int]


class Advisor(ABC):
    """One seat's reasoning about its next move, from nothing but what it sees.

    >>> from domino_widgets.gamekit.line.advisor import LineAdvisor
    >>> class FirstThatFits(LineAdvisor):
    ...     def sensible_move(self):
    ...         return self.seen.legal_moves()[0]
    >>> r = dw.position("draw", line="5-4", hands=["2-5 4-4", "1-2"])
    >>> print(FirstThatFits(r.seen_by(0), type(r)).sensible_move())
    2-5 left
    """

    # How many imagined moves one decision may take.
    effort: ClassVar[int]
    # The smallest loss that is worth a learner's attention.
    notable: ClassVar[int]
    # The first guess is given up only for a move that looks better by this many standard errors.
    doubt: ClassVar[float] = 0.3
    unit: ClassVar[str] = "point"

    def __init__(self, seen: Seen, round_type: type[Any]) -> None:
        assert seen.seat is not None
        self.seen, self.seat, self.round_type = seen, seen.seat, round_type
        self.rivals = [n for n in range(seen.rules.players) if n not in seen.rules.side(self.seat)]
        self.next_seat = (self.seat + 1) % seen.rules.players

    @abstractmethod
    def sensible_move(self) -> Move:
        """A good move by a few rules of thumb, which is also the expert's first guess."""

    @abstractmethod
    def on_table(self) -> Iterable[Tile]:
        """Every tile that is in no hand and not in the boneyard, as far as is known."""

    @abstractmethod
    def clues(self) -> Iterator[Clue]:
        """For each move of the history, what it shows about the hands just before it."""

    @abstractmethod
    def imagined(self, hands: tuple[int, ...], boneyard: tuple[Tile, ...]) -> Round:
        """The round as it would stand with these hidden tiles."""

    @staticmethod
    @abstractmethod
    def quick_move(played: Any) -> Move:
        """A fair move for whoever is next in an imagined round, from their own hand alone."""

    @abstractmethod
    def reasons(self, move: Move) -> Iterator[str]:
        """True things that speak for a move, the most telling first."""

    def contrasts(self, move: Move, other: Move, names: Sequence[str]) -> Iterator[str]:
        """True things that speak for `move` and not for `other`, the most telling first."""
        shared = set(self.reasons(other))
        return (each for each in self.reasons(move) if each not in shared)

    @property
    def compares(self) -> bool:
        """Whether it has `contrasts` of its own, so that `reasons` are only for a forced move."""
        return type(self).contrasts is not Advisor.contrasts

    def tempting(self) -> list[Move]:
        """The moves that a learner would think of, the likeliest first."""
        return self.candidates()

    def amount(self, count: int) -> str:
        """So many of its `unit`. A game with another unit translates it here and in `units`."""
        if self.unit != Advisor.unit:
            return counted(count, self.unit)
        return say.plural("{count} point", "{count} points", count)

    @property
    def units(self) -> str:
        return say("points") if self.unit == Advisor.unit else f"{self.unit}s"

    def turn_clue(self) -> Clue:
        """What it shows about the hands that this seat is to move, as when it must lead."""
        return None, 0

    def candidates(self) -> list[Move]:
        """The moves worth comparing, the first guess first."""
        distinct: dict[object, Move] = {}
        for move in (self.sensible_move(), *self.seen.legal_moves()):
            distinct.setdefault(self.effect(move), move)
        return list(distinct.values())

    def effect(self, move: Move) -> object:
        """Equal for moves that come to the same thing."""
        return move

    def known_loss(self, move: Move) -> tuple[float, float] | None:
        """What a move gives up, and 0 for its error, where that needs no search."""
        return None

    def lead(self, points: Sequence[int]) -> int:
        """How far these points put this seat ahead, added up over its rivals."""
        return sum(points[self.seat] - points[rival] for rival in self.rivals)

    @cached_property
    def unseen(self) -> int:
        seen = self.seen
        known = {*seen.hand, *self.on_table(), *(tile for each in seen.face_up for tile in each)}
        return mask_of(seen.rules.tile_set) & ~mask_of(known)

    @cached_property
    def possible(self) -> list[list[int]]:
        """For each seat, a mask for each of its hidden tiles: what that tile could be."""
        seen = self.seen
        places = [[-1] * size for size in sizes_dealt(seen)]
        for (seat, move), (who, lacking) in zip(seen.history, self.clues(), strict=True):
            for each in range(len(places)) if who is None else (who,):
                places[each] = [mask & ~lacking for mask in places[each]]
            if move == DRAW:
                places[seat].append(-1)
            elif move.tile:
                _give_up(places[seat], move.tile)
        for seat, shown in enumerate(seen.face_up):
            for tile in shown:
                _give_up(places[seat], tile)
        places[self.seat] = []
        return [[mask & self.unseen for mask in masks] for masks in places]

    def cannot_hold(self, seat: int, tiles: int) -> bool:
        masks = (mask_of(self.seen.face_up[seat]), *self.possible[seat])
        return not any(mask & tiles for mask in masks)

    def blank_start(self) -> Start:
        return Start(self.seen.rules, (), Tiles(), dict(self.seen.keywords))


def sizes_dealt(seen: Seen) -> list[int]:
    """How many tiles each seat held before the first move."""
    sizes = list(seen.hand_sizes)
    for seat, move in seen.history:
        sizes[seat] += bool(move.tile) - (move == DRAW)
    return sizes


def _give_up(places: list[int], tile: Tile) -> None:
    """Take the oldest place that could have held a tile, which claims least about the rest."""
    del places[next((n for n, mask in enumerate(places) if mask & tile.bit), -1)]
