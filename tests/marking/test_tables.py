import csv
import errno
import io
from datetime import UTC, date, datetime

import pytest
from openpyxl import load_workbook
from support.learners import practise

import domino_widgets as dw
from domino_widgets.marking.table_writing import table_bytes, workbook_bytes


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers():
    texts = ["=1+1", "+2", "@x", "#N/A", "007", "王小明"]
    marks = [["name", "score"], *([text, 3] for text in texts), ["a\0\x1b\ud800", None]]
    book = load_workbook(io.BytesIO(workbook_bytes({"Marks": marks, "Unreadable": []})))
    sheet = book["Marks"]
    assert book.sheetnames == ["Marks", "Unreadable"]
    assert [cell.value for cell in sheet["A"]] == ["name", *texts, "a\ufffd\ufffd\ufffd"]
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    assert [cell.value for cell in sheet["B"]] == ["score", *[3] * 6, None]
    assert (sheet["B1"].font.b, sheet["B2"].font.b, sheet.freeze_panes) == (True, False, "A2")


def test_columns_fit_their_text_up_to_a_point():
    rows = [["Q1", "name", "flags"], [1, "Ana María Ruiz", "long " * 10_000]]
    sheet = load_workbook(io.BytesIO(workbook_bytes({"Marks": rows}))).active
    assert [sheet.column_dimensions[letter].width for letter in "ABC"] == [5, 17, 60]


def test_no_text_in_a_csv_runs_as_a_formula():
    text = table_bytes([["=1+1", "a,-2", -3]], ";").decode("utf-8-sig")
    assert list(csv.reader([text], delimiter=";")) == [["'=1+1", "a,'-2", "-3"]]


@pytest.fixture
def book(tmp_path):
    dw.Quiz("draw/new-end", count=1, hand_in=True, name="Ana").hand_in(tmp_path / "in/1.json")
    practice = dw.Practice("draw/new-end", hand_in=True, name="Ana", seed=1)
    practise(practice, 6)
    practice.hand_in(tmp_path / "in/2.json")
    return dw.gradebook(tmp_path / "in", roster=["Ana", "Bo"])


def test_a_workbook_has_real_dates_and_local_times(book, tmp_path):
    sheets = load_workbook(book.to_xlsx(tmp_path / "marks.xlsx"))
    for title, rows in (("Marks", book.rows), ("Practice", book.practice)):
        heading, ana, bo = sheets[title]["F"]
        assert (heading.value, bo.value) == ("handed in", None)
        assert ana.number_format == "yyyy-mm-dd hh:mm"
        assert f"{ana.value.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" == rows[0]["handed in"]
    learnt = sheets["Practice"]["I2"].value
    assert isinstance(learnt, datetime)
    assert learnt.date() == date.fromisoformat(book.practice[0]["all learnt on"])


@pytest.mark.parametrize("call", ["openpyxl.worksheet._writer.NamedTemporaryFile", "os.fsync"])
def test_a_full_disk_is_named_and_the_last_workbook_is_kept(book, tmp_path, monkeypatch, call):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = book.to_xlsx(tmp_path / "marks.xlsx").read_bytes()
    monkeypatch.setattr(call, full)
    with pytest.raises(dw.SetupError, match=r"cannot be written \(No space left on device\)"):
        book.to_xlsx(tmp_path / "marks.xlsx")
    assert (tmp_path / "marks.xlsx").read_bytes() == before
