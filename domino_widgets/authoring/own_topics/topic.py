"""An author's function as a topic. Each of its cards is made and checked once, and then kept."""

import copy
import inspect
import sys
import time
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from ...cards.card import Card
from ...cards.prose import as_plain, plain_title
from ...core.errors import SetupError, quoted
from ...core.phrases import reworked
from ...core.seeds import SeededRandom, settle_seed
from ...core.text import shortened, unique
from ...storage.documents import digest
from ..fingerprints import table_key, words_key
from ..recipes import function_recipe
from .calling import TopicFunction, card_from, parts_of
from .elsewhere import REPEAT_SECONDS, packed, parts_elsewhere
from .naming import name_of

# Every library takes seeds below this.
SEED_LIMIT = 2**31
# How many cards endless practice has, and how many follow a quiz.
PRACTICE_CARDS, SPARE_CARDS = 100, 12
# How many a quiz with no seed draws from, and how many describe the topic.
_UNSEEDED_CARDS, _SAMPLE_CARDS = 50, 3
_BANK = "bank"
# A function has no more to give after this many repeats in a row, plus some for each card that
# one pupil must be given.
_REPEATS, _REPEATS_PER_CARD = 30, 20
_QUIET_SECONDS = 5


class Origin(NamedTuple):
    """A card's `origin`: `original` is as the function gave it.

    `lap` is how many times a pupil had already been through all the cards of a practice.
    """

    topic: "OwnTopic"
    seed: int
    original: Card
    lap: int = 0

    @property
    def shown(self) -> str:
        """The table and the words, which together are what such a card shows."""
        table = table_key(self.original, self.original.position)
        return f"{table} {words_key(self.original)}" + f" {self.lap}" * bool(self.lap)


class OwnTopic:
    def __init__(self, function: TopicFunction, name: str) -> None:
        self.function, self.name = function, name
        self.recipe = function_recipe(name)
        # The same for every quiz and seed, so that a page can carry all that practice ever asks.
        self.bank = Pool(self, self.recipe, _BANK)
        self.originals: dict[int, Card] = {}
        self._labelled: dict[tuple[int, str, int], Card] = {}
        self._seconds = 0.0

    def card(self, seed: int, recipe: str, lap: int = 0) -> Card:
        if (seed, recipe, lap) not in self._labelled:
            if seed not in self.originals:
                self.originals[seed] = self._checked(seed)
            # The author may hand out one card twice, or use it elsewhere.
            card = self._labelled[seed, recipe, lap] = copy.copy(self.originals[seed])
            card.topic, card.recipe = self.name, recipe
            card.origin = Origin(self, seed, self.originals[seed], lap)
        return self._labelled[seed, recipe, lap]

    @cached_property
    def title(self) -> str:
        """The title that its cards share, or else its name in words."""
        cards = self.bank.first(_SAMPLE_CARDS)
        if cards[0].title and len({card.title for card in cards}) == 1:
            return plain_title(cards[0].title)
        if self.name.partition(" ")[0] == "lambda":
            return reworked(as_plain(cards[0].prompt), shortened, 80)
        words = self.name.replace("_", " ").strip()
        return words[:1].upper() + words[1:]

    @cached_property
    def signature(self) -> str:
        """Tells it from another function of its name, where work is filed by what it is on."""
        cards = self.bank.first(_SAMPLE_CARDS)
        return digest(self.name, cards[0].id or [card.origin.shown for card in cards])

    def _checked(self, seed: int) -> Card:
        before, started = self._seconds, time.monotonic()
        card = card_from(self.function, self.name, seed)
        if len(self.originals) < _SAMPLE_CARDS or before < 2 * REPEAT_SECONDS:
            again = card_from(self.function, self.name, seed)
            if part := _difference(_in_order(card), _in_order(again)):
                raise SetupError(
                    f"The topic {self.name} gave two different cards for seed {seed}, with a "
                    f"change in the {part}. Take all its chance from the seed, as in "
                    "random.Random(seed) and dw.deal(..., seed=seed)."
                )
        self._seconds += time.monotonic() - started
        if before <= _QUIET_SECONDS < self._seconds:
            print(
                f"domino-widgets: still checking the topic {self.name}, which is slow. "
                "Every card that a pupil could be given is made now.",
                file=sys.stderr,
            )
        return card


def _in_order(card: Card) -> dict[str, str]:
    return parts_of(card) | {"choices": digest(card.choices)}


class Pool:
    """A topic's different cards, in the order in which one stream of seeds gives them."""

    def __init__(self, topic: OwnTopic, recipe: str, *chance: object) -> None:
        self.topic, self.recipe = topic, recipe
        # How many of its cards one pupil is given.
        self.places = 0
        self._rng = SeededRandom(*chance, topic.name)
        self._cards: dict[str, Card] = {}
        self._exhausted = False

    def first(self, count: int) -> list[Card]:
        """That many cards, or all that there are."""
        repeats = 0
        while len(self._cards) < count and not self._exhausted:
            card = self.topic.card(self._rng.below(SEED_LIMIT), self.recipe)
            repeats = repeats + 1 if card.origin.shown in self._cards else 0
            self._cards.setdefault(card.origin.shown, card)
            lacking = self.places if len(self._cards) < self.places else 0
            self._exhausted = repeats >= _REPEATS + _REPEATS_PER_CARD * lacking
        return list(self._cards.values())[:count]

    def card(self, place: int, variant: int) -> Card:
        """Each place has cards of its own, so no mix of variants asks one thing twice."""
        cards = self.first(place + self.places * variant + 1)
        own = cards[place :: self.places] or [cards[place % len(cards)]]
        return own[variant % len(own)]


class ShuffledPool(Pool):
    """For a quiz with no seed. Each run checks the same cards, and only their order is new.

    So a function that has passed for its author cannot fail when a pupil runs the cell.
    """

    def __init__(self, topic: OwnTopic) -> None:
        super().__init__(topic, topic.recipe, _BANK)

    @cached_property
    def _shuffled(self) -> list[Card]:
        cards = super().first(max(_UNSEEDED_CARDS, 2 * self.places))
        return SeededRandom(settle_seed(None)).shuffled(cards)

    def first(self, count: int) -> list[Card]:
        return [*self._shuffled, *super().first(count)[len(self._shuffled) :]][:count]


class OwnTopics:
    """The functions of one lesson, quiz or practice, each with a name of its own."""

    def __init__(self) -> None:
        self.by_name: dict[str, OwnTopic] = {}
        self._packed: dict[str, bytes] = {}

    def topic_for(self, function: TopicFunction, options: Iterable[str] = ()) -> OwnTopic:
        for option in options:
            raise SetupError(
                f"{name_of(function)} is a function, which takes no {quoted(option)} from here. "
                "Give it its options with functools.partial."
            )
        for topic in self.by_name.values():
            if topic.function is function or (
                inspect.ismethod(function) and function == topic.function
            ):
                return topic
        name = unique(name_of(function), self.by_name)
        # Before any call, so that nothing which the function remembers goes with it.
        self._packed[name] = packed(function)
        self.by_name[name] = OwnTopic(function, name)
        return self.by_name[name]

    def check(self, bank: int = _SAMPLE_CARDS) -> None:
        """Make each topic's `bank` of cards, and ask another process for every card so far."""
        for topic in self.by_name.values():
            topic.bank.first(bank)
        asked = {name: (self._packed[name], list(t.originals)) for name, t in self.by_name.items()}
        for name, found in parts_elsewhere(asked).items():
            topic = self.by_name[name]
            for (seed, card), theirs in zip(topic.originals.items(), found, strict=False):
                if part := _difference(parts_of(card), theirs):
                    raise SetupError(
                        f"The topic {name} gave another card for seed {seed} in a second Python "
                        f"process, with a change in the {part}. Work on it could not be resumed or "
                        "marked. Do not use hash(), and put sets in order with sorted()."
                    )


def _difference(one: Mapping[str, str], other: Mapping[str, str]) -> str:
    return next((part for part in one if one[part] != other[part]), "")
