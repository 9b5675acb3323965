"""The places in a lesson or quiz. Each holds one card, or generates variants of one."""

from abc import ABC, abstractmethod
from typing import Any

from ..cards.card import Card
from ..cards.catalogue import question_about, topic_named, topics_meant_by
from ..core.errors import SetupError
from ..core.languages import ENGLISH, checked_language
from ..core.round import Round
from ..core.rules import Rules
from ..core.seeds import Seed, SeededRandom, settle_seed
from ..play.match import Match
from ..progress_bar import Progress
from .own_topics.calling import TopicFunction
from .own_topics.naming import name_of
from .own_topics.topic import SEED_LIMIT, OwnTopic, OwnTopics, Pool, ShuffledPool
from .recipes import recipe_of
from .sources import Plan, Supply


class Fixed:
    """A card that is the same for everyone."""

    def __init__(self, card: Card) -> None:
        self._card = card
        self.rules = card.position.rules if card.position else None
        self.recipe = card.recipe
        self.own_topic: OwnTopic | None = card.origin.topic if card.origin else None

    def card(self, variant: int) -> Card:
        return self._card


class Generated(ABC):
    """Questions on one topic. `recipe` is how they were asked for."""

    recipe: str
    own_topic: OwnTopic | None = None

    @property
    @abstractmethod
    def rules(self) -> Rules | None: ...

    @abstractmethod
    def card(self, variant: int) -> Card: ...


class Called(Generated):
    """Questions from an author's function. All of a pool's places are taken before any is asked."""

    def __init__(self, pool: Pool, test: bool) -> None:
        self._pool, self._place, self._test = pool, pool.places, test
        self.recipe, self.own_topic = pool.recipe, pool.topic
        pool.places += 1

    @property
    def rules(self) -> Rules | None:
        position = self.card(0).position
        return position.rules if position else None

    def card(self, variant: int) -> Card:
        card = self._pool.card(self._place, variant)
        if self._test and len(card.solving_path) > 1:
            raise SetupError(
                f"The topic {card.topic} gave a puzzle of several moves for seed "
                f"{card.origin.seed}. Going on to the second would tell the learner that the "
                "first was right, so a test cannot hold it."
            )
        return card


class Searched(Generated):
    """A game's topic. Each variant is found when it is first wanted, and none can fail."""

    def __init__(self, supply: Supply, recipe: str, chance: tuple[object, ...]) -> None:
        self._supply, self._chance = supply, chance
        self.recipe = recipe
        self._found: dict[int, Card] = {}

    @property
    def rules(self) -> Rules:
        return self._supply.source.rules

    def card(self, variant: int) -> Card:
        if variant not in self._found:
            (topic, rules), search, first = self._supply
            own, like = None, topic_named(topic).mined_like
            if variant:
                rng = SeededRandom(*self._chance, variant)
                own = like(first, rng) if like else search(rules, rng)
            # A learner whose search is unlucky gets the first variant, which is known to exist.
            self._found[variant] = topic_named(topic).card(own or first)
            self._found[variant].recipe = self.recipe
        return self._found[variant]


Slot = Fixed | Generated


def is_note(slot: Slot) -> bool:
    return isinstance(slot, Fixed) and not slot.card(0).has_mark


def generated(
    name: object,
    count: object,
    seed: Seed | None,
    options: dict[str, Any],
    place: int = 0,
    title: str = "",
) -> list[Slot]:
    """Slots on one topic, or on a game's topics in turn. `place` tells repeats apart."""
    # Refused here, since only text can go into the rng.
    topics_meant_by(name)
    chance = (settle_seed(seed), name, place, *filter(None, [title]))
    plan = Plan(name, count, options, SeededRandom(*chance))
    recipe = recipe_of(str(name), options, seed)
    with Progress(plan.count) as bar:
        supplies = list(bar.over(plan.supplies(lambda number: SeededRandom(*chance, number, 0))))
    return [Searched(each, recipe, (*chance, number)) for number, each in enumerate(supplies)]


def pool_for(topic: OwnTopic, seed: Seed | None, title: str) -> Pool:
    if seed is None:
        return ShuffledPool(topic)
    recipe = recipe_of(topic.recipe, {}, seed)
    return Pool(topic, recipe, settle_seed(seed), "quiz", *filter(None, [title]))


def fixed(card: Card, topics: OwnTopics) -> Fixed:
    """A function's card joins the deck's topic for that function, which may have a number."""
    card = card.in_language(ENGLISH)
    if origin := card.origin:
        topic = topics.topic_for(origin.topic.function)
        topic.originals.setdefault(origin.seed, origin.original)
        card = topic.card(origin.seed, topic.recipe + card.recipe.removeprefix(origin.topic.recipe))
    return Fixed(card)


def question(
    topic: str | TopicFunction,
    *,
    seed: Seed | None = None,
    position: Round | None = None,
    language: str = ENGLISH,
    **options: Any,
) -> Card:
    """A question on `topic`: about `position`, or else about a game played out from `seed`.

    Further keywords are the game's options, such as `players=3`. A topic of your own is a
    function from a seed to a card. A quiz shows the card in its own `language`, whatever this is.

    >>> card = dw.question("draw/blocked-score", seed=1)
    >>> card.solution
    20
    """
    language = checked_language(language)
    return _question(topic, seed, position, options).in_language(language)


def _question(
    topic: str | TopicFunction, seed: Seed | None, position: Round | None, options: dict[str, Any]
) -> Card:
    if callable(topic):
        if position is not None or options:
            raise SetupError(f"{name_of(topic)} makes its own cards, so give it only a seed.")
        own, number = OwnTopic(topic, name_of(topic)), settle_seed(seed)
        # A seed that a refusal has named must reach the function as it is.
        if not (isinstance(number, int) and 0 <= number < SEED_LIMIT):
            number = SeededRandom(number).below(SEED_LIMIT)
        return own.card(number, recipe_of(own.recipe, {}, seed))
    if position is None:
        topic_named(topic)
        return generated(topic, 1, seed, options)[0].card(0)
    if options or seed is not None:
        raise SetupError("A position decides the question, so it takes no seed or options.")
    return question_about(topic, position)


def position_text(position: Round | None) -> str:
    return Match(position, seed=0).record if position else ""
