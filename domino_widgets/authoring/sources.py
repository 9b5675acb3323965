"""Where each generated question comes from: a topic, under the rules of one table."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from ..cards.catalogue import game_of_topic, topic_named, topics_meant_by
from ..core.errors import SetupError, check_known, whole_number
from ..core.round import Round
from ..core.rules import Rules
from ..core.seeds import SeededRandom
from ..core.text import listed

MAX_CARDS = 100


class NothingToAsk(SetupError):
    """The options are sound, but under them a topic does not arise."""


class Source(NamedTuple):
    topic: str
    rules: Rules


class Supply(NamedTuple):
    """A source, a search that has worked on it, and the position found for the first variant."""

    source: Source
    search: Callable[[Rules, SeededRandom], Round | None]
    first: Round


class Plan:
    """The sources of `count` questions on one topic, or on a game's topics in turn.

    Making it checks what was asked for, and plays no games.
    """

    def __init__(
        self, name: object, count: object, options: Mapping[str, Any], rng: SeededRandom
    ) -> None:
        self.count = count = whole_number("count", count, 1, MAX_CARDS)
        self._name, names = name, topics_meant_by(name)
        game = game_of_topic(names[0]).rules
        _check_names(options, game)
        tables = {each: _tables(each, game, options) for each in rng.shuffled(names)}
        names = [each for each in tables if tables[each]]
        if not names:
            needs = dict.fromkeys(topic_named(each).needs for each in tables)
            raise self._nothing_to_ask(f"It needs {listed(needs, 'or')}.")
        self._possible = [Source(each, rules) for each in names for rules in tables[each]]
        # The topics come round in turn, and so do the sizes of table.
        self._wanted: list[Source] = []
        offset = rng.below(12)
        for number in range(count):
            lap, index = divmod(number, len(names))
            sizes = tables[names[index]]
            self._wanted.append(Source(names[index], sizes[(offset + lap + index) % len(sizes)]))

    def supplies(self, rng_for_question: Callable[[int], SeededRandom]) -> Iterator[Supply]:
        """A supply for each question. A source that yields nothing gives way to another."""
        uses = Counter(source.topic for source in self._wanted)
        fruitless: set[tuple[Source, bool]] = set()
        for number, wanted in enumerate(self._wanted):
            uses[wanted.topic] -= 1
            sources = [wanted, *sorted(self._possible, key=lambda each: uses[each.topic])]
            # A dull question is taken only when no source has a better one.
            for lenient, source in product((False, True), sources):
                if (source, lenient) in fruitless:
                    continue
                topic = topic_named(source.topic)
                search = topic.find_any if lenient else topic.find
                if first := search(source.rules, rng_for_question(number)):
                    uses[source.topic] += 1
                    yield Supply(source, search, first)
                    break
                fruitless.add((source, lenient))
            else:
                raise self._nothing_to_ask(
                    "No position for it arose in the rounds that were tried."
                )

    def _nothing_to_ask(self, reason: str) -> SetupError:
        return NothingToAsk(
            f"Under these house rules there is nothing to ask about {self._name}. {reason} "
            "Change the rules, or choose another topic."
        )


def _check_names(options: Mapping[str, Any], game: type[Rules]) -> None:
    if "id" in options:
        raise SetupError(
            "id names one card, and generated questions are known by their topic and position. "
            "Leave it out, or give this one a position."
        )
    check_known(f"{game.title} option", options, game.option_names())


def _tables(name: str, game: type[Rules], options: Mapping[str, Any]) -> list[Rules]:
    """The rules at each size of table that the topic and the options allow."""
    topic, allowed = topic_named(name), []
    for players in topic.players:
        with suppress(SetupError):
            allowed.append(game.with_options(**{"players": players, **options}))
    return list(filter(topic.applies, allowed or [game.with_options(**options)]))
