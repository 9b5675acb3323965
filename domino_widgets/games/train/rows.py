"""Laying trains out in rows, beside the engine. A table keeps its size as they grow."""

from collections.abc import Sequence

from ...gamekit.views import Label, Lane, Layout, Point, Pose
from .trains import Train, Trains

# In half-tiles, and in eighths of those, so that sums need no rounding.
# First, the room for the engine, an owner's name and marker, a fold, and an open end.
_ENGINE, _TITLE, _FOLD, _END = 1.25, 4.25, 1.5, 1.5
_LINE, _GAP = 1.25, 0.125
# Pictures show trains whole, and a note's arrow must pass between them.
_WHOLE_GAP = 0.375
# The rows in one column of a wide table.
_TALLEST = 5


def wide_and_narrow(table: Trains, lanes: Sequence[tuple[Train, Lane]]) -> tuple[Layout, Layout]:
    columns, shown = (2, 3) if len(lanes) > _TALLEST else (1, 8)
    wide, narrow = _layout(table, lanes, columns, shown), _layout(table, lanes, 1, 3)
    for layout, per_line in ((wide, 12), (narrow, 4)):
        if layout["labels"]:
            layout["whole"] = _layout(table, lanes, 1, per_line, folds=False)
    return wide, narrow


def _layout(
    table: Trains,
    lanes: Sequence[tuple[Train, Lane]],
    columns: int,
    per_line: int,
    folds: bool = True,
) -> Layout:
    """A train of more than `per_line` tiles folds its first ones away, or else takes more lines."""
    poses: dict[str, Pose] = {}
    spots: dict[str, Point] = {}
    labels, placed = list[Label](), list[Lane]()
    width, rows = _TITLE + _FOLD * folds + 2 * per_line + _END, -(-len(lanes) // columns)
    top = bottom = 0.0
    for index, (train, lane) in enumerate(lanes):
        left, top = _ENGINE + index // rows * (width + 2 * _GAP), top if index % rows else 0
        hidden = max(len(train.tiles) - per_line, 0) * folds
        start, y, shows = left + _TITLE, top + _LINE / 2, table.engine.low
        if hidden:
            labels.append(Label(at=(start + _FOLD / 2, y), text=f"+{hidden}", kind="fold"))
            start += _FOLD
        x = start
        for place, tile in enumerate(train.tiles, -hidden):
            if place > 0 and place % per_line == 0:
                x, y = start, y + _LINE
            if place >= 0:
                poses[tile.text] = (x + 1, y, 0 if tile.low == shows else 180)
                x += 2
            shows = tile.other(shows)
        spots[train.name] = (x + _END / 2, y)
        height = y + _LINE / 2 - top
        box = left, top, width, height
        placed.append(lane | {"box": box, "gutter": _TITLE})
        bottom = max(bottom, top + height)
        top += height + (_GAP if folds else _WHOLE_GAP)
    across = _ENGINE + columns * (width + 2 * _GAP) - 2 * _GAP
    engine: dict[str, Pose] = {table.engine.text: (0.5, bottom / 2, 90)}
    box = 0, 0, across, bottom
    return Layout(box=box, poses=engine | poses, spots=spots, labels=labels, lanes=placed)
