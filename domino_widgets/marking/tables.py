"""CSV as spreadsheets save it, and as they will safely open it."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from ..core.errors import SetupError
from ..core.text import decode, printable

MAX_TABLE_BYTES = 50_000_000
_FORMULA_STARTS = "-=+@＝＋－＠"


def read_table(data: bytes) -> list[list[str]]:
    """Every row, whatever the encoding and separator that Excel chose."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise SetupError("This is a workbook. Save it as CSV first.")
    try:
        text = decode(data, MAX_TABLE_BYTES)
    except SetupError:
        if data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise
        # Excel's plain "CSV" is in the system's old encoding. Only a Mac's ends lines with CR.
        legacy = "mac-roman" if b"\r" in data and b"\n" not in data else "cp1252"
        text = decode(data.decode(legacy, "replace"), MAX_TABLE_BYTES)
    first, _, rest = text.partition("\n")
    if first.lower().startswith("sep=") and len(first) == len("sep=,"):
        separator, text = first[-1], rest
    else:
        bare = re.sub('"[^"]*"', "", text[:5000])
        separator = max(
            "\t;,", key=lambda each: sum(each in line for line in bare.split("\n")[:20])
        )
        separator = separator if separator in bare else ","
    try:
        rows = csv.reader(io.StringIO(text), delimiter=separator)
        return [[" ".join(cell.split()) for cell in row] for row in rows]
    except csv.Error as error:
        raise SetupError(f"It cannot be read as CSV ({error}).") from None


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
            column[0].font = Font(bold=True)
            widest = max(len(str(cell.value or "")) for cell in column)
            sheet.column_dimensions[column[0].column_letter].width = min(widest + 3, 60)
        sheet.freeze_panes = "A2"
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _inert(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = " ".join(printable(cell).split())
    return re.sub(f"(^|(?<=[;,]))(?= ?[{_FORMULA_STARTS}])", "'", text)
