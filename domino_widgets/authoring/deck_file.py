"""Reading a lesson or quiz from its TOML file. Nothing in a file is ever run."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..cards.card import Card
from ..cards.catalogue import question_about
from ..cards.notes import Note
from ..cards.prose import texts_of
from ..cards.puzzles import Puzzle
from ..cards.questions import Question
from ..core.errors import SetupError, check_known, located, quoted
from ..core.languages import ENGLISH, checked_language
from ..core.phrases import Phrasebook
from ..core.round import Round
from ..core.seeds import SeededRandom
from ..play.dealing import position
from ..play.match import Match
from ..registry import game_named
from ..storage.files import path_of
from .deck import Deck, make_lesson, make_quiz
from .file_words import with_words_changed
from .own_topics.calling import TopicFunction
from .own_topics.naming import functions_in, with_function
from .sources import MAX_CARDS, Plan
from .toml_text import read_in_format

FORMAT = 1
_SETTINGS = {
    "lesson": ("title", "seed", "recap"),
    "quiz": ("title", "seed", "mode", "hand_in", "variants"),
}
_WORDING = ("title", "lead_in", "prompt", "feedback", "otherwise", "explanation", "hints")


def load_deck(
    path: object,
    kind: str,
    changes: Mapping[str, Any],
    house_rules: Mapping[str, Any] = {},
    *,
    topics: object = None,
    translated: bool = False,
    only_step: int | None = None,
) -> Deck:
    """The lesson or quiz in a file. `changes` replace the settings at its top.

    The only functions that it can name are those in `topics`. A game's lesson is `translated`,
    by the catalogues in its folder.
    """
    file, functions = path_of("The name", path), functions_in(topics)
    with located(str(path), SetupError):
        document = read_in_format(file, FORMAT)
        if only_step:
            document["step"] = [document["step"][only_step - 1]]
        if translated:
            document = with_words_changed(document, Phrasebook(str(file)))
        if follows := texts_of("follows", document.pop("follows", ())):
            document = _worded(document, follows, house_rules)
        return _read(document, kind, file.stem, changes, house_rules, functions)


def options_followed(path: str) -> tuple[str, ...]:
    """The options that a game's lesson says it `follows`."""
    with located(path, SetupError):
        document = read_in_format(Path(path), FORMAT)
        return texts_of("follows", document.get("follows", ()))


def _worded(value: Any, follows: tuple[str, ...], house_rules: Mapping[str, Any]) -> Any:
    """Part of a file, with each `{usual = ..., option = ...}` settled for these house rules."""
    if isinstance(value, list):
        return [_worded(each, follows, house_rules) for each in value]
    if not isinstance(value, dict):
        return value
    if "usual" in value and value.keys() <= {"usual", *follows}:
        return value[next((name for name in value if name in house_rules), "usual")]
    return {key: _worded(each, follows, house_rules) for key, each in value.items()}


def settings_in(keywords: dict[str, Any], kind: str) -> dict[str, Any]:
    """Take out of `keywords` those that a file can also give."""
    return {name: keywords.pop(name) for name in _SETTINGS[kind] if name in keywords}


def _read(
    document: dict[str, Any],
    kind: str,
    default_title: str,
    changes: Mapping[str, Any],
    house_rules: Mapping[str, Any],
    functions: Mapping[str, TopicFunction],
) -> Deck:
    if "item" in document:
        raise SetupError(
            "This is a course. Give the file of one lesson or quiz, "
            "or in Python dw.Course.load(...).items[n], counting from 0."
        )
    every_setting = dict.fromkeys(_SETTINGS["lesson"] + _SETTINGS["quiz"])
    _check_keys(document, ["format", "game", "language", *every_setting, "step", "question"])
    if kind == "lesson" and (document.get("hand_in") or document.get("mode") == "test"):
        raise SetupError("This is a quiz, and a lesson would give it away. Use dw.Quiz.load.")
    language = checked_language(document.get("language", ENGLISH))
    if "game" in document:
        game_named(document["game"])
    if "step" in document and "question" in document:
        raise SetupError("Begin every one with [[step]], or every one with [[question]].")
    noun = "question" if "question" in document else "step"
    steps = document.get(noun)
    if not isinstance(steps, list) or not 1 <= len(steps) <= MAX_CARDS:
        raise SetupError(f"There must be 1 to {MAX_CARDS} {noun}s, each beginning with [[{noun}]].")
    items = []
    for number, step in enumerate(steps, 1):
        with located(f"{noun} {number}"):
            table = with_function(_table(f"A {noun}", step), functions)
            items.append(_item(table, document.get("game"), house_rules))
    # Counted now, before any games are played out to find the questions.
    settings = {"title": default_title, **settings_in(document, kind), **changes}
    deck = (make_quiz if kind == "quiz" else make_lesson)(items, **settings)
    return replace(deck, language=language)


def _item(
    step: dict[str, Any], game: object, house_rules: Mapping[str, Any]
) -> Card | dict[str, Any]:
    for key in step.keys() & {"mode", "hand_in", "variants", "recap", "seed"}:
        raise SetupError(
            f"{key} is for the whole file, so move it to the top, above the first step."
        )
    if "topic" in step and "position" not in step:
        for key in step.keys() & _WORDING:
            raise SetupError(f"{key} needs a position: generated questions have their own words.")
        if callable(step["topic"]):
            _check_keys(step, ["topic", "count"])
            return step
        step |= house_rules
        # Checked here too, so that an error names this step.
        options = {key: step[key] for key in step if key not in ("topic", "count")}
        Plan(step["topic"], step.get("count", 1), options, SeededRandom())
        return step
    if "position" in step:
        with located("position"):
            step["position"] = _position(_table("It", step["position"]) | dict(house_rules), game)
    if "answer" in step:
        raise SetupError("Write solution for a question's answer, or accept for a puzzle's moves.")
    if "accept" in step:
        _check_keys(step, _keywords(Puzzle), required=("position", "prompt"))
        return Puzzle(**step)
    if "topic" in step:
        _check_keys(step, ["topic", "position", "id", *_WORDING])
        return question_about(**step)
    if "solution" in step:
        _check_keys(step, _keywords(Question), required=("prompt",))
        if isinstance(step.get("feedback"), dict):
            step["feedback"] = dict(_with_decimal_keys(step["feedback"]))
        return Question(**step)
    if "text" in step:
        _check_keys(step, _keywords(Note))
        return Note(**step)
    _check_keys(step, dict.fromkeys(["topic", "text", *_keywords(Puzzle), *_keywords(Question)]))
    raise SetupError(
        "It needs one of: accept (a puzzle), solution (a question), text (a note) or topic."
    )


def _with_decimal_keys(feedback: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """TOML takes a bare `0.5 = "..."` for the key 5 in a table named 0."""
    for key, value in feedback.items():
        if isinstance(value, dict) and value and all(map(str.isdecimal, value)):
            yield from ((f"{key}.{decimals}", text) for decimals, text in value.items())
        else:
            yield key, value


def _position(table: dict[str, Any], game: Any) -> Round:
    game, moves = table.pop("game", game), texts_of("moves", table.pop("moves", ()))
    if "record" in table:
        _check_keys(table, ["record", "moves"])
        played = Match.from_record(table["record"]).round
    elif game is None:
        raise SetupError('Name the game at the top of the file, like: game = "draw".')
    else:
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
    check_known("key", table, known)
    for key in required:
        if key not in table:
            raise SetupError(f"The key {key!r} is missing.")
