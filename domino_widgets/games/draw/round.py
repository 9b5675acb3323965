"""A round of Draw: its moves and its score."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from ...core.line import Line
from ...core.moves import DRAW, END_NAMES, PASS, Event, Move
from ...core.round import Round, quickly, replaced
from ...core.seen import Seen
from ...core.sums import Term, WorkedSum
from ...core.tiles import DOUBLE_SIX, SHOWING, Tile, tiles_in
from .refusals import refusal

if TYPE_CHECKING:
    from .rules import LineRules

SIDES = tuple(END_NAMES)
# The highest double; failing that the most pips, then the larger half.
LEAD_ORDER = sorted(DOUBLE_SIX, key=lambda tile: (tile.is_double, tile.pips, tile.high))[::-1]
_ONLY_DRAW, _ONLY_PASS = (DRAW,), (PASS,)


class LineState(NamedTuple):
    turn: int | None
    hands: tuple[int, ...]
    boneyard: tuple[Tile, ...]
    ends: tuple[int, ...]
    passes: int
    # In Draw only the ends matter, so this is the line as it began, and the rest is worked out.
    table: Any


@dataclass(frozen=True, slots=True, repr=False)
class DrawSeen(Seen):
    """`ends` is the left end then the right, or empty before the lead."""

    rules: "LineRules"
    _table: Any

    @property
    def line(self) -> Line:
        return _line_after(self._table, self.history)

    @property
    def spinner(self) -> Tile | None:
        """The first double played, or the leftmost of a line that was given."""
        tiles = [*(laid.tile for laid in self._table), *(move.tile for _, move in self.history)]
        return next((tile for tile in tiles if tile and tile.is_double), None)

    @property
    def drawable(self) -> int:
        """How many tiles may still be drawn."""
        return max(0, self.boneyard_size - self.rules._kept_back)


class DrawRound(Round):
    __slots__ = ()
    _state: LineState
    if TYPE_CHECKING:

        @property
        def rules(self) -> LineRules: ...

    @property
    def line(self) -> Line:
        return self.seen_by(None).line

    @property
    def ends(self) -> tuple[int, ...]:
        return self._state.ends

    @property
    def is_blocked(self) -> bool:
        return self._state.turn is None and all(self._state.hands)

    def _moves(self) -> tuple[Move, ...]:
        turn, hands, boneyard, ends, _, _ = self._state
        if turn is None:
            return ()
        if not ends:
            leads = tiles_in(hands[turn]) if self.rules._leads_any else [lead_of(hands[turn])]
            return tuple(map(_LEADS.__getitem__, leads))
        if held := hands[turn] & fitting(ends):
            return _plays(held, ends)
        return _ONLY_DRAW if len(boneyard) > self.rules._kept_back else _ONLY_PASS

    def _advanced(self, move: Move) -> LineState:
        turn, hands, boneyard, ends, passes, table = self._state
        assert turn is not None
        following: int | None = (turn + 1) % len(hands)
        if tile := move.tile:
            hands = replaced(hands, turn, hands[turn] ^ tile._bit)
            ends, table = self._laid(tile, move.end)
            following, passes = following if hands[turn] else None, 0
        elif move.kind == "draw":
            hands = replaced(hands, turn, hands[turn] | boneyard[0]._bit)
            following, boneyard = turn, boneyard[1:]
        else:
            passes += 1
            following = following if passes < len(hands) else None
        return quickly(LineState, (following, hands, boneyard, ends, passes, table))

    def _laid(self, tile: Tile, side: str | None) -> tuple[tuple[int, ...], Any]:
        """The ends and the table once a tile is down."""
        _, _, _, ends, _, table = self._state
        if side == "left":
            return (tile.pips - ends[0], ends[1]), table
        return ((ends[0], tile.pips - ends[1]) if side else (tile.low, tile.high)), table

    @property
    def winner(self) -> int | None:
        if self._state.turn is not None:
            return None
        hands = self._state.hands
        if 0 in hands:
            return hands.index(0)
        sides = sorted({self.rules._side(seat) for seat in range(len(hands))})
        pips = [tiles_in(sum(hands[seat] for seat in side)).pips for side in sides]
        return sides[pips.index(min(pips))][0] if pips.count(min(pips)) == 1 else None

    @property
    def worked_sums(self) -> tuple[WorkedSum, ...]:
        winner = self.winner
        if winner is None:
            return ()
        side, terms = self.rules._side(winner), self._others_pips(winner)
        if self.is_blocked and len(side) == 1:
            terms += (Term(self.hands[winner].pips, "pips", winner, subtracted=True),)
        return tuple(WorkedSum(seat, terms) for seat in side)

    def _others_pips(self, winner: int) -> tuple[Term, ...]:
        hands, side = self.hands, self.rules._side(winner)
        if len(hands) == 2 and not self.is_blocked:
            return tuple(quickly(Term, (t.pips, t._text, None, False)) for t in hands[1 - winner])
        return tuple(Term(hand.pips, "pips", n) for n, hand in enumerate(hands) if n not in side)

    def seen_by(self, seat: int | None) -> DrawSeen:
        return DrawSeen(**self._known_to(seat), ends=self._state.ends, _table=self._state.table)

    def _refusal(self, move: Move) -> str:
        return refusal(self.seen_by(self.turn), move)


def lead_of(held: int) -> Tile:
    for tile in LEAD_ORDER:
        if tile._bit & held:
            break
    return tile


@lru_cache(maxsize=1 << 10)
def fitting(ends: tuple[int, ...]) -> int:
    """The mask of all tiles that fit one of these ends."""
    mask = 0
    for number in ends:
        mask |= SHOWING[number]
    return mask


@lru_cache(maxsize=1 << 15)
def _plays(held: int, ends: tuple[int, ...]) -> tuple[Move, ...]:
    return tuple(
        _PLAYS[tile][index]
        for tile in tiles_in(held)
        for index, number in enumerate(ends)
        if number == tile.low or number == tile.high
    )


_LEADS = {tile: Move("play", tile) for tile in DOUBLE_SIX}
_PLAYS = {tile: [Move("play", tile, side) for side in SIDES] for tile in DOUBLE_SIX}


@lru_cache(maxsize=64)
def _line_after(line: Line, history: tuple[Event, ...]) -> Line:
    for _, move in history:
        line = line.extended(move.tile, move.end) if move.tile else line
    return line
