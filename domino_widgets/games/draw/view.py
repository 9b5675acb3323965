"""How Draw looks and reads."""

from collections.abc import Sequence

from ...core.moves import END_NAMES, Move
from ...core.text import counted, listed
from ...core.tiles import Tile
from ...drawing.geometry import empty_table
from ...drawing.scene import Outcome, Piece, Pile, Table, Target, piece
from ...drawing.snake import snake_layout
from ...drawing.view import View
from .refusals import why_no_draw
from .round import DrawSeen

# For each screen: the width of a row in half-tiles, and the rows shown before the line folds.
_WIDE, _NARROW = (18, 1), (9, 2)


class DrawView(View):
    seen: DrawSeen

    def goal(self) -> str:
        return f"First to {self.seen.rules.options['target']}"

    def table(self) -> Table:
        seen, line, ends = self.seen, self.seen.line, [*self._ends]
        if not line:
            return empty_table("lead", "Lead here")
        captions = {spinner: "spinner"} if (spinner := seen.spinner) else {}
        wide, narrow = (
            snake_layout(
                line, width, ends=ends, captions=captions, most_rows=None if seen.is_over else rows
            )
            for width, rows in (_WIDE, _NARROW)
        )
        return Table(
            summary=f"The line has {counted(len(line), 'tile')}. {self._ends_sentence()}",
            pieces=self._pieces([laid.tile for laid in line]),
            targets={side: self._target(side) for side in ends},
            wide=wide,
            narrow=narrow,
        )

    def instruction(self) -> str:
        seen = self.seen
        move = seen.legal_moves()[0]
        if not seen.ends and seen.rules._leads_any:
            return "Lead any tile."
        if not seen.ends:
            why = "highest double" if move.tile and move.tile.is_double else "heaviest tile"
            return f"Lead your {move.tile}: the {why} dealt."
        drew = f"You drew {seen.drawn}. " if seen.drawn else ""
        if move.kind == "draw":
            return f"{drew}Nothing fits, so draw {'again' if drew else 'from the boneyard'}."
        if move.kind == "pass":
            return f"{drew}{why_no_draw(seen)} Nothing fits, so pass."
        if drew:
            return f"{drew}It fits, so play it."
        return f"Play a tile with a {listed(dict.fromkeys(seen.ends), 'or a')}."

    def told(self, move: Move) -> str:
        if not move.tile:
            return super().told(move)
        return f"played {move.tile} on the {move.end}" if move.end else f"led {move.tile}"

    def note(self, seat: int) -> str:
        note = counted(self.seen.hand_sizes[seat], "tile")
        if self.reveals or self._is_blocked():
            note = super().note(seat)
        side = self.seen.rules._side(seat)
        return f"team {'AB'[side[0]]} · {note}" if len(side) > 1 else note

    def piles(self) -> list[Pile]:
        (pile,) = super().piles()
        if kept := min(self.seen.rules._kept_back, self.seen.boneyard_size):
            pile["label"] = f"{kept} kept back" if self.seen.drawable else "Not drawn"
            pile["name"] += f", of which {kept} are never drawn"
        return [pile]

    def outcome(self) -> Outcome:
        seen = self.seen
        sums = [self.worked(worked) for worked in seen.worked_sums[:1]]
        if seen.winner is None:
            lightest = "lightest hands" if len(seen.rules._side(0)) == 1 else "two teams"
            text = f"The {lightest} have equal pips, so nobody scores."
            return Outcome(title="Blocked, with no winner", text=text, sums=sums)
        title, side = self._ending(seen.winner), seen.rules._side(seen.winner)
        text = "Going out scores every pip that the others still hold."
        if len(side) > 1:
            text = "Both partners score the other team’s pips."
            sums[0]["figures"][-1]["caption"] = f"for team {'AB'[side[0]]}"
        elif self._is_blocked():
            text = "That hand scores the others’ pips, minus its own."
        return Outcome(title=title, text=text, sums=sums)

    def _ending(self, winner: int) -> str:
        if not self._is_blocked():
            return f"{self.names[winner]} went out"
        side = [self.mid_sentence(seat) for seat in self.seen.rules._side(winner)]
        hands = "lightest hand" if len(side) == 1 else "lighter hands"
        return f"Blocked: {listed(side)} had the {hands}"

    @property
    def _ends(self) -> dict[str, int]:
        return dict(zip(END_NAMES, self.seen.ends, strict=False))

    def _target(self, side: str) -> Target:
        number = self._ends[side]
        name = f"{END_NAMES[side]}, showing {number}"
        return Target(id=side, label=str(number), caption=side, name=name)

    def facts(self) -> dict[str, object]:
        line = self.seen.line
        laid = {f"laid {number}": sum(number in each for each in line) for number in range(7)}
        return super().facts() | laid | self._ends

    def _is_blocked(self) -> bool:
        return self.seen.is_over and all(self.seen.hand_sizes)

    def _ends_sentence(self) -> str:
        shown = listed(f"the {END_NAMES[side]} shows {n}" for side, n in self._ends.items())
        return f"{shown.capitalize()}."

    def _pieces(self, tiles: Sequence[Tile]) -> dict[str, Piece]:
        """In a blocked round the tiles that closed the line stand out, so they can be counted."""
        seen = self.seen
        if self._is_blocked():
            marks = {tile: "lit" for tile in tiles if any(map(tile.has, seen.ends))}
        else:
            played = [move.tile for _, move in seen.history if move.tile]
            marks = dict.fromkeys(played[-1:], "latest")
        return {str(tile): piece(tile, marks.get(tile, "")) for tile in tiles}
