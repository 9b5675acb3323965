"""The files in a folder, and telling them from what systems leave beside them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..core.errors import SetupError
from ..core.phrases import Phrasebook
from ..storage.files import reason, why_unopened
from .limits import check_count

say = Phrasebook(__file__)

_LITTER = re.compile(
    r"\.ds_store|__macosx|\._.*|\.localized|icon\r|thumbs\.db|desktop\.ini"
    r"|\.ipynb_checkpoints|\.git|~\$.*|\.~lock\..*#|\..+\.(lock|part)",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    """A file's path within the folder, and why it cannot be read if it cannot."""

    name: str
    fault: str = ""


def is_litter(name: str) -> bool:
    return any(map(_LITTER.fullmatch, name.split("/")))


def entries_in(folder: Path) -> list[Entry]:
    entries = []
    for entry in _walk(folder):
        entries.append(entry)
        check_count(len(entries), "files")
    return sorted(entries, key=lambda entry: entry.name.split("/"))


def _walk(top: Path) -> Iterator[Entry]:
    waiting = [""]
    while waiting:
        prefix = waiting.pop()
        try:
            with os.scandir(top / prefix) as listing:
                children = [child for child in listing if not is_litter(child.name)]
        except OSError as error:
            fault = say("The folder cannot be opened ({reason}).", reason=reason(error))
            if not prefix:
                raise SetupError(fault) from None
            yield Entry(prefix.rstrip("/"), fault)
            continue
        for child in children:
            fault = _fault_of(child)
            if not fault and child.is_dir():
                waiting.append(f"{prefix}{child.name}/")
            else:
                yield Entry(prefix + child.name, fault)


def _fault_of(child: os.DirEntry[str]) -> str:
    try:
        child.stat()
    except OSError as error:
        if child.is_symlink():
            return say("The link cannot be followed ({reason}).", reason=reason(error))
        return why_unopened(error)
    if not child.is_dir():
        return "" if child.is_file() else say("It is a pipe or a device, not a file.")
    # These may lead to another week's work, or to work that was thrown away.
    if child.is_symlink():
        return say(
            "It is a link to a folder, so it was not opened. Copy its files in to mark them."
        )
    if child.name.startswith("."):
        return say("It is a hidden folder, so it was not opened. Move its files out to mark them.")
    return ""
