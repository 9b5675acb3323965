"""A workbook as bytes, made without touching the disk."""

import io
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.writer.excel import ExcelWriter


class _Writer(ExcelWriter):
    """openpyxl puts each sheet in a temporary file, and prints tracebacks if the disk is full."""

    _archive: ZipFile

    def write_worksheet(self, ws: Any) -> None:
        xml = io.BytesIO()
        # An LMS's export and our marks have no charts or pictures.
        ws._drawing = SpreadsheetDrawing()
        sheet: Any = WorksheetWriter(ws, xml)
        sheet.write()
        ws._rels = sheet._rels
        self._archive.writestr(ws.path.lstrip("/"), xml.getvalue())
        self.manifest.append(ws)


def saved_workbook(book: Workbook) -> bytes:
    data = io.BytesIO()
    _Writer(book, ZipFile(data, "w", ZIP_DEFLATED)).save()
    return data.getvalue()
