"""Zips, workbooks and mail, built in memory."""

import io
import zipfile
from email.message import EmailMessage

from openpyxl import Workbook


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return data.getvalue()


def workbook(hidden=(), **sheets):
    book, data = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def mail(sender, body, subject="Week 1", **how):
    message = EmailMessage()
    message["From"], message["Subject"] = sender, subject
    message.set_content(body, **how)
    return message
