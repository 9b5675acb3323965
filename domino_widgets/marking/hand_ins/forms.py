"""The replies in a form's export: who sent each, and what they pasted."""

from collections.abc import Iterator
from typing import NamedTuple

from ...storage.pasted import pasted_in
from ..class_lists.headings import heading_row, name_in, read_headings
from ..table_reading import Row, Sheet


class Reply(NamedTuple):
    row: Row
    sender: str


def replies_in(sheet: Sheet) -> Iterator[Reply]:
    """Every row below the headings, or none if nothing at all was pasted."""
    rows = sheet.rows
    first = next((n for n, row in enumerate(rows) if any(map(pasted_in, row.cells))), None)
    if first is None:
        return
    above = rows[:first]
    # Headings in words that are not known are the first row to be as wide as a reply.
    wide = (row for row in above if len(row.filled) >= len(rows[first].filled))
    headings = heading_row(above) or next(wide, None)
    body = rows[rows.index(headings) + 1 :] if headings else rows
    columns = read_headings(headings, body).columns if headings else []
    for row in body:
        swallowed_others = sheet.unclosed and row is body[-1]
        yield Reply(row, "" if swallowed_others else name_in(row, columns))
