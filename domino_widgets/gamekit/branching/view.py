"""How a branching table looks and reads."""

from ...core.moves import Move
from ...core.phrases import Phrasebook, joined
from ...core.text import listed
from ...drawing.geometry import empty_table, footprint, laid_out
from ...drawing.scene import Label, Layout, Piece, Table, Target, piece, spoken
from ..countdown.view import CountdownView
from .branches import Node, branches
from .layout import Placed

say = Phrasebook(__file__)


class BranchingView(CountdownView):
    """Extend it to reword the board.

    >>> from domino_widgets.gamekit.branching.view import BranchingView
    >>> class Toes(BranchingView):
    ...     def what_is_owed(self):
    ...         return f"{self.seen.waiting} needs {self.seen.owed} more."
    """

    def table(self) -> Table:
        layout = self.seen.layout
        if not layout.placed:
            return empty_table(say("{double} opens", double=layout.openers[0]), say("Open here"))
        ends = self._marked_ends()
        laid = self._layout(ends)
        targets = {_place(end): self._target(end) for end in ends}
        if layout.waiting and ends:
            place = _place(layout.waiting)
            targets[place]["above"] = (
                laid["spots"][place][1] < laid["poses"][str(layout.waiting.tile)][1]
            )
        size = say.plural(
            "The table has {count} tile.", "The table has {count} tiles.", len(layout.placed)
        )
        return Table(
            summary=joined([size, self._ends_sentence()]),
            pieces={str(each.tile): self._piece(each) for each in layout.placed},
            targets=targets,
            wide=laid,
            roams=True,
        )

    def what_to_do(self) -> str:
        seen, move = self.seen, self.seen.legal_moves()[0]
        if seen.layout.placed:
            return super().what_to_do()
        if move.tile:
            return say("Open the round with your {tile}.", tile=move.tile)
        if move.kind == "draw":
            openers = listed(seen.layout.openers, "or")
            return say("Nobody has {openers} yet, so draw one tile.", openers=openers)
        return say("It cannot open, so pass.") if seen.drawn else say("You cannot open, so pass.")

    def what_to_play(self) -> str:
        seen = self.seen
        if not seen.waiting:
            return say("Play a tile on any end that it matches.")
        if seen.rules.wilds:
            return say("Play a tile that matches the {number}, or a wild.", number=seen.ends[0])
        return say("Play a tile that matches the {number}.", number=seen.ends[0])

    def logged(self, seat: int, move: Move) -> str:
        if not move.tile:
            return super().logged(seat, move)
        tile, end, name = move.tile, move.end, self.names[seat]
        if self.is_you(seat):
            return (
                say("You played {tile} on {other}.", tile=tile, other=end)
                if end
                else say("You opened with {tile}.", tile=tile)
            )
        if end:
            return say("{name} played {tile} on {other}.", name=name, tile=tile, other=end)
        return say("{name} opened with {tile}.", name=name, tile=tile)

    def _ends_sentence(self) -> str:
        if self.seen.waiting:
            return self.what_is_owed()
        return say("The open ends show {numbers}.", numbers=listed(sorted(set(self.seen.ends))))

    def _marked_ends(self) -> tuple[Placed, ...]:
        layout = self.seen.layout
        if self.seen.winner is not None:
            return ()
        return (layout.waiting, *layout.tips) if layout.waiting else (*layout.tips,)

    def _target(self, end: Placed) -> Target:
        layout = self.seen.layout
        name = say("End of {tile}, showing {number}", tile=spoken(end.tile), number=end.shows)
        target = Target(id=_place(end), label=str(end.shows), caption="", name=name)
        if end is layout.waiting:
            # Translators: the tiles that a double still needs. Very little room.
            target["caption"] = say.plural("{count} owed", "{count} owed", layout.owed)
            target["name"] = say.plural(
                "{end}, owed {count} tile", "{end}, owed {count} tiles", layout.owed, end=name
            )
        if self.seen.is_over or layout.waiting not in (None, end):
            target["closed"] = True
            target["name"] = say("{end}, closed", end=target["name"])
        return target

    def _piece(self, placed: Placed) -> Piece:
        is_latest = placed is self.seen.layout.placed[-1] and bool(self.seen.history)
        made = piece(placed.tile, "latest" if is_latest else "")
        if placed.tile.is_wild:
            made["name"] = say(
                "{tile}, standing for {number}", tile=made["name"], number=placed.covers
            )
        return made

    def _layout(self, ends: tuple[Placed, ...]) -> Layout:
        placed, waiting = self.seen.layout.placed, self.seen.layout.waiting
        numbers = {each.tile: number for number, each in enumerate(placed)}
        table = branches(
            tuple(
                Node(numbers[each.on] if each.on else None, _low_half_touches(each), each.takes)
                for each in placed
            )
        )
        slots = table.slots(numbers[waiting.tile]) if waiting and ends else []
        labels = [
            Label(at=at, text=str(each.covers), kind="wild")
            for number, each in enumerate(placed)
            if each.tile.is_wild
            for at in table.halves(number)[: 1 + each.tile.is_double]
        ]
        layout = laid_out(
            {str(each.tile): table.pose(number) for number, each in enumerate(placed)},
            {_place(end): table.spot(numbers[end.tile]) for end in ends},
            labels,
            map(footprint, slots),
        )
        return layout | {"slots": slots, "links": list(table.links)}


def _place(end: Placed) -> str:
    return Move("play", end=str(end.tile)).place


def _low_half_touches(placed: Placed) -> bool:
    return not placed.tile.is_wild and placed.tile.low == placed.covers
