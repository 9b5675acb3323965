"""Joining the front end's modules into one script, so that nobody needs Node to use it."""

import re
from functools import cache
from importlib.resources import files

from ..drawing.faces import BODY, FACES, INK

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
_STYLESHEETS = ("frame.css", "felt.css", "seats.css", "table.css", "scores.css", "page.css")

# The few words that the browser needs before, or between, screens.
_WORDS = {
    "hand": "Tiles in hand",
    "table": "Table",
    "score": "score",
    "log": "What happened",
    "progress": "Progress",
    "chooseEnd": "Now choose where it goes.",
    "tileFirst": "Choose a tile from your hand first.",
    "answerBelow": "There is no move to make here. Give your answer under the table.",
    "unfold": "Show the whole line",
    "fold": "Fold the line",
    "ends": "Open ends",
    "zoomIn": "Zoom in",
    "zoomOut": "Zoom out",
    "fit": "Fit",
    "doubleClick": "That was a double click, so it counted once.",
    "waiting": "Waiting for Python. If no cell is running, run this cell again.",
}


def kit() -> dict[str, object]:
    """What every screen is drawn with."""
    return {"body": BODY, "faces": FACES, "ink": INK, "words": _WORDS}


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
def stylesheet() -> str:
    return _compact("".join(map(_read, _STYLESHEETS)))


def _read(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")


def _compact(source: str) -> str:
    """Drop indentation and whole-line comments: this text is sent once for every widget."""
    source = re.sub(r"^[ ]*/\*(?:(?!\*/).)*\*/$", "", source, flags=re.MULTILINE | re.DOTALL)
    lines = (line.strip() for line in source.split("\n"))
    return "".join(f"{line}\n" for line in lines if line and not line.startswith("//"))
