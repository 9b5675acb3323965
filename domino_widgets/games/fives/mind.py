"""Reasoning about All Fives."""

from collections.abc import Iterable, Iterator
from typing import Any

from ...core.moves import Move
from ...core.tiles import Tile, tiles_in
from ..draw.mind import DrawMind
from ..draw.round import SIDES
from .rules import FivesRound, FivesSeen, best_scoring, effect_of

_MOST_CANDIDATES = 4


class FivesMind(DrawMind):
    seen: FivesSeen
    effort = 2400
    notable = 5
    # Points in hand are certain, and there are few playouts to set against them.
    doubt = 1.2
    round_type = FivesRound

    def on_table(self) -> Iterable[Tile]:
        return self.seen.cross.tiles

    def _ends_before_each_move(self) -> Iterator[tuple[int, ...]]:
        return (cross.ends for cross in self.seen._crosses()[:-1])

    @staticmethod
    def quick_move(played: Any) -> Move:
        return best_scoring(played.cross, played._moves())

    def candidates(self) -> list[Move]:
        return sorted(super().candidates(), key=self._points, reverse=True)[:_MOST_CANDIDATES]

    def _points(self, move: Move) -> int:
        return self.seen.cross.extended(move.tile, move.end).points if move.tile else 0

    def effect(self, move: Move) -> object:
        return move.tile and (move.tile, effect_of(self.seen.cross.extended(move.tile, move.end)))

    def reasons(self, move: Move) -> Iterator[str]:
        if move.tile:
            cross = self.seen.cross.extended(move.tile, move.end)
            if len(self.seen.hand) == 1:
                yield from super().reasons(move)
            if forgone := max(map(self._points, self.seen.legal_moves())) - cross.points:
                yield f"It passes up {forgone} points now, to do better later in the round."
            if cross.points:
                added = " + ".join(map(str, cross.counts.values()))
                yield f"The ends will then count {added} = {cross.points}, which scores."
            replies = (
                cross.extended(tile, side)
                for tile in tiles_in(self.unseen)
                for side, number in zip(SIDES, cross.ends, strict=False)
                if tile.has(number)
            )
            if len(self.seen.hand) > 1 and not any(reply.points for reply in replies):
                yield "No tile that you have not seen could score straight after it."
        yield from super().reasons(move)
