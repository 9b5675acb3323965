"""The places in a lesson or quiz. Each holds one card, or generates variants of one."""

import zlib
from contextlib import suppress
from dataclasses import fields
from typing import Any

from ..core.dice import Dice, Seed, settle_seed
from ..core.errors import SetupError, unknown, whole_number
from ..core.round import Round
from ..core.rules import Rules
from ..play.games import GAMES, game_named
from ..play.match import Match
from .card import Card
from .topics import question_about, topic_named, topics

MAX_CARDS = 100


class Fixed:
    """A card that is the same for everyone."""

    def __init__(self, card: Card) -> None:
        self._card = card
        self.rules = card.position.rules if card.position else None
        self.recipe = card._recipe

    def card(self, variant: int) -> Card:
        return self._card

    @property
    def key(self) -> str:
        """What saved work must name to belong here. Our own wording may change, so is left out."""
        card = self._card
        wording = card.topic or "|".join((card.prompt, *card.choices))
        asked = f"{wording}|{position_text(card.position)}".encode("utf-8", "replace")
        return self.recipe or card._built_in or f"{zlib.crc32(asked):08x}"


class Generated:
    """Questions on one topic. Each variant is found when it is first wanted."""

    def __init__(self, topic: str, rules: Rules, recipe: str, chance: tuple[object, ...]) -> None:
        self._topic, self._chance = topic, chance
        self.rules: Rules | None = rules
        self.recipe = self.key = recipe
        self._found: dict[int, Card] = {}

    def card(self, variant: int) -> Card:
        if variant not in self._found:
            assert self.rules is not None
            topic = topic_named(self._topic)
            self._found[variant] = topic.card(topic.find(self.rules, Dice(*self._chance, variant)))
            self._found[variant]._recipe = self.recipe
        return self._found[variant]


Slot = Fixed | Generated


def generated(
    name: object, count: object, seed: Seed | None, options: dict[str, Any], place: int = 0
) -> list[Slot]:
    """Slots on one topic, or on all of a game's topics in turn. `place` tells repeats apart."""
    count = whole_number("count", count, 1, MAX_CARDS)
    names = [each for each in topics() if name in (each, each.partition("/")[0])]
    if not names:
        raise unknown("topic or game", name, [*topics(), *GAMES])
    game = game_named(names[0].partition("/")[0])
    if "id" in options:
        raise SetupError(
            "id names one card, and generated questions are known by their topic and position. "
            "Leave it out, or give this one a position."
        )
    known = [field.name for field in fields(game)]
    for option in options:
        if option not in known:
            raise unknown(f"{game.title} option", option, known)
    chance = (settle_seed(seed), name, place)
    dice = Dice(*chance)
    given = sorted((options | ({} if seed is None else {"seed": chance[0]})).items())
    recipe = " ".join([str(name), *(f"{key}={value}" for key, value in given)])
    tables = {each: _tables(each, game, options) for each in dice.shuffled(names)}
    names = [each for each in tables if tables[each]]
    if not names:
        raise SetupError(f"Under these house rules there is nothing to ask about {name}.")
    # The topics come round in turn, and so do the sizes of table.
    slots: list[Slot] = []
    offset = dice.below(12)
    for number in range(count):
        lap, index = divmod(number, len(names))
        sizes = tables[names[index]]
        rules = sizes[(offset + lap + index) % len(sizes)]
        slots.append(Generated(names[index], rules, recipe, (*chance, number)))
    return slots


def _tables(name: str, game: type[Rules], options: dict[str, Any]) -> list[Rules]:
    """The rules at each size of table that the topic and the options allow."""
    topic, allowed = topic_named(name), []
    for players in topic.players:
        with suppress(SetupError):
            allowed.append(game._chosen(**{"players": players} | options))
    return list(filter(topic.applies, allowed or [game._chosen(**options)]))


def question(
    topic: str, *, seed: Seed | None = None, position: Round | None = None, **options: Any
) -> Card:
    """A question on `topic`: about `position`, or else about a game played out from `seed`.

    Further keywords are the game's options, such as `players=3`.
    """
    if position is None:
        topic_named(topic)
        return generated(topic, 1, seed, options)[0].card(0)
    if options or seed is not None:
        raise SetupError("A position decides the question, so it takes no seed or options.")
    return question_about(topic, position)


def position_text(position: Round | None) -> str:
    return Match(position, seed=0).record if position else ""
