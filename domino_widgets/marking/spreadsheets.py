"""The gradebook's lists as tables in the language in force. The lists' own keys never change."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime

from ..core.phrases import Phrasebook, said
from .grid import Grid
from .rules_and_mistakes import Row

say = Phrasebook(__file__)

Table = list[list[object]]
_HEADINGS = (
    say.about("gradebook", "name"),
    say.about("gradebook", "score"),
    say.about("gradebook", "out of"),
    say.about("gradebook", "percent"),
    say.about("gradebook", "flags"),
    say.about("gradebook", "handed in"),
    say.about("gradebook", "file"),
    say.about("gradebook", "answered"),
    say.about("gradebook", "all learnt on"),
    say.about("gradebook", "about"),
    say.about("gradebook", "doubt"),
    say.about("gradebook", "to settle it"),
    say.about("gradebook", "problem"),
    say.about("gradebook", "reason"),
    say.about("gradebook", "rule"),
    say.about("gradebook", "topic"),
    say.about("gradebook", "right"),
    say.about("gradebook", "asked"),
    say.about("gradebook", "misconception"),
    say.about("gradebook", "students"),
)


def marks_table(rows: Sequence[Row]) -> Table:
    return _table(rows) or [said([_heading("name"), _heading("score")])]


def sheets_of(book: Mapping[str, Sequence[Row]], grids: Sequence[Grid]) -> dict[str, Table]:
    """The marks, and then each other list that has anything in it."""
    practice = () if book["practice"] == book["rows"] else book["practice"]
    sheets = (
        # Translators: these name a workbook's sheets: at most 31 letters, and none of \ / ? * : [ ]
        (say.about("gradebook", "Marks"), marks_table(_dated(book["rows"]))),
        (say.about("gradebook", "To settle"), _table(book["doubts"])),
        (say.about("gradebook", "Could not be read"), _table(book["unreadable"])),
        (say.about("gradebook", "Set aside"), _table(book["set_aside"])),
        (say.about("gradebook", "Rules"), _table(book["rules"])),
        (say.about("gradebook", "Misconceptions"), _table(book["misconceptions"])),
        (say.about("gradebook", "Grid"), _grid_table(book["grid"])),
        (say.about("gradebook", "Who holds what"), _table(book["holders"])),
        (say.about("gradebook", "Practice"), _table(_dated(practice))),
        (
            say.about("gradebook", "Practice grid"),
            _grid_table(grids[1].rows() if grids[1:] else ()),
        ),
    )
    return {said(title): table for title, table in sheets if table}


def _dated(rows: Sequence[Row]) -> list[Row]:
    return [{key: _as_date(key, value) for key, value in row.items()} for row in rows]


def _as_date(key: str, value: str) -> object:
    """A workbook knows no time zones, so a time is as this computer's clock had it."""
    # It is empty for missing work, and anything at all in a file that was edited.
    with suppress(ValueError, OverflowError, OSError):
        if key == "handed in":
            return datetime.fromisoformat(value).astimezone().replace(tzinfo=None)
        if key == "all learnt on":
            return date.fromisoformat(value)
    return value


def _table(rows: Sequence[Row]) -> Table:
    if not rows:
        return []
    return said([[*map(_heading, rows[0])], *([*row.values()] for row in rows)])


def _grid_table(rows: Sequence[Row]) -> Table:
    """Its other columns are rules, whose titles may be a teacher's own words."""
    if table := _table(rows):
        table[0][1:] = said([*rows[0]][1:])
    return table


def _heading(key: str) -> str:
    if question := re.fullmatch("Q([0-9]+)", str(key)):
        # Translators: short for "Question", over a narrow column.
        return say("Q{number}", number=question[1])
    return next((heading for heading in _HEADINGS if heading == key), key)
