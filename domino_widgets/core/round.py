"""What every game's round has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, Protocol, Self, TypeVar

from .deal import Deal, Start, shuffled_deal
from .errors import IllegalMove
from .moves import DRAW, Event, Move, Moves
from .phrases import Phrasebook
from .pictures import Pictured
from .rules import Keywords, Rules
from .seeds import SeededRandom
from .seen import Seen, say_which
from .sums import WorkedSum
from .text import counted
from .tiles import Tile, Tiles, tiles_in

say = Phrasebook(__file__)

_Item = TypeVar("_Item")
_NO_TILES = Tiles()
_blank = object.__new__
# Rounds share their events, which are quicker to find than to make.
_event = lru_cache(maxsize=1 << 14)(Event)


class State(Protocol):
    """The part of a game's own state that every round needs. Hands are bit masks."""

    @property
    def turn(self) -> int | None: ...
    @property
    def hands(self) -> tuple[int, ...]: ...
    @property
    def boneyard(self) -> tuple[Tile, ...]: ...


class Round(Pictured, ABC):
    """One deal being played. Immutable; equal to another with the same start and moves.

    `dw.deal` and `dw.position` make one, and `after` gives the next.

    >>> r = dw.position("draw", line="5-4", hands=["2-5 1-1", "6-6"], boneyard="0-3")
    >>> r.legal_moves()
    (<Move 2-5 left>,)
    >>> print(r.after("2-5 left"))
    Draw: seat 1 to move
    line: 2-5 5-4
    hand 0: 1-1
    hand 1: 6-6
    boneyard: 0-3
    """

    __slots__ = ("_legal", "_past", "rules", "start", "state")

    def __init__(self, start: Start, state: State, history: tuple[Event, ...] = ()) -> None:
        self.start = start
        self.rules = start.rules
        self.state = state
        # A history, or the list [what was past before, seat, move], which is quicker to make.
        self._past: Any = history
        self._legal = self.find_moves()

    @classmethod
    @abstractmethod
    def set_up(cls, deal: Deal) -> Self:
        """A round with these tiles. Each game adds its deal's and its position's keywords."""

    @classmethod
    def shuffled(
        cls, rules: Rules, rng: SeededRandom, given: frozenset[str] | None = None, **keywords: Any
    ) -> Self:
        deal = shuffled_deal(rules, rng, given)
        if rules.first_by_lot:
            keywords.setdefault("first", rng.below(rules.players))
        return cls.set_up(deal, **keywords)

    @property
    def turn(self) -> int | None:
        """The seat to move, or None when the round is over."""
        return self.state.turn

    @property
    def is_over(self) -> bool:
        return self.state.turn is None

    @property
    def hands(self) -> tuple[Tiles, ...]:
        return tuple(map(tiles_in, self.state.hands))

    @property
    def boneyard(self) -> Tiles:
        """The undrawn tiles, the next to be drawn first."""
        return Tiles(self.state.boneyard)

    @property
    def history(self) -> tuple[Event, ...]:
        past, latest = self._past, []
        while type(past) is list:
            past, seat, move = past
            latest.append(_event(seat, move))
        history: tuple[Event, ...] = past + tuple(reversed(latest))
        self._past = history
        return history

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

    @property
    def awards(self) -> tuple[WorkedSum, ...]:
        """The same points as a match takes them: each seat's in order, one move's together."""
        return self.worked_sums

    def legal_moves(self) -> tuple[Move, ...]:
        """What the seat to move may do, in a stable order.

        >>> r = dw.position("draw", line="5-4", hands=["2-5 0-0", "1-2"])
        >>> print(*r.legal_moves())
        2-5 left
        """
        return Moves(self._legal)

    @abstractmethod
    def find_moves(self) -> tuple[Move, ...]:
        """Work out the legal moves, from nothing but `state` and `rules`."""

    @abstractmethod
    def seen_by(self, seat: int | None) -> Seen:
        """Only what `seat` may know. None gives what an onlooker sees.

        >>> r = dw.position("draw", line="5-4", hands=["2-5 0-0", "1-2"])
        >>> r.seen_by(1).hand_sizes
        (2, 1)
        """

    @abstractmethod
    def next_state(self, move: Move) -> State:
        """The state after a legal move."""

    @abstractmethod
    def refusal(self, move: Move) -> str:
        """The rule that an illegal move breaks, in words that give away no hidden tile."""

    def after(self, move: Move | Tile | str) -> Self:
        """The round once `move` is made. A tile's end may be left out if it changes nothing.

        >>> r = dw.position("draw", line="5-4", hands=["2-5 0-0", "1-2"])
        >>> r.after("2-5 left").seen_by(0).ends
        (2, 4)
        """
        if type(move) is not Move or move not in self._legal:
            move = self._resolved(Move.parse(move, self.rules.move_words))
        # As `__init__` does, without the cost of calling it for every move.
        after = _blank(type(self))
        after.start, after.rules, after.state = self.start, self.rules, self.next_state(move)
        after._past = [self._past, self.state.turn, move]
        after._legal = after.find_moves()
        return after

    def _resolved(self, move: Move) -> Move:
        if self.is_over:
            raise IllegalMove(say("The round is over, so it takes no more moves."))
        legal = self.legal_moves()
        if move in legal:
            return move
        meant = [] if move.end else [each for each in legal if move.tile and each.tile == move.tile]
        if not meant:
            raise IllegalMove(self.refusal(move))
        if len({self.after(each).effect() for each in meant}) > 1:
            raise IllegalMove(say_which(meant))
        return meant[0]

    def effect(self) -> object:
        """Equal after two placings of a tile if the choice between them makes no difference."""
        return tuple(sorted(self.seen_by(None).ends)), self.points

    def played_out(self, move: Move, choose: Callable[[Any], Move]) -> tuple[Self, int]:
        """The end of the round, and how many moves it took. For searching: it keeps no history."""
        scratch, count = _blank(type(self)), 1
        scratch.start, scratch.rules, scratch.state = self.start, self.rules, self.next_state(move)
        while scratch.state.turn is not None:
            scratch.state, count = scratch.next_state(choose(scratch)), count + 1
        return scratch, count

    def _points_in(self, sums: tuple[WorkedSum, ...]) -> tuple[int, ...]:
        points = [0] * len(self.state.hands)
        for worked in sums:
            points[worked.seat] += worked.total
        return tuple(points)

    def after_each(self, moves: Iterable[Move | str]) -> Self:
        played = self
        for move in moves:
            played = played.after(move)
        return played

    def rewound(self, length: int, rules: Rules | None = None) -> Self:
        """This round as it stood after its first `length` moves, under its own rules or these."""
        first = self.set_up(self.start.dealt_again(rules or self.rules), **self.start.keywords)
        return first.after_each(event.move for event in self.history[:length])

    def next_deal(self) -> Keywords:
        """The deal keywords of the round after this one, once it is over."""
        return self.rules.next_deal(self.start.keywords, self.winner)

    def continues(self, earlier: "Round") -> bool:
        known = earlier.history
        return self.start == earlier.start and self.history[: len(known)] == known

    def face_up(self) -> tuple[Tiles, ...]:
        return self.hands if self.state.turn is None else (_NO_TILES,) * len(self.state.hands)

    def known_to(self, seat: int | None) -> dict[str, Any]:
        """The fields of `Seen` that every game fills in the same way."""
        state, sums, history = self.state, self.worked_sums, self.history
        if seat is not None and (type(seat) is not int or seat != state.turn):
            seat = self.rules.checked_seat("seat", seat)
        drawn = None
        if history and history[-1] == (seat, DRAW):
            drawn = self.start.boneyard[-len(state.boneyard) - 1]
        return {
            "rules": self.start.rules,
            "seat": seat,
            "turn": state.turn,
            "hand": Tiles() if seat is None else tiles_in(state.hands[seat]),
            "hand_sizes": tuple(map(int.bit_count, state.hands)),
            "face_up": self.face_up(),
            "boneyard_size": len(state.boneyard),
            "drawn": drawn,
            "history": history,
            "winner": self.winner,
            "points": self._points_in(sums),
            "worked_sums": sums,
            "_legal": self._legal if seat == state.turn else (),
            "keywords": tuple(self.start.keywords.items()),
        }

    def __getstate__(self) -> object:
        self._past = self.history  # which is flat, however long the round
        return super().__getstate__()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Round):
            return NotImplemented
        return (self.start, self.history) == (other.start, other.history)

    def __hash__(self) -> int:
        return hash((self.start, self.history))

    def __str__(self) -> str:
        return self.seen_by(None).described(self.hands, self.boneyard)

    def __repr__(self) -> str:
        status = "over" if self.is_over else f"seat {self.turn} to move"
        moves = counted(len(self.history), "move")
        return f"<{self.rules.title} round: {self.rules.players} players, {moves}, {status}>"


def replaced(by_seat: tuple[_Item, ...], seat: int, item: _Item) -> tuple[_Item, ...]:
    """`by_seat` with one seat's item changed."""
    items = list(by_seat)
    items[seat] = item
    return tuple(items)
