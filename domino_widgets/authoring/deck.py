"""A lesson or quiz as data: its slots, how it is sat, and what comes after them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any
from unicodedata import normalize

from ..cards.card import Card
from ..cards.catalogue import game_of_topic, topics_meant_by
from ..cards.prose import filled, text_of, texts_of
from ..core.errors import SetupError, located, quoted, switch, unknown, whole_number
from ..core.languages import ENGLISH
from ..core.phrases import Phrasebook, in_english
from ..core.rules import Rules
from ..core.seeds import Seed, settle_seed
from ..progress_bar import Progress
from .names import variants_for
from .own_topics.topic import SPARE_CARDS, OwnTopic, OwnTopics, Pool
from .slots import Called, Fixed, Slot, fixed, generated, is_note, pool_for
from .sources import MAX_CARDS

say = Phrasebook(__file__)

MAX_VARIANTS = 30
_CLASS_VARIANTS = 12
_CLASS_SEED = "class"
_MODES = ("practice", "test")


@dataclass(frozen=True)
class Deck:
    """`kind` is "lesson" or "quiz". `variants` is how many forms each generated question has."""

    kind: str
    title: str
    slots: tuple[Slot, ...]
    recap: tuple[str, ...] = ()
    mode: str = "practice"
    hand_in: bool = False
    variants: int = 1
    # Whether an author chose the title. One that this package made up may be worded otherwise.
    own_title: bool = False
    # What its file asks to be shown in. It is no part of what the deck is.
    language: str = ENGLISH
    # Where the title picked the questions: the slots that it would have with no title.
    untitled: Callable[[], tuple[Slot, ...]] | None = field(default=None, compare=False)

    @property
    def rules(self) -> Rules | None:
        """The game that the deck teaches: that of its first position."""
        return next((slot.rules for slot in self.slots if slot.rules), None)

    @property
    def own_topics(self) -> dict[str, OwnTopic]:
        return {slot.own_topic.name: slot.own_topic for slot in self.slots if slot.own_topic}

    def cards_for(self, name: str = "") -> tuple[Card, ...]:
        """Notes take no part in the picking, so adding one changes nobody's questions."""
        picked = iter(variants_for(name, len(self.slots), self.variants if name else 1))
        return tuple(slot.card(0 if is_note(slot) else next(picked)) for slot in self.slots)


def make_lesson(
    items: object, *, title: object = None, recap: object = (), seed: Seed | None = None
) -> Deck:
    own = OwnTopics()
    slots = _slots(items, seed, {}, own)
    _make_own_cards(slots, 1)
    own.check()
    points = texts_of("recap", recap)
    first = next((slot.card(0).position for slot in slots if slot.rules), None)
    seen = first.seen_by(first.turn or 0) if first else None
    title = text_of("title", say("Lesson") if title is None else title, required=True)
    return Deck("lesson", title, slots, tuple(filled(point, seen) for point in points))


def make_quiz(
    items: object,
    *,
    count: object = None,
    title: object = None,
    seed: Seed | None = None,
    mode: object = "practice",
    hand_in: object = False,
    variants: object = None,
    **options: Any,
) -> Deck:
    if not isinstance(mode, str) or mode not in _MODES:
        raise unknown("mode", mode, _MODES)
    hand_in = switch("hand_in", hand_in)
    # The title and the name must decide, or the teacher could not tell what each learner was set.
    by_title = hand_in and seed is None
    seed = _CLASS_SEED if by_title else None if seed is None else settle_seed(seed)
    own = OwnTopics()
    lay_out, default_title = _layout(items, count, seed, options, own, mode == "test")
    title = text_of("title", default_title if title is None else title, required=True)
    picking = title_key(title) if by_title and title != default_title else ""
    slots = lay_out(picking)
    if all(map(is_note, slots)):
        raise SetupError("A quiz needs a question, and this has only notes. Use dw.Lesson.")
    if mode == "test":
        _check_one_move_each(slots)
    usual = _CLASS_VARIANTS if hand_in else 1
    variants = whole_number("variants", usual if variants is None else variants, 1, MAX_VARIANTS)
    # A page holds one variant more, for practice on what was missed.
    _make_own_cards(slots, variants + 1)
    own.check(SPARE_CARDS)
    settings = mode, hand_in, variants, title != default_title
    return Deck("quiz", title, slots, (), *settings, untitled=cache(lay_out) if picking else None)


def _layout(
    items: object,
    count: object,
    seed: Seed | None,
    options: dict[str, Any],
    own: OwnTopics,
    test: bool,
) -> tuple[Callable[..., tuple[Slot, ...]], str]:
    """What makes a quiz's slots, given any title that picks them. Also its usual title."""
    if callable(items):
        items, count = [{"topic": items, "count": 5 if count is None else count}], None
    if isinstance(items, str):
        if items.lower().endswith(".toml"):
            raise SetupError(f"To open a file, write dw.Quiz.load({items!r}).")
        topics_meant_by(items)
        title = say("{game} quiz", game=game_of_topic(items).title)
        return partial(_slots_on, items, 5 if count is None else count, seed, options), title
    if count is not None:
        raise SetupError('count goes with one name. In a list, write {"topic": ..., "count": 3}.')
    return partial(_slots, items, seed, options, own, test), say("Quiz")


def _check_one_move_each(slots: Sequence[Slot]) -> None:
    for number, slot in enumerate(slots, 1):
        if isinstance(slot, Fixed) and len(slot.card(0).solving_path) > 1:
            raise SetupError(
                f"Question {number} takes several moves, and going on to the second would "
                "tell the learner that the first was right. A test cannot hold it."
            )


def without_title(deck: Deck) -> Deck:
    """With the questions that its title did not pick, which work from earlier releases is on."""
    return replace(deck, slots=deck.untitled(), untitled=None) if deck.untitled else deck


def title_key(title: str) -> str:
    # A Mac spells the accents in a file's name otherwise, and a title may come from that.
    return " ".join(normalize("NFC", in_english(title)).casefold().split())


def _slots_on(
    name: str, count: object, seed: Seed | None, options: dict[str, Any], title: str = ""
) -> tuple[Slot, ...]:
    return tuple(generated(name, count, seed, options, title=title))


def _make_own_cards(slots: Sequence[Slot], variants: int) -> None:
    """Made now, so that a function fails in front of its author."""
    for slot in (slot for slot in slots if slot.own_topic):
        for variant in range(variants):
            slot.card(variant)


def _slots(
    items: object,
    seed: Seed | None,
    options: dict[str, Any],
    own: OwnTopics,
    test: bool = False,
    title: str = "",
) -> tuple[Slot, ...]:
    """A `title` takes part in picking the questions."""
    if isinstance(items, Card | Mapping) or callable(items):
        items = [items]
    if not isinstance(items, Sequence):
        raise SetupError(f"Give a name, or a list of puzzles and questions, not {quoted(items)}.")
    if options and all(isinstance(item, Card) for item in items):
        raise SetupError(f"{min(options)} is for generated questions, and this list has none.")
    check_options_are_used(items, options)
    _check_total(items)
    slots: list[Slot] = []
    pools: dict[str, Pool] = {}
    named: list[object] = []
    with Progress(len(items)) as bar:
        for number, item in enumerate(bar.over(items), 1):
            if isinstance(item, Card):
                slots.append(fixed(item, own))
            elif isinstance(item, str | Mapping) or callable(item):
                wanted = dict(item) if isinstance(item, Mapping) else {"topic": item}
                with located(f"Item {number}"):
                    topic, count = wanted.pop("topic", None), wanted.pop("count", 1)
                    if callable(topic):
                        mine = own.topic_for(topic, wanted)
                        pool = pools.setdefault(mine.name, pool_for(mine, seed, title))
                        count = whole_number("count", count, 1, MAX_CARDS)
                        slots += [Called(pool, test) for _ in range(count)]
                    else:
                        # Under a title only repeats count, so moving an item changes no question.
                        place = named.count(topic) if title else number - sum(map(is_note, slots))
                        slots += generated(topic, count, seed, options | wanted, place, title)
                        named.append(topic)
            else:
                raise SetupError(
                    f"Item {number} is {quoted(item)}, not a dw.Puzzle, a dw.Question or a topic."
                )
    _check_ids(slots)
    return tuple(slots)


def check_options_are_used(items: Sequence[object], options: Mapping[str, Any]) -> None:
    topics = [item.get("topic") if isinstance(item, Mapping) else item for item in items]
    if options and all(isinstance(each, Card) or callable(each) for each in topics):
        raise SetupError(
            f"{min(options)} is for a game's topics, and here there is none. "
            "Give a function of your own its options with functools.partial."
        )


def _check_total(items: Sequence[object]) -> None:
    """Refuse too many cards before any is searched for. A bad count is refused with its item."""
    counts = (item.get("count", 1) if isinstance(item, Mapping) else 1 for item in items)
    total = sum(count if type(count) is int and 0 < count <= MAX_CARDS else 1 for count in counts)
    if not 1 <= total <= MAX_CARDS:
        raise SetupError(f"There must be 1 to {MAX_CARDS} puzzles or questions, not {total}.")


def _check_ids(slots: Sequence[Slot]) -> None:
    cards = {n: slot.card(0) for n, slot in enumerate(slots, 1) if isinstance(slot, Fixed)}
    # A function's id names all its cards, which their seeds tell apart.
    cards = {number: card for number, card in cards.items() if not card.origin}
    first: dict[str, int] = {}
    for number, card in cards.items():
        if card.id and first.setdefault(card.id, number) != number:
            raise SetupError(
                f"Numbers {first[card.id]} and {number} both have the id {quoted(card.id)}. "
                "Give each its own."
            )
