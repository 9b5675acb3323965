"""Finding a topic by its name, which is its game's and then its own."""

from contextlib import suppress
from typing import Any

from ..core.errors import SetupError, located, unknown
from ..core.game import Game
from ..core.round import Round
from ..registry import ELSEWHERE, game_named, game_names, games
from .card import Card, checked_position
from .topic import Topic


def topics() -> list[str]:
    """The names of all the topics that a quiz or practice can ask about.

    >>> "draw/blocked-score" in dw.topics()
    True
    """
    names = []
    for game in games():
        with suppress(SetupError):
            names += [f"{game.name}/{topic}" for topic in game.topics]
    return names


def topics_meant_by(name: object) -> list[str]:
    """A topic alone, or the mix that a game's name stands for."""
    if isinstance(name, str) and name in game_names():
        if mix := game_named(name).mix:
            return [f"{name}/{topic}" for topic in mix]
        raise SetupError(f"{game_named(name).title} has no topics. Give its Game some, as topics=.")
    if _found(name):
        return [str(name)]
    raise _unknown("topic or game", name, [*topics(), *game_names()])


def question_about(topic: str, position: Round, **changes: Any) -> Card:
    """The topic's question about `position`, with any of its keywords replaced."""
    found = topic_named(topic)
    with located(topic):
        if checked_position(position).rules.name != topic.partition("/")[0]:
            raise SetupError(f"The position is from another game, {position.rules.title}.")
        return found.card(position, **changes)


def topic_named(name: object) -> Topic:
    if topic := _found(name):
        return topic
    raise _unknown("topic", name, topics())


def game_of_topic(name: str) -> Game:
    """`name` is a game's topic, or the game's own name."""
    return game_named(name.partition("/")[0])


def _unknown(what: str, name: object, known: list[str]) -> SetupError:
    game = name.partition("/")[0] if isinstance(name, str) else ""
    its_own = [each for each in known if each.startswith(f"{game}/")]
    error = unknown(what, name, its_own or known)
    of_a_known_game = not isinstance(name, str) or game in game_names()
    return error if of_a_known_game else SetupError(f"{error} {ELSEWHERE}")


def _found(name: object) -> Topic | None:
    game, _, topic = name.partition("/") if isinstance(name, str) else ("", "", "")
    return game_named(game).topics.get(topic) if game in game_names() else None
