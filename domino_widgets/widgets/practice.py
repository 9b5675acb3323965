"""Practice that follows what the learner knows."""

from collections.abc import Mapping, Sequence
from typing import Any

import traitlets

from ..authoring.own_topics.calling import TopicFunction
from ..authoring.syllabus import Syllabus, make_syllabus
from ..cards.card import Card, Verdict
from ..cards.prose import Text
from ..core.languages import ENGLISH, checked_language
from ..core.seeds import Seed
from ..core.text import counted
from ..publish.multilingual import Languages
from ..publish.page import Page
from ..publish.practice_page import practice_page
from ..publish.runtime import Runtime
from ..teaching.practice.controller import PracticeController
from ..work.saving import open_store
from .course_progress import Progress, state_of
from .keywords import widget_keywords
from .sittings import NamedWidget, Save, options_for


class Practice(NamedWidget):
    """Endless questions, mostly on the rules that this learner has yet to learn.

    `Practice("draw")` covers a game's rules, and `Practice(["draw/new-end", ...])` some topics.
    A function from a seed to a card is a topic too.
    With `save`, progress is kept in that file. With `hand_in`, it asks for a name, keeps each
    learner's work apart, and offers a file for the teacher. Other keywords are game options.

    >>> practice = dw.Practice(["draw/new-end", "draw/blocked-score"])
    >>> sorted(practice.mastery), practice.mastered
    (['draw/blocked-score', 'draw/new-end'], [])
    """

    _controller: PracticeController

    mastery = traitlets.Dict(
        read_only=True, help="For each topic, the chance from 0 to 1 that the learner knows it."
    )
    mastered: Any = traitlets.List(read_only=True, help="The topics that count as learnt.")

    def __init__(
        self,
        topics: str | TopicFunction | Sequence[str | TopicFunction | Mapping[str, Any]] = "draw",
        *,
        seed: Seed | None = None,
        title: Text | None = None,
        hand_in: bool = False,
        name: str | None = None,
        save: Save = None,
        present: bool = False,
        language: str = ENGLISH,
        **options: Any,
    ) -> None:
        language = checked_language(language)
        keywords = widget_keywords(Practice, options, options_for(topics))
        syllabus = make_syllabus(topics, title=title, seed=seed, hand_in=hand_in, **options)
        controller = PracticeController(syllabus, open_store(syllabus, save))
        if name is not None:
            controller.sign(name)
        super().__init__(controller, present, language, **keywords)

    @property
    def syllabus(self) -> Syllabus:
        return self._controller.syllabus

    @property
    def title(self) -> str:
        """The title, in the widget's language."""
        return self._said(self.syllabus.title)

    @property
    def question(self) -> Card:
        """The card on screen, whose `topic` says which rule it asks about."""
        return self._controller.question.card.in_language(self.language)

    def submit(self, answer: object) -> Verdict:
        """Answer the question as a click would. Only the first try counts towards mastery.

        >>> practice = dw.Practice("draw/blocked-score", seed=1)
        >>> practice.submit(practice.question.solution).correct
        True
        """
        verdict = self._controller.submit(answer)
        self._publish()
        return verdict.in_language(self.language)

    def next(self) -> Card:
        """Go on to a new question, and return it. One that was not tried counts for nothing.

        >>> practice = dw.Practice("draw/blocked-score", seed=1)
        >>> practice.next().topic
        'draw/blocked-score'
        """
        self._controller.next()
        self._publish()
        return self.question

    def _page_under(self, runtime: Runtime, languages: Languages) -> Page:
        return practice_page(self.syllabus, runtime, languages)

    def _course_progress(self) -> Progress:
        mastery, sitting = self._controller.mastery, self._controller.sitting
        learnt, rules = len(mastery.learnt), len(mastery.skills)
        state = state_of(learnt == rules, sitting.is_touched)
        if self.syllabus.hand_in:
            return Progress(state=state, name=sitting.name)
        return Progress(state=state, score=learnt, total=rules)

    def _observable(self) -> dict[str, object]:
        mastery = self._controller.mastery
        known = {topic: skill.known for topic, skill in mastery.skills.items()}
        return super()._observable() | {"mastery": known, "mastered": mastery.learnt}

    def _heading(self) -> str:
        return self.title

    def __repr__(self) -> str:
        rules = counted(len(self.mastery), "rule")
        return f"<Practice {self.title!r}: {len(self.mastered)} of {rules} learnt>"
