"""The rules of Draw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from ...core.dice import Dice
from ...core.errors import SetupError
from ...core.line import Laid, Line, read_line
from ...core.moves import DRAW, PASS, Move
from ...core.round import Round, Start, replaced
from ...core.rules import MAX_TARGET, Rules
from ...core.seen import Seen
from ...core.sums import Term, WorkedSum
from ...core.tactics import doubles_first
from ...core.tiles import DOUBLE_SIX, SHOWING, Tile, Tiles, mask_of, tiles_in
from .refusals import refusal

if TYPE_CHECKING:
    from ...drawing.view import View

SIDES = ("left", "right")


@dataclass(frozen=True)
class DrawRules(Rules):
    name = "draw"
    title = "Draw"
    tile_set = DOUBLE_SIX
    player_range = (2, 4)
    default_bot = "doubles-first"
    deal_keywords = ("first",)
    position_keywords = ("line", "turn")

    target: int = 100

    def __post_init__(self) -> None:
        super().__post_init__()
        self._settle_number("target", 1, MAX_TARGET)

    @property
    def hand_size(self) -> int:
        return 7 if self.players == 2 else 5

    def _arranged(
        self,
        hands: Sequence[Tiles],
        boneyard: object,
        dice: Dice,
        /,
        line: object = "",
        turn: object = None,
        first: object = 0,
    ) -> "DrawRound":
        laid = read_line(line)
        rest = self._boneyard(hands, (each.tile for each in laid), boneyard, dice)
        first = self._seat("first", first)
        seat = first if turn is None else self._seat("turn", turn)
        if not laid:
            lead = _lead(tile for hand in hands for tile in hand)
            seat = next(holder for holder, hand in enumerate(hands) if lead in hand)
            if turn not in (None, seat):
                raise SetupError(
                    f"With no line yet, seat {seat} leads {lead}: turn cannot be {turn}."
                )
        masks = tuple(map(mask_of, hands))
        keywords = (("line", str(laid)), ("turn", seat)) if laid else ()
        spinner = next((each.tile for each in laid if each.tile.is_double), None)
        start = Start(self, tuple(map(tiles_in, masks)), rest, keywords)
        return DrawRound(start, _State(seat, masks, rest, laid, spinner, passes=0))

    def _winners(self, rounds: Sequence[Round], scores: Sequence[int]) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(scores) if score >= self.target)

    def _sensible_move(self, seen: Any) -> Move:
        return doubles_first(seen)

    def _view(self) -> type["View"]:
        from .view import DrawView

        return DrawView


@dataclass(frozen=True, slots=True, repr=False)
class DrawSeen(Seen):
    """`ends` is the left end then the right, or empty before the lead."""

    rules: DrawRules
    line: Line
    spinner: Tile | None


class _State(NamedTuple):
    turn: int | None
    hands: tuple[int, ...]
    boneyard: tuple[Tile, ...]
    line: tuple[Laid, ...]
    spinner: Tile | None
    passes: int


class DrawRound(Round):
    __slots__ = ()
    _state: _State

    @property
    def line(self) -> Line:
        return Line(self._state.line)

    @property
    def ends(self) -> tuple[int, ...]:
        line = self._state.line
        return (line[0].left, line[-1].right) if line else ()

    @property
    def is_blocked(self) -> bool:
        return self.is_over and all(self._state.hands)

    def legal_moves(self) -> tuple[Move, ...]:
        turn, hands, boneyard, line, _, _ = self._state
        if turn is None:
            return ()
        if not line:
            return (Move("play", _lead(tiles_in(hands[turn]))),)
        left, right = line[0].left, line[-1].right
        if fitting := hands[turn] & (SHOWING[left] | SHOWING[right]):
            return _plays(fitting, left, right)
        return (DRAW,) if boneyard else (PASS,)

    def _advanced(self, move: Move) -> _State:
        turn, hands, boneyard, line, spinner, passes = self._state
        assert turn is not None
        next_seat = (turn + 1) % len(hands)
        if move.kind == "draw":
            hands = replaced(hands, turn, hands[turn] | boneyard[0]._bit)
            return _State(turn, hands, boneyard[1:], line, spinner, passes)
        tile = move.tile
        if tile is None:
            blocked = passes + 1 == len(hands)
            return _State(None if blocked else next_seat, hands, (), line, spinner, passes + 1)
        if not line:
            line = (Laid(tile.low, tile.high),)
        elif move.end == "left":
            line = (Laid(tile.other(line[0].left), line[0].left), *line)
        else:
            line = (*line, Laid(line[-1].right, tile.other(line[-1].right)))
        if spinner is None and tile.is_double:
            spinner = tile
        hands = replaced(hands, turn, hands[turn] ^ tile._bit)
        return _State(next_seat if hands[turn] else None, hands, boneyard, line, spinner, 0)

    @property
    def winner(self) -> int | None:
        if not self.is_over:
            return None
        if not self.is_blocked:
            return self._state.hands.index(0)
        pips = [hand.pips for hand in self.hands]
        return pips.index(min(pips)) if pips.count(min(pips)) == 1 else None

    @property
    def worked_sums(self) -> tuple[WorkedSum, ...]:
        winner = self.winner
        if winner is None:
            return ()
        terms = [Term(hand.pips, "pips", seat) for seat, hand in enumerate(self.hands)]
        own = terms.pop(winner)
        if self.is_blocked:
            terms.append(own._replace(subtracted=True))
        elif len(terms) == 1:
            terms = [Term(tile.pips, str(tile)) for tile in self.hands[1 - winner]]
        return (WorkedSum(winner, tuple(terms)),)

    def seen_by(self, seat: int | None) -> DrawSeen:
        spinner = self._state.spinner
        return DrawSeen(**self._known_to(seat), ends=self.ends, line=self.line, spinner=spinner)

    def _refusal(self, move: Move) -> str:
        return refusal(self.seen_by(self.turn), move)


def _lead(tiles: Iterable[Tile]) -> Tile:
    """The highest double; failing that the most pips, then the larger half."""
    return max(tiles, key=lambda tile: (tile.is_double, tile.pips, tile.high))


@lru_cache(maxsize=1 << 14)
def _plays(fitting: int, *ends: int) -> tuple[Move, ...]:
    return tuple(
        Move("play", tile, side)
        for tile in tiles_in(fitting)
        for side, number in zip(SIDES, ends, strict=True)
        if tile.has(number)
    )
