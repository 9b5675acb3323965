"""The `domino-widgets` command."""

import argparse
import io
import sys
from collections.abc import Sequence

from . import __version__
from .commands import export, gradebook, lab, lite, room, translate
from .core.errors import DominoError


def parsed(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="domino-widgets", description="Domino boards, lessons and quizzes for Jupyter."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (lab, room, lite, export, gradebook, translate):
        command.add_to(commands)
    options, rest = parser.parse_known_args(arguments)
    options.rest = rest
    if options.rest and "passes_on" not in options:
        parser.error(f"unrecognized arguments: {' '.join(options.rest)}")
    return options


def main(arguments: Sequence[str] | None = None) -> int:
    options = parsed(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot show must not stop the report.
        sys.stdout.reconfigure(errors="replace")
    try:
        return int(options.run(options))
    except DominoError as error:
        print(f"domino-widgets: {error}", file=sys.stderr)
        return 1
