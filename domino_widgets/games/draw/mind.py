"""Reasoning about Draw."""

from collections.abc import Iterable, Iterator
from typing import Any

from ...core.line import Line
from ...core.mind import Clue, Mind
from ...core.moves import Move
from ...core.text import counted, listed
from ...core.tiles import DOUBLE_SIX, Tile, mask_of
from .round import LEAD_ORDER, DrawRound, DrawSeen, LineState, fitting

_URGENCY = {tile: tile.pips + 20 * tile.is_double for tile in DOUBLE_SIX}


class DrawMind(Mind):
    seen: DrawSeen
    effort = 11000
    notable = 4
    round_type = DrawRound

    def on_table(self) -> Iterable[Tile]:
        return (laid.tile for laid in self.seen.line)

    def _ends_before_each_move(self) -> Iterator[tuple[int, ...]]:
        line: Line = self.seen._table
        for _, move in self.seen.history:
            yield line.ends
            line = line.extended(move.tile, move.end) if move.tile else line

    def clues(self) -> Iterator[Clue]:
        seen = self.seen
        for (seat, move), ends in zip(seen.history, self._ends_before_each_move(), strict=True):
            if move.tile is None:
                yield seat, fitting(ends)
            elif not ends and not seen.rules._leads_any:
                yield None, mask_of(LEAD_ORDER[: LEAD_ORDER.index(move.tile)])
            else:
                yield seat, 0

    def imagined(self, hands: tuple[int, ...], boneyard: tuple[Tile, ...]) -> DrawRound:
        seen = self.seen
        state = LineState(self.seat, hands, boneyard, seen.ends, self._passes(), seen._table)
        return self.round_type(self._blank_start(), state)

    @staticmethod
    def quick_move(played: Any) -> Move:
        moves: tuple[Move, ...] = played._moves()
        return moves[0] if len(moves) == 1 else max(moves, key=_urgency)

    def _after(self, move: Move) -> LineState:
        """Only the table of this state means anything."""
        return self.imagined((mask_of(self.seen.hand),) * self.seen.rules.players, ())._advanced(
            move
        )

    def effect(self, move: Move) -> object:
        return move.tile and (move.tile, *sorted(self._after(move).ends))

    def reasons(self, move: Move) -> Iterator[str]:
        seen, tile = self.seen, move.tile
        if tile is None:
            yield "None of your tiles fits an open end."
            return
        others = {each.tile for each in seen.legal_moves() if each.tile} - {tile}
        ends, rest = self._after(move).ends, mask_of(seen.hand) ^ tile._bit
        numbers = listed(sorted(set(ends)), "or")
        if not rest:
            yield "It is your last tile, so you go out."
        if len(self.candidates()) == 1:
            yield "It is the only tile that you may play."
        if seen.history and self.cannot_hold(self.next_seat, fitting(ends)):
            yield f"The ends will then need a {numbers}, and the next player cannot be holding one."
        if tile.is_double:
            yield "A double has only one number to match, so it is best played while it can be."
        if others and all(tile.pips > other.pips for other in others):
            yield f"It is your heaviest tile that fits, and sheds {counted(tile.pips, 'pip')}."
        if followers := (rest & fitting(ends)).bit_count():
            yield f"It leaves a {numbers} open, which suits {followers} of your other tiles."


def _urgency(move: Any) -> int:
    return _URGENCY[move.tile]
