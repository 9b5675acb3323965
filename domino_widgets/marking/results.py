"""A class's files, marked and sorted by pupil."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..authoring.deck import Deck
from ..authoring.names import pupil_key
from ..authoring.own_topics.topic import OwnTopic
from ..authoring.syllabus import Syllabus
from ..core.errors import DominoError, SetupError
from ..core.phrases import Phrasebook
from ..work.heading import PRACTICE
from ..work.reading import work_in
from .counting import Counted, counted_by_pupil
from .hand_ins.collect import Found
from .marks import Marked, has_other_title, mark, unmarked_in
from .practice_marks import Practised, mark_practice, practised_by_pupil
from .pupils import Claim, Pupils

say = Phrasebook(__file__)


class Results(NamedTuple):
    quizzes: dict[str, Counted]
    practice: dict[str, Practised]
    # Work under another title, which is another week's. Its pupil may be missing from this one.
    others: list[Claim]
    unread: list[Found]


def results_of(
    files: Iterable[Found],
    deck: Deck | None,
    syllabus: Syllabus | None,
    own: Mapping[str, OwnTopic],
    pupils: Pupils,
) -> Results:
    marked: list[Marked] = []
    unread = []
    for found in files:
        try:
            marked += _marked_in(found, deck, syllabus, own) if found.document else ()
        except DominoError as error:
            found = found._replace(fault=str(error))
        if found.fault:
            unread.append(found)
    pupils.typed = {pupil_key(each.name) for each in marked}
    quizzes, practice, others = list[Marked](), list[Marked](), list[Marked]()
    for work in marked:
        set_work, kept = (syllabus, practice) if work.heading.kind == PRACTICE else (deck, quizzes)
        (others if has_other_title(work, set_work) else kept).append(work)
    return Results(
        counted_by_pupil(quizzes, pupils, quiz_is_known=deck is not None),
        practised_by_pupil(practice, pupils, syllabus),
        list(map(pupils.claim, others)),
        unread,
    )


def _marked_in(
    found: Found, deck: Deck | None, syllabus: Syllabus | None, own: Mapping[str, OwnTopic]
) -> list[Marked]:
    document = found.document or {}
    if syllabus and document["kind"] != PRACTICE:
        raise SetupError(say("It holds other work, not practice. Mark it without quiz=."))
    if document["kind"] == "board":
        raise SetupError(say("It holds games on a board, not a quiz."))
    if document["kind"] == "lesson" and not (deck and deck.kind == "lesson"):
        raise SetupError(say("It holds progress in a lesson, not a quiz."))
    unmarked = unmarked_in(found, work_in(document, found.source, deck, own))
    if document["kind"] == PRACTICE:
        return [mark_practice(each, syllabus, own) for each in unmarked]
    return [mark(each, deck, own) for each in unmarked]
