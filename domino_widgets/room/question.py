"""One question or poll for the whole class at once."""

from dataclasses import replace
from typing import Any

from ..authoring.deck import make_quiz
from ..authoring.fingerprints import fingerprint
from ..cards.answers import ChoiceForm
from ..cards.card import Card
from ..cards.prose import Text
from ..cards.questions import Question
from ..controllers.screen import Screen
from ..core.errors import SetupError
from ..core.languages import speaking
from ..core.phrases import Phrasebook
from ..storage.documents import Document, part
from ..teaching.seated import Seat, SeatedQuestion
from ..work.events import Asked, decode, encode
from ..work.questions import described, made_again
from ..work.saving import open_store
from ..work.sitting import Sitting
from .activity import Activity, Place, PupilScreen, Shared
from .class_work import ClassWork
from .pupils import Pupil
from .spread import spread_html

say = Phrasebook(__file__)


def entry_for(card: Card, is_poll: bool) -> Document:
    """What the journal keeps. It has no key, so an author's question needs its cell run again."""
    if not card.has_mark:
        raise SetupError("A note has nothing to answer. Ask a dw.Question or a dw.Puzzle.")
    if len(card.solving_path) > 1:
        raise SetupError("That puzzle takes several moves. Ask the class one of a single move.")
    entry: Document = {"card": fingerprint(card), "poll": is_poll}
    if is_poll and not card.position:
        return entry | {"prompt": card.prompt, "choices": dict(card.choice_labels)}
    return entry | {"asked": encode(described(card))} if card.topic and not card.origin else entry


def card_in(entry: Document) -> Card | None:
    if "choices" in entry:
        return poll(part(entry, "prompt", str), part(entry, "choices", dict))
    asked = decode(entry["asked"]) if "asked" in entry else None
    return made_again(asked, {}) if isinstance(asked, Asked) else None


def poll(prompt: Text, choices: object, **keywords: Any) -> Card:
    """A question whose key is never shown. The first choice will do."""
    labels = ChoiceForm(choices).labels
    return Question(prompt, next(iter(labels)), choices=labels, **keywords)


class _Answers(ClassWork):
    def _made_for(self, seat: Seat) -> SeatedQuestion:
        assert self.deck
        return SeatedQuestion(self.deck, only=1, sign_in=seat)


class Asking(Activity):
    def __init__(self, number: int, card: Card, shared: Shared) -> None:
        self.key, self.language, self._shared = f"question {number}", shared.language, shared
        entry = shared.journal.about("questions")[number - 1]
        self.card, self.is_poll = card, part(entry, "poll", bool)
        self.title = say("Poll") if self.is_poll else say("Question")
        deck = make_quiz([card], title=self.title, mode="test")
        deck = replace(deck, own_title=False)
        file = shared.journal.folder / "questions" / f"{number}.json"
        self._answers = _Answers(deck, file, shared.pupils)
        self._projected = SeatedQuestion(deck, only=1, sign_in=Seat(open_store(deck), Sitting()))
        self._spread = self._spread_html() if self.is_revealed else ""

    @property
    def is_revealed(self) -> bool:
        return self._shared.journal.value(f"{self.key} revealed", False)

    def reveal(self) -> None:
        self._shared.journal.set(f"{self.key} revealed", True)
        self._spread = self._spread_html()

    def _up_to_date(self, controller: object) -> SeatedQuestion:
        assert isinstance(controller, SeatedQuestion)
        controller.is_poll, controller.language = self.is_poll, self.language
        if self._spread and not controller.spread:
            controller.reveal(self._spread)
        return controller

    def place_of(self, pupil: Pupil) -> Place:
        controller = self._up_to_date(self._answers.controller_of(pupil))
        return Place(PupilScreen(kind="question", view=self.key), controller)

    def projected(self) -> Screen:
        screen = self._up_to_date(self._projected).screen()
        if "scene" in screen:
            screen["scene"] = screen["scene"] | {"live": False}
        return screen

    def answers(self) -> dict[Pupil, str]:
        """The answer that stands, for each pupil who has given one."""
        begun = ((pupil, self._answers.begun_by(pupil)) for pupil in self._shared.pupils)
        given = ((pupil, own.paper.work[0].attempts) for pupil, own in begun if own)
        return {pupil: attempts[-1].answer for pupil, attempts in given if attempts}

    def _spread_html(self) -> str:
        with speaking(self.language):
            return spread_html(self.card, self.answers().values(), self.is_poll)

    def follow_pupils(self) -> None:
        self._answers.follow_names()

    def save(self) -> str:
        return self._answers.save()
