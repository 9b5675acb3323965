"""The rules of All Fives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from ...core.dice import Dice
from ...core.line import Line
from ...core.moves import Move
from ...core.round import Round, replaced
from ...core.rules import MAX_TARGET, Rules
from ...core.sums import Term, WorkedSum
from ...core.tiles import Tile, Tiles
from ..draw.round import DrawRound, DrawSeen, LineState
from ..draw.rules import LineRules
from .cross import ARMS, Cross, read_cross

if TYPE_CHECKING:
    from ...core.mind import Mind
    from ...drawing.view import View


@dataclass(frozen=True)
class FivesRules(LineRules):
    name = "fives"
    title = "All Fives"
    position_keywords = ("line", "up", "down", "spinner", "turn")

    target: int = 250

    @classmethod
    def _chosen(cls, **options: Any) -> Rules:
        options.setdefault("target", 250 if options.get("players", 2) == 2 else 200)
        return cls(**options)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._settle_number("target", 1, MAX_TARGET)

    def _tiles_for(self, players: int) -> int:
        return {2: 9, 3: 7, 4: 5}[players]

    def _arranged(
        self,
        hands: Sequence[Tiles],
        boneyard: object,
        dice: Dice,
        /,
        line: object = "",
        up: object = "",
        down: object = "",
        spinner: object = None,
        turn: object = None,
        first: object = 0,
    ) -> "FivesRound":
        cross = read_cross(line, up, down, spinner)
        rest = self._boneyard(hands, cross.tiles, boneyard, dice)
        table = {name: str(part) for name, part in cross._asdict().items() if part}
        start, seat, masks = self._seated(hands, rest, table, turn, first)
        scored = Scored(cross, cross, ((),) * self.players)
        return FivesRound(start, LineState(seat, masks, rest, cross.ends, 0, scored))

    def _following(self, previous: Round) -> Mapping[str, object]:
        first = dict(previous._start.keywords)["first"]
        return {"first": first if previous.winner is None else previous.winner}

    def _winners(self, rounds: Sequence[Round], scores: Sequence[int]) -> tuple[int, ...]:
        top = max(scores)
        won = rounds[-1].is_over and top >= self.target and scores.count(top) == 1
        return (scores.index(top),) if won else ()

    def _sensible_move(self, seen: Any) -> Move:
        return best_scoring(seen.cross, seen.legal_moves())

    def _mind(self) -> type["Mind"]:
        from .mind import FivesMind

        return FivesMind

    def _view(self) -> type["View"]:
        from .view import FivesView

        return FivesView


class Scored(NamedTuple):
    """The table now and as it began, and each seat's scoring tiles with their counts."""

    cross: Cross
    began: Cross
    counts: tuple[tuple[Term, ...], ...]


@dataclass(frozen=True, slots=True, repr=False)
class FivesSeen(DrawSeen):
    """`ends` is left and right, then up and down once they are open."""

    _table: Scored

    @property
    def cross(self) -> Cross:
        return self._table.cross

    @property
    def line(self) -> Line:
        return self.cross.line

    @property
    def spinner(self) -> Tile | None:
        return self.cross.spinner

    @property
    def count(self) -> int:
        return self.cross.total

    def _crosses(self) -> list[Cross]:
        """The table before the first move, and after each."""
        crosses = [self._table.began]
        for _, move in self.history:
            crosses.append(crosses[-1].extended(move.tile, move.end) if move.tile else crosses[-1])
        return crosses


class FivesRound(DrawRound):
    __slots__ = ()

    @property
    def cross(self) -> Cross:
        scored: Scored = self._state.table
        return scored.cross

    @property
    def count(self) -> int:
        """The sum of the ends."""
        return self.cross.total

    def _laid(self, tile: Tile, side: str | None) -> tuple[tuple[int, ...], Scored]:
        (cross, began, counts), seat = self._state.table, self._state.turn
        assert seat is not None
        cross = cross.extended(tile, side)
        if points := cross.points:
            counts = replaced(counts, seat, (*counts[seat], Term(points, str(tile))))
        return cross.ends, Scored(cross, began, counts)

    @property
    def worked_sums(self) -> tuple[WorkedSum, ...]:
        counts = enumerate(self._state.table.counts)
        sums = [WorkedSum(seat, terms, "counts") for seat, terms in counts if terms]
        if (winner := self.winner) is not None:
            terms = self._others_pips(winner)
            if rounding := nearest_five(pips := sum(term.value for term in terms)) - pips:
                terms += (Term(abs(rounding), "rounding", subtracted=rounding < 0),)
            sums.append(WorkedSum(winner, terms, "hands"))
        return tuple(sums)

    def seen_by(self, seat: int | None) -> FivesSeen:
        return FivesSeen(**self._known_to(seat), ends=self.ends, _table=self._state.table)

    def _effect(self) -> object:
        return effect_of(self.cross)

    def _refusal(self, move: Move) -> str:
        if move.end not in ARMS or self.cross.is_open or not self.ends:
            return super()._refusal(move)
        if spinner := self.cross.spinner:
            return (
                f"The spinner, {spinner}, opens up and down only once it has a tile on both sides."
            )
        return "Only the spinner has arms up and down, and no double has been played yet."


def nearest_five(pips: int) -> int:
    return (pips + 2) // 5 * 5


def effect_of(cross: Cross) -> object:
    """Each end's number and what it counts, whichever side it is on."""
    sides = zip(("left", "right", *ARMS), cross.ends, strict=False)
    return tuple(sorted((number, cross.counts.get(side, -1)) for side, number in sides))


def best_scoring(cross: Cross, moves: Sequence[Move]) -> Move:
    """The most points now; failing that a double, then the heaviest tile."""

    def worth(move: Move) -> tuple[int, bool, int]:
        assert move.tile is not None
        return cross.extended(move.tile, move.end).points, move.tile.is_double, move.tile.pips

    return max(moves, key=worth) if len(moves) > 1 else moves[0]
