"""`domino-widgets translate`."""

import argparse
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..core.errors import SetupError
from ..core.text import counted
from .output import show


def add_to(commands: Any) -> None:
    translate = commands.add_parser(
        "translate",
        help="start a language, or check and compile its catalogues",
        description="Write a language's .po files with every message that there is, keeping the "
        "translations that they hold. Then check those, and compile them for use.",
    )
    translate.add_argument("language", help="its code, such as fr or pt_BR")
    translate.add_argument(
        "folder", nargs="?", type=Path, help="a game of your own; by default, this package"
    )
    translate.set_defaults(run=_translate)


def _translate(options: argparse.Namespace) -> int:
    if not find_spec("babel"):
        raise SetupError('This needs Babel. Run: pip install "domino-widgets[translate]"')
    from .. import translating

    language = translating.checked_code(options.language)
    if options.folder and not options.folder.is_dir():
        raise SetupError(f"There is no folder {options.folder}.")
    folders = [options.folder.resolve()] if options.folder else translating.own_folders()
    catalogues = {
        translating.po_file(folder, language): translating.brought_up_to_date(folder, language)
        for folder in folders
    }
    faults = [
        f"{file}: {fault}"
        for file, catalogue in catalogues.items()
        for fault in translating.faults_in(catalogue)
    ]
    if faults:
        raise SetupError("\n".join(["Nothing was changed. Mend these placeholders:", *faults]))
    for file, catalogue in catalogues.items():
        translating.save(catalogue, file)
        left = sum(not translating.is_translated(each) for each in catalogue if each.id)
        show(f"{file}: {counted(len(catalogue), 'message')}, {left} left to translate")
    return 0
