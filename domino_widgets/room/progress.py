"""How far one pupil has got, for the teacher's grid."""

from collections.abc import Iterator
from typing import NamedTuple, TypedDict

from ..cards.card import Card
from ..cards.prose import as_plain
from ..core.move_words import in_words
from ..core.moves import Move
from ..core.phrases import Phrasebook
from ..marking.edit_flags import edit_flags
from ..marking.rules_and_mistakes import mistake_in
from ..teaching.seated import Seated, SeatedDeck, SeatedPractice
from ..work.card_progress import CardProgress

say = Phrasebook(__file__)

# So many wrong tries at one card, or misses in a row in practice, call for the teacher.
_STUCK_AFTER = 3


class Cell(TypedDict):
    """`state` is "right", "late", "wrong", "partly", "open" (seen, not answered) or "unreached"."""

    state: str
    answer: str


class Slip(NamedTuple):
    """A wrong answer, and what is behind it if that is known."""

    column: int
    card: str
    answer: str
    mistake: str


class Progress(NamedTuple):
    cells: tuple[Cell, ...] = ()
    # The column that is on their screen.
    at: int | None = None
    # What the pupil may know, which in a test is no mark.
    summary: str = ""
    done: bool = False
    stuck: bool = False
    slips: tuple[Slip, ...] = ()
    # What an edit to the cards has done to their answers, as the gradebook would flag it.
    flags: tuple[str, ...] = ()


def progress_of(controller: Seated | None) -> Progress:
    if isinstance(controller, SeatedDeck):
        return _in_deck(controller)
    return _in_practice(controller) if isinstance(controller, SeatedPractice) else Progress()


def answer_in_words(card: Card, answer: str) -> str:
    if answer in card.choice_labels:
        return as_plain(card.choice_labels[answer], inline=True)
    return card.reworded(answer) or (
        in_words(Move.parse(answer)) if card.answered_by == "move" else answer
    )


def _in_deck(controller: SeatedDeck) -> Progress:
    paper, current = controller.paper, controller.card_progress
    numbered, done = controller.marked, controller.is_finished
    marked = list(numbered.values())
    furthest = max((n for n, work in enumerate(paper.work, 1) if work.begun), default=0)
    seen = paper.work[: max(furthest, controller.number)]
    count = sum(bool(work.attempts) if work.test else work.completed for work in marked)
    tally = say("{count} of {total}", count=count, total=len(marked)) if marked else ""
    return Progress(
        cells=tuple(_cell(work, work in seen) for work in marked),
        at=marked.index(current) if current in marked and not done else None,
        summary=say("Handed in") if paper.handed_in else tally,
        done=done,
        stuck=bool(current and not current.done and len(current.wrong) >= _STUCK_AFTER),
        slips=tuple(slip for column, work in enumerate(marked) for slip in _slips(column, work)),
        flags=tuple(edit_flags(numbered, paper)) if paper.sitting.actions else (),
    )


def _cell(work: CardProgress, seen: bool) -> Cell:
    states = {"tried": "wrong", "open": "open" if seen else "unreached"}
    answers = [answer_in_words(work.card, each.answer) for each in work.counted]
    return Cell(state=states.get(work.state, work.state), answer=answers[-1] if answers else "")


def _slips(column: int, work: CardProgress) -> Iterator[Slip]:
    """Only the first, so that one who guesses on and on does not outvote the class."""
    for attempt in [each for each in work.counted if not each.verdict.correct][:1]:
        answer = answer_in_words(work.card, attempt.answer)
        yield Slip(column, work.key, answer, mistake_in(work.card, attempt))


def _in_practice(controller: SeatedPractice) -> Progress:
    skills, question = controller.mastery.skills, controller.question
    topics, learnt = list(skills), len(controller.mastery.learnt)
    recent = controller.paper.work[-2 * len(topics) :]
    latest = {work.card.topic: work for work in recent if work.attempts}
    cells = []
    for skill in skills.values():
        state = "wrong" if skill.just_missed else "partly" if skill.answered else "unreached"
        tally = f"{skill.right}/{skill.answered}" if skill.answered else ""
        cells.append(Cell(state="right" if skill.learnt else state, answer=tally))
    misses = [work.state in ("tried", "late") for work in recent if work.attempts][-_STUCK_AFTER:]
    return Progress(
        cells=tuple(cells),
        at=topics.index(question.card.topic) if question.card.topic in skills else None,
        summary=say("{count} of {total}", count=learnt, total=len(topics)),
        done=learnt == len(topics),
        stuck=len(question.wrong) >= _STUCK_AFTER or sum(misses) == _STUCK_AFTER,
        slips=tuple(
            slip
            for column, topic in enumerate(topics)
            if topic in latest
            for slip in _slips(column, latest[topic])
        ),
    )
