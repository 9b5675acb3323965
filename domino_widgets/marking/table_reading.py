"""Reading CSV files and workbooks as spreadsheets save them."""

import csv
import io
import json
import re
import warnings
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..core.errors import DominoError, SetupError, quoted
from ..core.phrases import Phrasebook
from ..core.text import check_size, decode
from .archives import ZIP_STARTS, open_zip
from .limits import MAX_TABLE_BYTES, check_cells, check_count

say = Phrasebook(__file__)

WORKBOOK_PART = "xl/workbook.xml"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_LAST_LINE = "end of the table"
# Excel takes this first line to name the separator, and does not count it as a row.
SEPARATOR_LINE = "(?i:sep)=[\t;,|]"


class Row(NamedTuple):
    """`number` is the one that a spreadsheet shows."""

    number: int
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


class Sheet(NamedTuple):
    """A table without its empty rows."""

    rows: list[Row]
    title: str = ""
    hidden: bool = False
    # The encoding that it was read in, where that was not Unicode.
    legacy: str = ""
    # A quotation mark in the last row swallowed the rest of the file.
    unclosed: bool = False
    separator: str = ","


def checked_encoding(encoding: object) -> str | None:
    if encoding is None:
        return None
    try:
        if isinstance(encoding, str) and "a".encode(encoding):
            return encoding
    except (LookupError, ValueError):
        pass
    raise SetupError(
        f'encoding is a name such as "cp1251", "gbk" or "shift_jis", not {quoted(encoding)}.'
    )


def read_sheets(data: bytes, encoding: str | None = None) -> list[Sheet]:
    """The sheets that hold anything. `encoding` is for a CSV file that is not Unicode."""
    check_size(len(data), MAX_TABLE_BYTES)
    if data.startswith(_OLD_OFFICE):
        raise SetupError(
            say(
                "It is an old .xls workbook, or has a password. Save it as .xlsx, with no password."
            )
        )
    sheets = _in_workbook(data) if data.startswith(ZIP_STARTS) else [_in_csv(data, encoding)]
    return [sheet for sheet in sheets if sheet.rows]


def _in_workbook(data: bytes) -> list[Sheet]:
    if WORKBOOK_PART not in open_zip(data, MAX_TABLE_BYTES).namelist():
        raise SetupError(say("It is not an .xlsx workbook. Save it as .xlsx or CSV."))
    from openpyxl import load_workbook  # slow to load

    sheets = []
    try:
        # It warns of styles and extensions, which hold no cells.
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                # Some programs state a wrong size, and the rows beyond it would be lost.
                sheet.reset_dimensions()
                rows = _rows(sheet.iter_rows(values_only=True))
                sheets.append(Sheet(rows, sheet.title, sheet.sheet_state != "visible"))
    except DominoError:
        raise
    except Exception:  # openpyxl passes on whatever its XML and zip readers raise
        raise SetupError(say("The workbook is damaged. Open it, and save it again.")) from None
    return sheets


def _in_csv(data: bytes, encoding: str | None) -> Sheet:
    text, legacy = _decoded(data, encoding)
    first, _, rest = text.partition("\n")
    if re.fullmatch(SEPARATOR_LINE, first):
        separator, text = first[-1], rest
    else:
        separator = _separator(text)
    check_cells(text.count(separator) + text.count("\n"))
    usual_limit = csv.field_size_limit(MAX_TABLE_BYTES)
    try:
        lines = io.StringIO(f"{text}\n{_LAST_LINE}")
        rows = _rows(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise SetupError(say("It cannot be read as CSV. Open it, and save it again.")) from None
    finally:
        csv.field_size_limit(usual_limit)
    closed = rows[-1].cells == [_LAST_LINE]
    return Sheet(
        rows[:-1] if closed else rows, legacy=legacy, unclosed=not closed, separator=separator
    )


def _decoded(data: bytes, encoding: str | None) -> tuple[str, str]:
    try:
        return decode(data, MAX_TABLE_BYTES), ""
    except SetupError:
        if json.detect_encoding(data) != "utf-8":
            raise
    # Excel's plain "CSV" is in the system's old encoding. Only a Mac's ends lines with CR.
    legacy = encoding or ("mac-roman" if b"\r" in data and b"\n" not in data else "cp1252")
    try:
        text = data.decode(legacy, "strict" if encoding else "replace")
    except ValueError:
        raise SetupError(
            say("It is not {encoding} text. Change encoding=, or use .xlsx.", encoding=legacy)
        ) from None
    return decode(text, MAX_TABLE_BYTES), legacy


def _separator(text: str) -> str:
    lines = re.sub('"[^"]*"', "", text[:1_000_000]).split("\n")[:20]
    counts = {each: sum(each in line for line in lines) for each in "\t;,"}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else ","


def _tidy(cell: str) -> str:
    # Exports of fixed width pad their cells with NULs.
    return " ".join(cell.replace("\0", "").split())


def _rows(table: Iterable[Sequence[object]]) -> list[Row]:
    rows: list[Row] = []
    seen = 0
    for number, values in enumerate(table, 1):
        seen += len(values) or 1
        check_cells(seen)
        cells = ["" if value is None else _tidy(str(value)) for value in values]
        if any(cells):
            # Headings and titles come on top of the rows that are counted.
            check_count(len(rows) - 10, "rows")
            rows.append(Row(number, cells))
    return rows
