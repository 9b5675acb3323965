"""Reading a course from its TOML file. Nothing in a file is ever run."""

import difflib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..authoring.own_topics.calling import TopicFunction
from ..authoring.own_topics.naming import topic_meant
from ..authoring.recipes import COURSE_SEED
from ..authoring.toml_text import read_in_format, read_toml
from ..cards.notes import Note
from ..core.errors import SetupError, check_known, located, quoted, unknown
from ..core.text import listed
from ..progress_bar import Progress
from ..publish.outline import Heading
from .by_name import check_keywords, file_named, widget_for
from .course_items import LABELS, MAX_ITEMS, Item, entry_of
from .exportable import Exportable
from .practice import Practice
from .replay import Replay

FORMAT = 1
_TOP = ("format", "title", "introduction", "language", "item")
_KINDS = ("lesson", "quiz", "practice", "replay", "board", "note", "section")
# Keywords that mean something only in a notebook. With `save`, a file could write to another.
_NOT_FOR_PAGES = ("save", "name", "layout", "tooltip")

_Functions = Mapping[str, TopicFunction]


def read_course(file: Path, functions: _Functions) -> tuple[Any, Any, Any, list[Item | Heading]]:
    """Its title, its introduction, its language if it names one, and its items."""
    document = read_in_format(file, FORMAT)
    if document.keys() & {"step", "question"}:
        raise SetupError(
            f'This is a lesson or quiz. A course names it in an [[item]]: lesson = "{file.name}".'
        )
    check_known("key", document, _TOP)
    tables = document.get("item")
    if not isinstance(tables, list) or not 1 <= len(tables) <= MAX_ITEMS:
        raise SetupError(f"There must be 1 to {MAX_ITEMS} items, each beginning with [[item]].")
    items = []
    with Progress(len(tables)) as bar:
        for number, table in enumerate(bar.over(tables), 1):
            with located(_place(number, table)):
                items.append(_entry(table, file.parent, functions))
    title, introduction = document.get("title", file.stem), document.get("introduction", "")
    return title, introduction, document.get("language"), items


def _place(number: int, table: object) -> str:
    keys = ("title", *_KINDS)
    names = [table[key] for key in keys if key in table] if isinstance(table, dict) else []
    return f"item {number}, {quoted(names[0])}" if names else f"item {number}"


def _entry(table: object, folder: Path, functions: _Functions) -> Item | Heading:
    if not isinstance(table, dict):
        raise SetupError(f"An item must be a table of keys and values, not {quoted(table)}.")
    kinds = [kind for kind in _KINDS if kind in table]
    if len(kinds) > 1:
        raise SetupError(f"It has {listed(kinds)}. Begin each with its own [[item]].")
    if not kinds:
        check_known("kind of item", (key for key in table if key not in LABELS), _KINDS)
        raise SetupError(f"It needs one of: {listed(_KINDS, 'or')}.")
    if kinds == ["section"]:
        return entry_of(table)
    for key in table:
        if key in _NOT_FOR_PAGES:
            raise SetupError(f"A course's pages have no use for {key}. Take it out.")
        if key not in LABELS and difflib.get_close_matches(key, LABELS, cutoff=0.8):
            raise unknown("key", key, LABELS)
        if key in ("format", "introduction"):
            raise SetupError(f"{key} is for the whole file, so move it above the first item.")
    labels = {key: table.pop(key) for key in LABELS if key in table}
    source = table.pop(kinds[0])
    if kinds == ["note"]:
        check_known("key", table, LABELS)
        return entry_of({"item": Note(source), **labels})
    # Unseeded questions and deals would change at every export, and part learners from their work.
    seed = f"{COURSE_SEED} {labels.get('id', '')}".strip()
    return entry_of({"item": _widget(kinds[0], source, table, folder, seed, functions), **labels})


def _widget(
    kind: str, source: Any, keywords: dict[str, Any], folder: Path, seed: str, functions: _Functions
) -> Exportable:
    check_keywords(keywords)
    if kind == "practice":
        return Practice(topic_meant(source, functions), **keywords)
    if not isinstance(source, str) or not source.strip():
        raise SetupError(f"{kind} must be a name or a file, in quotes, not {quoted(source)}.")
    source = source.strip().replace("\\", "/")
    if kind == "replay":
        by_move = {
            key: _by_move(key, keywords[key]) for key in keywords.keys() & {"notes", "guess"}
        }
        return Replay(folder / source, **keywords | by_move)
    if kind == "lesson" and source in functions:
        keywords.setdefault("seed", seed)
    elif _needs_seed(kind, file_named(source, folder), keywords):
        keywords["seed"] = seed
    return widget_for(kind, source, keywords, folder, functions)


def _by_move(name: str, value: object) -> Any:
    """TOML's keys are always text."""
    if not isinstance(value, dict):
        return value
    for key in value:
        if not re.fullmatch("0|[1-9][0-9]{0,8}", key):
            raise SetupError(
                f"{name} holds only moves' numbers, not {quoted(key)}. "
                f"The item's other keys go above [item.{name}]."
            )
    return {int(key): text for key, text in value.items()}


def _needs_seed(kind: str, file: Path | None, keywords: Mapping[str, Any]) -> bool:
    """A record and a game's own lesson are settled already, and so is a quiz to hand in."""
    if kind == ("board" if file else "lesson"):
        return False
    with located(str(file)):
        settings = {**(read_toml(file) if file else {}), **keywords}
    return "seed" not in settings and not settings.get("hand_in")
