"""Making pages from names and files, as the command line and the Sphinx directive do."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..authoring.own_topics.calling import TopicFunction
from ..authoring.own_topics.naming import HOW_TO_GIVE, topic_meant
from ..core.errors import SetupError, located, quoted
from ..play.match import Match
from ..publish.multilingual import Languages
from ..publish.page import Page
from ..publish.runtime import Runtime
from ..registry import game_names
from ..storage.files import read_file
from .board import Board
from .decks import Lesson, Quiz
from .exportable import Exportable
from .practice import Practice

KINDS = ("board", "lesson", "quiz", "practice")


def keywords_of(settings: Iterable[str]) -> dict[str, Any]:
    """Python keywords from texts such as `target=30` and `hints=false`."""
    keywords: dict[str, Any] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals:
            raise SetupError(f"Write each option like target=30, not {quoted(setting)}.")
        name = name.strip().replace("-", "_")
        value: object = int(text) if re.fullmatch("-?[0-9]{1,18}", text) else text
        value = {"true": True, "false": False}.get(text.lower(), value)
        keywords[name] = text if name == "title" else value
    return keywords


def file_named(source: str, folder: Path) -> Path | None:
    """The file that `source` names. A game's or a topic's name has no dot."""
    path = folder / source
    return path if "." in path.name or (source not in game_names() and path.is_file()) else None


def check_keywords(keywords: Iterable[str]) -> None:
    """Refuse those that could name a .py file to run, or that clash with the first argument."""
    for name in keywords:
        if name == "topics":
            raise SetupError(f"topics cannot be set here, since it would run code. {HOW_TO_GIVE}")
        if name in ("self", "cls", "path", "game", "steps", "questions"):
            raise SetupError(f"There is no option {name!r}. Take it out.")


def widget_for(
    kind: str,
    source: str,
    keywords: dict[str, Any],
    folder: Path = Path(),
    functions: Mapping[str, TopicFunction] = {},
) -> Board | Lesson | Quiz | Practice:
    """`functions` are the author's own topics, which `source` or its file may name."""
    check_keywords(keywords)
    if kind == "practice":
        names = [each.strip() for each in source.split(",")]
        return Practice(topic_meant(names, functions), **keywords)
    file = file_named(source, folder)
    if kind != "board":
        made: Any = Lesson if kind == "lesson" else Quiz
        topic = topic_meant(source, functions) if source in functions else source
        widget: Lesson | Quiz = (
            made.load(file, topics=functions, **keywords) if file else made(topic, **keywords)
        )
        return widget
    if isinstance(keywords.get("seats"), str):
        keywords["seats"] = keywords["seats"].split(",")
    if not file:
        return Board(source, **keywords)
    with located(str(file)):
        match = Match.from_record(read_file(file))
    return Board(match, **keywords)


def language_list(text: str | None) -> list[str] | None:
    """From a text such as `en,es`."""
    return None if text is None else text.replace(",", " ").split()


def page_for(widget: Exportable, runtime: Runtime, languages: Languages) -> Page:
    return widget._page(runtime, languages)
