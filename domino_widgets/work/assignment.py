"""What is set, as a store needs to know it: a lesson, a quiz or practice."""

from collections.abc import Collection
from pathlib import Path

from ..authoring.deck import Deck
from ..authoring.syllabus import Syllabus
from ..core.errors import SetupError, quoted
from ..core.phrases import Phrasebook
from ..storage.documents import Document
from .heading import PRACTICE, Heading
from .paper import DeckPaper, Paper
from .practice_paper import PracticePaper
from .reading import Work, work_in
from .sitting import Sitting

say = Phrasebook(__file__)


class Assignment:
    def __init__(self, content: Deck | Syllabus) -> None:
        self.content, self.heading = content, Heading.of(content)

    def paper_for(self, sitting: Sitting) -> Paper:
        if isinstance(self.content, Deck):
            return DeckPaper(sitting, self.content)
        return PracticePaper(sitting, self.content.own_topics, by_notes=True)

    def work_in(self, document: Document, path: Path) -> Work:
        deck = self.content if isinstance(self.content, Deck) else None
        return work_in(document, str(path), deck, self.content.own_topics)

    def may_join(self, new: Sitting, other: Sitting) -> bool:
        """Whether all that was done in one sitting would count in the other."""
        if self.heading.kind == PRACTICE:
            return True
        return not other.handed_in and new.questions.keys() <= other.questions.keys()

    def check_heading(self, theirs: Heading) -> None:
        ours, title = self.heading, quoted(theirs.title)
        if theirs.title_key != ours.title_key:
            raise SetupError(
                say(
                    "It holds work under another title, {title}. "
                    "To carry on with that work, use that title here.",
                    title=title,
                )
            )
        if theirs.recipe != ours.recipe:
            topics = quoted(", ".join(theirs.recipe))
            raise SetupError(say("It holds a different practice, on {topics}.", topics=topics))
        if theirs.key != ours.key:
            raise SetupError(say("It holds work that was set with another mode or hand_in."))

    def check_has_work_of(self, sittings: Collection[Sitting]) -> None:
        if sittings and not any(self.paper_for(each).fits for each in reversed([*sittings])):
            raise SetupError(
                say("It holds work on other questions, with none in common with these.")
            )
