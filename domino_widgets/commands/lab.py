"""`domino-widgets lab`."""

import argparse
from pathlib import Path
from typing import Any

from ..core.errors import DominoError
from ..core.languages import ENGLISH, checked_language
from ..core.phrases import Phrasebook, said_in
from ..lab import start_page
from ..lab.folder import DEFAULT_FOLDER, copy_notebooks
from .output import show

say = Phrasebook(__file__)


def add_to(commands: Any) -> None:
    lab = commands.add_parser(
        "lab",
        allow_abbrev=False,
        help="copy the notebooks to a folder and open them",
        description="Copy the notebooks to a folder and open them in JupyterLab, where you left "
        "off. Your changes to them are always kept. "
        "Other options, such as --port=9000, go to JupyterLab.",
    )
    lab.add_argument(
        "folder", nargs="?", type=Path, default=DEFAULT_FOLDER, help="default: %(default)s"
    )
    lab.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    lab.add_argument("--language", default=ENGLISH, help="of the start page, like es")
    lab.set_defaults(run=_lab, passes_on=True)


def _lab(options: argparse.Namespace) -> int:
    jupyter_options = options.rest
    if "--port" in jupyter_options or "--ip" in jupyter_options:
        # Its value would be taken for the folder.
        raise DominoError("Join a JupyterLab option to its value with =, like --port=9000.")
    for option in jupyter_options:
        if not option.startswith("-"):
            raise DominoError(f"Name one folder, in quotes if it has spaces. {option!r} is extra.")
        if option.lower().startswith("--copy"):
            raise DominoError(f"There is no option {option}. Did you mean --copy-only?")
        if option.lower().startswith("--lang"):
            raise DominoError(f"There is no option {option}. Did you mean --language?")
    start_page(options.language)  # A language that has none is refused before anything is written.
    folder = options.folder.expanduser()
    copied, kept = copy_notebooks(folder)
    done = say(
        "Your notebooks are in {folder} ({copied} copied, {kept} kept as they were).",
        folder=folder,
        copied=len(copied),
        kept=len(kept),
    )
    show(said_in(checked_language(options.language), done))
    if options.copy_only:
        return 0
    from ..lab.server import open_lab

    return open_lab(folder, jupyter_options, options.language)
