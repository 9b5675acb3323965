"""`domino-widgets gradebook`."""

import argparse
import sys
from pathlib import Path
from typing import Any

from ..core.errors import SetupError, quoted
from ..core.languages import ENGLISH
from ..core.phrases import Phrasebook, said_in
from ..core.text import listed
from .output import show

say = Phrasebook(__file__)

# The report's advice names the keywords of `dw.gradebook`. This command has an option for each.
_OPTIONS = {
    "aliases=": say('--alias "TYPED=PUPIL"'),
    "name_columns=": "--name-column",
    "encoding=": "--encoding",
    "quiz=": say("--quiz FILE.toml"),
}


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "gradebook",
        help="mark handed-in quizzes and practice",
        description="Mark handed-in quizzes afresh, and show which rules need teaching again.",
    )
    parser.add_argument("work", type=Path, help="a folder, a zip, mail, or a form's export")
    parser.add_argument("--quiz", type=Path, help="the TOML file of the quiz that was set")
    parser.add_argument(
        "--topics", type=Path, metavar="FILE.py", help="run this file, for your own topics in it"
    )
    parser.add_argument("--roster", type=Path, help="the class list, as .csv or .xlsx")
    parser.add_argument("--encoding", help="of a class list that is not Unicode, such as cp1251")
    parser.add_argument(
        "--name-column",
        action="append",
        metavar="HEADING",
        help="a column of the class list that holds names; repeat it for each part of a name",
    )
    parser.add_argument(
        "--alias",
        action="append",
        default=[],
        metavar="TYPED=PUPIL",
        help='whose work a typed name or a file is, like "Mo=Mohamed Ali"; may be repeated',
    )
    parser.add_argument("-o", "--output", type=Path, help="write the marks to this .csv or .xlsx")
    parser.add_argument("--separator", default=",", help="of a .csv: a comma or a semicolon")
    parser.add_argument(
        "--to-lms",
        type=Path,
        metavar="FILE",
        help="write the --roster, an export of Canvas, Moodle or Brightspace, with the marks in it",
    )
    parser.add_argument("--column", metavar="HEADING", help="of that export, to put the marks in")
    parser.add_argument("--out-of", metavar="NUMBER", help="its maximum, if the export has none")
    parser.add_argument(
        "--next-quiz", type=Path, metavar="FILE", help="write a .toml quiz on what the class missed"
    )
    parser.add_argument("--count", type=int, default=10, help="of questions in that quiz")
    parser.add_argument("--language", default=ENGLISH, help="of the report and the marks, like es")
    parser.set_defaults(run=_mark)


def _mark(options: argparse.Namespace) -> int:
    from ..marking.gradebook import gradebook

    if bool(options.to_lms) != bool(options.column) or (options.out_of and not options.to_lms):
        raise SetupError(
            'Give both the file and its column: --to-lms upload.csv --column "Week 1".'
        )
    book = gradebook(
        options.work,
        options.quiz,
        options.roster,
        encoding=options.encoding,
        name_columns=options.name_column,
        aliases=dict(map(_alias, options.alias)),
        topics=options.topics,
        language=options.language,
    )

    def tell(text: str) -> None:
        show(said_in(book.language, text), sys.stderr)

    show(book)
    advice = [row["flags"] for row in book.rows] + [row["to settle it"] for row in book.doubts]
    for name, option in _OPTIONS.items():
        if any(name in each for each in advice):
            tell(say("In this command, write {option} for {keyword}.", option=option, keyword=name))
    if not any(row["score"] is not None for row in book.rows):
        problem = f"Nothing in {options.work} could be marked."
        if titles := book.other_titles:
            problem += (
                f" The work on {listed(map(quoted, titles))} was set aside, since {options.quiz} "
                "has another title. Give --quiz the file that was set, with the title that it had."
            )
        raise SetupError(problem)
    if output := options.output:
        workbook = output.suffix.lower() == ".xlsx"
        written = book.to_xlsx(output) if workbook else book.to_csv(output, options.separator)
        tell(say("Wrote {file}", file=written))
    if options.to_lms:
        show(f"\n{book.to_lms(options.to_lms, options.column, out_of=options.out_of)}")
    if options.next_quiz:
        tell(say("Wrote {file}", file=book.next_quiz(options.next_quiz, options.count)))
    return 0


def _alias(text: str) -> tuple[str, str]:
    typed, _, pupil = text.rpartition("=")
    if not (typed.strip() and pupil.strip()):
        raise SetupError(f'Write an alias like --alias "Mo=Mohamed Ali", not {quoted(text)}.')
    return typed, pupil
