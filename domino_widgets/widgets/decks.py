"""Lessons and quizzes."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from ..authoring.deck import Deck, make_lesson, make_quiz
from ..authoring.deck_file import load_deck, settings_in
from ..authoring.game_lesson import game_taught, lesson_of, lesson_options
from ..authoring.own_topics.calling import TopicFunction
from ..authoring.own_topics.naming import Functions
from ..cards.card import Card
from ..cards.prose import Text
from ..core.errors import SetupError, unknown
from ..core.languages import ENGLISH, checked_language, speaking
from ..core.seeds import Seed
from ..core.text import counted
from ..frontend.assets import built
from ..publish.formats import FORMATS, export_quiz
from ..publish.multilingual import chosen_languages
from ..publish.scorm.package import SCORM, write_deck
from ..storage.files import PathLike
from ..teaching.controller import DeckController
from .deck_widget import DeckWidget
from .keywords import widget_keywords
from .sittings import NamedWidget, Save, options_for

Items = Sequence[Card | str | TopicFunction | Mapping[str, Any]] | TopicFunction


class Lesson(DeckWidget):
    """A guided tutorial: `Lesson("draw")`, or your own with `Lesson([puzzle, question])`.

    With `step`, it shows that one step alone. `recap` lists the points on the closing page.
    With `save`, progress is kept in that file and resumed from it. A game's own lesson follows
    some house rules, as in `Lesson("draw", target=50, block_score="others")`.

    >>> dw.Lesson("draw", step=1)
    <Lesson 'Learn Draw dominoes': step 1 of 8>
    >>> dw.Lesson([dw.Note("A double has equal halves."), dw.Question("Six and six?", 12)])
    <Lesson 'Lesson': 2 steps>
    """

    _css = built("lesson.css")

    def __init__(
        self,
        steps: str | Items | Deck = "draw",
        step: int | None = None,
        *,
        title: Text | None = None,
        recap: Sequence[Text] | None = None,
        seed: Seed | None = None,
        save: Save = None,
        present: bool = False,
        language: str | None = None,
        **options: Any,
    ) -> None:
        language = _language_for(steps, language)
        followed: Sequence[str] = ()
        if isinstance(steps, str):
            game = game_taught(steps)
            given = [name for name in game.rules.option_names() if name in options]
            ours = lesson_of(game, {name: options.pop(name) for name in given}, steps)
            followed = lesson_options(game, steps)
            steps, title = ours.cards_for(), ours.title if title is None else title
            recap = ours.recap if recap is None else recap
        keywords = widget_keywords(Lesson, options, followed)
        if not isinstance(steps, Deck):
            steps = make_lesson(steps, title=title, recap=recap or (), seed=seed)
        super().__init__(DeckController(steps, only=step, save=save), present, language, **keywords)

    @classmethod
    def load(
        cls,
        path: PathLike,
        step: int | None = None,
        *,
        topics: Functions | None = None,
        **options: Any,
    ) -> Self:
        """The lesson in a TOML file, which may name `topics`. Keywords replace its settings.

        >>> from pathlib import Path
        >>> _ = Path("week1.toml").write_text('''
        ...     format = 1
        ...     title = "Week 1"
        ...     [[step]]
        ...     prompt = "Six and six?"
        ...     solution = 12
        ...     ''')
        >>> dw.Lesson.load("week1.toml")
        <Lesson 'Week 1': 1 step>
        """
        deck = load_deck(path, "lesson", settings_in(options, "lesson"), topics=topics)
        return cls(deck, step, **options)

    @property
    def steps(self) -> tuple[Card, ...]:
        """Its cards, in order."""
        return tuple(card.in_language(self.language) for card in self._cards)

    def export(
        self,
        path: PathLike,
        format: str = SCORM,
        *,
        language: str | None = None,
        languages: Sequence[str] | None = None,
    ) -> Path:
        """Write a SCORM 1.2 package (.zip), whose score and completion an LMS keeps.

        >>> dw.Lesson("draw", step=1).export("lesson.zip").name
        'lesson.zip'
        """
        if format != SCORM:
            raise unknown("format", format, [SCORM])
        chosen = chosen_languages(language, languages)
        return write_deck(self._export_path(path), self._scorm_item(chosen))

    def __repr__(self) -> str:
        only, total = self._controller.only, len(self.steps)
        which = f"step {only} of {total}" if only else counted(total, "step")
        return f"<Lesson {self.title!r}: {which}>"


class Quiz(NamedWidget, DeckWidget):
    """Questions marked with reasons: `Quiz("draw/blocked-score", count=5)`, or `Quiz([q, mine])`.

    A game's name mixes its topics, and a list may name topics too. The same `seed` gives the
    same questions. `mode="test"` holds verdicts back. With `hand_in`, the learner's name picks
    one of `variants` forms of each question, and the quiz ends with a file for the teacher.
    With `save`, progress is kept in that file or folder. With `hand_in` that is `my-work/`
    unless `save=False`. Further keywords are the game's options.

    >>> quiz = dw.Quiz("draw/blocked-score", count=3, seed=1)
    >>> quiz.submit(quiz.questions[0].solution).correct
    True
    >>> quiz.score
    1
    """

    _controller: DeckController

    def __init__(
        self,
        questions: str | Items | Deck = "draw",
        count: int | None = None,
        *,
        seed: Seed | None = None,
        title: Text | None = None,
        mode: str = "practice",
        hand_in: bool = False,
        variants: int | None = None,
        name: str | None = None,
        save: Save = None,
        present: bool = False,
        language: str | None = None,
        **options: Any,
    ) -> None:
        language = _language_for(questions, language)
        keywords = widget_keywords(Quiz, options, options_for(questions))
        if not isinstance(questions, Deck):
            options |= {"mode": mode, "hand_in": hand_in, "variants": variants}
            questions = make_quiz(questions, count=count, title=title, seed=seed, **options)
        elif options or count is not None:
            raise SetupError("Give count and game options in the file, beside their topic.")
        controller = DeckController(questions, save=save)
        if name is not None:
            controller.sign(name)
        super().__init__(controller, present, language, **keywords)

    @classmethod
    def load(cls, path: PathLike, *, topics: Functions | None = None, **options: Any) -> Self:
        """The quiz in a TOML file, which may name `topics`. Keywords replace its settings.

        >>> from pathlib import Path
        >>> _ = Path("test.toml").write_text('''
        ...     format = 1
        ...     [[question]]
        ...     prompt = "Six and six?"
        ...     solution = 12
        ...     ''')
        >>> dw.Quiz.load("test.toml", title="Week 1")
        <Quiz 'Week 1': 1 question>
        """
        return cls(load_deck(path, "quiz", settings_in(options, "quiz"), topics=topics), **options)

    @property
    def questions(self) -> tuple[Card, ...]:
        """Its cards, in order, as this learner is asked them."""
        return tuple(card.in_language(self.language) for card in self._cards)

    def export(
        self,
        path: PathLike,
        format: str | None = None,
        *,
        language: str | None = None,
        languages: Sequence[str] | None = None,
    ) -> Path:
        """Write these questions for another tool.

        `format` is "moodle" (.xml), "qti" (.zip), "jupyterquiz" (.json) or "worksheet" (.html),
        and by default follows from the suffix. With "scorm" (.zip) the quiz itself plays in an
        LMS, which keeps its score, and it may have several `languages`.

        >>> dw.Quiz("draw/blocked-score", count=2).export("quiz.xml", "moodle").name
        'quiz.xml'
        """
        chosen = self._or_own(chosen_languages(language, languages))
        if format == SCORM:
            return write_deck(self._export_path(path), self._scorm_item(chosen))
        if format not in (None, *FORMATS):
            raise unknown("format", format, [*FORMATS, SCORM])
        if len(chosen) > 1:
            raise SetupError(
                "Only a page or a SCORM package can switch language. Export a file for each."
            )
        with speaking(chosen[0]):
            return export_quiz(self.deck.title, self._cards, self._export_path(path), format)

    def __repr__(self) -> str:
        marked = sum(card.has_mark for card in self._cards)
        return f"<Quiz {self.title!r}: {counted(marked, 'question')}>"


def _language_for(cards: object, language: object) -> str:
    """Checked before any save file is opened. A file's own language stands unless one is given."""
    usual = cards.language if isinstance(cards, Deck) else ENGLISH
    return checked_language(usual if language is None else language)
