"""A class's marks: a row for each student, and what needs teaching again."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from ..core.errors import DominoError, SetupError, quoted
from ..core.text import counted
from ..drawing.charts import html_table, text_table
from ..play.games import GAMES
from ..storage.files import PathLike, path_of, write_file
from ..teaching.card import Card
from ..teaching.deck import Deck
from ..teaching.deck_file import load_deck
from ..teaching.names import name_key
from ..teaching.prose import as_plain
from ..teaching.sitting import Sitting
from .collect import collect
from .marks import Marked, marked_in
from .report import report
from .roster import Roster
from .tables import table_bytes

Row = dict[str, Any]


@dataclass(frozen=True, repr=False)
class Gradebook:
    """Each field is a list of dicts, which `pandas.DataFrame` takes as it is."""

    rows: list[Row]
    rules: list[Row]
    misconceptions: list[Row]
    unreadable: list[Row]

    def to_csv(self, path: PathLike, separator: str = ",") -> Path:
        """Write the rows for a spreadsheet. Where decimals have a comma, Excel expects ";"."""
        if path_of("path", path).suffix.lower() in (".xlsx", ".xls"):
            raise SetupError("The marks are written as CSV, so end the name with .csv.")
        heads = list(self.rows[0]) if self.rows else ["name", "score"]
        table = [heads, *(list(row.values()) for row in self.rows)]
        return write_file(path_of("path", path), table_bytes(table, separator))

    def __str__(self) -> str:
        return report(text_table, self.rows, self.rules, self.misconceptions, self.unreadable)

    def __repr__(self) -> str:
        marked = sum(row["score"] is not None for row in self.rows)
        return f"<Gradebook: {marked} of {counted(len(self.rows), 'student')} marked>"

    def _repr_html_(self) -> str:
        return report(html_table, self.rows, self.rules, self.misconceptions, self.unreadable)


def gradebook(
    work: PathLike, quiz: object = None, roster: PathLike | Iterable[str] | None = None
) -> Gradebook:
    """Mark the work in a folder, a zip or a CSV of pasted texts.

    `quiz` is the quiz that was set, or its TOML file. `roster` is a CSV file or a list of names.
    """
    deck, listed = _deck_of(quiz), None if roster is None else Roster(roster)
    marked: list[Marked] = []
    unreadable = []
    for source, document, fault in collect(path_of("work", work)):
        try:
            marked += marked_in(source, document, deck) if document else ()
        except DominoError as error:
            fault = str(error)
        if fault:
            unreadable.append({"file": source, "problem": fault})
    students = _by_student(marked if deck else _flagging_other_quizzes(marked), listed)
    chosen = [work[0].sitting for work in students.values() if work and work[0].sitting]
    width = len(deck.slots) if deck else max((len(each.work) for each in chosen), default=0)
    rows = [_row(name, work, listed, width) for name, work in students.items()]
    return Gradebook(rows, _rules(chosen), _misconceptions(chosen), unreadable)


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


def _flagging_other_quizzes(marked: list[Marked]) -> list[Marked]:
    """With no quiz to go by, the one that most of the class sat is taken for it."""
    sat = Counter(each.quiz for each in marked)
    usual = max(sat, key=sat.__getitem__, default=None)
    other = "mismatched: most of the class sat another quiz"
    # If no two sat the same one, each was given a seed of their own.
    return [
        each._replace(flags=(*each.flags, other)) if each.quiz != usual and sat[usual] > 1 else each
        for each in marked
    ]


def _by_student(marked: Sequence[Marked], roster: Roster | None) -> dict[str, list[Marked]]:
    """Each student's work, that which counts first: the earliest sound one to be handed in."""
    students: dict[str, list[Marked]] = {name: [] for name in roster.names} if roster else {}
    spelling: dict[str, str] = {}
    for each in marked:
        # Work with no name goes by its file's, and its folder's, since files may share a name.
        typed = each.name or str(PurePosixPath(each.source).with_suffix(""))
        guesses = [typed] if each.name else typed.split("/")[::-1]
        on_list = roster and next(filter(None, map(roster.find, guesses)), None)
        name = on_list or spelling.setdefault(name_key(typed), typed)
        students.setdefault(name, []).append(each)
    for work in students.values():
        work.sort(key=lambda each: (not each.sitting, bool(each.flags), each.handed_in))
    return students if roster else dict(sorted(students.items(), key=lambda kv: name_key(kv[0])))


def _row(name: str, work: list[Marked], roster: Roster | None, width: int) -> Row:
    first = work[0] if work else None
    flags = list(first.flags) if first else ["missing"]
    if roster and (places := roster.places[name_key(name)]) != 1:
        guess = f" (is it {near}?)" if (near := roster.nearest(name)) else ""
        flags.append(
            f"on the class list {places} times" if places else f"not on the class list{guess}"
        )
    for other in work[1:]:
        result = f"scored {other.sitting.score}" if other.sitting else "was not marked"
        flags.append(f"duplicate: {other.source} {result}")
    sitting = first.sitting if first else None
    marks: list[int | None] = [int(w.state == "right") for w in sitting.work] if sitting else []
    return {
        "name": name,
        "score": sitting.score if sitting else None,
        "out of": len(marks) or None,
        "percent": round(100 * sitting.score / len(marks)) if sitting else None,
        "flags": "; ".join(flags),
        "handed in": first.handed_in if first else "",
        "file": first.source if first else "",
        **{f"Q{n}": mark for n, mark in enumerate((marks + [None] * width)[:width], 1)},
    }


def _rule_of(card: Card) -> str:
    return card.title or as_plain(card.prompt)[:80]


def _rules(sittings: Sequence[Sitting]) -> list[Row]:
    """The least well known first."""
    asked, right = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for work in (work for sitting in sittings for work in sitting.work):
        rule = _rule_of(work.card), work.card.topic
        asked[rule] += 1
        right[rule] += work.state == "right"
    rows: list[Row] = [
        {"rule": rule[0], "topic": rule[1], "right": right[rule], "asked": count}
        for rule, count in asked.items()
    ]
    return sorted(rows, key=lambda row: row["right"] / row["asked"])


def _misconceptions(sittings: Sequence[Sitting]) -> list[Row]:
    """How many students showed each, the commonest first."""
    shown = Counter[tuple[str, str]]()
    for sitting in sittings:
        own = {
            (_rule_of(work.card), _mistake(work.card, attempt.fault, attempt.verdict.feedback))
            for work in sitting.work
            for attempt in work.counted
            if attempt.fault
        }
        shown.update(sorted(own))
    return [
        {"misconception": mistake, "rule": rule, "students": count}
        for (rule, mistake), count in shown.most_common()
    ]


def _mistake(card: Card, fault: str, feedback: str) -> str:
    return card._misconceptions.get(fault) or f"Answered {fault}: {as_plain(feedback)}"[:160]
