"""Which mark goes in which row of an LMS's export, and what the teacher is told of it."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import partial
from html import escape
from pathlib import Path

from ...authoring.names import pupil_key
from ...core.errors import DominoError, SetupError, located, quoted
from ...core.languages import lang_attribute, language_in_force, speaking
from ...core.phrases import Phrasebook, joined, said
from ...drawing.charts import NO_MATHJAX, html_table, text_table
from ...storage.export_kinds import Kind
from ..class_lists.name_rows import names_in
from ..class_lists.roster import Roster, tidy_name
from ..report import FLAGS, NAME, Table
from ..rules_and_mistakes import Row
from ..table_reading import read_sheets
from .cells import with_marks
from .layouts import Column, column_named, number_in

say = Phrasebook(__file__)

_WHY, _MARK = say.about("gradebook", "Reason"), say.about("gradebook", "Score")
_WAS = say.about("gradebook", "Was in the cell")
# Moodle writes "-" where there is no mark.
_EMPTY = ("", "-")


@dataclass(frozen=True)
class Upload:
    """What `to_lms` wrote. It shows as a report, and can be opened as its path can."""

    path: Path
    column: str
    out_of: float | None
    # The name, mark, was and flags of each pupil whose mark is in the file.
    filled: list[Row]
    # The name, reason, was and flags of each pupil whose mark is not.
    left: list[Row]
    _summary: str
    _language: str

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        with speaking(self._language):
            return f"{said(self._summary)}\n\n{self._tables(text_table)}".rstrip()

    def _repr_html_(self) -> str:
        with speaking(self._language):
            opening = f'<p class="{NO_MATHJAX}"{lang_attribute()}>'
            return f"{opening}{escape(said(self._summary))}</p>{self._tables(html_table)}"

    def _tables(self, draw: Table) -> str:
        noted = [
            each
            for each in self.filled
            if each["flags"] or (each["was"] and float(number_in(each["was"]) or 0) != each["mark"])
        ]
        left = _table(draw, say("Not filled in"), _WHY, self.left)
        return left + _table(draw, say("Filled in, but worth a look"), _MARK, noted)


def _table(draw: Table, caption: str, second: str, rows: Sequence[Row]) -> str:
    """Columns with nothing in them are left out."""
    heads, cells = (NAME, second, _WAS, FLAGS), [[*row.values()] for row in rows]
    used = [n for n in range(len(heads)) if any(row[n] != "" for row in cells)]
    return draw(caption, said([heads[n] for n in used]), ([row[n] for n in used] for row in cells))


def write_upload(
    path: Path,
    roster: Roster | None,
    rows: Sequence[Row],
    doubtful: Mapping[str, str],
    *,
    column: object,
    out_of: object,
    questions: int,
    write: Callable[[Path, bytes, Kind, str], Path],
) -> Upload:
    if not roster or not roster.file:
        raise SetupError(
            "The marks go into your LMS's own export of its gradebook, so give that file as roster."
        )
    with located(roster.file.name):
        target = column_named(column, roster.file.tables)
        stated = _maximum(target, out_of)
    by_name = {row["name"]: row for row in rows}
    places = {number: tidy_name(name) for number, name in names_in(target.table)[0].items()}
    namesakes = Counter(map(pupil_key, roster.names))
    cells = {row.number: row.at(target.place) for row in target.table.body}
    # With no quiz to count the `questions` of, the longest sitting gives the scale.
    totals = (row["out of"] for row in rows if row["out of"] and row["name"] not in doubtful)
    maximum = stated or questions or max(totals, default=None)
    marks: dict[int, Decimal] = {}
    filled, left = [], []
    for number, name in places.items():
        if not (row := by_name.get(name)):
            continue
        was = "" if cells[number] in _EMPTY else cells[number]
        shown = {"was": was, "flags": row["flags"]}
        if reason := _why_not(row, was, namesakes[pupil_key(name)]) or doubtful.get(name):
            left.append({"name": name, "reason": reason, **shown})
        else:
            marks[number] = _rounded(Fraction(row["score"], row["out of"]) * (maximum or 0))
            filled.append({"name": name, "mark": _plain(marks[number]), **shown})
    no_row = say("the file has no row for this name")
    placed = {*places.values()}
    for name in (name for name in by_name if name not in placed):
        left.append({"name": name, "reason": no_row, "was": "", "flags": by_name[name]["flags"]})
    data = with_marks(roster.file.data, target, marks, path.suffix.lower())
    unlike = (
        f"differs from {roster.file.name} outside the column {quoted(target.heading)}, "
        "so marks in its other columns could be lost"
    )
    write(path, data, partial(_all_but, target), unlike)
    top = _plain(_rounded(Fraction(maximum))) if maximum else None
    summary = _summary(path, target.heading, len(marks), len(places), top, bool(stated))
    return Upload(path, target.heading, top, filled, left, summary, language_in_force())


def _all_but(column: Column, data: bytes) -> str:
    """An upload looks like the LMS's own file, so ours is one that differs only in `column`."""
    try:
        rows = [row.cells for sheet in read_sheets(data) for row in sheet.rows]
    except DominoError:
        return ""
    kept = [[(n, cell) for n, cell in enumerate(row) if cell and n != column.place] for row in rows]
    return repr(kept) if any(kept) else ""


def _maximum(column: Column, out_of: object) -> Fraction | None:
    """None where nothing states one. Canvas says 0 for an assignment that was given no points."""
    stated = number_in(column.maximum)
    if column.maximum and (stated is None or stated < 0):
        raise SetupError(
            f"The maximum of {quoted(column.heading)} is {quoted(column.maximum)}, "
            "which marks cannot be scaled to. Export the file again."
        )
    if out_of is None:
        return stated or None
    given = number_in(str(out_of))
    if given is None or given <= 0:
        raise SetupError(f"out_of is the column's maximum, like 100, not {quoted(out_of)}.")
    if stated and stated != given:
        raise SetupError(
            f"It says that {quoted(column.heading)} is out of {column.maximum}, not {out_of}. "
            "Leave that number out, or change it in the LMS and export the file again."
        )
    return given


def _why_not(row: Row, was: str, namesakes: int) -> str:
    if was and number_in(was) is None:
        # Such as Canvas's "EX" for excused, or a letter.
        return say("the cell holds something other than a number")
    if row["score"] is None or not row["out of"]:
        return say("there is no mark")
    return say("the file has this name more than once") if namesakes > 1 else ""


def _rounded(mark: Fraction) -> Decimal:
    """To the two places that an LMS shows. A half goes up."""
    return Decimal(math.floor(mark * 100 + Fraction(1, 2))) / 100


def _plain(mark: Decimal) -> float:
    return int(mark) if mark == int(mark) else float(mark)


def _summary(
    path: Path, heading: str, filled: int, pupils: int, top: float | None, stated: bool
) -> str:
    wrote = say(
        "Wrote {file}, with {filled} of {pupils} filled in under “{heading}”.",
        file=path,
        filled=filled,
        pupils=pupils,
        heading=heading,
    )
    scale = say("The marks are out of {top}.", top=top)
    unstated = say("The file states no maximum, so check that it is {top} in the LMS.", top=top)
    return joined([wrote, *([scale] if top else []), *([unstated] if top and not stated else [])])
