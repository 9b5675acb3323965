"""Marking one sitting with the engine. No score or key in a file is ever read."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..authoring.deck import Deck
from ..authoring.names import pupil_key
from ..authoring.own_topics.topic import OwnTopic
from ..cards.card import Card
from ..core.errors import DominoError, SetupError, quoted
from ..core.phrases import Phrasebook, joined, reworked
from ..storage.documents import Document
from ..teaching.identity import (
    as_sat,
    asked,
    cards_key,
    changed_function,
    choice_keys,
    has_other_table,
    has_same_cards,
    is_reworded,
    is_same_card,
    is_unverified,
    own_title,
    which_question,
    with_notes_of,
)
from ..teaching.progress import checked, deck_document, is_touched, restored
from ..teaching.sitting import Sitting
from .hand_ins.collect import Found

say = Phrasebook(__file__)


class QuizKey(NamedTuple):
    """Equal for work on the same quiz."""

    mode: str
    title: str
    cards: tuple[object, ...]


class Marked(NamedTuple):
    """`sitting` is None where the work could not be marked, and `flags` say why."""

    source: str
    sender: str
    stored: Document
    title: str
    quiz: QuizKey
    sitting: Sitting | None
    flags: tuple[str, ...]
    # Whether it is work on some other quiz, and whether it was not sat as that was set.
    other_quiz: bool = False
    irregular: bool = False
    # The numbers of the cards that only an id vouches for, and of those that cannot be checked.
    reworded: tuple[int, ...] = ()
    unverified: tuple[int, ...] = ()
    is_practice: bool = False

    @property
    def name(self) -> str:
        return str(self.stored["name"]) if pupil_key(self.stored["name"]) else ""

    @property
    def handed_in(self) -> str:
        return str(self.stored["handed_in"])

    def flagged(self, *flags: str) -> "Marked":
        return self._replace(flags=(*self.flags, *flags))


def marked_in(
    found: Found, document: Document, deck: Deck | None, own: Mapping[str, OwnTopic] = {}
) -> Iterator[Marked]:
    if document["kind"] == "board":
        raise SetupError(say("It holds games on a board, not a quiz."))
    if document["kind"] == "lesson" and not (deck and deck.kind == "lesson"):
        raise SetupError(say("It holds progress in a lesson, not a quiz."))
    document = checked(document)
    sittings = document["sittings"]
    if len(sittings) > 1:
        # A name that was only typed is not a student.
        sittings = list(filter(is_touched, sittings))
    if not sittings:
        raise SetupError(say("It holds no work yet."))
    for stored in (with_notes_of(deck, each) for each in sittings):
        quiz = QuizKey(document["mode"], own_title(document), cards_key(stored))
        saved = (say("not handed in: saved work"),) * bool(
            stored["name"] and not stored["handed_in"]
        )
        work = Marked(found.source, found.sender, stored, document["title"], quiz, None, saved)
        try:
            if deck:
                yield _against(work, document, deck)
            else:
                yield _scored(work, None, document["mode"], own)
        except DominoError as error:
            yield work.flagged(not_marked(str(error)))


def not_marked(fault: str) -> str:
    return say("not marked: {fault}", fault=reworked(fault, str.rstrip, "."))


def _against(work: Marked, document: Document, deck: Deck) -> Marked:
    stored = work.stored
    retitled = own_title(document) != own_title(deck_document(deck))
    same = has_same_cards(stored, deck)
    sat = map(as_sat, stored["cards"])
    pairs = dict(enumerate(zip(sat, deck.slots, strict=True), 1)) if same else {}
    own = {number: (card, slot) for number, (card, slot) in pairs.items() if not slot.recipe}
    called = {number: (card, slot) for number, (card, slot) in pairs.items() if slot.own_topic}
    reworded = tuple(sorted(n for n, pair in (own | called).items() if is_reworded(*pair)))
    # Other words under another title are another week's quiz, which happens to reuse its ids.
    if not same or (retitled and reworded):
        return work._replace(flags=(_mismatch(work, deck, retitled),), other_quiz=True)
    unverified = tuple(number for number, pair in own.items() if is_unverified(*pair))
    work = work._replace(reworded=reworded, unverified=unverified)
    if retitled:
        flag = say("mismatched: these questions, but titled {title}", title=quoted(work.title))
        work = work.flagged(flag)._replace(other_quiz=True)
    faults = []
    if document["mode"] != deck.mode:
        faults.append(say("mismatched: it was not sat in {mode} mode", mode=deck.mode))
    if not _as_set(stored, deck):
        faults.append(say("mismatched: these are not the questions set for this name"))
    work = _scored(work.flagged(*faults)._replace(irregular=bool(faults)), deck, deck.mode)
    for number, (card, slot) in own.items():
        if has_other_table(card, slot):
            work = work.flagged(
                say(
                    "check question {number}: its table has changed since it was sat", number=number
                )
            )
        if choice_keys(card, slot.card(0))[1]:
            work = work.flagged(
                say(
                    "check question {number}: a reworded choice was matched by place", number=number
                )
            )
    for number in (number for number in reworded if number in called):
        name = called[number][0]["topic"]
        work = work.flagged(
            say(
                "check question {number}: the topic {name} now words it otherwise",
                number=number,
                name=name,
            )
        )
    return work


def _scored(work: Marked, deck: Deck | None, mode: str, own: Mapping[str, OwnTopic] = {}) -> Marked:
    latest = restored(work.stored, deck, mode == "test", own)
    first = latest.before_any_retake()
    if first.work != latest.work:
        work = work.flagged(
            say(
                "started again: the first tries count, and the last got {score}", score=latest.score
            )
        )
    for number, each in enumerate(first.work, 1):
        if each.misread:
            work = work.flagged(_misread(number, each.card))
        if each.goes_on_otherwise:
            work = work.flagged(
                say(
                    "check question {number}: its later moves have changed since it was sat",
                    number=number,
                )
            )
    return work._replace(sitting=first)


def _misread(number: int, card: Card) -> str:
    if card.answered_by != "number":
        return say(
            "check question {number}: an answer that it no longer offers was left out",
            number=number,
        )
    return say(
        "check question {number}: an answer cannot be read under this key, "
        "so it is wrong (for fractions, give it tolerance=0)",
        number=number,
    )


def _mismatch(work: Marked, deck: Deck, retitled: bool) -> str:
    cards = work.stored["cards"]
    if retitled or work.title != deck.title or len(cards) != len(deck.slots):
        return say("mismatched: it is another quiz, {title}", title=quoted(work.title))
    if change := changed_function(work.stored, deck):
        return say("mismatched: {fault} Mark with the function as it was", fault=change)
    pairs = enumerate(zip(cards, deck.slots, strict=True), 1)
    number, card, slot = next((n, c, slot) for n, (c, slot) in pairs if not is_same_card(c, slot))
    if " " in card["key"] or "seed" in card:
        was = say(
            "mismatched: question {number} was on {topic}", number=number, topic=card["key"][:200]
        )
    elif not slot.recipe and card["prompt"] == asked(slot.card(0))["prompt"]:
        was = say(
            "mismatched: question {number} had another table, title, id or choices", number=number
        )
    else:
        was = say(
            "mismatched: question {number} was “{prompt}”",
            number=number,
            prompt=card["prompt"][:200],
        )
    return joined([was, say("(if you changed it since, mark with the quiz as it was)")])


def _as_set(stored: Document, deck: Deck) -> bool:
    first_name = [*stored["former_names"], stored["name"]][0]
    cards = deck.cards_for(first_name if deck.hand_in else "")
    return all(
        which_question(kept) == which_question(asked(card))
        for kept, slot, card in zip(stored["cards"], deck.slots, cards, strict=True)
        # A question left to chance could have been any.
        if " seed=" in slot.recipe
    )
