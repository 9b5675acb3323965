import base64
import io
import os
import struct
import textwrap
import zipfile
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.carriers import mail, workbook, zipped

import domino_widgets as dw
from domino_widgets.core.errors import DominoError, SetupError
from domino_widgets.marking import archives
from domino_widgets.marking.hand_ins.collect import collect
from domino_widgets.storage.documents import read_document
from domino_widgets.storage.pasted import from_pasted, pasted_in

ANA, BO = (
    dw.Quiz("draw/blocked-score", count=2, hand_in=True, variants=1, name=name).hand_in()
    for name in ("Ana", "Bo")
)
FILE = from_pasted(ANA)
DOCUMENTS = {"Ana": read_document(FILE), "Bo": read_document(from_pasted(BO))}
LINES = textwrap.wrap(ANA, 60)


def summary(path, **options):
    """Each source, with whose work it holds or its fault, and its sender."""
    rows = []
    for source, document, fault, sender in collect(path, **options):
        assert (document is None) == bool(fault)
        whose = fault or next(name for name, known in DOCUMENTS.items() if known == document)
        rows.append((source, whose, sender))
    return rows


@pytest.fixture
def read(tmp_path):
    def reading(name, content, **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return summary(tmp_path / name, **options)

    return reading


def claiming(size, archive):
    """The zip, with every member said to unpack to `size`."""
    first, *entries = archive.split(b"PK\x01\x02")
    changed = (entry[:20] + struct.pack("<I", size) + entry[24:] for entry in entries)
    return b"PK\x01\x02".join([first, *changed])


WRAPPINGS = {
    "file.json": FILE,
    "utf-16.json": FILE.decode().encode("utf-16"),
    "no suffix": FILE,
    "file.csv": FILE,
    "file.zip": FILE,
    "pasted.json": ANA,
    "pasted.eml": f"{ANA}\n",
    "pasted.csv": ANA,
    "pasted.zip": ANA,
    "western.txt": f"Buenos días\r\n{ANA}".encode("cp1252"),
    "japanese.txt": f"宿題です {ANA} 以上".encode("shift_jis"),
    "wide.txt": ("Привет\r\n" + "\r\n".join(LINES)).encode("utf-16-be"),
    "reply.txt": "Ana <a@example.org> wrote:\n" + "".join(f"> > {line}\n" for line in LINES),
    "narrow.txt": textwrap.fill(ANA, 5),
    "twice.txt": f"{ANA}\n> {ANA}",
    "instructed.txt": f"Paste all from DOMINO1: up to :END here.\n{ANA}",
    "hyphens.txt": "\xad".join(LINES) + "\u200b",
    "breaks.html": f"<p>{'<br />'.join(LINES)}</p>",
    "entities.html": "<p>" + "<wbr>&shy;&nbsp;".join(LINES).replace("+", "&#43;") + "</p>",
    "spans.txt": "".join(f'<span lang="en">{line}</span>' for line in LINES),
    "wordpad.rtf": "{\\rtf1\\ansi{\\fonttbl{\\f0 Arial;}}d\\'edas " + "\\par\n".join(LINES) + "}",
    "word.docx": zipped(
        {
            "word/document.xml": f"<w:document><w:delText>{BO}</w:delText>"
            + "".join(f"<w:r><w:t>{line}</w:t></w:r>" for line in LINES)
        }
    ),
    "writer.odt": zipped(
        {"mimetype": "", "content.xml": f"<text:p>{'<text:soft-page-break/>'.join(LINES)}</text:p>"}
    ),
}


@pytest.mark.parametrize("name", WRAPPINGS)
def test_work_is_found_however_it_is_wrapped(read, name):
    assert [whose for _, whose, _ in read(name, WRAPPINGS[name])] == ["Ana"]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "empty"),
        (bytes(range(256)), "holds no pasted work"),
        ('{"cells": []}', "holds no pasted work"),
        (FILE[:200], "cut short"),
        (ANA[:-20], "cut short"),
        (ANA[30:], "cut short"),
        (ANA[:50] + ANA[54:], "cut short or changed"),
        (zipped({".DS_Store": "x"}), "no files"),
        (zipped({"a.json": FILE})[:-30], "cannot be opened as a zip"),
        (zipped({"xl/workbook.xml": "<"}), "workbook is damaged"),
        (bytes(mail("a@example.org", "I forgot")), "no attachment"),
    ],
    ids=range(11),
)
def test_what_cannot_be_read_is_listed_with_its_reason(read, content, fault):
    ((source, reason, _),) = read("work", content)
    assert source == "work" and fault in reason


def test_a_broken_text_does_not_hide_its_neighbours(read):
    rows = read("all.txt", f"From Ana:\n{ANA[:-40]}\nFrom Bo:\n{BO}\n{ANA[40:]}")
    assert [whose[:15] for _, whose, _ in rows] == ["The pasted text", "Bo", "The pasted text"]


def test_only_litter_passes_without_a_word(tmp_path):
    litter = [".DS_Store", "__MACOSX/a", "._a.json", "Thumbs.db", "b/desktop.ini", ".git/HEAD"]
    litter += [".ipynb_checkpoints/a.json", "~$class.xlsx", ".a.json.lock", ".0a1b.part"]
    members = dict.fromkeys([*litter, ".ana.json", "ana.json.part"], FILE)
    zipfile.ZipFile(io.BytesIO(zipped(members))).extractall(tmp_path / "in")
    (tmp_path / "in.zip").write_bytes(zipped(members))
    for path, prefix in [("in", ""), ("in.zip", "in.zip/")]:
        sources = [source for source, *_ in summary(tmp_path / path)]
        assert sources == [f"{prefix}.ana.json", f"{prefix}ana.json.part"]


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_pipes_and_closed_folders(tmp_path, monkeypatch):
    folder = tmp_path / "in"
    for name in ("closed", ".Trash"):
        (folder / name).mkdir(parents=True)
    (tmp_path / "ana.json").write_bytes(FILE)
    for name, target in {"file": "../ana.json", "up": "..", "gone": "x", "loop": "loop"}.items():
        (folder / name).symlink_to(target)
    os.mkfifo(folder / "pipe")
    scandir = os.scandir
    # Permissions do not stop the superuser, so the folder vanishes instead.
    monkeypatch.setattr(os, "scandir", lambda path: scandir(str(path).replace("/closed", "/x")))
    assert {source: whose[:20] for source, whose, _ in summary(folder)} == {
        ".Trash": "It is a hidden folde",
        "closed": "The folder cannot be",
        "file": "Ana",
        "gone": "The link cannot be f",
        "loop": "The link cannot be f",
        "pipe": "It is a pipe or a de",
        "up": "It is a link to a fo",
    }


def test_a_zips_names_are_read_as_any_system_writes_them(read):
    members = {"./a.json": FILE, "b\\b.txt": BO, "c\\": "", "ZoXX.json": FILE, "ZoY.json": FILE}
    archive = zipped(members).replace(b"ZoXX", "Zoë".encode()).replace(b"ZoY", b"Zo\x82")
    assert [row[:2] for row in read("in", archive)] == [
        ("in/a.json", "Ana"),
        ("in/b/b.txt", "Bo"),
        ("in/Zoë.json", "Ana"),
        ("in/Zoé.json", "Ana"),
    ]


def test_a_locked_member_is_listed(read):
    archive = bytearray(zipped({"a.json": FILE, "b.txt": BO}))
    archive[archive.index(b"PK\x01\x02") + 8] |= 1
    locked, other = read("in.zip", archive)
    assert "password" in locked[1] and other[1] == "Bo"


@pytest.mark.parametrize(
    ("name", "sender"),
    [
        ("Ana Ruiz_1_assignsubmission_onlinetext/onlinetext.html", "Ana Ruiz"),
        ("Ana Ruiz_205159_assignsubmission_file_/week1.json", "Ana Ruiz"),
        ("王小明_7_assignsubmission_file_week1.json", "王小明"),
        ("Ana Ruiz_1_assignsubmission_file/libo_17_90210_week1.json", "Ana Ruiz"),
        ("44101-90217 - Tom Reed - Mar 3, 2026 915 AM/week1.json", "Tom Reed"),
        ("4-9 - Jo-Ann Reed - 3 March 2026 1415 - Ana_1_assignsubmission_file.json", "Jo-Ann Reed"),
        ("44101-90217 - N0123456 - Tom Reed- 3 de marzo de 2026 9_15/week1.json", "Tom Reed"),
        ("2025-2026 - Class 7B - Spring 2026/week1.json", ""),
        ("Participant_1_assignsubmission_file/week1.json", ""),
        ("ruizana_17_90210_week1.json", "ruizana"),
        ("ruizana_LATE_17_text.html", "ruizana"),
        ("शर्माराम_17_text.html", "शर्माराम"),
        ("LATE_anon_12345_90210_week1.json", ""),
        ("quiz_2026_10_ana.json", ""),
        ("quiz_20260114_193000_ana.json", ""),
        ("Ana/week1.json", ""),
    ],
)
def test_moodle_and_canvas_name_the_sender(read, name, sender):
    page = f"<!DOCTYPE html><html><body><h1>Week 1: Ana</h1><p>{ANA}</p></body></html>"
    assert read("in.zip", zipped({name: page})) == [(f"in.zip/{name}", "Ana", sender)]


def test_a_pupils_own_zip_is_opened_but_not_without_end(read):
    name, inner = "Ana_1_assignsubmission_file/my.zip", zipped({"a.json": FILE})
    assert read("in.zip", zipped({name: inner})) == [(f"in.zip/{name}/a.json", "Ana", "Ana")]
    for _ in range(5):
        inner = zipped({"z": inner})
    assert "more than 5 deep" in read("in.zip", inner)[0][1]


@pytest.mark.parametrize("name", ["a.eml", "a.txt"])
@pytest.mark.parametrize("encoding", ["quoted-printable", "base64", "8bit"])
def test_mail_with_the_same_text_twice_is_read_once(read, encoding, name):
    message = mail("Ana Muñoz <a@example.org>", f"Buenos días\n{ANA}", cte=encoding)
    message.add_alternative(f"<div>{'<wbr>'.join(LINES)}</div>", subtype="html", cte=encoding)
    message.get_payload(1).add_related(b"logo", "image", "png", cid="<logo>")
    assert read(name, bytes(message)) == [(name, "Ana", "Ana Muñoz")]


def test_attached_and_forwarded_work_keeps_its_own_sender(read):
    first = mail("Ana <a@example.org>", "Attached")
    first.add_attachment(FILE, "application", "json", filename="a.json")
    passed_on = mail("Mr Li <li@example.org>", f"From: Bo\n\n{BO}", subject="Fwd: Week 1")
    passed_on.add_attachment(first)
    assert read("m.eml", bytes(passed_on)) == [
        ("m.eml", "Bo", ""),
        ("m.eml/forwarded.eml/a.json", "Ana", "Ana"),
    ]


def test_a_mailbox_lists_every_message(read):
    bodies = {"Ana": f"Hello\nFrom me\n{ANA}", "Cy": "I forgot", "Bo": BO}
    box = b"".join(
        b"From - Mon Jan  5 09:00:00 2026\n" + bytes(mail(f"{name} <x@example.org>", body)) + b"\n"
        for name, body in bodies.items()
    )
    assert [(source, whose[:8], sender) for source, whose, sender in read("Inbox", box)] == [
        ("Inbox message 1", "Ana", "Ana"),
        ("Inbox message 2", "The mail", "Cy"),
        ("Inbox message 3", "Bo", "Bo"),
    ]


def test_notes_typed_like_mail_give_nobody_anothers_work(read):
    notes = f"From: Ana\nSubject: 1\n\n{ANA}\n\nFrom: Bo\nSubject: 1\n\n{BO}"
    assert [row[1:] for row in read("notes.txt", notes)] == [("Ana", ""), ("Bo", "")]


FORM = [
    ["Week 1"],
    ["Timestamp", "Last name", "First name", "Paste from DOMINO1: to :END", "Comments"],
    ["9:00", "Ruiz", "Ana", ANA, "x; " * 10_000],
    [],
    ["9:01", "Wu", "Cy", "I forgot"],
    ["9:02", "Li", "Bo", f"<p>{BO[:50]}<br>{BO[50:]}</p>"],
]


@pytest.mark.parametrize("separator", [",", ";", "\t", None])
def test_a_forms_rows_each_have_a_sender_and_work_or_a_reason(read, separator):
    if separator:
        lines = (separator.join(f'"{cell}"' for cell in row) for row in FORM)
        content = "\r\n".join(lines).replace("x; ", "x; " * 5)
    else:
        content = workbook(Replies=FORM, Empty=[])
    assert read("f.csv", content) == [
        ("f.csv row 3", "Ana", "Ana Ruiz"),
        ("f.csv row 5", "It holds no pasted work: 9:01, Wu, Cy, I forgot", "Cy Wu"),
        ("f.csv row 6", "Bo", "Bo Li"),
    ]


def test_every_sheet_is_read(read):
    book = workbook(
        A=[["Name", "Your name", "CardProgress"], [None, "Ana R", ANA]], B=[[BO]], C=[["x"]]
    )
    assert read("f.xlsx", book) == [
        ("f.xlsx sheet A row 2", "Ana", "Ana R"),
        ("f.xlsx sheet B row 1", "Bo", ""),
        ("f.xlsx sheet C", "No cell holds pasted work, which begins with DOMINO1:", ""),
    ]


def test_a_forms_encoding_and_its_open_quotation_mark(read):
    form = f"Имя;Текст\nАня;{ANA}".encode("cp1251")
    assert read("f.csv", form, encoding="cp1251") == [("f.csv row 2", "Ana", "Аня")]
    swallowed = read("f.csv", f'Name,Work\nAna,"{ANA}\nBo,{BO}')
    assert [row[1:] for row in swallowed] == [("Ana", ""), ("Bo", "")]


def test_a_vast_zip_is_refused_with_nothing_unpacked(read, monkeypatch):
    monkeypatch.setattr(zipfile, "ZipExtFile", lambda *_: pytest.fail("unpacked"))
    with pytest.raises(SetupError, match=r"in\.zip: It unpacks to more than 500,000,000 bytes"):
        read("in.zip", claiming(4_000_000, zipped({f"{n}.json": "x" for n in range(126)})))
    with pytest.raises(SetupError, match="more than 20,000 files"):
        read("in.zip", zipped(dict.fromkeys(map(str, range(20_001)), ""), zipfile.ZIP_STORED))
    with pytest.raises(SetupError, match="unpacks to more than 50,000,000 bytes"):
        read("f.xlsx", claiming(50_000_001, zipped({"xl/workbook.xml": "x"})))


def test_zips_within_a_zip_count_towards_its_total(read):
    inner = claiming(300_000_000, zipped({"a.json": FILE}))
    with pytest.raises(SetupError, match="unpacks to more than"):
        read("in.zip", zipped({"a": inner, "b": inner}))
    vast = claiming(archives.MAX_UNPACKED_BYTES + 1, inner)
    refused, other = read("in.zip", zipped({"a.zip": vast, "b.txt": BO}))
    assert "unpacks to more than" in refused[1] and other[1] == "Bo"


def test_pasted_texts_that_swell_are_refused(read):
    def bomb(size):
        return f"DOMINO1:{base64.b64encode(zlib.compress(b' ' * size, 9)).decode()}:END\n"

    assert "too large" in read("a.txt", bomb(11_000_000))[0][1]
    for size in (6_000_000, 11_000_000):
        with pytest.raises(SetupError, match="unpacks to more than 200,000,000 bytes"):
            read("f.csv", bomb(size) * 50)


@pytest.mark.parametrize(
    ("line", "count", "limit"), [("x\n", 21_000, "20,000 rows"), (",", 5_000_001, "000 cells")]
)
def test_a_vast_table_is_refused(read, line, count, limit):
    with pytest.raises(SetupError, match=limit):
        read("f.csv", line * count)


def test_a_large_file_is_listed_unless_it_is_one_that_holds_many(tmp_path):
    (tmp_path / "film.mov").write_bytes(bytes(5_000_001))
    (tmp_path / "in").write_bytes(zipped({"a": FILE, "b": bytes(5_000_001)}, zipfile.ZIP_STORED))
    too_large = "It is too large: the limit is 5,000,000 bytes."
    assert [whose for _, whose, _ in summary(tmp_path)] == [too_large, "Ana", too_large]


@st.composite
def damaged(draw, originals):
    data = bytearray(draw(st.sampled_from(originals)))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        data[start : start + draw(st.integers(0, 4))] = draw(st.binary(max_size=4))
    return bytes(data)


@given(damaged([ANA.encode()]))
def test_a_damaged_text_is_refused_or_is_still_the_same_work(data):
    for piece in pasted_in(data.decode("latin-1")):
        try:
            assert from_pasted(piece) == FILE
        except DominoError as error:
            assert "Ask for it again" in str(error)


CARRIERS = [
    *(each.encode() if isinstance(each, str) else each for each in WRAPPINGS.values()),
    zipped({"a.zip": zipped({"a.json": FILE})}, zipfile.ZIP_STORED),
    bytes(mail("Ana Muñoz <a@example.org>", ANA)),
    f'Name,Work\n"Ruiz, Ana",{ANA}\n'.encode(),
    workbook(Replies=[["Name", "CardProgress"], ["Ana", ANA]]),
]


@given(damaged(CARRIERS) | st.binary(), st.sampled_from(["a", "a.csv", "a.eml", "a.zip"]))
def test_any_file_gives_work_or_a_reason(tmp_path_factory, data, name):
    (file := tmp_path_factory.mktemp("in") / name).write_bytes(data)
    found = list(collect(file.parent))
    assert found and all((each.document is None) == bool(each.fault) for each in found)
