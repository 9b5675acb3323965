"""Telling a class list's pupils from the totals, titles and notes among them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...core.errors import SetupError, quoted
from ..table_reading import Row, Sheet
from .heading_words import Holds, holds, is_staff, is_summary, is_title
from .headings import is_address, is_words, mostly, name_in
from .spelling import loose_words

_LONGEST_NAME = 200
# "Teacher: Ms Gil", "Printed 5/1/26" or "25 pupils".
_NOTE = re.compile(r"\w: |\d[-/.]\d\d?[-/.]\d|^\d+ (students|pupils)$", re.IGNORECASE)
# "1. Ana Ruiz" or "Ana Ruiz <ana@example.org>".
_TRIMMINGS = re.compile(r"^\d{1,4}[.)] +(?=\D)|(?<=\w) ?<[^<>\s@]+@[^<>\s]+>$")
# Chinese, Japanese and Korean names are written surname first, as one word.
_SURNAME_FIRST = re.compile("[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3 ]+")


class Table(NamedTuple):
    sheet: Sheet
    headings: Row | None
    columns: list[int]

    @property
    def body(self) -> list[Row]:
        top = self.headings.number if self.headings else 0
        return [row for row in self.sheet.rows if row.number > top]


def names_in(table: Table) -> tuple[dict[int, str], list[str]]:
    """The pupils' names by row number, and what else stood in their columns."""
    named = [(row, name) for row in table.body if (name := _name(table, row))]
    lettered = mostly(_has_letters(name) for _, name in named)
    pupils = [row for row, name in named if not _reads_as_label(table, row, name, lettered)]
    roles = [n for n, cell in enumerate(_headings(table)) if holds(cell) is Holds.ROLE]
    sure = {row.number for row in pupils}
    names, left_out = {}, []
    if table.headings and not any(map(holds, table.headings.cells)):
        # It was taken for the headings only by its shape.
        left_out.append(name_in(table.headings, table.columns))
    for row, name in named:
        is_pupil = row.number in sure or _is_pupil_after_all(table, row, name, pupils)
        if is_pupil and not any(is_staff(row.at(column)) for column in roles):
            if len(name) > _LONGEST_NAME:
                raise SetupError(
                    f"Row {row.number} has {quoted(name)}, which is too long for a name."
                )
            names[row.number] = name
        else:
            left_out.append(name)
    return names, left_out


def _headings(table: Table) -> list[str]:
    return table.headings.cells if table.headings else []


def _name(table: Table, row: Row) -> str:
    if table.headings and len(table.headings.cells) == 1:
        # Where the separator is ";", Excel leaves a lone column's "Ruiz, Ana" unquoted.
        cells = [_TRIMMINGS.sub("", cell) for cell in row.cells]
        return ", ".join(filter(is_words, cells)) or row.at(0)
    name = _TRIMMINGS.sub("", name_in(row, table.columns))
    kinds = [holds(table.headings.at(n)) for n in table.columns] if table.headings else []
    if kinds == [Holds.FIRST_NAME, Holds.SURNAME] and _SURNAME_FIRST.fullmatch(name):
        return "".join(map(row.at, reversed(table.columns)))
    return name


def _has_letters(text: str) -> bool:
    # Excel writes "?" for each letter that its encoding lacks.
    return "?" in text or any(map(str.isalpha, text))


def _reads_as_label(table: Table, row: Row, name: str, lettered: bool) -> bool:
    return (
        is_summary(name)
        or (lettered and not _has_letters(name))
        or (len(row.filled) == 1 and (is_title(name) or bool(_NOTE.search(name))))
        or _repeats_headings(table, row)
        # Canvas enrols this one in every course.
        or sorted(loose_words(name)) == ["student", "test"]
    )


def _repeats_headings(table: Table, row: Row) -> bool:
    return table.headings is not None and row.cells == table.headings.cells


def _is_pupil_after_all(table: Table, row: Row, name: str, pupils: Sequence[Row]) -> bool:
    """Someone called Total or Date has an address or a number, or stands among the others."""
    if not pupils or not name.isalpha() or _repeats_headings(table, row):
        return False
    return (
        any(map(is_address, row.cells))
        or _has_own_number(table, row, pupils)
        or _stands_among(row, pupils)
    )


def _has_own_number(table: Table, row: Row, pupils: Sequence[Row]) -> bool:
    for column, heading in enumerate(_headings(table)):
        if holds(heading) is Holds.IDENTIFIER and (number := row.at(column)):
            others = {each.at(column) for each in pupils}
            if number not in others and len(number) in map(len, others):
                return True
    return False


def _stands_among(row: Row, pupils: Sequence[Row]) -> bool:
    neighbours = [each for each in pupils if abs(each.number - row.number) == 1]
    return len(neighbours) == 2 and all(each.filled == row.filled for each in neighbours)
