"""The branching layout: where a tile may go, and what it leaves open."""

import re
from typing import NamedTuple

from ...gamekit import (
    SHOWING,
    TILE_PATTERN,
    WILD,
    Move,
    NotationError,
    Phrasebook,
    SetupError,
    Tile,
    joined,
    listed,
    quoted,
    tidy,
)

say = Phrasebook(__file__)

OWED_TO_A_DOUBLE = 3


class Placed(NamedTuple):
    """A tile on the table, the tile it lies against, and the numbers on its two sides.

    `covers` is what a wild half stands for. `takes` is how many tiles a double was owed.
    """

    tile: Tile
    on: Tile | None
    covers: int
    shows: int
    takes: int = 0

    def __str__(self) -> str:
        return f"{self.tile} on {self.on}" if self.on else str(self.tile)


class Layout(NamedTuple):
    """Every tile in play order. Prints as `9-9, 4-9 on 9-9`."""

    placed: tuple[Placed, ...] = ()
    # The tips of the branches. None can be played on while a double is `waiting`.
    tips: tuple[Placed, ...] = ()
    waiting: Placed | None = None
    owed: int = 0

    @property
    def open(self) -> tuple[Placed, ...]:
        """The tiles that the next one may be laid against."""
        return (self.waiting,) if self.waiting else self.tips

    def opened(self, tile: Tile, number: int, takes: int) -> "Layout":
        opener = Placed(tile, None, number, number, takes)
        return Layout((opener,), (), opener, takes)

    def extended(self, tile: Tile, end: Placed) -> "Layout":
        """The layout with a tile that fits laid on an open end."""
        shows = end.shows if tile.is_double else tile.low if tile.is_wild else tile.other(end.shows)
        takes = OWED_TO_A_DOUBLE if tile.is_double and not self.waiting else 0
        new = Placed(tile, end.tile, end.shows, shows, takes)
        placed = (*self.placed, new)
        if self.waiting:
            return Layout(placed, (*self.tips, new), end if self.owed > 1 else None, self.owed - 1)
        at = self.tips.index(end)
        tips = self.tips[:at] + self.tips[at + 1 :]
        return Layout(placed, tips, new, takes) if takes else Layout(placed, (*tips, new))

    def after(self, tile: Tile, name: str | None, opener: int, takes: int) -> "Layout":
        """The layout with a tile laid on the end of that name, or else as the opener."""
        end = self.end_named(name)
        return self.extended(tile, end) if end else self.opened(tile, opener, takes)

    def end_named(self, name: str | None) -> Placed | None:
        for end in self.open:
            if end.tile.text == name:
                return end
        return None

    def __str__(self) -> str:
        return ", ".join(map(str, self.placed))

    def __repr__(self) -> str:
        return f"<Layout {self or 'empty'}>"


def fitting(number: int) -> int:
    """The mask of all tiles that can go on an end showing `number`."""
    return SHOWING[number] | SHOWING[WILD]


def fits(tile: Tile, end: Placed) -> bool:
    return bool(tile.bit & fitting(end.shows))


def why_not(layout: Layout, move: Move) -> str:
    """Why a tile cannot be laid where `move` puts it, or anywhere if it names no end."""
    tile, waiting = move.tile, layout.waiting
    if waiting:
        owed = say.plural(
            "{double} is still owed {count} tile.",
            "{double} is still owed {count} tiles.",
            layout.owed,
            double=waiting.tile,
        )
        if move.end in (None, str(waiting.tile)):
            rule = say(
                "A tile there must match the {number} or be wild, and {tile} will not do.",
                number=waiting.shows,
                tile=tile,
            )
        else:
            rule = say("Nothing may be played anywhere else until it has them.")
        return joined([owed, rule])
    if end := layout.end_named(move.end):
        return say(
            "Touching halves must match. The open end of {end} shows {number}, "
            "and {tile} has no {number}.",
            end=end.tile,
            number=end.shows,
            tile=tile,
        )
    if any(str(each.tile) == move.end for each in layout.placed):
        return say("{end} is covered. Only the tip of a branch is an open end.", end=move.end)
    if move.end:
        return say("There is no {end} on the table to lay a tile against.", end=move.end)
    return say(
        "A tile must match an open end. They show {numbers}, and {tile} matches none.",
        numbers=listed(sorted({tip.shows for tip in layout.tips})),
        tile=tile,
    )


def read_plays(written: object) -> list[Move]:
    """The plays of a written layout, such as `9-9 4-9 2-9 7-9 4-4 2-S on 4-4`."""
    if isinstance(written, str):
        one = rf"{TILE_PATTERN}(?: ?on ?{TILE_PATTERN})?"
        written = re.findall(rf"{one}|[^\s,;]+", tidy(written))
    if isinstance(written, Layout):
        written = [str(each) for each in written.placed]
    if not isinstance(written, list | tuple):
        raise NotationError(
            f'Write its tiles in play order, like "9-9 4-9", not {quoted(written)}.'
        )
    plays = [Move.parse(each) for each in written]
    for play in plays:
        if not play.tile or play.place[:3] not in ("", "on "):
            raise NotationError(f"Write each tile like 4-9, or 4-9 on 9-9, not {play}.")
    return plays


def built(plays: list[Move], opener: int, opener_plays: int) -> Layout:
    """The layout after `plays`, checked. An end may be left out where only one number fits."""
    layout = Layout()
    for play in plays:
        tile = play.tile
        assert tile is not None
        if not layout.placed:
            if play.end or tile not in openers(opener):
                raise SetupError(f"It must begin with {listed(openers(opener), 'or')}, not {play}.")
            layout = layout.opened(tile, opener, opener_plays)
            continue
        ends = [end for end in layout.open if play.end in (None, str(end.tile)) and fits(tile, end)]
        if not ends:
            raise SetupError(f"{play} cannot be laid. {why_not(layout, play)}")
        if len({end.shows for end in ends}) > 1:
            raise SetupError(f"{tile} fits several ends. Say which, like {tile} on {ends[0].tile}.")
        layout = layout.extended(tile, ends[0])
    return layout


def openers(number: int) -> tuple[Tile, Tile]:
    """The tiles that may open a round, the one with the first claim first."""
    return Tile(number, number), Tile(WILD, WILD)
