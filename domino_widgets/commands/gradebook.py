"""`domino-widgets gradebook`."""

import argparse
import sys
from pathlib import Path
from typing import Any

from ..core.errors import SetupError


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "gradebook",
        help="mark handed-in quizzes",
        description="Mark handed-in quizzes afresh, and show which rules need teaching again.",
    )
    parser.add_argument("work", type=Path, help="a folder, a zip, or a CSV of pasted texts")
    parser.add_argument("--quiz", type=Path, help="the TOML file of the quiz that was set")
    parser.add_argument("--roster", type=Path, help="the class list, as CSV")
    parser.add_argument("-o", "--output", type=Path, help="write the marks to this CSV file")
    parser.add_argument("--separator", default=",", help="of that file: a comma or a semicolon")
    parser.set_defaults(run=_mark)


def _mark(options: argparse.Namespace) -> int:
    from ..marking.gradebook import gradebook

    inputs = [path.resolve() for path in (options.work, options.quiz, options.roster) if path]
    if options.output and options.output.resolve() in inputs:
        raise SetupError(f"The marks would overwrite {options.output}. Name another file.")
    book = gradebook(options.work, options.quiz, options.roster)
    print(book)
    if not any(row["score"] is not None for row in book.rows):
        raise SetupError(f"Nothing in {options.work} could be marked.")
    if options.output:
        print(f"Wrote {book.to_csv(options.output, options.separator)}", file=sys.stderr)
    return 0
