"""Telling our exports by their looks, which earlier releases' files share.

A file of no kind that is listed here is never replaced, so a new export needs an entry.
"""

import io
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from zipfile import BadZipFile, ZipFile

from ..core.languages import languages
from ..core.phrases import Phrasebook, said_in

say = Phrasebook(__file__)

Kind = Callable[[bytes], str]

_HTML = rb"<!doctype html>\n.*"
# How each begins. For a zip, that is how the members in `_TELLING` do, one after another.
_LOOKS = {
    "page": _HTML + rb'<script type="application/json" id="dw-(data|course)">',
    "module": rb"// Made by domino-widgets\.[^\n]*\nconst DOMINO_PAGE = ",
    "worksheet": _HTML + rb'<span class="blank"></span>.*<section id="key">',
    "rules card": _HTML + rb'<main class="dw-rulebook">',
    "runtime": rb"// Pyodide [^\n]*\nwindow\.dominoRuntime = ",
    "moodle": rb'<\?xml [^>]*>\n<quiz>\n  <question type="category">\n    <category>\n',
    "jupyterquiz": rb'\[\n \{\n  "question": "\\u003c',
    "qti": rb'<\?xml [^>]*>\n<manifest identifier="dominoes_[0-9a-f]+_manifest"',
    "scorm": rb'<\?xml [^>]*>\n<manifest identifier="dominoes_[0-9a-f]+"',
    "svg figure": rb'<svg [^>]* role="img" font-family=[^>]*height:auto"><title>',
    "png figure": rb"\x89PNG.{33}iTXtDescription\0",
    # Its title is its picture's alternative text.
    "pdf figure": rb"%PDF.*?/Alt ?([(<][^\n]{8}).*/Title ?\1[^\n]*\s*/Creator ?\(Typst ",
    # Its paper is as wide as A4 and as tall as Letter.
    "pdf rules card": rb"%PDF(?=.*/Creator ?\(Typst ).*/MediaBox ?\[0 0 595\.27\d* 792\]",
}
# The contents of a site from before courses.
_FIRST_CONTENTS = _HTML + rb"<h1>Learn dominoes</h1>\s*<p>Choose a game\."
_TELLING = ("imsmanifest.xml", "docProps/core.xml", "xl/workbook.xml", "xl/worksheets/sheet1.xml")
_MEMBER_BYTES = 4000


def kind_of(data: bytes) -> str:
    """Which of our exports a file is, or "" if it is none."""
    if data.startswith(b"PK"):
        data = _telling_members(data)
    elif not data.startswith(b"\x89PNG"):
        data = data.replace(b"\r\n", b"\n")  # Git changes line ends.
    return next((kind for kind, looks in _all_looks() if re.match(looks, data, re.DOTALL)), "")


def _all_looks() -> Iterator[tuple[str, bytes]]:
    yield from _LOOKS.items()
    yield "page", _FIRST_CONTENTS
    words = (
        say.about("gradebook", "name"),
        say.about("gradebook", "score"),
        say.about("gradebook", "Marks"),
    )
    for language in languages():
        name, score, marks = (re.escape(word.encode()) for word in said_in(language, words))
        # Once a spreadsheet has saved them they look otherwise, and are the teacher's own.
        yield "csv marks", rb'\xef\xbb\xbf"%b"[,;\t]"%b"' % (name, score)
        unedited = rb"(?!.*lastModifiedBy).*<dc:creator>openpyxl<"
        yield "xlsx marks", rb'%b.*<sheets><sheet [^>]*name="%b".*"frozen"' % (unedited, marks)


def _telling_members(data: bytes) -> bytes:
    damaged = (BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError)
    with suppress(*damaged), ZipFile(io.BytesIO(data)) as archive:
        names = [name for name in _TELLING if name in archive.namelist()]
        return b"".join(archive.open(name).read(_MEMBER_BYTES) for name in names)
    return b""
