"""Joining the front end's modules into one script, so that nobody needs Node to use it."""

import re
from functools import cache
from importlib.resources import files

from ..drawing.faces import BODY, FACES, INK
from .words import WORDS

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
_STYLESHEETS = ("frame.css", "felt.css", "seats.css", "table.css", "scores.css", "page.css")


def kit() -> dict[str, object]:
    """What every screen is drawn with."""
    return {"body": BODY, "faces": FACES, "ink": INK, "words": WORDS}


@cache
def script(entry: str) -> str:
    """`entry` and all that it imports as one module. Top-level names must be unique."""
    joined: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in joined:
            source = _read(name)
            for imported in _IMPORT.findall(source):
                add(imported)
            body = _IMPORT.sub("", source)
            joined[name] = re.sub(r"^export (?!default)", "", body, flags=re.MULTILINE)

    add(entry)
    return _compact("".join(joined.values()))


@cache
def stylesheet(*extra: str) -> str:
    return re.sub(
        r"(?<=[{};,])\n|(?<=:) | (?=\{)", "", _compact("".join(map(_read, _STYLESHEETS + extra)))
    )


def _read(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")


def _compact(source: str) -> str:
    """Drop indentation and whole-line comments: this text is sent once for every widget."""
    source = re.sub(r"^[ ]*/\*(?:(?!\*/).)*\*/$", "", source, flags=re.MULTILINE | re.DOTALL)
    lines = (line.strip() for line in source.split("\n"))
    return "".join(f"{line}\n" for line in lines if line and not line.startswith("//"))
