"""A class's marks: a row for each student, and what needs teaching again."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..authoring.deck import Deck
from ..authoring.deck_file import load_deck
from ..authoring.own_topics.naming import Functions, functions_in
from ..authoring.own_topics.topic import OwnTopic
from ..authoring.slots import is_note
from ..authoring.syllabus import Syllabus
from ..core.errors import SetupError, quoted
from ..core.languages import ENGLISH, checked_language, language_tag, speaking
from ..core.phrases import Phrasebook, said
from ..core.seeds import Seed
from ..core.text import counted
from ..drawing.charts import html_table, text_table
from ..progress_bar import Progress
from ..registry import game_names
from ..storage.export_kinds import Kind, kind_of
from ..storage.files import PathLike, path_of, write_file
from .class_lists.roster import Roster
from .doubts import doubts_in
from .grid import Grid
from .hand_ins.collect import Collected, collect
from .lms.certainty import doubtful_practice, doubtful_quizzes
from .lms.upload import Upload, write_upload
from .next_quiz import Missed, write_next_quiz
from .pupils import Pupils
from .report import report
from .results import results_of
from .rows import practice_rows, quiz_rows, set_aside, unreadable_row
from .rules_and_mistakes import Row
from .spreadsheets import marks_table, sheets_of
from .table_writing import table_bytes, workbook_bytes
from .teachers_picture import picture_of

say = Phrasebook(__file__)


@dataclass(frozen=True, repr=False)
class Gradebook:
    """What `dw.gradebook` found. Each list is of dicts, which `pandas.DataFrame` takes as it is.

    >>> quiz = dw.Quiz([dw.Question("Six and six?", 12)], hand_in=True, name="Ana")
    >>> text = quiz.hand_in("in/ana.json")
    >>> book = dw.gradebook("in", quiz)
    >>> len(book.rows), book.unreadable
    (1, [])
    """

    rows: list[Row]
    rules: list[Row]
    misconceptions: list[Row]
    unreadable: list[Row]
    set_aside: list[Row]
    doubts: list[Row]
    # Pupils against rules, who holds each misconception, and a row for each pupil's practice.
    grid: list[Row]
    holders: list[Row]
    practice: list[Row]
    # Of the report and the spreadsheets. The lists are the same in every language.
    language: str = field(compare=False)
    # The titles of work that is not on the quiz that was set.
    other_titles: tuple[str, ...] = field(compare=False)
    # The files that were read, which the marks must not replace.
    _inputs: tuple[Path, ...] = field(compare=False)
    _grids: tuple[Grid, ...] = field(compare=False)
    _missed: Missed = field(compare=False)
    _roster: Roster | None = field(compare=False)
    # Why a pupil's mark may not go into an LMS.
    _doubtful: Mapping[str, str] = field(compare=False)
    # How many marks the quiz that was set has.
    _questions: int = field(compare=False)

    def next_quiz(
        self,
        path: PathLike,
        count: int = 10,
        *,
        title: str | Mapping[str, str] | None = None,
        seed: Seed | None = None,
    ) -> Path:
        """Write a quiz file for `dw.Quiz.load`, with most questions on what most pupils missed.

        >>> quiz = dw.Quiz("draw/blocked-score", count=1, hand_in=True, name="Ana")
        >>> quiz.submit(999).correct
        False
        >>> text = quiz.hand_in("in/ana.json")
        >>> dw.gradebook("in", quiz).next_quiz("week2.toml", count=3).name
        'week2.toml'
        """
        with speaking(self.language):
            return write_next_quiz(path_of("path", path), self._missed, count, title, seed)

    def to_csv(self, path: PathLike, separator: str = ",") -> Path:
        """Write the rows for a spreadsheet. Where decimals have a comma, Excel expects ";".

        >>> quiz = dw.Quiz([dw.Question("Six and six?", 12)], hand_in=True, name="Ana")
        >>> text = quiz.hand_in("in/ana.json")
        >>> dw.gradebook("in", quiz).to_csv("marks.csv").name
        'marks.csv'
        """
        if path_of("path", path).suffix.lower() in (".xlsx", ".xls"):
            raise SetupError("This writes CSV, so end the name with .csv, or use to_xlsx.")
        with speaking(self.language):
            return self._write(path, table_bytes(marks_table(self.rows), separator))

    def to_xlsx(self, path: PathLike) -> Path:
        """Write a workbook: the rows, then a sheet for each other list that has anything in it.

        >>> quiz = dw.Quiz([dw.Question("Six and six?", 12)], hand_in=True, name="Ana")
        >>> text = quiz.hand_in("in/ana.json")
        >>> dw.gradebook("in", quiz).to_xlsx("marks.xlsx").name
        'marks.xlsx'
        """
        if path_of("path", path).suffix.lower() != ".xlsx":
            raise SetupError("This writes a workbook, so end the name with .xlsx, or use to_csv.")
        with speaking(self.language):
            return self._write(path, workbook_bytes(sheets_of(vars(self), self._grids)))

    def to_lms(self, path: PathLike, column: str, *, out_of: float | None = None) -> Upload:
        """Write the LMS's export that was given as `roster` again, with the marks in `column`.

        `column` is a heading or its start. `out_of` is its maximum, where the file states none.
        The result lists each pupil whose mark is missing or in doubt, and so was not filled in.

        >>> from pathlib import Path
        >>> _ = Path("class.csv").write_text('''Student,ID,Section,Week 1 (11)
        ...  Ana,7,A,''')
        >>> quiz = dw.Quiz([dw.Question("Six and six?", 12)], hand_in=True, name="Ana")
        >>> quiz.submit(12).correct
        True
        >>> text = quiz.hand_in("in/ana.json")
        >>> upload = dw.gradebook("in", quiz, "class.csv").to_lms("upload.csv", "Week 1")
        >>> print(Path("upload.csv").read_text().strip())
        Student,ID,Section,Week 1 (11)
         Ana,7,A,1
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
        return f'<div lang="{language_tag(self.language)}">{tables}</div>'


def gradebook(
    work: PathLike | Collected,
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

    >>> quiz = dw.Quiz([dw.Question("Six and six?", 12)], hand_in=True, name="Ana")
    >>> quiz.submit(12).correct
    True
    >>> text = quiz.hand_in("in/ana.json")
    >>> book = dw.gradebook("in", quiz)
    >>> [(row["name"], row["score"]) for row in book.rows]
    [('Ana', 1)]
    """
    language = checked_language(language)
    functions, class_list = functions_in(topics), None
    set_work = _set_work(quiz, functions)
    deck = set_work if isinstance(set_work, Deck) else None
    syllabus = set_work if isinstance(set_work, Syllabus) else None
    own = {name: OwnTopic(function, name) for name, function in functions.items()}
    own |= set_work.own_topics if set_work else {}
    if roster is not None:
        class_list = Roster(roster, encoding=encoding, name_columns=name_columns)
    elif name_columns is not None:
        raise SetupError("name_columns is about the class list, so give roster too.")
    pupils = Pupils.of(class_list, aliases)
    files = work if isinstance(work, Collected) else collect(path_of("work", work), encoding)
    with speaking(language):
        unit = said(say("files"))
    with Progress(unit=unit) as bar:
        results = results_of(bar.over(files), deck, syllabus, own, pupils)
    found, practised = results.quizzes, results.practice
    practice = practice_rows(results, pupils) if practised or syllabus else []
    only_practice = bool(practice) and not (found or deck)
    rows = [] if only_practice else quiz_rows(results, pupils, deck)
    picture = picture_of(
        {row["name"]: found.get(row["name"]) for row in rows},
        {row["name"]: practised.get(row["name"]) for row in practice},
    )
    doubtful = (
        doubtful_practice(practised, pupils) if only_practice else doubtful_quizzes(found, pupils)
    )
    return Gradebook(
        rows=rows or practice,
        rules=picture.rules,
        misconceptions=picture.misconceptions,
        unreadable=list(map(unreadable_row, results.unread)),
        set_aside=set_aside(results, pupils),
        doubts=doubts_in(found, practised, class_list),
        grid=picture.grids[0].rows() if picture.grids[0].rules else [],
        holders=picture.holders,
        practice=practice,
        language=language,
        other_titles=tuple(sorted({claim.work.heading.title for claim in results.others})),
        _inputs=_files_among(work, quiz, roster, topics),
        _grids=picture.grids,
        _missed=picture.missed,
        _roster=class_list,
        _doubtful=doubtful,
        _questions=sum(not is_note(slot) for slot in deck.slots) if deck else 0,
    )


def _files_among(*given: object) -> tuple[Path, ...]:
    files = (each for each in given if isinstance(each, str | os.PathLike))
    return tuple(Path(os.path.realpath(path_of("path", each))) for each in files)


def _set_work(quiz: object, topics: Functions) -> Deck | Syllabus | None:
    """From its file, from the widget that shows it, or as it is."""
    if isinstance(quiz, str | os.PathLike):
        if str(quiz).partition("/")[0] in game_names() and not Path(quiz).is_file():
            raise SetupError(
                "quiz is a TOML file, or in Python the dw.Quiz itself. "
                "Generated questions can also be marked without it."
            )
        return load_deck(quiz, "quiz", {}, topics=topics)
    found = getattr(quiz, "syllabus", None) or getattr(quiz, "deck", quiz)
    if not isinstance(found, Deck | Syllabus | None):
        raise SetupError(
            f"quiz is a dw.Quiz or the path of its TOML file, or a dw.Practice, not {quoted(quiz)}."
        )
    return found


def _is_same_file(path: Path, other: Path) -> bool:
    """Names alone cannot tell, where a disk ignores case."""
    with suppress(OSError, ValueError):
        return path.samefile(other)
    return False
