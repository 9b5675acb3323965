"""Writing CSV files and workbooks that a spreadsheet will safely open."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from ..core.errors import SetupError
from ..core.text import printable
from ..storage.files import reason

if TYPE_CHECKING:
    from openpyxl import Workbook

_FORMULA_STARTS = "-=+@＝＋－＠"


def table_bytes(rows: Iterable[Sequence[object]], separator: str) -> bytes:
    """With the BOM that tells Excel it is UTF-8, and no text that could run as a formula."""
    if separator not in (",", ";", "\t"):
        raise SetupError('The separator is ",", ";" or a tab.')
    text = io.StringIO()
    # Quoted text stays one cell even where Excel expects the other separator.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([*map(_inert, row)] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def workbook_bytes(sheets: Mapping[str, Sequence[Sequence[object]]]) -> bytes:
    """An .xlsx file. Each sheet's first row is its heading, and text is never a formula."""
    from openpyxl import Workbook  # slow to load
    from openpyxl.styles import Font

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([printable(cell) if isinstance(cell, str) else cell for cell in row])
        for column in sheet.columns:
            for cell in column:
                if isinstance(cell.value, str):
                    # Editing the cell in Excel must not turn it into a formula either.
                    cell.data_type, cell.number_format = "s", "@"
                elif isinstance(cell.value, datetime):
                    cell.number_format = "yyyy-mm-dd hh:mm"
            column[0].font = Font(bold=True)
            widest = max(len(str(cell.value or "")) for cell in column)
            sheet.column_dimensions[column[0].column_letter].width = min(widest + 3, 60)
        sheet.freeze_panes = "A2"
    return saved_workbook(book)


def saved_workbook(book: "Workbook") -> bytes:
    data = io.BytesIO()
    try:
        book.save(data)
    except OSError as error:  # Each sheet goes through a temporary file.
        raise SetupError(f"The workbook cannot be written ({reason(error)}).") from None
    return data.getvalue()


def _inert(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = " ".join(printable(cell).split())
    return re.sub(f"(^|(?<=[;,]))(?= ?[{_FORMULA_STARTS}])", "'", text)
