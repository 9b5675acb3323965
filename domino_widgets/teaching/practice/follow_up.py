"""Practice on what a quiz showed to be missed. It has a sitting of its own, so no mark changes."""

from collections.abc import Sequence
from dataclasses import replace

from ...authoring.own_topics.topic import SPARE_CARDS
from ...authoring.syllabus import Syllabus, item_like, make_syllabus
from ...cards.card import Card
from ...work.card_progress import CardProgress
from ...work.saving import open_store
from . import MISSED_TITLE
from .controller import PracticeController


def missed_in(work: Sequence[CardProgress]) -> list[Card]:
    """Cards whose mark is lost. In a test, none is until it has ended."""
    settled = (w for w in work if w.counts and (w.closed or not (w.test or w.state == "open")))
    return [each.card for each in settled if each.state != "right"]


def practice_on(missed: Sequence[Card]) -> PracticeController:
    """The teacher's own cards once more, and then new questions on the topics."""
    items = {c.topic: item_like(c) for c in reversed(missed) if c.topic and not c.origin}
    syllabus = Syllabus(MISSED_TITLE, {}, (), None)
    if items:
        syllabus = make_syllabus(list(items.values()), title=MISSED_TITLE)
    banks = {card.topic: _spares(card, missed) for card in missed if card.origin}
    topics = {**syllabus.topics, **{name: {} for name in banks}}
    syllabus = replace(syllabus, topics=topics, banks=banks)
    own = [card for card in missed if not card.topic]
    return PracticeController(syllabus, open_store(syllabus), own)


def _spares(card: Card, missed: Sequence[Card]) -> list[Card]:
    """Cards of its function that were checked with the quiz, and whose answers were not shown."""
    shown = {each.origin.shown for each in missed if each.origin}
    spares: list[Card] = card.origin.topic.bank.first(SPARE_CARDS)
    return [each for each in spares if each.origin.shown not in shown] or spares
