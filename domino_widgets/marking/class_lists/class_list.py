"""The names in a class list's sheets. A list that is in doubt is refused, never guessed at."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...authoring.names import pupil_key
from ...core.errors import SetupError, quoted
from ...core.phrases import Phrasebook, joined
from ...core.text import listed
from ..table_reading import Row, Sheet
from .heading_words import Holds, holds, is_title
from .headings import (
    MOST_TITLE_ROWS,
    cells_in,
    could_be_names,
    heading_row,
    is_words,
    is_wordy,
    mostly,
    read_headings,
)
from .name_rows import Table, names_in

say = Phrasebook(__file__)

_MOST_COLUMNS = 16_384


class ClassList(NamedTuple):
    names: list[str]
    left_out: tuple[str, ...]
    # What to try if nobody is found on it.
    advice: str
    tables: Sequence[Table] = ()


def checked_columns(name_columns: object) -> list[str]:
    if name_columns is None:
        return []
    given = name_columns if isinstance(name_columns, list | tuple) else [name_columns]
    columns = [
        str(each).strip()
        for each in given
        if isinstance(each, str) or (type(each) is int and 1 <= each <= _MOST_COLUMNS)
    ]
    if not columns or not all(columns) or len(set(map(pupil_key, columns))) != len(given):
        raise SetupError(
            'name_columns is a list of different headings, such as ["Given", "Family"], '
            f"or of column numbers from 1, not {quoted(name_columns)}."
        )
    return columns


def read_class_list(sheets: Sequence[Sheet], wanted: list[str]) -> ClassList:
    sheets = [sheet for sheet in sheets if not sheet.hidden]
    if not sheets:
        raise SetupError("The class list has no names in it.")
    if sheets[0].unclosed:
        raise SetupError(f'Row {sheets[0].rows[-1].number} has a " that is never closed. Mend it.')
    tables = _as_asked(sheets, wanted) if wanted else _as_headed(sheets)
    read = [names_in(table) for table in tables]
    left_out = tuple(text for _, texts in read for text in texts)
    merged = _merged(tables, [[*names.values()] for names, _ in read])
    return ClassList(merged, left_out, _advice(tables), tables)


def _as_asked(sheets: Sequence[Sheet], wanted: list[str]) -> list[Table]:
    keys = list(map(pupil_key, wanted))
    tables = []
    for sheet in sheets:
        for row in sheet.rows[:MOST_TITLE_ROWS]:
            cells = list(map(pupil_key, row.cells))
            if all(key in cells for key in keys) and not _are_numbers(wanted):
                if any(cells.count(key) > 1 for key in keys):
                    raise _refusal("Two columns have that heading, so give numbers", sheet, row)
                tables.append(Table(sheet, row, list(map(cells.index, keys))))
                break
    if _are_numbers(wanted):
        columns = [int(number) - 1 for number in wanted]
        tables = [
            Table(sheet, heading_row(sheet.rows) or _unknown_headings(sheet.rows), columns)
            for sheet in sheets
            if all(cells_in(sheet.rows, column) for column in columns)
        ]
    if not tables:
        missing = f"It has no {'columns' if wanted[1:] else 'column'} {listed(map(quoted, wanted))}"
        raise _refusal(missing, sheets[0], heading_row(sheets[0].rows))
    return tables


def _are_numbers(wanted: list[str]) -> bool:
    return all(each.isdecimal() and len(each) < 6 and int(each) for each in wanted)


def _as_headed(sheets: Sequence[Sheet]) -> list[Table]:
    tables = []
    for sheet in sheets:
        if not (headings := heading_row(sheet.rows)):
            continue
        if not (body := Table(sheet, headings, []).body):
            continue
        columns, doubt = read_headings(headings, body)
        if _may_be_a_pupil(headings, sheet.rows):
            doubt = f"Row {headings.number} may be the headings or a pupil"
        if doubt:
            raise _refusal(doubt, sheet, headings)
        tables.append(Table(sheet, headings, columns))
    if not tables and heading_row(sheets[0].rows):
        raise SetupError("The class list has no names under its headings.")
    return tables or [_without_headings(sheet) for sheet in sheets]


def _may_be_a_pupil(headings: Row, rows: list[Row]) -> bool:
    """Someone called Student or Last, with classmates above who would be taken for titles."""
    known = [kind for kind in map(holds, headings.cells) if kind]
    if len(known) > 1 or known[0] in (Holds.NAME, Holds.WHOLE_NAME):
        return False
    return any(
        (row.number, row.filled) == (headings.number - 1, headings.filled)
        and not is_title(" ".join(row.cells))
        for row in rows
    )


def _without_headings(sheet: Sheet) -> Table:
    rows = [row for row in sheet.rows if not is_title(" ".join(row.cells))] or sheet.rows
    if headings := _unknown_headings(rows):
        raise _refusal("No column of names is known", sheet, headings)
    filled = sorted({column for row in rows for column in row.filled})
    columns = [column for column in filled if is_wordy(rows, column)] or filled
    if len(columns) > 1 and not _are_halves_of_names(rows, columns):
        raise _refusal("More than one column could hold the names", sheet, rows[0])
    return Table(sheet, None, columns)


def _unknown_headings(rows: list[Row]) -> Row | None:
    """A first row with words over numbers, or with a heading such as "Class"."""
    top = next((row for row in rows[:MOST_TITLE_ROWS] if len(row.filled) > 1), None)
    if top is None:
        return None
    below = rows[rows.index(top) + 1 :]
    for column in top.filled:
        cell, under = top.at(column), cells_in(below, column)
        if is_words(cell) and (holds(cell) or (under and not is_wordy(below, column))):
            return top
    return None


def _are_halves_of_names(rows: list[Row], columns: list[int]) -> bool:
    long = [mostly(" " in cell for cell in cells_in(rows, column)) for column in columns]
    return (
        columns == [columns[0], columns[0] + 1]
        and all(could_be_names(rows, column) for column in columns)
        and not all(long)
    )


def _merged(tables: list[Table], lists: list[list[str]]) -> list[str]:
    """Sheets with the same headings are classes. Others may only repeat the longest's names."""
    longest = max(lists, key=len)
    if all(set(names) <= set(longest) for names in lists):
        return longest
    headings = {t.headings and tuple(filter(None, t.headings.cells)) for t in tables}
    if len(headings) > 1 or None in headings:
        raise SetupError(
            f"The sheets {listed(quoted(table.sheet.title) for table in tables)} list different "
            "people. Keep only the class's sheet, or give a heading of its own as name_columns=."
        )
    merged: list[str] = []
    for names in lists:
        earlier = Counter(merged)
        # Another term's sheet repeats the class, but a namesake in another class is a pupil more.
        again = 2 * sum(name in earlier for name in names) > len(names)
        merged += (Counter(names) - earlier).elements() if again else names
    return merged


def _advice(tables: list[Table]) -> str:
    sheet, headings, columns = tables[0]
    labels = [quoted(headings.at(n)) if headings and headings.at(n) else n + 1 for n in columns]
    where = say.plural("column {labels}", "columns {labels}", len(columns), labels=listed(labels))
    if sheet.title:
        titles = listed(quoted(table.sheet.title) for table in tables)
        where = say("{columns} of {sheets}", columns=where, sheets=titles)
    advice = say(
        "Its names were read from {columns}; to read others, give name_columns=[...]", columns=where
    )
    return _and_its_encoding(advice, sheet)


def _and_its_encoding(advice: str, sheet: Sheet) -> str:
    """`advice` as a finished sentence, which goes on to the encoding if that was a guess."""
    guess = sheet.legacy and say(
        "it is not Unicode and was read as {encoding}, so if its letters are wrong, "
        'give encoding= (such as "cp1251") or save it as .xlsx',
        encoding=sheet.legacy,
    )
    return joined([joined([advice, guess], "; "), "."], "")


def _refusal(doubt: str, sheet: Sheet, headings: Row | None) -> SetupError:
    row = headings or max(sheet.rows[:MOST_TITLE_ROWS], key=lambda row: len(row.filled))
    where = f"Row {row.number} of {quoted(sheet.title)}" if sheet.title else f"Row {row.number}"
    cells = ", ".join(quoted(row.at(column)) for column in row.filled[:20])
    advice = (
        f"{doubt}. {where} has {cells}. Give the headings over the names, or their columns' "
        "numbers from 1, as name_columns=[...]"
    )
    return SetupError(_and_its_encoding(advice, sheet))
