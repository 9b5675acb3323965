"""How Draw looks and reads."""

from ...core.moves import Move
from ...core.text import counted, listed
from ...core.tiles import Tile
from ...drawing.geometry import empty_table
from ...drawing.scene import Layout, Outcome, Table, Target, piece
from ...drawing.snake import snake_layout
from ...drawing.view import View
from .rules import SIDES, DrawSeen

# For each screen: the width of a row in half-tiles, and the rows shown before the line folds.
_WIDE, _NARROW = (18, 1), (9, 2)


class DrawView(View):
    seen: DrawSeen

    def goal(self) -> str:
        return f"First to {self.seen.rules.target}"

    def table(self) -> Table:
        seen = self.seen
        if not seen.line:
            return empty_table("lead", "Lead here")
        ends = dict(zip(SIDES, seen.ends, strict=True))
        return Table(
            summary=f"The line has {counted(len(seen.line), 'tile')}. {self._ends_sentence()}",
            pieces={str(laid.tile): piece(laid.tile, self._mark(laid.tile)) for laid in seen.line},
            targets={
                side: Target(id=side, label=str(n), caption=side, name=f"{side} end, showing {n}")
                for side, n in ends.items()
            },
            wide=self._layout(*_WIDE),
            narrow=self._layout(*_NARROW),
        )

    def instruction(self) -> str:
        seen = self.seen
        move = seen.legal_moves()[0]
        if not seen.ends:
            why = "highest double" if move.tile and move.tile.is_double else "heaviest tile"
            return f"Lead your {move.tile}: the {why} dealt."
        drew = f"You drew {seen.drawn}. " if seen.drawn else ""
        if move.kind == "draw":
            return f"{drew}Nothing fits, so draw {'again' if drew else 'from the boneyard'}."
        if move.kind == "pass":
            return f"{drew}Nothing fits and the boneyard is empty, so pass."
        if drew:
            return f"{drew}It fits, so play it."
        return f"Play a tile with a {listed(dict.fromkeys(seen.ends), 'or a')}."

    def told(self, move: Move) -> str:
        if not move.tile:
            return super().told(move)
        return f"played {move.tile} on the {move.end}" if move.end else f"led {move.tile}"

    def note(self, seat: int) -> str:
        if self.reveals or self._is_blocked():
            return super().note(seat)
        return counted(self.seen.hand_sizes[seat], "tile")

    def outcome(self) -> Outcome:
        seen = self.seen
        sums = [self.worked(worked) for worked in seen.worked_sums]
        if seen.winner is None:
            text = "The lightest hands have equal pips, so nobody scores."
            return Outcome(title="Blocked, with no winner", text=text, sums=sums)
        name = self.names[seen.winner]
        if self._is_blocked():
            text = "That hand scores the others’ pips, minus its own."
            title = f"Blocked: {self.mid_sentence(seen.winner)} had the lightest hand"
            return Outcome(title=title, text=text, sums=sums)
        text = "Going out scores every pip that the others still hold."
        return Outcome(title=f"{name} went out", text=text, sums=sums)

    def facts(self) -> dict[str, object]:
        line = self.seen.line
        laid = {f"laid {number}": sum(number in each for each in line) for number in range(7)}
        return super().facts() | laid | dict(zip(SIDES, self.seen.ends, strict=False))

    def _is_blocked(self) -> bool:
        return self.seen.is_over and all(self.seen.hand_sizes)

    def _ends_sentence(self) -> str:
        left, right = self.seen.ends
        return f"The left end shows {left} and the right end shows {right}."

    def _mark(self, tile: Tile) -> str:
        """In a blocked round the tiles that closed the line stand out, so they can be counted."""
        seen = self.seen
        if self._is_blocked():
            return "lit" if any(map(tile.has, seen.ends)) else ""
        latest = next((move.tile for _, move in reversed(seen.history) if move.tile), None)
        return "latest" if tile == latest else ""

    def _layout(self, width: int, rows: int) -> Layout:
        seen = self.seen
        captions = {seen.spinner: "spinner"} if seen.spinner else {}
        most_rows = None if seen.is_over else rows
        return snake_layout(seen.line, width, ends=SIDES, captions=captions, most_rows=most_rows)
