"""A class's marks: a row for each student, and what needs teaching again."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..core.errors import DominoError, SetupError, quoted
from ..core.text import counted, listed
from ..drawing.charts import html_table, text_table
from ..play.games import GAMES
from ..storage.files import PathLike, path_of, write_file
from ..teaching.deck import Deck
from ..teaching.deck_file import load_deck
from ..teaching.names import name_key
from .class_picture import Row, misconceptions_in, rules_in
from .collect import Found, collect
from .counting import Counted, counted_by_pupil
from .marks import Marked, marked_in
from .pupils import Pupils
from .report import report
from .roster import Roster
from .tables import table_bytes, workbook_bytes


@dataclass(frozen=True, repr=False)
class Gradebook:
    """Each list is of dicts, which `pandas.DataFrame` takes as it is."""

    rows: list[Row]
    rules: list[Row]
    misconceptions: list[Row]
    unreadable: list[Row]
    set_aside: list[Row] = field(default_factory=list)
    doubts: list[Row] = field(default_factory=list)
    # The files that were read, which the marks must not replace.
    _inputs: tuple[Path, ...] = field(default=(), compare=False)

    def to_csv(self, path: PathLike, separator: str = ",") -> Path:
        """Write the rows for a spreadsheet. Where decimals have a comma, Excel expects ";"."""
        if path_of("path", path).suffix.lower() in (".xlsx", ".xls"):
            raise SetupError("This writes CSV, so end the name with .csv, or use to_xlsx.")
        return self._write(path, table_bytes(self._marks(), separator))

    def to_xlsx(self, path: PathLike) -> Path:
        """Write a workbook: the rows, then a sheet for each other list that has anything in it."""
        if path_of("path", path).suffix.lower() != ".xlsx":
            raise SetupError("This writes a workbook, so end the name with .xlsx, or use to_csv.")
        others = {
            "To settle": self.doubts,
            "Could not be read": self.unreadable,
            "Set aside": self.set_aside,
            "Rules": self.rules,
            "Misconceptions": self.misconceptions,
        }
        sheets = {name: _table(rows) for name, rows in others.items() if rows}
        return self._write(path, workbook_bytes({"Marks": self._marks(), **sheets}))

    def _marks(self) -> list[list[object]]:
        return _table(self.rows) if self.rows else [["name", "score"]]

    def _write(self, path: PathLike, data: bytes) -> Path:
        target = path_of("path", path)
        if Path(os.path.realpath(target)) in self._inputs:
            raise SetupError(f"The marks would overwrite {target}. Name another file.")
        return write_file(target, data)

    def __str__(self) -> str:
        return report(text_table, vars(self))

    def __repr__(self) -> str:
        marked = sum(row["score"] is not None for row in self.rows)
        return f"<Gradebook: {marked} of {counted(len(self.rows), 'student')} marked>"

    def _repr_html_(self) -> str:
        return report(html_table, vars(self))


def gradebook(
    work: PathLike,
    quiz: object = None,
    roster: PathLike | Iterable[str] | None = None,
    *,
    encoding: str | None = None,
    name_columns: Sequence[str] | str | None = None,
    aliases: Mapping[str, str] | None = None,
) -> Gradebook:
    """Mark the work in a folder, a zip, a mail file, or a form's export of pasted texts.

    `quiz` is the quiz that was set, or its TOML file. `roster` is a class list, as a file or a list
    of names; `encoding` and `name_columns` say how to read that file. `aliases` settles whose work
    a typed name or a file is, as in `{"Mo": "Mohamed Ali"}`.
    """
    deck, class_list = _deck_of(quiz), None
    if roster is not None:
        class_list = Roster(roster, encoding=encoding, name_columns=name_columns)
    elif name_columns is not None:
        raise SetupError("name_columns is about the class list, so give roster too.")
    pupils = Pupils.of(class_list, aliases)
    marked, unreadable = _marked(collect(path_of("work", work), encoding), deck)
    found = counted_by_pupil(marked, pupils, quiz_is_known=deck is not None)
    chosen = [each.claim.work.sitting for each in found.values() if each.claim.work.sitting]
    width = len(deck.slots) if deck else max((len(each.work) for each in chosen), default=0)
    places = Counter(class_list.names if class_list else ())
    names = [*places, *sorted(found.keys() - places.keys(), key=lambda n: (name_key(n), n))]
    rows = [_row(name, found.get(name), places[name], width) for name in names]
    set_aside = [
        {"file": aside.work.source, "name": name, "reason": aside.reason}
        for name, each in found.items()
        for aside in each.aside
    ]
    set_aside += [
        {"file": "The class list", "name": text, "reason": "It was not taken for a pupil's name."}
        for text in (class_list.left_out if class_list else ())
    ]
    files = (each for each in (work, quiz, roster) if isinstance(each, str | os.PathLike))
    inputs = tuple(Path(os.path.realpath(path_of("path", each))) for each in files)
    picture = rules_in(chosen), misconceptions_in(chosen)
    return Gradebook(rows, *picture, unreadable, set_aside, _doubts(found, class_list), inputs)


def _marked(files: Iterable[Found], deck: Deck | None) -> tuple[list[Marked], list[Row]]:
    marked: list[Marked] = []
    unreadable = []
    for found in files:
        fault = found.fault
        try:
            marked += marked_in(found, found.document, deck) if found.document else ()
        except DominoError as error:
            fault = str(error)
        if fault:
            unreadable.append({"file": found.source, "problem": fault})
    return marked, unreadable


def _deck_of(quiz: object) -> Deck | None:
    if isinstance(quiz, str | os.PathLike):
        if str(quiz).partition("/")[0] in GAMES and not Path(quiz).is_file():
            raise SetupError(
                "quiz is a TOML file, or in Python the dw.Quiz itself. "
                "Generated questions can also be marked without it."
            )
        return load_deck(quiz, "quiz", {})
    deck = getattr(quiz, "_deck", None)
    if quiz is not None and not isinstance(deck, Deck):
        raise SetupError(f"quiz is a dw.Quiz or the path of its TOML file, not {quoted(quiz)}.")
    return deck


def _row(name: str, found: Counted | None, places: int, width: int) -> Row:
    work = found.claim.work if found else None
    flags = [*work.flags] if work else ["missing"]
    flags += [f"on the class list {places} times"] * (places > 1)
    flags += [aside.flag for aside in found.aside if aside.flag] if found else []
    sitting = work.sitting if work else None
    marks: list[int | None] = [int(w.state == "right") for w in sitting.work] if sitting else []
    return {
        "name": name,
        "score": sitting.score if sitting else None,
        "out of": len(marks) or None,
        "percent": round(100 * sitting.score / len(marks)) if sitting else None,
        "flags": "; ".join(flags),
        "handed in": work.handed_in if work else "",
        "file": work.source if work else "",
        **{f"Q{n}": mark for n, mark in enumerate((marks + [None] * width)[:width], 1)},
    }


def _doubts(found: Mapping[str, Counted], roster: Roster | None) -> list[Row]:
    """What only the teacher can know, and how to say it."""
    if not roster:
        return []
    doubts = []
    strangers = {name: each for name, each in found.items() if each.claim.maybe is not None}
    if strangers and len(strangers) == len(found) and roster.advice:
        doubts.append(("The class list", "None of the work matches a name on it.", roster.advice))
    for name, (claim, _) in strangers.items():
        # Whoever has no work yet is the likelier.
        maybe = sorted(claim.maybe or (), key=lambda each: each in found)
        doubt = f"Is this {listed(maybe[:4], 'or')}?" if maybe else "Who is this?"
        alias = f"aliases={{{name!r}: {[*maybe, 'the listed name'][0]!r}}}"
        doubts.append(
            (name, doubt, f"If so, mark again with {alias}" if maybe else f"Say so with {alias}")
        )
    for name, places in Counter(roster.names).items():
        if places > 1 and name in found:
            advice = "Tell them apart on the list, then give each file its pupil in aliases=."
            doubts.append((name, f"{places} pupils on the list have this name.", advice))
    return [dict(zip(("about", "doubt", "to settle it"), each, strict=True)) for each in doubts]


def _table(rows: Sequence[Row]) -> list[list[object]]:
    return [list(rows[0]), *(list(row.values()) for row in rows)]
