"""The branching layout: where a tile may go, and what it leaves open."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ...core.errors import NotationError, SetupError, quoted
from ...core.moves import Move
from ...core.phrases import Phrasebook, joined
from ...core.text import listed, tidy
from ...core.tiles import TILE_PATTERN, Tile
from ..countdown.layout import FITTING, must_match
from .rules import BranchingRules

say = Phrasebook(__file__)


@dataclass(frozen=True, slots=True, eq=False)
class Placed:
    """A tile on the table, the tile it lies against, and the numbers on its two sides.

    `covers` is what a wild half stands for. `takes` is how many tiles a double was owed.
    Each exists once, as a tile does, because they are quicker to find than to make.
    """

    tile: Tile
    on: Tile | None
    covers: int
    shows: int
    takes: int
    name: str

    def fits(self, tile: Tile) -> bool:
        return bool(tile.bit & FITTING[self.shows])

    def __str__(self) -> str:
        return f"{self.tile} on {self.on}" if self.on else str(self.tile)

    def __reduce__(self) -> tuple[object, ...]:
        return _placed, (self.tile, self.on, self.covers, self.takes)


@cache
def _placed(tile: Tile, on: Tile | None, covers: int, takes: int, /) -> Placed:
    shows = covers if tile.is_double else tile.low if tile.is_wild else tile.other(covers)
    return Placed(tile, on, covers, shows, takes, tile.text)


class Layout(NamedTuple):
    """Every tile in play order. Prints as `9-9, 4-9 on 9-9`."""

    rules: BranchingRules
    # The round's opening number.
    number: int
    placed: tuple[Placed, ...] = ()
    # The tips of the branches. None can be played on while a double is `waiting`.
    tips: tuple[Placed, ...] = ()
    waiting: Placed | None = None
    owed: int = 0

    @property
    def open(self) -> tuple[Placed, ...]:
        """The tiles that the next one may be laid against."""
        return (self.waiting,) if self.waiting else self.tips

    @property
    def openers(self) -> tuple[Tile, ...]:
        return self.rules.openers(self.number)

    @property
    def tiles(self) -> list[Tile]:
        return [each.tile for each in self.placed]

    def ends_for(self, seat: int) -> tuple[Placed, ...]:
        return (self.waiting,) if self.waiting else self.tips

    def after(self, seat: int, move: Move) -> "Layout":
        """With a tile laid on the end that the move names, or else as the opener."""
        if (tile := move.tile) is None:
            return self
        if end := self.waiting or self.end_named(move.end):
            return self.extended(tile, end)
        shows, takes = self.number if tile.is_wild else tile.low, self.rules.opener_plays
        opener = _placed(tile, None, shows, takes)
        return Layout(self.rules, self.number, (opener,), (), opener, takes)

    def extended(self, tile: Tile, end: Placed) -> "Layout":
        """The layout with a tile that fits laid on an open end."""
        rules, number, placed, tips, waiting, owed = self
        takes = rules.double_plays if tile.is_double and not waiting else 0
        new = _placed(tile, end.tile, end.shows, takes)
        placed += (new,)
        if waiting:
            return Layout(rules, number, placed, (*tips, new), end if owed > 1 else None, owed - 1)
        at = tips.index(end)
        tips = tips[:at] + tips[at + 1 :]
        if takes:
            return Layout(rules, number, placed, tips, new, takes)
        return Layout(rules, number, placed, (*tips, new))

    def end_named(self, name: str | None) -> Placed | None:
        for end in self.open:
            if end.name == name:
                return end
        return None

    def why_not(self, seat: int, move: Move) -> str:
        """Why a tile cannot be laid where `move` puts it, or anywhere if it names no end."""
        tile, waiting = move.tile, self.waiting
        if waiting:
            owed = say.plural(
                "{double} is still owed {count} tile.",
                "{double} is still owed {count} tiles.",
                self.owed,
                double=waiting.tile,
            )
            if move.end not in (None, waiting.name):
                rule = say("Nothing may be played anywhere else until it has them.")
            elif self.rules.wilds:
                rule = say(
                    "A tile there must match the {number} or be wild, and {tile} will not do.",
                    number=waiting.shows,
                    tile=tile,
                )
            else:
                rule = must_match(waiting, tile)
            return joined([owed, rule])
        if end := self.end_named(move.end):
            return must_match(end, tile)
        if any(str(each.tile) == move.end for each in self.placed):
            return say("{end} is covered. Only the tip of a branch is an open end.", end=move.end)
        if move.end:
            return say("There is no {end} on the table to lay a tile against.", end=move.end)
        return say(
            "A tile must match an open end. They show {numbers}, and {tile} matches none.",
            numbers=listed(sorted({tip.shows for tip in self.tips})),
            tile=tile,
        )

    def __str__(self) -> str:
        return ", ".join(map(str, self.placed))

    def __repr__(self) -> str:
        return f"<Layout {self or 'empty'}>"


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


def built(layout: Layout, plays: list[Move]) -> Layout:
    """The layout after `plays`, checked. An end may be left out where only one number fits."""
    for play in plays:
        tile = play.tile
        assert tile is not None
        if not layout.placed:
            if play.end or tile not in layout.openers:
                raise SetupError(f"It must begin with {listed(layout.openers, 'or')}, not {play}.")
            layout = layout.after(0, play)
            continue
        ends = [end for end in layout.open if play.end in (None, end.name) and end.fits(tile)]
        if not ends:
            raise SetupError(f"{play} cannot be laid. {layout.why_not(0, play)}")
        if len({end.shows for end in ends}) > 1:
            raise SetupError(f"{tile} fits several ends. Say which, like {tile} on {ends[0].tile}.")
        layout = layout.extended(tile, ends[0])
    return layout
