"""A round of Mexican Train: setting one up, and what a seat sees of it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

from ...gamekit import (
    Deal,
    Phrasebook,
    Seen,
    SetupError,
    Tile,
    Tiles,
    located,
    mask_of,
    quoted,
    read_tiles,
)
from ...gamekit.countdown import CountdownRound, CountdownSeen, CountdownState, must_match
from .rules import TrainRules
from .trains import MEXICAN, Train, Trains

say = Phrasebook(__file__)


@dataclass(frozen=True, slots=True, repr=False)
class TrainSeen(CountdownSeen):
    layout: Trains

    @property
    def trains(self) -> tuple[Train, ...]:
        """One for each seat, and last the Mexican train."""
        return self.layout.trains

    @property
    def markers(self) -> tuple[int, ...]:
        """The seats whose trains have a marker."""
        return tuple(seat for seat, train in enumerate(self.trains) if train.marker)

    def table_parts(self) -> dict[str, object]:
        trains = {each.name: f"{each}{' (marker)' * each.marker}".strip() for each in self.trains}
        return {"engine": self.layout.engine, **trains, **Seen.table_parts(self)}


class TrainRound(CountdownRound):
    __slots__ = ()
    seen_type = TrainSeen
    how_to_move = say("Name a tile and then “mexican”, or “train” and a seat. Or draw or pass.")

    @classmethod
    def set_up(
        cls,
        deal: Deal,
        trains: object = None,
        mexican: object = "",
        markers: object = (),
        opener: object = None,
        first: object = 0,
        turn: object = None,
    ) -> Self:
        rules: Any = deal.rules
        number = rules.checked_opener(opener)
        engine, runs = Tile(number, number), _read_trains(trains, mexican, rules.players)
        rest = deal.boneyard_beside([engine, *(tile for run in runs for tile in run)])
        marked = _read_markers(markers, rules)
        table = _built(engine, runs, marked, rules)
        first = rules.checked_seat("first", first)
        seat = first if turn is None else rules.checked_seat("turn", turn)
        written = {
            "trains": " | ".join(map(str, runs[:-1])).strip() if any(runs[:-1]) else "",
            "mexican": str(runs[-1]),
            "markers": " ".join(map(str, marked)),
        }
        keywords = {"opener": number, "first": first} | {k: v for k, v in written.items() if v}
        if any(written.values()) or seat != first:
            keywords["turn"] = seat
        start = deal.start(rest, keywords, table)
        mover = None if any(runs) and 0 in start.masks else seat
        return cls(start, CountdownState(mover, start.masks, rest, number, table))

    def goes_again(self, tile: Tile, layout: Trains) -> bool:
        return layout.waiting is not None

    def effect(self) -> object:
        """Two trains that show the same number are still not alike."""
        return self.state.layout


def _read_trains(trains: object, mexican: object, players: int) -> list[Tiles]:
    if trains is None and mexican == "":
        return [Tiles()] * (players + 1)
    if trains is None:
        trains = [""] * players
    if isinstance(trains, str):
        trains = re.split(r"(?<!\S)\|(?!\S)", trains)
    if not isinstance(trains, Sequence) or len(trains) != players:
        raise SetupError(
            f"trains is a list with one train for each of the {players} players, "
            f'like ["5-12", ""], not {quoted(trains)}.'
        )
    runs = []
    for name, run in zip(_names(players), [*trains, mexican], strict=True):
        with located(name):
            runs.append(read_tiles(run.tiles if isinstance(run, Train) else run))
    return runs


def _read_markers(markers: object, rules: TrainRules) -> list[int]:
    if isinstance(markers, str):
        words = markers.replace(",", " ").split()
        markers = [int(word) if re.fullmatch("[0-9]{1,3}", word) else word for word in words]
    seats = markers if isinstance(markers, Iterable) else [markers]
    return sorted({rules.checked_seat("Each seat in markers", seat) for seat in seats})


def _names(players: int) -> list[str]:
    return [*(f"train {seat}" for seat in range(players)), MEXICAN]


def _built(engine: Tile, runs: list[Tiles], marked: list[int], rules: TrainRules) -> Trains:
    trains = []
    for seat, (name, run) in enumerate(zip(_names(rules.players), runs, strict=True)):
        train = Train(
            name, None if name == MEXICAN else seat, engine, engine.low, (), seat in marked
        )
        for tile in run:
            if not tile.has(train.shows):
                raise SetupError(f"{name}: {tile} cannot be laid. {must_match(train, tile)}")
            train = train.extended(tile, train.marker)
        trains.append(train)
    loose = mask_of(rules.tile_set) - engine.bit - sum(map(mask_of, runs))
    waiting = [train for train in trains if train.binds(loose)]
    if waiting[1:]:
        raise SetupError(
            f"{waiting[0].tile} and {waiting[1].tile} are both uncovered, "
            "but a double must be covered before anything else is played."
        )
    return Trains(engine, tuple(trains), loose, *waiting)
