"""What an author's functions are called, and finding those that a file's topics name."""

import inspect
import os
import runpy
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from ...cards.catalogue import topics as games_topics
from ...core.errors import SetupError, quoted, unknown
from ...core.text import unique
from ...registry import ELSEWHERE, game_names
from ...storage.files import PathLike, path_of
from .calling import TopicFunction

# What `topics=` takes. A path is that of a .py file, which is run.
Functions = (
    TopicFunction | Iterable[TopicFunction] | Mapping[str, TopicFunction] | ModuleType | PathLike
)

HOW_TO_GIVE = "Give it as topics=[...], or on the command line with --topics FILE.py."


def is_own(topic: str) -> bool:
    """A game's topics all have the game's name and a slash before their own."""
    return bool(topic) and "/" not in topic


def name_of(function: object) -> str:
    """Neither its code nor its arguments count, since correcting a key may change either."""
    name = getattr(function, "__name__", None)
    if not isinstance(name, str):
        name = name_of(function.func) if isinstance(function, partial) else type(function).__name__
    return name.strip("<> ").replace("/", "-") or "topic"


def named(function: TopicFunction, name: str) -> TopicFunction:
    if name_of(function) == name:
        return function
    renamed: Any = partial(function)
    renamed.__name__ = name
    return renamed  # type: ignore[no-any-return]


def innermost(function: object) -> object:
    return innermost(function.func) if isinstance(function, partial) else function


def functions_in(topics: object) -> dict[str, TopicFunction]:
    """The functions that a caller has offered, by the names that files may use for them."""
    if topics is None:
        return {}
    if isinstance(topics, str | os.PathLike):
        return _authors_own(_run(path_of("topics", topics)))
    if isinstance(topics, ModuleType):
        return _authors_own(vars(topics))
    found: dict[str, Any] = {}
    if isinstance(topics, Mapping):
        found |= topics
    else:
        listed = isinstance(topics, Iterable) and not callable(topics)
        for each in topics if listed else [topics]:  # type: ignore[attr-defined]
            found[unique(name_of(each), found)] = each
    for name, each in found.items():
        if not callable(each):
            raise SetupError(f"topics takes functions, or a .py file of them, not {quoted(each)}.")
        if not (isinstance(name, str) and is_own(name)):
            raise SetupError(f"A topic's name is text with no slash, not {quoted(name)}.")
    return {name: named(each, name) for name, each in found.items()}


def with_function(item: dict[str, Any], functions: Mapping[str, TopicFunction]) -> dict[str, Any]:
    """A file's item, with the function in place of its name if its topic is one."""
    name = item.get("topic")
    if not (isinstance(name, str) and is_own(name)):
        return item
    if name in game_names():
        if name in functions:
            raise SetupError(f"{name} is both a game and one of your functions. Rename yours.")
        return item
    if name not in functions:
        error = unknown("topic or game", name, [*functions, *game_names(), *games_topics()])
        raise SetupError(f"{error} {ELSEWHERE} Is it a function of your own? {HOW_TO_GIVE}")
    if "position" in item:
        raise SetupError(f"{name} makes its own positions, so leave position out.")
    return item | {"topic": functions[name]}


def topic_meant(written: Any, functions: Mapping[str, TopicFunction]) -> Any:
    """A name, a table with a topic, or a list of either, with functions in place of their names."""
    if isinstance(written, list):
        return [
            each if isinstance(each, list) else topic_meant(each, functions) for each in written
        ]
    if isinstance(written, dict):
        return with_function(written, functions)
    return with_function({"topic": written}, functions)["topic"]


def _run(file: Path) -> dict[str, Any]:
    if file.suffix.lower() != ".py" or not file.is_file():
        raise SetupError(f"topics takes functions, or a .py file of them, and {file} is neither.")
    # As when Python runs a script, it may import the files beside it.
    folder = str(file.resolve().parent)
    sys.path.insert(0, folder)
    try:
        return runpy.run_path(str(file))
    except (Exception, SystemExit) as error:
        raise SetupError(f"{file} failed, with {type(error).__name__}: {error}") from error
    finally:
        sys.path.remove(folder)


def _authors_own(variables: Mapping[str, Any]) -> dict[str, TopicFunction]:
    """A module's functions, without those that it imports from Python or from this package."""
    others = {*sys.stdlib_module_names, "domino_widgets", ""}
    found = {
        name: value
        for name, value in variables.items()
        if callable(value)
        and not (name.startswith("_") or inspect.isclass(value))
        and (getattr(innermost(value), "__module__", None) or "").partition(".")[0] not in others
    }
    # Work from `dw.Quiz(easy)`, where `easy = partial(pips, 3)`, names its topic pips.
    own_names = Counter(map(name_of, found.values()))
    also = {name_of(each): each for each in found.values() if own_names[name_of(each)] == 1}
    return {name: named(each, name) for name, each in (also | found).items()}
