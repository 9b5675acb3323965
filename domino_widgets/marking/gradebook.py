"""A class's marks: a row for each student, and what needs teaching again."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..core.errors import DominoError, SetupError, quoted
from ..core.text import counted
from ..drawing.charts import html_table, text_table
from ..registry import game_names
from ..storage.files import PathLike, holds_work, path_of, write_file
from ..teaching.deck import Deck
from ..teaching.deck_file import load_deck
from ..teaching.names import name_key
from .class_lists.roster import Roster
from .class_picture import Row, misconceptions_in, rules_in
from .counting import Counted, counted_by_pupil
from .doubts import doubts_in
from .hand_ins.collect import Found, collect
from .marks import Marked, marked_in
from .pupils import Pupils
from .report import report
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
        if Path(os.path.realpath(target)) in self._inputs or _holds_pasted_work(target):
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
    marked, unread = _marked(collect(path_of("work", work), encoding), deck)
    found = counted_by_pupil(marked, pupils, quiz_is_known=deck is not None)
    chosen = [each.claim.work.sitting for each in found.values() if each.claim.work.sitting]
    width = len(deck.slots) if deck else max((len(each.work) for each in chosen), default=0)
    places = Counter(class_list.names if class_list else ())
    names = [*places, *sorted(found.keys() - places.keys(), key=lambda n: (name_key(n), n))]
    senders = {pupils.listed_as(each.sender): each.source for each in unread}
    rows = [_row(name, found.get(name), places[name], senders.get(name), width) for name in names]
    unreadable = [
        {
            "file": each.source,
            "problem": each.fault + f" Sent by {each.sender}." * bool(each.sender),
        }
        for each in unread
    ]
    files = (each for each in (work, quiz, roster) if isinstance(each, str | os.PathLike))
    inputs = tuple(Path(os.path.realpath(path_of("path", each))) for each in files)
    doubts = doubts_in(found, class_list)
    picture = rules_in(chosen), misconceptions_in(chosen)
    return Gradebook(rows, *picture, unreadable, _set_aside(found, pupils), doubts, inputs)


def _marked(files: Iterable[Found], deck: Deck | None) -> tuple[list[Marked], list[Found]]:
    marked: list[Marked] = []
    unread = []
    for found in files:
        fault = found.fault
        try:
            marked += marked_in(found, found.document, deck) if found.document else ()
        except DominoError as error:
            fault = str(error)
        if fault:
            unread.append(found._replace(fault=fault))
    return marked, unread


def _deck_of(quiz: object) -> Deck | None:
    if isinstance(quiz, str | os.PathLike):
        if str(quiz).partition("/")[0] in game_names() and not Path(quiz).is_file():
            raise SetupError(
                "quiz is a TOML file, or in Python the dw.Quiz itself. "
                "Generated questions can also be marked without it."
            )
        return load_deck(quiz, "quiz", {})
    deck = getattr(quiz, "deck", None)
    if quiz is not None and not isinstance(deck, Deck):
        raise SetupError(f"quiz is a dw.Quiz or the path of its TOML file, not {quoted(quiz)}.")
    return deck


def _row(name: str, found: Counted | None, places: int, unread: str | None, width: int) -> Row:
    work = found.claim.work if found else None
    flags = [*work.flags] if work else ["missing"]
    flags += [f"sent {unread}, which could not be read"] * bool(unread and not work)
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


def _set_aside(found: Mapping[str, Counted], pupils: Pupils) -> list[Row]:
    aside = [(a.work.source, name, a.reason) for name, each in found.items() for a in each.aside]
    for text in pupils.roster.left_out if pupils.roster else ():
        aside.append(("The class list", text, "It was not taken for a pupil's name."))
    for typed in pupils.unused_aliases.values():
        aside.append(("aliases", typed, "No typed name or file here matches it."))
    return [dict(zip(("file", "name", "reason"), each, strict=True)) for each in aside]


def _holds_pasted_work(path: Path) -> bool:
    with suppress(DominoError, OSError):
        return path.is_file() and not holds_work(path) and any(f.document for f in collect(path))
    return False


def _table(rows: Sequence[Row]) -> list[list[object]]:
    return [list(rows[0]), *(list(row.values()) for row in rows)]
