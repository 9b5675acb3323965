"""Marking one sitting with the engine. No score or key in a file is ever read."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..authoring.deck import Deck, without_title
from ..authoring.fingerprints import fingerprint
from ..authoring.names import pupil_key
from ..authoring.own_topics.topic import OwnTopic
from ..authoring.recipes import plain_recipe, states
from ..authoring.slots import Fixed, is_note
from ..authoring.syllabus import Syllabus
from ..core.errors import DominoError, SetupError
from ..core.phrases import Phrasebook, joined, reworked
from ..work.card_progress import CardProgress
from ..work.heading import Heading
from ..work.paper import DeckPaper, score_of
from ..work.questions import in_question, made_again
from ..work.reading import Work
from ..work.sitting import Sitting, sittings_in
from .edit_flags import edit_flags, id_advice
from .hand_ins.collect import Found

say = Phrasebook(__file__)


class Marked(NamedTuple):
    """`cards` are as their first tries left them, or None where the `flags` say why not."""

    source: str
    sender: str
    heading: Heading
    sitting: Sitting
    cards: Sequence[CardProgress] | None = None
    flags: tuple[str, ...] = ()
    # Whether it is work on some other quiz, and whether it is far from the quiz as it was set.
    other_quiz: bool = False
    irregular: bool = False

    @property
    def name(self) -> str:
        return self.sitting.name if pupil_key(self.sitting.name) else ""

    @property
    def handed_in(self) -> str:
        return self.sitting.handed_in

    @property
    def score(self) -> int:
        return score_of(self.cards or ())

    @property
    def quiz(self) -> tuple[object, ...]:
        """Equal for work on the same quiz, as far as can be told without it."""
        asked = (
            each.recipe or each.card_id or each.card for each in self.sitting.questions.values()
        )
        return self.heading.mode, self.heading.title_key, *sorted(asked)

    def flagged(self, *flags: str) -> "Marked":
        return self._replace(flags=(*self.flags, *flags))


def unmarked_in(found: Found, work: Work) -> list[Marked]:
    """A name that was only typed is not a pupil."""
    sittings = [each for each in sittings_in(work.events) if each.is_touched]
    if not sittings:
        raise SetupError(say("It holds no work yet."))
    return [Marked(found.source, found.sender, work.heading, each) for each in sittings]


def has_other_title(work: Marked, set_work: Deck | Syllabus | None) -> bool:
    return set_work is not None and work.heading.title_key != Heading.of(set_work).title_key


def mark(work: Marked, deck: Deck | None, own: Mapping[str, OwnTopic]) -> Marked:
    if work.name and not work.handed_in:
        work = work.flagged(say("not handed in: saved work"))
    if has_other_title(work, deck):
        return work
    try:
        return _marked_on(DeckPaper(work.sitting, deck or _as_asked(work, own)), work, bool(deck))
    except DominoError as error:
        return work.flagged(not_marked(str(error)))


def not_marked(fault: str) -> str:
    return say("not marked: {fault}", fault=reworked(fault, str.rstrip, "."))


def _as_asked(work: Marked, own: Mapping[str, OwnTopic]) -> Deck:
    """With no quiz to go by, it is the questions that were asked, made again."""
    slots: dict[str, Fixed] = {}
    for number, asked in enumerate(work.sitting.questions.values(), 1):
        with in_question(number):
            slots[asked.card_id or asked.card] = Fixed(made_again(asked, own))
    heading = work.heading
    return Deck(heading.kind, heading.title, tuple(slots.values()), mode=heading.mode)


def _marked_on(paper: DeckPaper, work: Marked, was_set: bool) -> Marked:
    if not paper.placed:
        flag = say("mismatched: it has no question in common with this quiz")
        return work.flagged(joined([flag, id_advice(paper)]))._replace(other_quiz=True)
    if work.heading.mode != paper.deck.mode:
        flag = say("mismatched: it was not sat in {mode} mode", mode=paper.deck.mode)
        return work.flagged(flag)._replace(other_quiz=True)
    cards = [each.before_any_retake() for each in paper.work]
    if was_set and not _as_set(paper):
        flag = say("mismatched: these are not the questions set for this name")
        work = work.flagged(flag)._replace(irregular=True)
    if cards != paper.work:
        flag = say(
            "started again: the first tries count, and the last got {score}",
            score=score_of(paper.work),
        )
        work = work.flagged(flag)
    if work.sitting.actions_since_hand_in:
        work = work.flagged(say("some answers came after it was handed in, and do not count"))
    marked = {number: each for number, each in enumerate(cards, 1) if each.card.has_mark}
    unchanged = sum(each.counts and not each.earlier_forms for each in marked.values())
    irregular = work.irregular or 2 * unchanged < len(marked)
    return work.flagged(*edit_flags(marked, paper))._replace(cards=cards, irregular=irregular)


def _as_set(paper: DeckPaper) -> bool:
    """Whether the name picks these questions. After an edit, or by chance, they could be any."""
    deck, asked = paper.deck, paper.sitting.questions.values()
    slots = [slot for slot in deck.slots if not is_note(slot)]
    if [each.recipe for each in asked] != [plain_recipe(slot.recipe) for slot in slots]:
        return True
    name = paper.sitting.first_name if deck.hand_in else ""

    def picked_in(picking: Deck) -> bool:
        cards = zip(deck.slots, paper.work, picking.cards_for(name), strict=True)
        return all(
            fingerprint(work.card) == fingerprint(card) or not work.asked_as
            for slot, work, card in cards
            if states(plain_recipe(slot.recipe), "seed")
        )

    return picked_in(deck) or picked_in(without_title(deck))
