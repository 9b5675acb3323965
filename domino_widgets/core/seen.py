"""What one seat may know."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from .errors import IllegalMove, SetupError
from .move_words import in_words
from .moves import Event, Move, Moves
from .phrases import Phrasebook, joined
from .pictures import Pictured
from .rules import Rules
from .sums import WorkedSum
from .text import listed
from .tiles import Tile, Tiles

say = Phrasebook(__file__)


@dataclass(frozen=True, slots=True, repr=False)
class Seen(Pictured):
    """A round from one seat: all that a bot, a hint or a browser is given.

    It holds no reference to the round. `seat` is None for an onlooker, who has no hand.

    >>> seen = dw.position("draw", line="5-4", hands=["2-5 1-1", 5]).seen_by(0)
    >>> print(seen)
    Draw: seat 0 to move
    line: 5-4
    hand 0: 1-1 2-5
    hand 1: 5 face down
    boneyard: 20 face down
    """

    rules: Rules
    seat: int | None
    turn: int | None
    hand: Tiles
    hand_sizes: tuple[int, ...]
    face_up: tuple[Tiles, ...]
    boneyard_size: int
    drawn: Tile | None
    ends: tuple[int, ...]
    history: tuple[Event, ...]
    winner: int | None
    points: tuple[int, ...]
    worked_sums: tuple[WorkedSum, ...]
    _legal: tuple[Move, ...]
    # The public keywords that the round was set up with, as pairs.
    keywords: tuple[tuple[str, int | str], ...] = field(default=(), compare=False, kw_only=True)

    @property
    def is_over(self) -> bool:
        return self.turn is None

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves: none unless it is their turn."""
        return Moves(self._legal)

    def ends_after(self, move: Move | Tile | str) -> tuple[int, ...]:
        """The ends once one of this seat's legal moves is made. A draw or a pass leaves them.

        >>> seen = dw.position("draw", line="5-4", hands=["2-5 1-1", 5]).seen_by(0)
        >>> seen.ends, seen.ends_after("2-5 left")
        ((5, 4), (2, 4))
        """
        move = move if isinstance(move, Move) else Move.parse(move, self.rules.move_words)
        ways = [way for way in self._legal if move in (way, way._replace(end=None))]
        if not ways:
            legal = ", ".join(map(str, self._legal)) or "none, as it is not their turn"
            raise IllegalMove(f"{move} is not one of this seat's legal moves, which are: {legal}.")
        ends = [self.ends_with(way.tile, way.end) if way.tile else self.ends for way in ways]
        if len({tuple(sorted(each)) for each in ends}) > 1:
            raise IllegalMove(say_which(ways))
        return ends[0]

    def ends_with(self, tile: Tile, end: str | None) -> tuple[int, ...]:
        """The ends once a tile that fits is laid on `end`. A game supplies it for `ends_after`."""
        raise SetupError(f"The Seen of {self.rules.title} has no ends_with, which this needs.")

    def table_parts(self) -> dict[str, object]:
        """What lies on the table, by name, for printing. Empty parts are left out."""
        return {"ends": " ".join(map(str, self.ends))}

    def described(self, hands: Sequence[Tiles], boneyard: Sequence[Tile]) -> str:
        """The round as lines of text, with these tiles face up."""
        status = f"seat {self.turn} to move"
        if self.is_over:
            status = "over" if self.winner is None else f"won by seat {self.winner}"
        parts = {name: part for name, part in self.table_parts().items() if part}
        for seat, size in enumerate(self.hand_sizes):
            parts[f"hand {seat}"] = _pile(hands[seat], size)
        if self.boneyard_size:
            parts["boneyard"] = _pile(boneyard, self.boneyard_size)
        if self.is_over or any(self.points):
            parts["points"] = ", ".join(map(str, self.points))
        return "\n".join(f"{k}: {v}" for k, v in {self.rules.title: status, **parts}.items())

    def __str__(self) -> str:
        hands = [self.hand if n == self.seat else up for n, up in enumerate(self.face_up)]
        return self.described(hands, ())

    def __repr__(self) -> str:
        who = "an onlooker" if self.seat is None else f"seat {self.seat}, holding {self.hand or 0}"
        return f"<{self.rules.title} as seen by {who}>"


def _pile(shown: Sequence[Tile], size: int) -> str:
    hidden = f"{size - len(shown)} face down" if size > len(shown) else ""
    return " and ".join(filter(None, (str(Tiles(shown)), hidden))) or "empty"


def say_which(ways: list[Move]) -> str:
    why = say("{tile} fits more than one end, and the choice matters.", tile=ways[0].tile)
    if len(ways) > 4:
        return joined([why, say("Say which: {move}, for example.", move=in_words(ways[0]))])
    return joined([why, say("Say which: {moves}.", moves=listed(map(in_words, ways), "or"))])
