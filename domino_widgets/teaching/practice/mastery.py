"""How likely a learner is to know each rule, by Bayesian Knowledge Tracing with forgetting."""

import copy
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from ...authoring.fingerprints import fingerprint
from ...authoring.own_topics.topic import OwnTopic
from ...cards.card import Card
from ...work.card_progress import CardProgress
from ...work.events import OUTCOMES, OnCard
from ...work.practice_paper import NotedProgress, PracticePaper, has_note

# The chances of knowing a rule beforehand, of learning or forgetting it over one question, and of
# a slip by someone who knows it. They are chosen, and not fitted to any pupils' answers.
PRIOR, LEARN, FORGET, SLIP = 0.3, 0.15, 0.01, 0.1
NEARLY, LEARNT = 0.8, 0.95
# Even a typed number can be guessed, since a position suggests only a few.
_LONGEST_ODDS, _MOVE_ODDS = 5, 3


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

    def after(self, history: Iterable[Evidence]) -> "Mastery":
        later = copy.copy(self)
        later.skills = {topic: copy.copy(skill) for topic, skill in self.skills.items()}
        for evidence in history:
            later.add(evidence)
        return later

    @property
    def learnt(self) -> list[str]:
        return [topic for topic, skill in self.skills.items() if skill.learnt]


def guess_at(card: Card) -> float:
    """The chance of a right answer from someone who does not know the rule."""
    return 1 / _odds(card)


def _odds(card: Card) -> int:
    if card.choices:
        return min(len(card.choices), _LONGEST_ODDS)
    return _MOVE_ODDS if card.answered_by == "move" else _LONGEST_ODDS


def outcome(work: CardProgress) -> bool | None:
    """Only a first try with no hint shows that a rule is known."""
    state = work.state
    return None if state == "open" else state == "right" and not work.helped


def noted(work: CardProgress, event: OnCard) -> OnCard:
    """`event` with its day, and what it shows."""
    after = CardProgress(work.card, work.test, work.key)
    for each in (*work.log, event):
        after.apply(each)
    word = next(word for word, right in OUTCOMES.items() if right == outcome(after))
    return replace(event, day=date.today().isoformat(), outcome=word, odds=_odds(work.card))


def evidence_in(history: Iterable[CardProgress]) -> Iterator[Evidence]:
    answered: set[str] = set()
    return (_evidence(work, answered, last=False) for work in history)


def _evidence(work: CardProgress, answered: set[str], *, last: bool) -> Evidence:
    """A position that is among those `answered` shows nothing new. The `last` stays out of them.

    An author's function has only so many cards, so those count whenever they are asked.
    """
    if isinstance(work, NotedProgress):
        name, is_own, evidence = work.asked.fingerprint, False, _by_its_notes(work)
    else:
        name, is_own = fingerprint(work.card), bool(work.card.origin)
        evidence = Evidence(work.card.topic, outcome(work), guess_at(work.card), work.day)
    if name in answered:
        return evidence._replace(right=None)
    if evidence.right is not None and not (is_own or last):
        answered.add(name)
    return evidence


def _by_its_notes(work: NotedProgress) -> Evidence:
    for event in work.log:
        if isinstance(event, OnCard) and has_note(event) and event.outcome != "open":
            return Evidence(work.asked.topic, OUTCOMES[event.outcome], 1 / event.odds, work.day)
    return Evidence(work.asked.topic, None, 0)


class Tracer:
    """A paper's mastery. While only its last card changes, the earlier ones are not gone over."""

    def __init__(self, paper: PracticePaper, start: Mastery) -> None:
        self.paper, self._start = paper, start
        paper.settled = 0

    def mastery(self) -> Mastery:
        paper = self.paper
        if not paper.settled:
            self._settled, self._answered = self._start, set[str]()
        earlier, last = paper.work[paper.settled : -1], paper.work[-1:]
        self._settled = self._settled.after(
            _evidence(w, self._answered, last=False) for w in earlier
        )
        paper.settled += len(earlier)
        return self._settled.after(_evidence(work, self._answered, last=True) for work in last)
