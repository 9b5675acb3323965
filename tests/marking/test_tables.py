import csv
import io

from openpyxl import load_workbook

from domino_widgets.marking.tables import table_bytes, workbook_bytes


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
