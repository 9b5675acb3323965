"""What every game's round has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol, Self, TypeVar

from .dice import Dice
from .errors import IllegalMove
from .moves import DRAW, Event, Move
from .rules import Rules
from .seen import Seen
from .sums import WorkedSum
from .text import counted, listed
from .tiles import Tile, Tiles, tiles_in

_Item = TypeVar("_Item")
_NO_TILES = Tiles()
# Makes a NamedTuple from a tuple of all its fields, in a third of the usual time.
quickly = tuple.__new__


class Start(NamedTuple):
    """How a round began: enough to set it up again, and what a record stores."""

    rules: Rules
    hands: tuple[Tiles, ...]
    boneyard: Tiles
    keywords: tuple[tuple[str, int | str], ...]

    def round(self, rules: Rules | None = None) -> "Round":
        """The round before any move, under its own rules or these."""
        rules = rules or self.rules
        return rules._arranged(self.hands, self.boneyard, Dice(), **dict(self.keywords))


class ChanceStart(Start):
    """A start made with no seed, so the same code would make another. It equals a plain one.

    `given` names what its author wrote, such as the hands. Chance filled in the rest.
    """

    given: set[str]

    def round(self, rules: Rules | None = None) -> "Round":
        return super().round(rules)._mark_as_chance(self.given)


class State(Protocol):
    """The part of a game's own state that every round needs. Hands are bit masks."""

    @property
    def turn(self) -> int | None: ...
    @property
    def hands(self) -> tuple[int, ...]: ...
    @property
    def boneyard(self) -> tuple[Tile, ...]: ...


class Round(ABC):
    """One deal being played. Immutable; equal to another with the same start and moves."""

    __slots__ = ("_history", "_legal", "_start", "_state")

    def __init__(self, start: Start, state: State, history: tuple[Event, ...] = ()) -> None:
        self._start = start
        self._state = state
        self._history = history
        self._legal = self._moves()

    @property
    def rules(self) -> Rules:
        return self._start.rules

    @property
    def turn(self) -> int | None:
        """The seat to move, or None when the round is over."""
        return self._state.turn

    @property
    def is_over(self) -> bool:
        return self._state.turn is None

    @property
    def hands(self) -> tuple[Tiles, ...]:
        return tuple(map(tiles_in, self._state.hands))

    @property
    def boneyard(self) -> Tiles:
        """The undrawn tiles, the next to be drawn first."""
        return Tiles(self._state.boneyard)

    @property
    def history(self) -> tuple[Event, ...]:
        return self._history

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat has been awarded so far in this round."""
        return self._points_in(self.worked_sums)

    @property
    @abstractmethod
    def winner(self) -> int | None:
        """The seat that won the round, if one has."""

    @property
    @abstractmethod
    def worked_sums(self) -> tuple[WorkedSum, ...]:
        """Every award in `points`, with its working."""

    def legal_moves(self) -> tuple[Move, ...]:
        """What the seat to move may do, in a stable order."""
        return self._legal

    @abstractmethod
    def _moves(self) -> tuple[Move, ...]:
        """Work out the legal moves."""

    @abstractmethod
    def seen_by(self, seat: int | None) -> Seen:
        """Only what `seat` may know. None gives what an onlooker sees."""

    @abstractmethod
    def _advanced(self, move: Move) -> State:
        """The state after a legal move."""

    @abstractmethod
    def _refusal(self, move: Move) -> str:
        """The rule that an illegal move breaks, in words that give away no hidden tile."""

    def after(self, move: Move | Tile | str) -> Self:
        """The round once `move` is made. A tile's end may be left out if it changes nothing."""
        if type(move) is not Move or move not in self._legal:
            move = self._resolved(Move.parse(move))
        # This is __init__ written out, which every move of a simulation would otherwise pay for.
        following = object.__new__(type(self))
        following._start, following._state = self._start, self._advanced(move)
        following._history = self._history + (quickly(Event, (self._state.turn, move)),)  # noqa: RUF005
        following._legal = following._moves()
        return following

    def _resolved(self, move: Move) -> Move:
        if self.is_over:
            raise IllegalMove("The round is over, so it takes no more moves.")
        legal = self.legal_moves()
        if move in legal:
            return move
        meant = [] if move.end else [each for each in legal if move.tile and each.tile == move.tile]
        if not meant:
            raise IllegalMove(self._refusal(move))
        if len({self.after(each)._effect() for each in meant}) > 1:
            ways = listed(meant, "or") if len(meant) <= 4 else f"{meant[0]}, for example"
            raise IllegalMove(
                f"{move.tile} fits more than one end, and the choice matters. Say which: {ways}."
            )
        return meant[0]

    def _effect(self) -> object:
        """Equal after two placings of a tile if the choice between them makes no difference."""
        return tuple(sorted(self.seen_by(None).ends)), self.points

    def _played_out(self, move: Move, choose: Callable[[Any], Move]) -> tuple[Self, int]:
        """The end of the round, and how many moves it took. For searching: it keeps no history."""
        scratch, count = object.__new__(type(self)), 1
        scratch._start, scratch._state = self._start, self._advanced(move)
        while scratch._state.turn is not None:
            scratch._state, count = scratch._advanced(choose(scratch)), count + 1
        return scratch, count

    def _points_in(self, sums: tuple[WorkedSum, ...]) -> tuple[int, ...]:
        points = [0] * len(self._state.hands)
        for worked in sums:
            points[worked.seat] += worked.total
        return tuple(points)

    def _replayed(self, moves: Iterable[Move | str]) -> Self:
        played = self
        for move in moves:
            played = played.after(move)
        return played

    def _rewound(self, length: int) -> "Round":
        """This round as it stood after its first `length` moves."""
        return self._start.round()._replayed(event.move for event in self._history[:length])

    def _mark_as_chance(self, given: set[str]) -> Self:
        """Only for a round that has just been made."""
        self._start = start = quickly(ChanceStart, self._start)
        start.given = given
        return self

    def _continues(self, earlier: "Round") -> bool:
        known = earlier._history
        return self._start == earlier._start and self._history[: len(known)] == known

    def _face_up(self) -> tuple[Tiles, ...]:
        return self.hands if self._state.turn is None else (_NO_TILES,) * len(self._state.hands)

    def _known_to(self, seat: int | None) -> dict[str, Any]:
        """The fields of `Seen` that every game fills in the same way."""
        state, sums = self._state, self.worked_sums
        if seat is not None and (type(seat) is not int or seat != state.turn):
            seat = self.rules._seat("seat", seat)
        drawn = None
        if self._history and self._history[-1] == (seat, DRAW):
            drawn = self._start.boneyard[-len(state.boneyard) - 1]
        return {
            "rules": self._start.rules,
            "seat": seat,
            "turn": state.turn,
            "hand": Tiles() if seat is None else tiles_in(state.hands[seat]),
            "hand_sizes": tuple(map(int.bit_count, state.hands)),
            "face_up": self._face_up(),
            "boneyard_size": len(state.boneyard),
            "drawn": drawn,
            "history": self._history,
            "winner": self.winner,
            "points": self._points_in(sums),
            "worked_sums": sums,
            "_legal": self._legal if seat == state.turn else (),
        }

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Round):
            return NotImplemented
        return (self._start, self._history) == (other._start, other._history)

    def __hash__(self) -> int:
        return hash((self._start, self._history))

    def __repr__(self) -> str:
        status = "over" if self.is_over else f"seat {self.turn} to move"
        moves = counted(len(self._history), "move")
        return f"<{self.rules.title} round: {self.rules.players} players, {moves}, {status}>"

    def _repr_svg_(self) -> str:
        from ..drawing.picture import round_picture

        return round_picture(self)


def replaced(by_seat: tuple[_Item, ...], seat: int, item: _Item) -> tuple[_Item, ...]:
    """`by_seat` with one seat's item changed."""
    items = list(by_seat)
    items[seat] = item
    return tuple(items)
