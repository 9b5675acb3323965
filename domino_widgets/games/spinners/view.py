"""How Spinners looks and reads."""

from ...gamekit import WILD, Move, Tile, counted, listed, with_article
from ...gamekit.views import (
    Label,
    Layout,
    Outcome,
    Piece,
    Table,
    Target,
    View,
    empty_table,
    footprint,
    laid_out,
    piece,
    spoken,
)
from .branches import Node, branches
from .layout import Placed, openers
from .seen import SpinnersSeen


class SpinnersView(View):
    seen: SpinnersSeen

    def goal(self) -> str:
        return "Lowest total wins"

    def table(self) -> Table:
        layout = self.seen.layout
        if not layout.placed:
            return empty_table(f"{self._double} opens", "Open here")
        ends = self._marked_ends()
        laid = self._layout(ends)
        targets = {_place(end): self._target(end) for end in ends}
        if layout.waiting and ends:
            place = _place(layout.waiting)
            targets[place]["above"] = (
                laid["spots"][place][1] < laid["poses"][str(layout.waiting.tile)][1]
            )
        return Table(
            summary=f"The table has {counted(len(layout.placed), 'tile')}. {self._ends_sentence()}",
            pieces={str(each.tile): self._piece(each) for each in layout.placed},
            targets=targets,
            wide=laid,
            roams=True,
        )

    def instruction(self) -> str:
        seen, move = self.seen, self.seen.legal_moves()[0]
        drew = f"You drew {seen.drawn}. " if seen.drawn else ""
        if not seen.layout.placed:
            if move.tile:
                return f"{drew}Open the round with your {move.tile}."
            if move.kind == "draw":
                return f"Nobody has {listed(openers(seen.opener), 'or')} yet, so draw one tile."
            return f"{drew}It cannot open, so pass." if drew else "You cannot open, so pass."
        if drew:
            return drew + ("It fits, so play it." if move.tile else "It does not fit, so pass.")
        owed = f"{self._ends_sentence()} " if seen.waiting else ""
        if move.kind == "draw":
            return f"{owed}Nothing fits, so draw one tile."
        if move.kind == "pass":
            return f"{owed}Nothing fits and the boneyard is empty, so pass."
        if seen.waiting:
            return f"{owed}Play a tile with {with_article(seen.ends[0])}, or a wild."
        return "Play a tile on any end that it matches."

    def told(self, move: Move) -> str:
        if not move.tile:
            return super().told(move)
        return f"played {move}" if move.end else f"opened with {move}"

    def note(self, seat: int) -> str:
        if self.reveals and self.seen.is_over:
            return counted(self.seen.points[seat], "point")
        return counted(self.seen.hand_sizes[seat], "tile")

    def outcome(self) -> Outcome:
        seen = self.seen
        sums = [self.worked(worked) for worked in seen.worked_sums if worked.terms]
        text = f"Each hand counts against its owner: pips, and {WILD} for a wild half."
        if seen.winner is not None:
            return Outcome(title=f"{self.names[seen.winner]} went out", text=text, sums=sums)
        why = f"nobody could finish {seen.waiting}" if seen.waiting else "nobody could play"
        return Outcome(title=f"Blocked: {why}", text=text, sums=sums)

    def facts(self) -> dict[str, object]:
        seen = self.seen
        return super().facts() | {
            "opener": seen.opener,
            "owed": seen.owed,
            "ends": listed(sorted(set(seen.ends)) or ["nothing"]),
            "open ends": len(seen.ends),
            "wilds": sum(tile.is_wild for tile in seen.rules.tile_set),
        }

    @property
    def _double(self) -> Tile:
        return openers(self.seen.opener)[0]

    def _ends_sentence(self) -> str:
        seen = self.seen
        if seen.waiting:
            return f"{seen.waiting} is owed {counted(seen.owed, 'tile')}."
        return f"The open ends show {listed(sorted(set(seen.ends)))}."

    def _marked_ends(self) -> tuple[Placed, ...]:
        layout = self.seen.layout
        if self.seen.winner is not None:
            return ()
        return (layout.waiting, *layout.tips) if layout.waiting else layout.tips

    def _target(self, end: Placed) -> Target:
        layout = self.seen.layout
        name = f"End of {spoken(end.tile)}, showing {end.shows}"
        target = Target(id=_place(end), label=str(end.shows), caption="", name=name)
        if end is layout.waiting:
            target["caption"] = f"{layout.owed} owed"
            target["name"] += f", owed {counted(layout.owed, 'tile')}"
        if self.seen.is_over or layout.waiting not in (None, end):
            target["closed"] = True
            target["name"] += ", closed"
        return target

    def _piece(self, placed: Placed) -> Piece:
        is_latest = placed is self.seen.layout.placed[-1] and bool(self.seen.history)
        made = piece(placed.tile, "latest" if is_latest else "")
        if placed.tile.is_wild:
            made["name"] += f", standing for {placed.covers}"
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


VIEW = SpinnersView
