"""Reading a lesson from its TOML file. Nothing in a file is ever run."""

import inspect
import os
import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from ..core.errors import SetupError, located, quoted, unknown
from ..core.round import Round
from ..core.text import MAX_FILE_BYTES, decode
from ..play.dealing import position
from ..play.games import GAMES, game_named
from .card import Card
from .deck import MAX_CARDS, Deck, make_deck
from .prose import texts_of
from .puzzles import Puzzle
from .questions import Question
from .topics import question_about

FORMAT = 1
_FILE_KEYS = ("format", "title", "game", "recap", "step")
_WORDING = ("title", "lead_in", "prompt", "feedback", "otherwise", "explanation", "hints")


def built_in_lesson(name: str) -> Deck:
    if name.strip().lower() not in GAMES:
        if name.lower().endswith(".toml"):
            raise SetupError(f"To open a file, write dw.Lesson.load({name!r}).")
        raise unknown("lesson", name, GAMES)
    return _built_in(name.strip().lower())


@cache
def _built_in(name: str) -> Deck:
    return _read((files(__package__) / "lessons" / f"{name}.toml").read_bytes(), name)


def load_deck(path: object) -> Deck:
    if not isinstance(path, str | os.PathLike):
        raise SetupError(f"Give the path of a TOML file, not {quoted(path)}.")
    with located(str(path), SetupError):
        try:
            with Path(path).expanduser().open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            raise SetupError(f"The file cannot be opened ({reason}).") from None
        return _read(data, Path(path).stem)


def _read(data: bytes, default_title: str) -> Deck:
    text = decode(data)
    try:
        document = tomllib.loads(text)
    except ValueError as error:
        raise SetupError(f"This is not valid TOML. {error}.{_advice(text, error)}") from None
    except RecursionError:
        raise SetupError("Its lists or tables are nested too deeply.") from None
    version = document.get("format")
    if type(version) is not int:
        raise SetupError(f"The file should begin with the line 'format = {FORMAT}'.")
    if version != FORMAT:
        raise SetupError(
            f"It is in format {version}, and this release reads format {FORMAT}. "
            "Upgrade domino-widgets."
        )
    _check_keys(document, _FILE_KEYS)
    if "game" in document:
        game_named(document["game"])
    steps = document.get("step")
    if not isinstance(steps, list) or not 1 <= len(steps) <= MAX_CARDS:
        raise SetupError(f"There must be 1 to {MAX_CARDS} steps, each beginning with [[step]].")
    cards = []
    for number, step in enumerate(steps, 1):
        with located(f"step {number}"):
            cards.append(_card(_table("A step", step), document.get("game")))
    return make_deck(cards, document.get("title", default_title), document.get("recap", ()))


def _advice(text: str, error: ValueError) -> str:
    """The likely cause of a TOML error, where it is one of the usual slips."""
    place = re.search(r"line ([0-9]+)", str(error))
    line = text.split("\n")[int(place[1]) - 1] if place else ""
    if re.search("[=,[{] *[“”‘’„«]", line):
        return ' Put text between straight quotes ("), not curly ones.'
    if line.count("{") > line.count("}"):
        return " A table in braces must fit on one line. For a longer one, use [step.feedback]."
    if re.fullmatch(r" *\[ *step *\] *", line):
        return " Begin each step with [[step]], in double brackets."
    if re.match(r" *[\w-]+ *= *[^\W0-9]", line):
        return " Put text between quotes."
    return ""


def _card(step: dict[str, Any], game: object) -> Card:
    if "position" in step:
        with located("position"):
            step["position"] = _position(_table("It", step["position"]), game)
    if "answer" in step:
        raise SetupError("Write solution for a question's answer, or accept for a puzzle's moves.")
    if "accept" in step:
        _check_keys(step, _keywords(Puzzle), required=("position", "prompt"))
        return Puzzle(**step)
    if "topic" in step:
        _check_keys(step, ["topic", "position", *_WORDING], required=("position",))
        return question_about(**step)
    if "solution" in step:
        _check_keys(step, _keywords(Question), required=("prompt",))
        return Question(**step)
    _check_keys(step, dict.fromkeys(["topic", *_keywords(Puzzle), *_keywords(Question)]))
    raise SetupError("It needs one of: accept (a puzzle), solution (a question) or topic.")


def _position(table: dict[str, Any], game: Any) -> Round:
    game, moves = table.pop("game", game), texts_of("moves", table.pop("moves", ()))
    if game is None:
        raise SetupError('Name the game at the top of the file, like: game = "draw".')
    # A fixed seed, so that an unlisted boneyard is the same for every learner.
    table.setdefault("seed", 0)
    played = position(game, **table)
    for number, move in enumerate(moves, 1):
        with located(f"move {number}, {quoted(move)}"):
            played = played.after(move)
    return played


def _table(what: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise SetupError(f"{what} must be a table of keys and values, not {quoted(value)}.")
    return dict(value)


def _keywords(kind: Callable[..., Card]) -> list[str]:
    return list(inspect.signature(kind).parameters)


def _check_keys(
    table: Mapping[str, Any], known: Iterable[str], required: Iterable[str] = ()
) -> None:
    names = list(known)
    for key in table:
        if key not in names:
            raise unknown("key", key, names)
    for key in required:
        if key not in table:
            raise SetupError(f"The key {key!r} is missing.")
