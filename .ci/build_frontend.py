"""Rebuilds the front end's generated types and its bundle: in place, or under a given folder."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from domino_widgets.controllers.replay.screens import ReplayScreen
from domino_widgets.controllers.screen import Screen
from domino_widgets.editing.screens import EditorScreen
from domino_widgets.frontend.assets import Kind, Kit, words
from domino_widgets.publish.deck_page import DeckData
from domino_widgets.publish.head_start import BoardState, HeadStart
from domino_widgets.publish.multilingual import SwitchData
from domino_widgets.publish.outline import CourseData
from domino_widgets.publish.replay_page import ReplayTable
from domino_widgets.publish.runtime import RuntimeSource
from domino_widgets.publish.scorm.deck_item import PackedDeck
from domino_widgets.publish.scorm.package import PackageData
from domino_widgets.room.activity import PupilScreen
from domino_widgets.room.desk import DeskScreen
from domino_widgets.teaching.card_screen import DeckState

HERE = Path(__file__).resolve().parent
# Whatever these hold is described too.
SENT = (
    HeadStart,
    Screen,
    DeckState,
    Kit,
    DeckData,
    RuntimeSource,
    ReplayTable,
    CourseData,
    SwitchData,
)
SENT_IN_SCORM = (PackageData, PackedDeck)
SENT_IN_A_ROOM = (PupilScreen, DeskScreen)
# Python types these loosely: a screen cannot import a deck's layer, and the words are data.
NARROWED = {
    (BoardState, "screen"): "Screen",
    (ReplayScreen, "deck"): "DeckState",
    (EditorScreen, "deck"): "DeckState",
    (DeskScreen, "deck"): "DeckState",
    (Screen, "deck"): "DeckState",
    (Kit, "words"): "Words",
}
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def typescript(hint: Any, found: list[Any]) -> str:
    """`hint` in TypeScript's notation. Each new TypedDict that it names is added to `found`."""
    if is_typeddict(hint):
        if hint not in found:
            found.append(hint)
        return str(hint.__name__)
    if hint in (Any, object):
        return "unknown"
    if hint in PLAIN:
        return PLAIN[hint]
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(repr, arguments))
    parts = [typescript(each, found) for each in arguments if each is not ...]
    if origin in (Union, UnionType):
        return " | ".join(parts)
    if origin in (dict, Mapping):
        return f"Record<{', '.join(parts)}>"
    if origin in (list, Sequence) or ... in arguments:
        return f"Array<{parts[0]}>"
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    raise TypeError(f"{hint} is not plain JSON data.")


def python_types() -> str:
    lines, found = [], list[Any]((*SENT, *SENT_IN_SCORM, *SENT_IN_A_ROOM, EditorScreen))
    for shape in found:
        lines.append("@typedef {{")
        for name, hint in get_type_hints(shape).items():
            optional = "?" * (name in shape.__optional_keys__)
            written = NARROWED.get((shape, name)) or typescript(hint, found)
            lines.append(f"  {name}{optional}: {written},")
        lines.append(f"}}}} {shape.__name__}")
    every = dict.fromkeys(key for kind in get_args(Kind) for key in words(kind, static=True))
    keys = (f'  | "{key}"' for key in every)
    lines += ["@typedef {(", *keys, ")} Word", "@typedef {Record<Word, string>} Words"]
    comment = "".join(f" * {line}\n" for line in lines)
    notice = "// Generated from the TypedDicts and words by .ci/build_frontend.py. Do not edit."
    return f"{notice}\n\n/**\n{comment} */\n\nexport {{}};\n"


if __name__ == "__main__":
    frontend = HERE.parent / "domino_widgets" / "frontend"
    folder = Path(sys.argv[1]).resolve() if sys.argv[1:] else frontend
    (folder / "src").mkdir(parents=True, exist_ok=True)
    (folder / "src" / "python-types.js").write_text(python_types(), "utf-8", newline="\n")
    subprocess.run(["node", HERE / "bundle.js", folder / "built"], check=True)
