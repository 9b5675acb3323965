"""The course that comes with the package: every game's lessons, quiz and board."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ..authoring.game_lesson import further_lessons, glimpse_of
from ..cards.prose import as_markdown
from ..core.errors import SetupError
from ..core.languages import ENGLISH, checked_language
from ..core.phrases import Phrasebook, joined
from ..core.seeds import Seed
from ..drawing.picture import table_picture
from ..progress_bar import Progress
from ..publish.multilingual import Languages
from ..publish.outline import Heading
from ..publish.page import Page
from ..publish.runtime import Runtime
from ..registry import built_in_names, folder_setting, game_named
from ..storage.files import PathLike, path_of
from ..storage.save_place import is_folder
from ..work.saving import USUAL_FOLDER
from .board import Board
from .course import Course
from .course_items import Item
from .course_view import CourseView, Plan, Stage
from .decks import Lesson, Quiz
from .exportable import Exportable

say = Phrasebook(__file__)

_TITLE = say("Learn dominoes")
_INTRODUCTION = say(
    "Choose a game. Learn it by making moves, check yourself with the quiz, then play a match."
)


@dataclass(frozen=True)
class _GameDeck(Item):
    """A lesson or quiz that leads to its game, under the key that its page has always had."""

    content: Lesson | Quiz
    board: str = ""

    def page(self, runtime: Runtime, languages: Languages) -> Page:
        page = self.content._page(runtime, languages)
        return replace(page, data={**page.data, "gameLink": self.board})


def learn(*, save: PathLike = USUAL_FOLDER, language: str = ENGLISH) -> CourseView:
    """The start page: each game's lesson, quiz and match, with the stars won so far.

    Work is kept in the folder `save`. A learner who has none there begins in the first lesson.

    >>> dw.learn(save="ana/")
    <Course 'Learn dominoes': ... items>
    """
    language, folder = checked_language(language), path_of("save", save).resolve()
    if not is_folder(f"{folder}/"):
        raise SetupError(f"save must be a folder, to hold each game's work, but {save} is a file.")
    sections = [(_heading(game), _stages(game, folder, language)) for game in built_in_names()]
    return CourseView(Plan(_TITLE, _INTRODUCTION, sections, language), eager=True)


def _stages(name: str, folder: Path, language: str) -> list[Stage]:
    """They are set as in the game's own notebook, so that the two share a learner's work."""
    game = game_named(name)

    def stage(kind: str, title: str, make: Callable[..., Exportable]) -> Stage:
        saving = partial(make, save=f"{folder}/", language=language)
        return Stage(title, "", kind, saving, lambda: any(folder.glob(f"{name}-{kind}-*.json")))

    def lesson(which: str) -> Stage:
        title, _ = glimpse_of(game, which)
        return stage("lesson", title, partial(Lesson, which))

    quiz = partial(Quiz, name, folder_setting(name, "QUIZ_LENGTH", 10), seed=1)
    board = partial(Board, name, **folder_setting(name, "SHORT_MATCH", {}))
    return [
        lesson(name),
        stage("quiz", say("{game} quiz", game=game.title), quiz),
        stage("board", say("Play {game}", game=game.title), board),
        *map(lesson, further_lessons(game)),
    ]


def games_course(seed: Seed | None) -> Course:
    """With no seed it is still the same at every export, so that learners keep their work."""
    items: list[Item | Heading] = []
    with Progress(len(built_in_names())) as bar:
        for game in bar.over(built_in_names()):
            items += [_heading(game), *_items(game, "site" if seed is None else seed)]
    return Course(_TITLE, items, introduction=_INTRODUCTION)


def _items(game: str, seed: Seed) -> list[Item]:
    board, title = f"{game}-board.html", say("{game} tactics", game=game_named(game).title)
    quiz = Quiz(game, count=10, seed=seed, variants=3)
    tactics = Quiz(f"{game}/tactic", count=3, seed=seed, variants=2, title=title)
    return [
        _GameDeck(Lesson(game), id=f"{game}-lesson", board=board),
        _GameDeck(quiz, id=f"{game}-quiz"),
        Item(Board(game, seed=seed), id=f"{game}-board"),
        *(
            _GameDeck(Lesson(name), id=name.replace("/", "-"), board=board)
            for name in further_lessons(game_named(game))
        ),
        _GameDeck(tactics, id=f"{game}-tactics", board=board),
    ]


def _heading(name: str) -> Heading:
    """A game, under the table of the lesson's step that is most like it."""
    game = game_named(name)
    fewest, most = game.rules.player_range
    players = say.plural("For {count} player.", "For {count} players.", most)
    if fewest < most:
        players = say.plural(
            "For {fewest} to {count} player.",
            "For {fewest} to {count} players.",
            most,
            fewest=fewest,
        )
    _, step = glimpse_of(game, step=folder_setting(name, "COVER_STEP", 1))
    scenes, blurb = step.stage(()).scenes, as_markdown(folder_setting(name, "BLURB", ""))
    return Heading(
        game.title, joined([blurb, players]), table_picture(scenes[-1]) if scenes else ""
    )
