"""How Mexican Train looks and reads. A train goes by its owner's name."""

from ...gamekit import Move, Phrasebook, joined
from ...gamekit.countdown.view import CountdownView
from ...gamekit.views import Lane, Table, Target, piece
from .round import TrainSeen
from .rows import wide_and_narrow
from .trains import Train

say = Phrasebook(__file__)


class TrainView(CountdownView):
    seen: TrainSeen
    arranges = True

    def table(self) -> Table:
        seen, table = self.seen, self.seen.layout
        home = seen.turn or 0 if seen.seat is None else seen.seat
        usable = [] if seen.is_over else [train.name for train in table.ends_for(home)]
        lanes = [(train, self._lane(train, train.name in usable)) for train in table.trains]
        targets = {each.name: self._target(each, each.name in usable) for each in table.trains}
        pieces = {tile.text: piece(tile) for tile in table.tiles}
        engine = pieces[table.engine.text]
        engine["name"] = say("{tile}, the engine", tile=engine["name"])
        if latest := next((move.tile for _, move in reversed(seen.history) if move.tile), None):
            pieces[latest.text]["mark"] = "latest"
        if seen.waiting and seen.winner is None:
            pieces[seen.waiting.text]["mark"] = "waiting"
        wide, narrow = wide_and_narrow(table, lanes)
        ends = [self._described(train) for train in table.trains]
        summary = joined([*ends, self.what_is_owed() if seen.waiting else ""])
        return Table(summary=summary, pieces=pieces, targets=targets, wide=wide, narrow=narrow)

    def _lane(self, train: Train, is_open: bool) -> Lane:
        # Translators: the title of the Mexican train's row. Very little room.
        title = say("Mexican") if train.owner is None else self.names[train.owner]
        lane = Lane(id=train.name, title=title, open=is_open)
        if train.marker:
            lane["marker"] = say("Marker: anyone may play here")
        if train == self.seen.layout.waiting and self.seen.winner is None:
            lane["urgent"] = True
        return lane

    def _target(self, train: Train, is_open: bool) -> Target:
        name = self._described(train)
        target = Target(id=train.name, label=str(train.shows), caption="", name=name)
        return target if is_open else target | {"closed": True}

    def _described(self, train: Train) -> str:
        if train.owner is None:
            return say("The Mexican train shows {number}.", number=train.shows)
        if self.is_you(train.owner):
            shows = say("Your train shows {number}.", number=train.shows)
        else:
            name = self.names[train.owner]
            shows = say("{name}’s train shows {number}.", name=name, number=train.shows)
        return joined([shows, say("It has a marker.")]) if train.marker else shows

    def ends_before(self) -> list[list[int]]:
        """The log leaves them out: they differ for each player, and the coach does not use them."""
        return []

    def what_is_owed(self) -> str:
        return say("{double} must be covered.", double=self.seen.waiting)

    def what_to_play(self) -> str:
        seen = self.seen
        if seen.waiting:
            return say("Play a tile that matches the {number}.", number=seen.ends[0])
        if all(seat != seen.seat for seat, _ in seen.history):
            return say(
                "Drag your tiles into the order that you plan. Then play one on a lit train."
            )
        return say("Play on your train, the Mexican train, or one with a marker.")

    def placed(self, move: Move) -> str:
        train = self.seen.layout.named(move.end)
        if not train:
            return super().placed(move)
        if train.owner is None:
            return say("{tile} on the Mexican train", tile=move.tile)
        if self.is_you(train.owner):
            return say("{tile} on your train", tile=move.tile)
        return say("{tile} on {name}’s train", tile=move.tile, name=self.names[train.owner])

    def logged(self, seat: int, move: Move) -> str:
        if move.end == self.seen.trains[seat].name and not self.is_you(seat):
            name = self.names[seat]
            return say("{name} played {tile} on their own train.", name=name, tile=move.tile)
        return super().logged(seat, move)


VIEW = TrainView
