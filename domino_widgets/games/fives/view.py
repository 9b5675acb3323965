"""How All Fives looks and reads."""

from ...core.moves import END_NAMES, Move
from ...core.sums import WorkedSum
from ...core.text import counted
from ...drawing.cross import cross_layout
from ...drawing.scene import Figure, Outcome, Sum, Table, Target
from ..draw.view import DrawView
from .cross import ARMS, Cross
from .rules import FivesSeen

_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


class FivesView(DrawView):
    seen: FivesSeen

    def table(self) -> Table:
        cross, table = self.seen.cross, super().table()
        if cross.spinner:
            del table["narrow"]
            tiles = counted(len(cross.tiles), "tile")
            table |= {
                "summary": f"The table has {tiles}. {self._ends_sentence()}",
                "pieces": self._pieces(cross.tiles),
                "wide": cross_layout(cross.line, cross.spinner, cross[2:], [*self._ends]),
                "roams": True,
            }
        if cross.line and self.reveals:
            table["tally"] = self._tally()
            table["summary"] += f" The count is {cross.total}."
            table["lingers"] = self._just_scored()
        return table

    def instruction(self) -> str:
        seen = self.seen
        if len(seen.legal_moves()) > 1 and not seen.drawn:
            return f"{super().instruction()} A count of 5, 10, 15… scores."
        return super().instruction()

    def told(self, move: Move) -> str:
        if move.end in ARMS:
            return f"played {move.tile} on the {END_NAMES[move.end]}"
        return super().told(move)

    def log(self) -> list[str]:
        seen, lines = self.seen, super().log()
        if not self.reveals:
            return lines
        return [
            f"{line} {_added(cross)}{', which scores' * bool(cross.points)}." if move.tile else line
            for line, (_, move), cross in zip(lines, seen.history, seen._crosses()[1:], strict=True)
        ]

    def outcome(self) -> Outcome:
        seen = self.seen
        if seen.winner is None:
            text = "The lightest hands have equal pips, so nothing is added for the hands."
            return Outcome(title="Blocked, with no winner", text=text, sums=[])
        text = "The winner adds the others’ pips, rounded to the nearest five."
        hands = WorkedSum(seen.winner, seen.worked_sums[-1].terms)
        return Outcome(title=self._ending(seen.winner), text=text, sums=[self.worked(hands)])

    def facts(self) -> dict[str, object]:
        return super().facts() | {"count": self.seen.count, "sum": _added(self.seen.cross)}

    def _just_scored(self) -> bool:
        seen = self.seen
        return bool(seen.history and seen.history[-1].move.tile and seen.cross.points)

    def _target(self, side: str) -> Target:
        target = super()._target(side)
        if self.seen.spinner:
            target |= {"caption": "", "row": f"{_ARROWS[side]} {target['label']}"}
        return target

    def _tally(self) -> Sum:
        cross = self.seen.cross
        figures: list[Figure] = []
        for side, value in cross.counts.items():
            doubled = value != self._ends[side]
            caption = f"{side}, double" if doubled else side
            figures.append(Figure(sign="+" if figures else "", value=value, caption=caption))
        figures.append(Figure(sign="=", value=cross.total, caption="scores!" * self._just_scored()))
        return Sum(name="Count", text=f"Count: {_added(cross)}", figures=figures)


def _added(cross: Cross) -> str:
    return f"{' + '.join(map(str, cross.counts.values()))} = {cross.total}"
