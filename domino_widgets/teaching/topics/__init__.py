"""Generated questions, by topic. Each game's topics are in the module of its name."""

from importlib import import_module
from typing import Any

from ...core.errors import SetupError, located, unknown
from ...core.round import Round
from ...play.games import GAMES
from ..card import Card, checked_position
from .mixes import MIXES
from .topic import Topic

_TOPICS: dict[str, Topic] = {
    f"{game}/{topic.name}": topic
    for game in GAMES
    for topic in import_module(f".{game}", __name__).TOPICS
}


def topics() -> list[str]:
    """The names of all question topics."""
    return list(_TOPICS)


def topics_meant_by(name: object) -> list[str]:
    """A topic alone, or the mix that a game's name stands for."""
    if isinstance(name, str):
        if name in MIXES:
            return [f"{name}/{topic}" for topic in MIXES[name].split()]
        if names := [each for each in _TOPICS if name in (each, each.partition("/")[0])]:
            return names
    raise unknown("topic or game", name, [*_TOPICS, *GAMES])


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
