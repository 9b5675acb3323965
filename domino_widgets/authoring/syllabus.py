"""What is practised: some topics in teaching order, each under its house rules."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..cards.card import Card
from ..cards.catalogue import game_of_topic, topic_named, topics_meant_by
from ..cards.prose import text_of
from ..core.errors import SetupError, check_known, located, quoted, switch
from ..core.phrases import Phrasebook, joined
from ..core.seeds import Seed, SeededRandom, settle_seed
from ..registry import game_named
from ..storage.documents import digest
from .deck import check_options_are_used
from .own_topics.naming import is_own, named
from .own_topics.topic import PRACTICE_CARDS, OwnTopic, OwnTopics
from .recipes import recipe_of, states
from .slots import question
from .sources import MAX_CARDS, NothingToAsk

say = Phrasebook(__file__)

Options = Mapping[str, Any]


@dataclass(frozen=True)
class Syllabus:
    """`recipe` is how it was asked for, which stays the same if a release adds a topic."""

    title: str
    topics: Mapping[str, Options]
    recipe: Sequence[str]
    seed: Seed | None
    hand_in: bool = False
    own_title: bool = False
    # For each of an author's functions, all the cards that are ever asked. They have been checked.
    banks: Mapping[str, Sequence[Card]] = field(default_factory=dict)

    @property
    def own_topics(self) -> dict[str, OwnTopic]:
        return {name: bank[0].origin.topic for name, bank in self.banks.items()}

    @property
    def builds_on(self) -> dict[str, list[str]]:
        """For each topic, the earlier ones here that it rests on."""
        found: dict[str, list[str]] = {}
        for topic in self.topics:
            game, _, name = topic.partition("/")
            earlier = () if is_own(topic) else game_named(game).builds_on.get(name, ())
            basics = (f"{game}/{each}" for each in earlier)
            found[topic] = [each for each in basics if each in found]
        return found

    def card(self, topic: str, *chance: object) -> Card:
        seed = None if self.seed is None else digest(self.seed, *chance)
        try:
            card = question(topic, seed=seed, **self.topics[topic])
        except NothingToAsk:
            card = _sure_question(topic, self.topics[topic])
        card.recipe = recipe_of(topic, self.topics[topic])
        return card

    def banked_card(self, topic: str, met: Sequence[Card], *chance: object) -> Card:
        """One of the cards met least. Once all have been met they count again, as a new lap."""
        times = Counter(card.origin.seed for card in met if card.topic == topic)
        bank = [card.origin for card in self.banks[topic]]
        lap = min(times[each.seed] for each in bank)
        last = next((card.origin.seed for card in reversed(met) if card.topic == topic), None)
        due = [each for each in bank if times[each.seed] == lap]
        rng = SeededRandom(settle_seed(self.seed), *chance)
        origin = rng.choice([each for each in due if each.seed != last] or due)
        return self.own_topics[topic].card(origin.seed, origin.topic.recipe, lap)


def make_syllabus(
    items: object,
    *,
    title: object = None,
    seed: Seed | None = None,
    hand_in: object = False,
    **options: Any,
) -> Syllabus:
    hand_in, seed = switch("hand_in", hand_in), None if seed is None else settle_seed(seed)
    topics: dict[str, Options] = {}
    recipe, functions = set[str](), OwnTopics()
    for name, own in _wanted(items, options, functions):
        if isinstance(name, OwnTopic):
            recipe.add(name.recipe)
            topics[name.name] = {}
            continue
        recipe.add(recipe_of(name, own))
        for topic in _askable(name, own):
            if topics.setdefault(topic, own) != own:
                raise SetupError(f"{topic} is named twice, with different options. Keep one.")
    ordered = {topic: topics[topic] for topic in _in_order(topics) if topic in topics}
    games = games_in(topics)
    one_game = len(games) == 1 and not functions.by_name
    usual = say("{game} practice", game=game_named(games[0]).title) if one_game else say("Practice")
    title = text_of("title", usual if title is None else title, required=True)
    functions.check(PRACTICE_CARDS)
    banks = {name: each.bank.first(PRACTICE_CARDS) for name, each in functions.by_name.items()}
    return Syllabus(title, ordered, sorted(recipe), seed, hand_in, title != usual, banks)


def games_in(topics: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(topic.partition("/")[0] for topic in topics if not is_own(topic)))


def _in_order(topics: Iterable[str]) -> Iterator[str]:
    """A game's topics come together in its own order, where the first of them was listed."""
    for topic in topics:
        game = topic.partition("/")[0]
        yield from [topic] if is_own(topic) else (f"{game}/{t}" for t in game_named(game).topics)


def _wanted(
    items: object, options: Options, functions: OwnTopics
) -> list[tuple[str | OwnTopic, Options]]:
    if isinstance(items, str | Mapping) or callable(items):
        items = [items]
    if not isinstance(items, Sequence) or not 1 <= len(items) <= MAX_CARDS:
        raise SetupError(
            f'Give a game, such as "draw", or a list of 1 to {MAX_CARDS} topics, '
            f"not {quoted(items)}."
        )
    wanted: list[tuple[str | OwnTopic, Options]] = []
    for number, item in enumerate(items, 1):
        if not (isinstance(item, str | Mapping) or callable(item)):
            raise SetupError(
                f"Item {number} is {quoted(item)}, not a topic. Practice needs new positions, "
                "so give a function that makes them, or put this in a dw.Quiz."
            )
        own = dict(item) if isinstance(item, Mapping) else {"topic": item}
        name = own.pop("topic", None)
        if callable(name):
            with located(f"Item {number}"):
                wanted.append((functions.topic_for(name, own), {}))
            continue
        own = {**options, **own}
        topics_meant_by(name)
        game = game_of_topic(name)
        check_known(f"{game.title} option", own, game.rules.option_names())
        wanted.append((name, own))
    check_options_are_used(items, options)
    return wanted


def _askable(name: str, options: Options) -> list[str]:
    """The topics that `name` stands for, less any that cannot arise under these rules."""
    found, refusals = [], []
    for topic in topics_meant_by(name):
        try:
            _sure_question(topic, options)
            found.append(topic)
        except NothingToAsk as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    return found


def _sure_question(topic: str, options: Options) -> Card:
    """The one search that decides whether a topic is practised, so it cannot fail later."""
    return question(topic, seed=0, **options)


def rule_titles(topics: Iterable[str], own: Mapping[str, OwnTopic]) -> dict[str, str]:
    """Each topic's plain name, with its game's where there is more than one game."""
    names = list(topics)
    several = len(games_in(names)) > 1

    def title(topic: str) -> str:
        if is_own(topic):
            return own[topic].title if topic in own else topic
        game, rule = game_of_topic(topic).title, topic_named(topic).title
        return joined([game, rule], ": ") if several else rule

    return {topic: title(topic) for topic in names}


def item_like(card: Card) -> dict[str, Any]:
    """What to ask for, to get more questions like this topic's under the same house rules."""
    if card.origin:
        return {"topic": named(card.origin.topic.function, card.topic)}
    assert card.position
    rules = card.position.rules
    size = {name: value for name, value in rules.options.items() if name == "players"}
    options = rules.unusual_options(**size)
    # Unless it was fixed, a topic varies the size of the table.
    if states(card.recipe, "players") or rules.players not in topic_named(card.topic).players:
        options |= size
    return {"topic": card.topic, **options}
