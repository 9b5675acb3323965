"""A teacher's table again, with some cells of one column changed and nothing else."""

import csv
import io
import json
import re
import warnings
from collections.abc import Mapping
from decimal import Decimal
from typing import TYPE_CHECKING

from ...core.errors import SetupError
from ..table_reading import SEPARATOR_LINE
from ..table_writing import saved_workbook
from .layouts import Column

if TYPE_CHECKING:
    from openpyxl import Workbook

Marks = Mapping[int, Decimal]


def with_marks(data: bytes, column: Column, marks: Marks, suffix: str) -> bytes:
    """`marks` go by row number. `suffix` is that of the file to be written."""
    is_workbook = bool(column.table.sheet.title)
    if suffix == ".xlsx" and is_workbook:
        return saved_workbook(_filled(data, column, marks, formulas=True))
    if suffix not in (".csv", ".tsv", ".txt"):
        raise SetupError("An LMS imports marks as CSV, so end the name with .csv.")
    return _workbook_as_csv(data, column, marks) if is_workbook else _csv(data, column, marks)


def _csv(data: bytes, column: Column, marks: Marks) -> bytes:
    """The text is cut into cells and joined again, so its quotes and line ends are kept."""
    sheet = column.table.sheet
    encoding = sheet.legacy or json.detect_encoding(data)
    text = re.sub(rf"\A{SEPARATOR_LINE}(\r\n|\r|\n)", "", data.decode(encoding, "replace"))
    separator = re.escape(sheet.separator)
    cell = rf'((?: *"(?:[^"]|"")*+")?[^{separator}\r\n]*)({separator}|\r\n|\r|\n|\Z)'
    numbers = (column.maximum, *(row.at(column.place) for row in column.table.body))
    point = "," if any(re.fullmatch("[0-9]+,[0-9]+", each) for each in numbers) else "."
    lines: list[str] = []
    cells: list[str] = []
    for content, end in re.findall(cell, text):
        cells.append(content)
        if end == sheet.separator:
            continue
        if (mark := marks.get(len(lines) + 1)) is not None:
            written = str(mark).replace(".", point)
            cells += [""] * (column.place + 1 - len(cells))
            cells[column.place] = f'"{written}"' if sheet.separator in written else written
        lines.append(sheet.separator.join(cells) + end)
        cells = []
    # All three read UTF-8. A file that Excel saved otherwise gets the BOM that Excel needs.
    return "".join(lines).encode("utf-8" if encoding == "utf-8" else "utf-8-sig")


def _workbook_as_csv(data: bytes, column: Column, marks: Marks) -> bytes:
    text = io.StringIO()
    book = _filled(data, column, marks, formulas=False)
    rows = book[column.table.sheet.title].values
    csv.writer(text).writerows(row for row in rows if any(cell is not None for cell in row))
    return text.getvalue().encode()


def _filled(data: bytes, column: Column, marks: Marks, *, formulas: bool) -> "Workbook":
    from openpyxl import load_workbook  # slow to load

    # It warns of styles and extensions, which hold no cells.
    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(data), data_only=not formulas)
    for number, mark in marks.items():
        cell = book[column.table.sheet.title].cell(number, column.place + 1)
        cell.value = mark
    return book
