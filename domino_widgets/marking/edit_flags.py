"""What a teacher is told of work that has met an edited quiz, and how to win back its answers."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from ..core.phrases import Phrasebook, joined
from ..core.text import listed
from ..work.card_progress import CardProgress
from ..work.events import Answered, Asked
from ..work.paper import DeckPaper

say = Phrasebook(__file__)

_IDS_SHOWN = 3


def edit_flags(cards: Mapping[int, CardProgress], paper: DeckPaper) -> Iterator[str]:
    def numbers(test: Callable[[CardProgress], object]) -> str:
        found = [say("Q{number}", number=n) for n, each in cards.items() if test(each)]
        return listed(found) if found else ""

    def replaces_an_answer(work: CardProgress) -> bool:
        return bool(_unreadable(work)) or (work.counts and work.log[0].order > dropped_at)

    dropped = {each.card for each in _gone(paper)}
    dropped_at = min(
        (e.order for e in paper.sitting.events if isinstance(e, Answered) and e.card in dropped),
        default=float("inf"),
    )
    if which := numbers(lambda each: each.counts and each.earlier_forms):
        yield say("question changed: {numbers}, marked as answered", numbers=which)
    if which := numbers(lambda each: each.asked_as and not each.counts):
        flag = say("question changed: {numbers}, left out of the total", numbers=which)
        yield joined([flag, _key_advice(cards.values())])
    if which := numbers(
        lambda each: each.counts and not each.attempts and replaces_an_answer(each)
    ):
        flag = say("question changed: {numbers}, asked again and left blank", numbers=which)
        yield joined([flag, _key_advice(cards.values()) or id_advice(paper)])
    if which := numbers(lambda each: not each.asked_as):
        flag = say("never asked: {numbers}, left out of the total", numbers=which)
        yield joined([flag, id_advice(paper)])
    if which := numbers(lambda each: each.misread):
        yield say(
            "check {numbers}: an answer cannot be read under this key, "
            "so it is wrong (for fractions, give it tolerance=0)",
            numbers=which,
        )
    if which := numbers(_was_talked_out_of_it):
        yield say(
            "check {numbers}: the old key refused an answer that is now right, "
            "and the pupil changed it",
            numbers=which,
        )


def id_advice(paper: DeckPaper) -> str:
    """A reworded card is found again once it has its old fingerprint as its id."""
    return joined(
        say(
            '(if you only reworded “{prompt}”, give it id = "{id}")',
            prompt=each.prompt[:200],
            id=each.card_id or each.card,
        )
        for each in _gone(paper)[:_IDS_SHOWN]
    )


def _key_advice(cards: Iterable[CardProgress]) -> str:
    answers = [each[-1] for work in cards if (each := _unreadable(work))]
    return joined(
        say(
            '(if you only reworded the choice “{label}”, give it the key "{key}")',
            label=each.label[:200],
            key=each.answer[:200],
        )
        for each in answers[:_IDS_SHOWN]
        if each.label
    )


def _gone(paper: DeckPaper) -> list[Asked]:
    """The author's own questions that were asked, and have no place today."""
    asked = paper.sitting.questions.values()
    return [each for each in asked if each.card not in paper.placed and not each.recipe]


def _answers(work: CardProgress) -> list[Answered]:
    return [event for event in work.log if isinstance(event, Answered)]


def _unreadable(work: CardProgress) -> list[Answered]:
    """The answers to an earlier form of a card that now has none."""
    earlier = [each for each in _answers(work) if each.card != work.key and not each.unread]
    return [] if work.attempts else earlier


def _was_talked_out_of_it(work: CardProgress) -> bool:
    refused = (each.answer for each in _answers(work) if each.unread)
    return work.state == "tried" and any(work.card.reply((), each)[0].correct for each in refused)
