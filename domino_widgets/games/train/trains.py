"""The trains: who may play on which, markers, and the double that waits to be covered."""

from typing import NamedTuple

from ...gamekit import SHOWING, Move, Phrasebook, Tile, Tiles, joined, listed, replaced
from ...gamekit.countdown import must_match

say = Phrasebook(__file__)

MEXICAN = "mexican"


class Train(NamedTuple):
    """`owner` is a seat, or None for the Mexican train. An empty one ends at the engine."""

    name: str
    owner: int | None
    tile: Tile
    shows: int
    tiles: tuple[Tile, ...] = ()
    marker: bool = False

    def extended(self, tile: Tile, marker: bool) -> "Train":
        shows = tile.other(self.shows)
        return Train(self.name, self.owner, tile, shows, (*self.tiles, tile), marker)

    def binds(self, loose: int) -> bool:
        """Whether it ends in a double, and one of the tiles still to come could cover that."""
        return self.tile.is_double and bool(self.tiles and loose & SHOWING[self.shows])

    def __str__(self) -> str:
        return str(Tiles(self.tiles))


class Trains(NamedTuple):
    """A train for each seat, then the Mexican train. `loose` masks the tiles that are on none."""

    engine: Tile
    trains: tuple[Train, ...]
    loose: int
    waiting: Train | None = None

    @property
    def tiles(self) -> list[Tile]:
        return [self.engine, *(tile for train in self.trains for tile in train.tiles)]

    @property
    def owed(self) -> int:
        return 1 if self.waiting else 0

    def named(self, name: str | None) -> Train | None:
        for train in self.trains:
            if train.name == name:
                return train
        return None

    def ends_for(self, seat: int) -> list[Train]:
        if self.waiting:
            return [self.waiting]
        return [each for each in self.trains if each.marker or each.owner in (seat, None)]

    def after(self, seat: int, move: Move) -> "Trains":
        engine, trains, loose, waiting = self
        if move.tile is None:
            if trains[seat].marker:
                return self
            marked = trains[seat]._replace(marker=True)
            waiting = marked if waiting and waiting.owner == seat else waiting
            return Trains(engine, replaced(trains, seat, marked), loose, waiting)
        train = self.named(move.end)
        assert train
        train = train.extended(move.tile, train.marker and train.owner != seat)
        trains = replaced(trains, -1 if train.owner is None else train.owner, train)
        loose ^= move.tile.bit
        return Trains(engine, trains, loose, train if train.binds(loose) else None)

    def why_not(self, seat: int, move: Move) -> str:
        tile, train, waiting = move.tile, self.named(move.end), self.waiting
        assert tile
        if move.end and not train:
            return say(
                "There is no such train. They are numbered by seat, from 0 to {last}.",
                last=len(self.trains) - 2,
            )
        if waiting:
            rule = say(
                "{double} must be covered before anything else is played.", double=waiting.tile
            )
            return joined([rule, must_match(waiting, tile) if train in (None, waiting) else ""])
        ends = self.ends_for(seat)
        if train in ends:
            return must_match(train, tile)
        if train or any(tile.has(each.shows) for each in self.trains):
            closed = say("You may play on another player’s train only while it has a marker.")
        else:
            closed = ""
        unmatched = say(
            "The trains that are open to you show {numbers}, and {tile} matches none.",
            numbers=listed(sorted({end.shows for end in ends})),
            tile=tile,
        )
        return joined(["" if train else unmatched, closed])

    def __repr__(self) -> str:
        return f"<Trains from {self.engine}: {' | '.join(map(str, self.trains))}>"
