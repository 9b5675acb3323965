"""Generated questions, by topic. Each game's topics are in the module of its name."""

from dataclasses import fields
from importlib import import_module
from typing import Any

from ...core.dice import Dice, Seed, settle_seed
from ...core.errors import SetupError, located, unknown, whole_number
from ...core.round import Round
from ...play.games import GAMES
from ..card import Card, checked_position
from .topic import Topic

MAX_QUESTIONS = 100

_TOPICS: dict[str, Topic] = {
    f"{game}/{topic.name}": topic
    for game in GAMES
    for topic in import_module(f".{game}", __name__).TOPICS
}


def topics() -> list[str]:
    """The names of all question topics."""
    return list(_TOPICS)


def question(
    topic: str, *, seed: Seed | None = None, position: Round | None = None, **options: Any
) -> Card:
    """A question on `topic`: about `position`, or else about a game played out from `seed`.

    Further keywords are the game's options, such as `players=3`.
    """
    if position is None:
        topic_named(topic)
        return generated(topic, 1, seed, options)[0]
    if options or seed is not None:
        raise SetupError("A position decides the question, so it takes no seed or options.")
    return question_about(topic, position)


def question_about(topic: str, position: Round, **changes: Any) -> Card:
    """The topic's question about `position`, with any of its keywords replaced."""
    found = topic_named(topic)
    with located(topic):
        if checked_position(position).rules.name != topic.partition("/")[0]:
            raise SetupError(f"The position is from another game, {position.rules.title}.")
        return found.card(position, **changes)


def topic_named(name: object) -> Topic:
    if not isinstance(name, str) or name not in _TOPICS:
        raise unknown("topic", name, _TOPICS)
    return _TOPICS[name]


def generated(name: str, count: int, seed: Seed | None, options: dict[str, Any]) -> list[Card]:
    """Different questions on one topic, or on all of a game's topics in turn."""
    count = whole_number("count", count, 1, MAX_QUESTIONS)
    names = [each for each in _TOPICS if name in (each, each.partition("/")[0])]
    if not names:
        raise unknown("topic or game", name, [*_TOPICS, *GAMES])
    game = GAMES[names[0].partition("/")[0]]
    known = [field.name for field in fields(game)]
    for option in options:
        if option not in known:
            raise unknown(f"{game.title} option", option, known)
    dice = Dice(settle_seed(seed), name)
    names, offset = dice.shuffled(names), dice.below(12)
    questions: dict[object, Card] = {}
    while len(questions) < count:
        lap, index = divmod(len(questions), len(names))
        topic = _TOPICS[names[index]]
        players = topic.players[(offset + lap + index) % len(topic.players)]
        made = topic.card(topic.find(game(**({"players": players} | options)), dice))
        questions.setdefault((names[index], made.position), made)
    return list(questions.values())


def title_of(name: str) -> str:
    game = GAMES[name.partition("/")[0]]
    return f"{game.title} quiz"
