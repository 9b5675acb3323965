"""A class's marks: a row for each student, and what needs teaching again."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..authoring.deck import Deck
from ..authoring.deck_file import load_deck
from ..authoring.names import name_key, pupil_key
from ..authoring.own_topics.naming import Functions, functions_in
from ..authoring.own_topics.topic import OwnTopic
from ..authoring.syllabus import Syllabus
from ..core.errors import DominoError, SetupError, quoted
from ..core.languages import ENGLISH, checked_language, speaking
from ..core.phrases import Phrasebook, joined
from ..core.seeds import Seed
from ..core.text import counted
from ..drawing.charts import html_table, text_table
from ..registry import game_names
from ..storage.export_kinds import Kind, kind_of
from ..storage.files import PathLike, path_of, write_file
from ..work.heading import PRACTICE
from ..work.reading import work_in
from .class_lists.roster import Roster
from .class_picture import Cards, Row
from .counting import Counted, counted_by_pupil
from .doubts import doubts_in
from .grid import Grid
from .hand_ins.collect import Found, collect
from .lms.certainty import doubtful_practice, doubtful_quizzes
from .lms.upload import Upload, write_upload
from .marks import Marked, has_other_title, mark, unmarked_in
from .next_quiz import Missed, write_next_quiz
from .practice_marks import Practised, mark_practice, practised_by_pupil
from .pupils import Claim, Pupils
from .report import report
from .spreadsheets import marks_table, sheets_of
from .tables import table_bytes, workbook_bytes
from .teachers_picture import picture_of

say = Phrasebook(__file__)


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
    # Pupils against rules, who holds each misconception, and a row for each pupil's practice.
    grid: list[Row] = field(default_factory=list)
    holders: list[Row] = field(default_factory=list)
    practice: list[Row] = field(default_factory=list)
    _grids: tuple[Grid, ...] = field(default=(), compare=False)
    _missed: Missed = field(default=Missed(), compare=False)
    # Of the report and the spreadsheets. The lists are the same in every language.
    language: str = field(default=ENGLISH, compare=False)
    _roster: Roster | None = field(default=None, compare=False)
    # Why a pupil's mark may not go into an LMS.
    _doubtful: Mapping[str, str] = field(default_factory=dict, compare=False)
    # How many marks the quiz that was set has, and the titles of work that is not on it.
    _questions: int = field(default=0, compare=False)
    _other_titles: tuple[str, ...] = field(default=(), compare=False)

    def next_quiz(
        self,
        path: PathLike,
        count: int = 10,
        *,
        title: str | Mapping[str, str] | None = None,
        seed: Seed | None = None,
    ) -> Path:
        """Write a quiz file for `dw.Quiz.load`, with most questions on what most pupils missed."""
        with speaking(self.language):
            return write_next_quiz(path_of("path", path), self._missed, count, title, seed)

    def to_csv(self, path: PathLike, separator: str = ",") -> Path:
        """Write the rows for a spreadsheet. Where decimals have a comma, Excel expects ";"."""
        if path_of("path", path).suffix.lower() in (".xlsx", ".xls"):
            raise SetupError("This writes CSV, so end the name with .csv, or use to_xlsx.")
        with speaking(self.language):
            return self._write(path, table_bytes(marks_table(self.rows), separator))

    def to_xlsx(self, path: PathLike) -> Path:
        """Write a workbook: the rows, then a sheet for each other list that has anything in it."""
        if path_of("path", path).suffix.lower() != ".xlsx":
            raise SetupError("This writes a workbook, so end the name with .xlsx, or use to_csv.")
        with speaking(self.language):
            return self._write(path, workbook_bytes(sheets_of(vars(self), self._grids)))

    def to_lms(self, path: PathLike, column: str, *, out_of: float | None = None) -> Upload:
        """Write the LMS's export that was given as `roster` again, with the marks in `column`.

        `column` is a heading or its start. `out_of` is its maximum, where the file states none.
        The result lists each pupil whose mark is missing or in doubt, and so was not filled in.
        """
        with speaking(self.language):
            return write_upload(
                path_of("path", path),
                self._roster,
                self.rows,
                self._doubtful,
                column=column,
                out_of=out_of,
                questions=self._questions,
                write=self._write,
            )

    def _write(self, path: PathLike, data: bytes, kind: Kind = kind_of, unlike: str = "") -> Path:
        target = path_of("path", path)
        if any(_is_same_file(target, each) for each in self._inputs):
            raise SetupError(f"The marks would overwrite {target}. Name another file.")
        return write_file(target, data, kind, unlike)

    def __str__(self) -> str:
        with speaking(self.language):
            return report(text_table, vars(self), "".join(map(Grid.text, self._grids)))

    def __repr__(self) -> str:
        marked = sum(row["score"] is not None for row in self.rows)
        return f"<Gradebook: {marked} of {counted(len(self.rows), 'student')} marked>"

    def _repr_html_(self) -> str:
        with speaking(self.language):
            tables = report(html_table, vars(self), "".join(map(Grid.html, self._grids)))
        return f'<div lang="{self.language.replace("_", "-")}">{tables}</div>'


def gradebook(
    work: PathLike,
    quiz: object = None,
    roster: PathLike | Iterable[str] | None = None,
    *,
    encoding: str | None = None,
    name_columns: Sequence[str] | str | None = None,
    aliases: Mapping[str, str] | None = None,
    topics: Functions | None = None,
    language: str = ENGLISH,
) -> Gradebook:
    """Mark the work in a folder, a zip, a mail file, or a form's export of pasted texts.

    `quiz` is the quiz or practice that was set, or a quiz's TOML file. `roster` is a class list,
    as a file or a list of names; `encoding` and `name_columns` say how to read that file.
    `aliases` settles whose work a typed name or a file is, as in `{"Mo": "Mohamed Ali"}`.
    `topics` are your own functions, or a .py file of them, where `quiz` does not hold them.
    `language` is that of the report and the spreadsheets.
    """
    language = checked_language(language)
    syllabus, class_list = getattr(quiz, "syllabus", None), None
    functions = functions_in(topics)
    deck = None if isinstance(syllabus, Syllabus) else _deck_of(quiz, functions)
    own = {name: OwnTopic(function, name) for name, function in functions.items()}
    own |= set_work.own_topics if (set_work := deck or syllabus) else {}
    if roster is not None:
        class_list = Roster(roster, encoding=encoding, name_columns=name_columns)
    elif name_columns is not None:
        raise SetupError("name_columns is about the class list, so give roster too.")
    pupils = Pupils.of(class_list, aliases)
    marked, unread = _marked(collect(path_of("work", work), encoding), deck, syllabus, own)
    pupils.typed = {pupil_key(each.name) for each in marked}
    # Work under another title is another week's, and its pupil may be missing from this one.
    others = [pupils.claim(each) for each in marked if has_other_title(each, set_work)]
    marked = [each for each in marked if not has_other_title(each, set_work)]
    quizzes = [each for each in marked if each.heading.kind != PRACTICE]
    found = counted_by_pupil(quizzes, pupils, quiz_is_known=deck is not None)
    practised = practised_by_pupil(
        [m for m in marked if m.heading.kind == PRACTICE], pupils, syllabus
    )
    sat = {name: each.claim.work.cards for name, each in found.items() if each.claim.work.cards}
    chosen = {name: [each for each in cards if each.counts] for name, cards in sat.items()}
    numbers = _marked_numbers(deck, sat.values())
    places = Counter(class_list.names if class_list else ())
    senders = {pupils.listed_as(each.sender): each.source for each in unread}

    def names(senders_of_work: Iterable[str]) -> list[str]:
        unlisted = {*senders_of_work, *(claim.pupil for claim in others if not class_list)} - {
            *places
        }
        return [*places, *sorted(unlisted, key=lambda n: (name_key(n), n))]

    practice = [
        _practice_row(name, practised.get(name), places[name], senders.get(name))
        for name in (names(practised) if practised or syllabus else ())
    ]
    rows = [_row(n, found.get(n), places[n], senders.get(n), numbers) for n in names(found)]
    only_practice = bool(practice) and not (found or deck)
    files = (each for each in (work, quiz, roster, topics) if isinstance(each, str | os.PathLike))
    inputs = tuple(Path(os.path.realpath(path_of("path", each))) for each in files)
    picture = picture_of(
        [] if only_practice else names(found),
        chosen,
        {row["name"]: practised.get(row["name"]) for row in practice},
    )
    return Gradebook(
        practice if only_practice else rows,
        picture.rules,
        picture.misconceptions,
        list(map(_unreadable_row, unread)),
        _set_aside(found, practised, others, pupils),
        doubts_in(found, practised, class_list),
        inputs,
        picture.grids[0].rows() if picture.grids[0].rules else [],
        picture.holders,
        practice,
        picture.grids,
        picture.missed,
        language,
        class_list,
        doubtful_practice(practised, pupils) if only_practice else doubtful_quizzes(found, pupils),
        len(numbers) if deck else 0,
        tuple(sorted({claim.work.heading.title for claim in others})),
    )


def _marked(
    files: Iterable[Found],
    deck: Deck | None,
    syllabus: Syllabus | None,
    own: Mapping[str, OwnTopic],
) -> tuple[list[Marked], list[Found]]:
    marked: list[Marked] = []
    unread = []
    for found in files:
        try:
            marked += _marked_in(found, deck, syllabus, own) if found.document else ()
        except DominoError as error:
            found = found._replace(fault=str(error))
        if found.fault:
            unread.append(found)
    return marked, unread


def _marked_in(
    found: Found, deck: Deck | None, syllabus: Syllabus | None, own: Mapping[str, OwnTopic]
) -> list[Marked]:
    document = found.document or {}
    if syllabus and document["kind"] != PRACTICE:
        raise SetupError(say("It holds other work, not practice. Mark it without quiz=."))
    if document["kind"] == "board":
        raise SetupError(say("It holds games on a board, not a quiz."))
    if document["kind"] == "lesson" and not (deck and deck.kind == "lesson"):
        raise SetupError(say("It holds progress in a lesson, not a quiz."))
    unmarked = unmarked_in(found, work_in(document, found.source, deck, own))
    if document["kind"] == PRACTICE:
        return [mark_practice(each, syllabus, own) for each in unmarked]
    return [mark(each, deck, own) for each in unmarked]


def _deck_of(quiz: object, topics: Functions) -> Deck | None:
    if isinstance(quiz, str | os.PathLike):
        if str(quiz).partition("/")[0] in game_names() and not Path(quiz).is_file():
            raise SetupError(
                "quiz is a TOML file, or in Python the dw.Quiz itself. "
                "Generated questions can also be marked without it."
            )
        return load_deck(quiz, "quiz", {}, topics=topics)
    deck = getattr(quiz, "deck", None)
    if quiz is not None and not isinstance(deck, Deck):
        raise SetupError(
            f"quiz is a dw.Quiz or the path of its TOML file, or a dw.Practice, not {quoted(quiz)}."
        )
    return deck


def _marked_numbers(deck: Deck | None, sittings: Iterable[Cards]) -> Sequence[int]:
    """The questions' numbers as on screen, where a note takes up a number too."""
    if deck:
        return [n for n, slot in enumerate(deck.slots, 1) if slot.recipe or slot.card(0).has_mark]
    return range(1, max((len(each) for each in sittings), default=0) + 1)


def _row(
    name: str, found: Counted | None, places: int, unread: str | None, numbers: Sequence[int]
) -> Row:
    work = found.claim.work if found else None
    flags = _flags(work.flags if work else None, places, unread)
    flags += [aside.flag for aside in found.aside if aside.flag] if found else []
    cards = enumerate((work.cards or ()) if work else (), 1)
    marks = {n: int(each.state == "right") for n, each in cards if each.counts}
    score = sum(marks.values())
    return {
        "name": name,
        "score": score if marks else None,
        "out of": len(marks) or None,
        "percent": _percent(score, len(marks)) if marks else None,
        "flags": joined(flags, "; "),
        "handed in": work.handed_in if work else "",
        "file": work.source if work else "",
        **{f"Q{n}": marks.get(n) for n in numbers},
    }


def _practice_row(name: str, found: Practised | None, places: int, unread: str | None) -> Row:
    """The score is how many rules are learnt."""
    mastery = found.mastery if found else None
    return {
        "name": name,
        "score": len(mastery.learnt) if mastery else None,
        "out of": len(mastery.skills) if mastery else None,
        "percent": _percent(len(mastery.learnt), len(mastery.skills)) if mastery else None,
        "flags": joined(_flags(found.flags if found else None, places, unread), "; "),
        "handed in": found.claim.work.handed_in if found else "",
        "file": ", ".join(dict.fromkeys(found.sources)) if found else "",
        "answered": len(found.history) if found and mastery else None,
        "all learnt on": mastery.finished_on if mastery else "",
    }


def _percent(score: int, total: int) -> int:
    """A half goes up, as in a spreadsheet. Python's `round` would make 1 of 8 into 12."""
    return (200 * score + total) // (2 * total)


def _flags(own: Sequence[str] | None, places: int, unread: str | None) -> list[str]:
    """`own` are the flags on a pupil's work, and None if there is no work."""
    flags = [say.about("gradebook", "missing")] if own is None else [*own]
    if unread and own is None:
        flags.append(say("sent {file}, which could not be read", file=unread))
    if places > 1:
        flags.append(
            say.plural("on the class list {count} time", "on the class list {count} times", places)
        )
    return flags


def _unreadable_row(found: Found) -> Row:
    sender = found.sender and say("Sent by {name}.", name=found.sender)
    return {"file": found.source, "problem": joined([found.fault, sender])}


def _set_aside(
    found: Mapping[str, Counted],
    practised: Mapping[str, Practised],
    others: Sequence[Claim],
    pupils: Pupils,
) -> list[Row]:
    aside = [(a.work.source, name, a.reason) for name, each in found.items() for a in each.aside]
    aside += [(file, name, why) for name, each in practised.items() for file, why in each.aside]
    for work, name, *_ in others:
        aside.append(
            (work.source, name, say("It is work on {title}.", title=quoted(work.heading.title)))
        )
    for text in pupils.roster.left_out if pupils.roster else ():
        aside.append((say("The class list"), text, say("It was not taken for a pupil's name.")))
    for typed in pupils.unused_aliases.values():
        aside.append(("aliases", typed, say("No typed name or file here matches it.")))
    return [dict(zip(("file", "name", "reason"), each, strict=True)) for each in aside]


def _is_same_file(path: Path, other: Path) -> bool:
    """Names alone cannot tell, where a disk ignores case."""
    with suppress(OSError, ValueError):
        return path.samefile(other)
    return False
