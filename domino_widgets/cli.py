"""The `domino-widgets` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from . import __version__
from .core.errors import DominoError
from .lab import DEFAULT_FOLDER, copy_notebooks, open_lab


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    try:
        return int(options.run(options, rest))
    except DominoError as error:
        print(f"domino-widgets: {error}", file=sys.stderr)
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="domino-widgets", description="Domino boards, lessons and quizzes for Jupyter."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    lab = commands.add_parser(
        "lab",
        allow_abbrev=False,
        help="copy the notebooks to a folder and open them",
        description="Copy the notebooks to a folder and open JupyterLab on the start page. "
        "Files already there are never changed. "
        "Other options, such as --port=9000, go to JupyterLab.",
    )
    lab.add_argument(
        "folder", nargs="?", type=Path, default=DEFAULT_FOLDER, help="default: %(default)s"
    )
    lab.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    lab.set_defaults(run=_lab)
    return parser


def _lab(options: argparse.Namespace, jupyter_options: list[str]) -> int:
    if "--port" in jupyter_options or "--ip" in jupyter_options:
        # Its value would be taken for the folder.
        raise DominoError("Join a JupyterLab option to its value with =, like --port=9000.")
    for option in jupyter_options:
        if not option.startswith("-"):
            raise DominoError(f"Name one folder, in quotes if it has spaces. {option!r} is extra.")
        if option.lower().startswith("--copy"):
            raise DominoError(f"There is no option {option}. Did you mean --copy-only?")
    folder = options.folder.expanduser()
    copied, kept = copy_notebooks(folder)
    print(f"Your notebooks are in {folder} ({len(copied)} copied, {len(kept)} kept as they were).")
    return 0 if options.copy_only else open_lab(folder, jupyter_options)
