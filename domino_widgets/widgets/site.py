"""The course that comes with the package: every game's lessons, quiz, board and tactics."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from ..authoring.game_lesson import further_lessons
from ..cards.prose import as_markdown
from ..core.phrases import Phrase, Phrasebook, joined, said
from ..core.seeds import Seed
from ..drawing.picture import table_picture
from ..drawing.scene import Scene
from ..publish.multilingual import Languages
from ..publish.outline import Heading
from ..publish.page import Page
from ..publish.runtime import Runtime
from ..registry import built_in_names, folder_setting, game_named
from .board import Board
from .course import Course
from .course_items import Item
from .decks import Lesson, Quiz

say = Phrasebook(__file__)

_INTRODUCTION = say(
    "Choose a game. Learn it by making moves, check yourself with the quiz, then play a match."
)
_FELTS = ("#14574a", "#263f73", "#6b2435", "#3d4450", "#5c4012", "#4a2d66")


@dataclass(frozen=True)
class _GameDeck(Item):
    """A lesson or quiz that leads to its game, under the key that its page has always had."""

    content: Lesson | Quiz
    board: str = ""

    def page(self, runtime: Runtime, languages: Languages) -> Page:
        page = self.content._page(runtime, languages)
        return replace(page, data={**page.data, "gameLink": self.board})


def games_course(seed: Seed | None) -> Course:
    """With no seed it is still the same at every export, so that learners keep their work."""
    items: list[Item | Heading] = []
    for game, felt in zip(built_in_names(), cycle(_FELTS), strict=False):
        items += [_heading(game, felt), *_items(game, "site" if seed is None else seed)]
    return Course(say("Learn dominoes"), items, introduction=_INTRODUCTION)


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


def _heading(name: str, felt: str) -> Heading:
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
    scenes = Lesson(name).steps[folder_setting(name, "COVER_STEP", 1) - 1].stage(()).scenes
    blurb = as_markdown(folder_setting(name, "BLURB", ""))
    # The picture has a few words in it.
    cover = Phrase(_cover(scenes, felt), _cover, scenes, felt)
    return Heading(game.title, joined([blurb, players]), cover, felt)


def _cover(scenes: Sequence[Scene], felt: str) -> str:
    return table_picture(said(scenes[-1]), felt) if scenes else ""
