"""Putting a course's files in a folder, all of them or none, and touching nobody else's."""

import json
import shutil
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ..core.errors import SetupError
from .export_kinds import kind_of
from .files import reason
from .staging import staged

# Says what the last export wrote, which is all that the next may remove.
MANIFEST = ".domino-course.json"
_VERSION = 1


class _Written(NamedTuple):
    digest: str
    # What a page keeps learners' work under.
    key: str


def write_site(folder: Path, files: Mapping[str, str], keys: Mapping[str, str]) -> list[str]:
    """Returns what the author should be told. `keys` has the key of each item's page."""
    contents = {name: text.encode("utf-8", "replace") for name, text in files.items()}
    now = {name: _Written(_digest(data), keys.get(name, "")) for name, data in contents.items()}
    listing = {name: written._asdict() for name, written in now.items()}
    contents[MANIFEST] = json.dumps({"version": _VERSION, "files": listing}, indent=1).encode()
    try:
        before = _written_before(folder)
        unlisted = [name for name in files if _is_unlisted(folder / name, before, contents[name])]
        # Other pages may share the runtime, so only items' pages are ever removed.
        gone = [name for name in before if name not in files and before[name].key]
        removed = [name for name in gone if _is_as_written(folder / name, before[name])]
        with staged(folder, removed) as new:
            for name, data in contents.items():
                (new / name).write_bytes(data)
                if (folder / name).is_file():
                    shutil.copymode(folder / name, new / name)
    except SetupError:
        raise
    except (OSError, ValueError) as error:
        raise SetupError(
            f"{folder} cannot be written ({reason(error)}). Nothing in it has been changed."
        ) from None
    replaced = (
        f"Replaced what domino-widgets had written in {folder} before: {', '.join(unlisted)}."
    )
    return [
        *([replaced] if unlisted else []),
        *(
            f"{folder / name} now has other questions, deals or settings, so learners start what "
            "has changed afresh. If you did not change it, give it a seed."
            for name in keys
            if name in before and before[name].key != keys[name]
        ),
        *(
            f"Removed {folder / name}, whose item has changed or left the course. "
            "If you did not change it, give it a seed."
            if name in removed
            else f"{folder / name} is no longer in the course. It has been edited, so it was kept."
            for name in gone
        ),
    ]


def _written_before(folder: Path) -> dict[str, _Written]:
    """The files of the last export that are still there. A damaged manifest lists none."""
    with suppress(FileNotFoundError, ValueError, RecursionError, TypeError):
        match json.loads((folder / MANIFEST).read_bytes()):
            case {"version": version, "files": dict(files)} if version == _VERSION:
                present = sorted(path.name for path in folder.iterdir())
                return {name: _Written(**files[name]) for name in present if name in files}
    return {}


def _digest(data: bytes) -> str:
    # Git and some uploads change line ends, which is no edit.
    return sha256(data.replace(b"\r\n", b"\n")).hexdigest()


def _is_as_written(path: Path, written: _Written) -> bool:
    return path.is_file() and _digest(path.read_bytes()) == written.digest


def _is_unlisted(path: Path, before: Mapping[str, _Written], data: bytes) -> bool:
    """Whether a file to be replaced is ours only by its looks. One that is not ours is refused."""
    if not path.exists() or _is_as_written(path, _Written(_digest(data), "")):
        return False
    if path.name in before and _is_as_written(path, before[path.name]):
        return False
    advice = "Move it away or delete it, or name another folder."
    if path.name in before:
        raise SetupError(f"{path} has been edited since it was exported. {advice}")
    # A copy of the site may have dropped the manifest.
    if not (path.is_file() and kind_of(path.read_bytes()) == kind_of(data) != ""):
        raise SetupError(f"{path} is in the way, and was not made by domino-widgets. {advice}")
    return True
