"""How likely a learner is to know each rule, by Bayesian Knowledge Tracing with forgetting."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ...authoring.own_topics.topic import OwnTopic
from ...cards.card import Card
from ..identity import asked
from ..sitting import CardProgress

# The chances of knowing a rule beforehand, of learning or forgetting it over one question, and of
# a slip by someone who knows it. They are chosen, and not fitted to any pupils' answers.
PRIOR, LEARN, FORGET, SLIP = 0.3, 0.15, 0.01, 0.1
NEARLY, LEARNT = 0.8, 0.95
# Even a typed number can be guessed, since a position suggests only a few.
_LEAST_GUESS, _MOVE_GUESS = 0.2, 1 / 3


class Evidence(NamedTuple):
    """One question. `right` is None if it was skipped or is still open."""

    topic: str
    right: bool | None
    guess: float
    day: str = ""


@dataclass
class Skill:
    """One rule. `last_asked` is the number of its latest question, and 0 if it has had none."""

    known: float = PRIOR
    answered: int = 0
    right: int = 0
    last_asked: int = 0
    just_missed: bool = False

    @property
    def learnt(self) -> bool:
        return self.known >= LEARNT

    def observe(self, right: bool, guess: float) -> None:
        knowing, not_knowing = (1 - SLIP, guess) if right else (SLIP, 1 - guess)
        knew = self.known * knowing / (self.known * knowing + (1 - self.known) * not_knowing)
        self.known = knew * (1 - FORGET) + (1 - knew) * LEARN
        self.answered, self.right = self.answered + 1, self.right + right
        self.just_missed = not right


class Mastery:
    """A learner's skills, in teaching order, after some questions."""

    def __init__(
        self,
        topics: Iterable[str],
        history: Iterable[Evidence] = (),
        own_topics: Mapping[str, OwnTopic] = {},
    ) -> None:
        self.own_topics = own_topics
        self.skills = {topic: Skill() for topic in topics}
        self.asked = 0
        # The question after which every rule was first learnt at once, and its day.
        self.finished_at, self.finished_on = 0, ""
        for evidence in history:
            self.add(evidence)

    def add(self, evidence: Evidence) -> None:
        self.asked += 1
        if not (skill := self.skills.get(evidence.topic)):
            return
        skill.last_asked = self.asked
        if evidence.right is not None:
            skill.observe(evidence.right, evidence.guess)
            if skill.learnt and not self.finished_at and len(self.learnt) == len(self.skills):
                self.finished_at, self.finished_on = self.asked, evidence.day

    @property
    def learnt(self) -> list[str]:
        return [topic for topic, skill in self.skills.items() if skill.learnt]


def guess_at(card: Card) -> float:
    """The chance of a right answer from someone who does not know the rule."""
    if card.choices:
        return max(1 / len(card.choices), _LEAST_GUESS)
    return _MOVE_GUESS if card.answered_by == "move" else _LEAST_GUESS


def was_helped(work: CardProgress) -> bool:
    return any(entry["do"] == "hint" for entry in work.log[: len(work.counted)])


def outcome(work: CardProgress) -> bool | None:
    """Only a first try with no hint shows that a rule is known."""
    state = work.state
    return None if state == "open" else state == "right" and not was_helped(work)


def evidence_in(history: Iterable[CardProgress]) -> Iterator[Evidence]:
    """A position that has been answered before shows nothing new.

    An author's function has only so many cards, so those count whenever they are asked.
    """
    answered = set[tuple[str, str]]()
    for work in history:
        position, evidence = _evidence(work, len(work.log), work.day)
        yield evidence._replace(right=None) if position in answered else evidence
        if evidence.right is not None and not work.card.origin:
            answered.add(position)


@lru_cache(maxsize=8192)
def _evidence(work: CardProgress, logged: int, day: str) -> tuple[tuple[str, str], Evidence]:
    """A log only grows, so its length tells whether the card has changed."""
    card = work.card
    evidence = Evidence(card.topic, outcome(work), guess_at(card), day)
    return (card.topic, asked(card)["shown"]), evidence
