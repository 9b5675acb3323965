"""Lessons and quizzes."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

import traitlets

from ..core.dice import Seed
from ..core.errors import SetupError, unknown
from ..core.text import counted
from ..teaching.card import Card, Verdict
from ..teaching.deck import Deck, make_deck
from ..teaching.deck_file import built_in_lesson, load_deck
from ..teaching.player import DeckPlayer
from ..teaching.prose import text_of
from ..teaching.sitting import score_of
from ..teaching.topics import generated, title_of
from .shell import Shell, widget_keywords


class _DeckWidget(Shell):
    _controller: DeckPlayer

    number = traitlets.Int(
        help="The card on screen, from 1. One past the last is the closing page."
    )
    score = traitlets.Int(
        read_only=True, help="How many cards were right at the first counted try."
    )
    solved = traitlets.Tuple((), read_only=True, help="The numbers of the cards solved so far.")

    @property
    def title(self) -> str:
        return self._controller.deck.title

    def submit(self, answer: object, number: int | None = None) -> Verdict:
        """Answer a card as a click would. It is the one on screen unless `number` is given."""
        verdict = self._controller.submit(answer, number)
        self._publish()
        return verdict

    def _observable(self) -> dict[str, object]:
        work = self._controller.work
        solved = tuple(n for n, each in enumerate(work, 1) if each.state in ("right", "late"))
        return {"number": self._controller.number, "score": score_of(work), "solved": solved}

    @traitlets.validate("number")
    def _go(self, proposal: Any) -> int:
        if proposal.value != self._controller.number:
            self._controller.go(proposal.value)
            self._send_screen()
        return self._controller.number


class Lesson(_DeckWidget):
    """A guided tutorial: `Lesson("draw")`, or your own with `Lesson([puzzle, question])`.

    With `step`, it shows that one step alone. `recap` lists the points on the closing page.
    """

    def __init__(
        self,
        steps: str | Sequence[Card] | Deck = "draw",
        step: int | None = None,
        *,
        title: str | None = None,
        recap: Sequence[str] | None = None,
        **options: Any,
    ) -> None:
        keywords = widget_keywords(Lesson, options)
        for name in options:
            raise unknown("Lesson option", name, ["step", "title", "recap", "layout"])
        deck = built_in_lesson(steps) if isinstance(steps, str) else steps
        if not isinstance(deck, Deck):
            deck = make_deck(deck, "Lesson")
        deck = make_deck(deck.cards, title or deck.title, deck.recap if recap is None else recap)
        self._only = step
        super().__init__(DeckPlayer(deck, quiz=False, only=step), **keywords)

    @classmethod
    def load(cls, path: str | os.PathLike[str], step: int | None = None, **options: Any) -> Self:
        """The lesson in a TOML file."""
        return cls(load_deck(path), step, **options)

    @property
    def steps(self) -> tuple[Card, ...]:
        return self._controller.deck.cards

    def __repr__(self) -> str:
        which = (
            f"step {self._only} of {len(self.steps)}" if self._only else f"{len(self.steps)} steps"
        )
        return f"<Lesson {self.title!r}: {which}>"


class Quiz(_DeckWidget):
    """Questions marked with reasons: `Quiz("draw/blocked-score", count=5)`, or `Quiz([q, mine])`.

    A game's name mixes its topics. The same `seed` gives the same questions. Further keywords
    are the game's options, such as `players=4`.
    """

    def __init__(
        self,
        questions: str | Sequence[Card] = "draw",
        count: int | None = None,
        *,
        seed: Seed | None = None,
        title: str | None = None,
        **options: Any,
    ) -> None:
        keywords = widget_keywords(Quiz, options)
        if isinstance(questions, str):
            cards = generated(questions, 5 if count is None else count, seed, options)
            deck = make_deck(cards, title_of(questions))
        elif options or count is not None or seed is not None:
            raise SetupError("A list of questions is used as it is, so it takes only a title.")
        else:
            deck = make_deck(questions, "Quiz")
        if title is not None:
            deck = replace(deck, title=text_of("title", title, required=True))
        super().__init__(DeckPlayer(deck, quiz=True), **keywords)

    @property
    def questions(self) -> tuple[Card, ...]:
        return self._controller.deck.cards

    def __repr__(self) -> str:
        return f"<Quiz {self.title!r}: {counted(len(self.questions), 'question')}>"
