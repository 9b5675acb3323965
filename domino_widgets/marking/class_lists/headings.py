"""Finding a table's headings, and the columns under them that hold pupils' names."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..table_reading import Row
from .heading_words import Holds, holds
from .spelling import loose_words

MOST_TITLE_ROWS = 30
_PARTS = (Holds.FIRST_NAME, Holds.PREFIX, Holds.SURNAME, Holds.SECOND_SURNAME)
_WHOLES = (Holds.WHOLE_NAME, Holds.NAME, Holds.PUPIL)


class Reading(NamedTuple):
    """The likeliest columns, and any reason not to rely on them."""

    columns: list[int]
    doubt: str = ""


def heading_row(rows: Sequence[Row]) -> Row | None:
    """The row that is most like headings with names under them. A title may be a little like."""

    def likeness(row: Row) -> tuple[bool, int, bool]:
        known = {n: kind for n in row.filled if (kind := holds(row.at(n)))}
        naming = [k for n, k in known.items() if k in _PARTS + _WHOLES and not is_role(row, n)]
        return bool(naming), len(known), any(kind is not Holds.PUPIL for kind in naming)

    def is_role(row: Row, column: int) -> bool:
        """A course site writes "Student" beside everyone's name."""
        cell = row.at(column)
        recurs = (
            column != row.filled[0] and cells_in(rows[:MOST_TITLE_ROWS], column).count(cell) > 1
        )
        return (recurs and holds(cell) is Holds.PUPIL) or any(map(is_address, row.cells))

    best = max(rows[:MOST_TITLE_ROWS], key=likeness, default=None)
    return best if best and likeness(best)[0] else None


def read_headings(headings: Row, body: Sequence[Row]) -> Reading:
    headed = _columns_by_kind(headings, body)
    # Under "Student" there may be numbers, with the names beside them.
    wordy = {kind: [n for n in found if is_wordy(body, n)] for kind, found in headed.items()}
    first_of = {kind: found[0] for kind, found in wordy.items() if found}
    columns = _chosen(first_of, body)
    if not columns:
        # A class may go by numbers alone.
        columns = [found[0] for kind, found in headed.items() if kind in _WHOLES][:1]
        return Reading(columns, "" if columns and not first_of else "No column of names is known")
    if any(column in columns and _differ(body, wordy[kind]) for kind, column in first_of.items()):
        return Reading(columns, "More than one column could hold the names")
    return Reading(columns, "Part of each name may be missing" * _lacks(headings, columns, body))


def _columns_by_kind(headings: Row, body: Sequence[Row]) -> dict[Holds | None, list[int]]:
    """The columns that are not empty, by what their headings say that they hold."""
    headed: dict[Holds | None, list[int]] = {}
    for column in headings.filled:
        if cells_in(body, column):
            headed.setdefault(holds(headings.at(column)), []).append(column)
    return headed


def _differ(body: Sequence[Row], columns: Sequence[int]) -> bool:
    first, *others = (cells_in(body, column) for column in columns)
    return any(cells != first for cells in others)


def _chosen(first_of: dict[Holds | None, int], body: Sequence[Row]) -> list[int]:
    parts = [first_of[kind] for kind in _PARTS if kind in first_of]
    whole = next((first_of[kind] for kind in _WHOLES if kind in first_of), None)
    if whole is None or {Holds.FIRST_NAME, Holds.SURNAME} <= first_of.keys():
        return parts
    if not parts or Holds.WHOLE_NAME in first_of or _repeats(body, parts[0], whole):
        return [whole]
    return [*parts, whole] if Holds.FIRST_NAME in first_of else [whole, *parts]


def _repeats(body: Sequence[Row], part: int, whole: int) -> bool:
    pairs = (("".join(loose_words(row.at(n))) for n in (part, whole)) for row in body)
    return mostly(some in every for some, every in pairs if some and every)


def _lacks(headings: Row, columns: list[int], body: Sequence[Row]) -> bool:
    """Whether the rest of each name may be in another column."""
    kinds = {holds(headings.at(column)) for column in columns}
    if len(headings.cells) == 1:
        return False
    # An unquoted "Ruiz, Ana" pushes the rest of its row past the headings.
    if any(row.filled[-1] >= len(headings.cells) for row in body):
        return could_be_names(body, max(columns) + 1)
    if Holds.WHOLE_NAME in kinds or (len(columns) > 1 and not kinds <= set(_PARTS[1:])):
        return False
    if kinds <= set(_WHOLES) and mostly(" " in cell for cell in cells_in(body, columns[0])):
        return False
    others = set(range(max(len(row.cells) for row in body))) - set(columns)
    # Beside surnames alone, even a "Preferred name" is likelier to be what pupils type.
    heeded = (None, Holds.SOMETHING_ELSE) if Holds.SURNAME in kinds else (None,)
    return any(holds(headings.at(n)) in heeded and could_be_names(body, n) for n in others)


def name_in(row: Row, columns: Iterable[int]) -> str:
    return " ".join(filter(None, map(row.at, columns)))


def cells_in(rows: Iterable[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.at(column))]


def is_address(cell: str) -> bool:
    return "@" in cell[1:] and " " not in cell


def is_words(cell: str) -> bool:
    """Not a number, a code such as S1234 or 7B, or an address."""
    text = cell[:200]
    return "@" not in text and sum(map(str.isalpha, text)) > 2 * sum(map(str.isdigit, text))


def is_wordy(rows: Iterable[Row], column: int) -> bool:
    return mostly(map(is_words, cells_in(rows, column)))


def could_be_names(rows: Sequence[Row], column: int) -> bool:
    """Words that vary from row to row, as a group's name or an M or F does not."""
    cells = cells_in(rows, column)
    initials = all(len(cell) == 1 and cell.isascii() for cell in cells)
    return is_wordy(rows, column) and not initials and 2 * len(set(cells)) > len(cells)


def mostly(truths: Iterable[bool]) -> bool:
    """At least half, and at least one."""
    every = list(truths)
    return any(every) and 2 * sum(every) >= len(every)
