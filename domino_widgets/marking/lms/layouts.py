"""The columns that take marks in an export of Canvas, Moodle or Brightspace."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...authoring.names import pupil_key
from ...core.errors import SetupError, quoted
from ..class_lists.name_rows import Table
from ..table_reading import Row

_NUMBER = re.compile(r"-?[0-9]+([.,][0-9]+)?")
# "Week 1 (77)", with the assignment's id.
_CANVAS = re.compile(r"(.+) \([0-9]+\)")
# "Assignment: Week 1 (Real)". Its importer cannot read "(Percentage)" or "(Letter)".
_MOODLE = re.compile(r"(?i)(?!Course total|Total del curso)(.+) \(Real\)")
# A grading worksheet's identifier, mark and maximum, in English and in Spanish.
_MOODLE_WORKSHEET = (
    ("identifier", "grade", "maximum grade"),
    ("identificador", "calificación", "calificación máxima"),
)
# "Week 1 Points Grade <Numeric MaxPoints:10 Weight:5>"
_BRIGHTSPACE = re.compile(r"(?i)(.+) Points Grade(?: <Numeric MaxPoints: ?([^ >]+).*>)?")
_MOST_SHOWN = 40


class Column(NamedTuple):
    """`titles` are what the teacher calls it, and `maximum` is as the file writes it, if at all."""

    table: Table
    place: int
    heading: str
    titles: tuple[str, ...]
    maximum: str = ""


def number_in(cell: str) -> Fraction | None:
    return Fraction(cell.replace(",", ".")) if _NUMBER.fullmatch(cell[:100]) else None


def column_named(wanted: object, tables: Sequence[Table]) -> Column:
    if not isinstance(wanted, str) or not pupil_key(wanted):
        raise SetupError(f'column is a heading or its start, like "Week 1", not {quoted(wanted)}.')
    columns = [column for table in tables for column in _columns_in(table)]
    if not columns:
        headings = tables[0].headings
        raise SetupError(
            "It is not a Canvas, Moodle or Brightspace export with a column for marks. "
            + (f"Its headings are {_shown(headings.cells)}." if headings else "It has no headings.")
        )
    key = pupil_key(wanted)
    # "Week 1" is not the start of "Week 10".
    start = re.compile(re.escape(key) + r"(?!(?<=\d)[.,]?\d)")
    names = [[pupil_key(name) for name in (each.heading, *each.titles)] for each in columns]
    found = [each for each, own in zip(columns, names, strict=True) if key in own] or [
        each for each, own in zip(columns, names, strict=True) if any(map(start.match, own))
    ]
    if not found:
        raise SetupError(
            f"It has no column {quoted(wanted)} for marks. "
            f"Choose from {_shown(each.heading for each in columns)}."
        )
    if len(found) > 1:
        raise SetupError(
            f"{quoted(wanted)} could be any of {_shown(each.heading for each in found)}. "
            "Give more of the heading, or keep only one of them in the file."
        )
    return found[0]


def _columns_in(table: Table) -> list[Column]:
    if not (headings := table.headings):
        return []
    layouts = (_canvas, _moodle_worksheet, _brightspace, _moodle)
    return next(filter(None, (layout(table, headings) for layout in layouts)), [])


def _canvas(table: Table, headings: Row) -> list[Column]:
    keys = list(map(pupil_key, headings.cells))
    begins = keys[:2] == ["student", "id"] or keys[:3] == ["lastname", "firstname", "id"]
    if not begins or "section" not in keys:
        return []
    possible = (row for row in table.body if pupil_key(row.at(0)) == "points possible")
    points = next(possible, Row(0, []))
    columns = []
    for index in range(keys.index("section") + 1, len(keys)):
        heading, maximum = headings.at(index), points.at(index)
        titled = _CANVAS.fullmatch(heading)
        # Totals say "(read only)" there. A column with points but no id makes a new assignment.
        if number_in(maximum) is not None or (titled and not maximum):
            columns.append(
                Column(table, index, heading, titled.groups() if titled else (), maximum)
            )
    return columns


def _moodle_worksheet(table: Table, headings: Row) -> list[Column]:
    keys = list(map(pupil_key, headings.cells))
    for identifier, mark, maximum in _MOODLE_WORKSHEET:
        if {identifier, mark, maximum} <= {*keys}:
            stated = next(filter(None, (row.at(keys.index(maximum)) for row in table.body)), "")
            return [Column(table, keys.index(mark), headings.at(keys.index(mark)), (), stated)]
    return []


def _brightspace(table: Table, headings: Row) -> list[Column]:
    if {"orgdefinedid", "username"}.isdisjoint(map(pupil_key, headings.cells)):
        return []
    return [
        Column(table, index, heading, (found[1],), found[2] or "")
        for index, heading in enumerate(headings.cells)
        if (found := _BRIGHTSPACE.fullmatch(heading))
    ]


def _moodle(table: Table, headings: Row) -> list[Column]:
    return [
        Column(table, index, heading, (found[1], found[1].partition(":")[2]))
        for index, heading in enumerate(headings.cells)
        if (found := _MOODLE.fullmatch(heading))
    ]


def _shown(headings: Iterable[str]) -> str:
    every = [repr(heading[:200]) for heading in headings if heading]
    more = len(every) - _MOST_SHOWN
    return ", ".join(every[:_MOST_SHOWN]) + (f" and {more} more" if more > 0 else "")
