"""Playable domino boards, lessons and quizzes for Jupyter.

Names load when first used, so the engine needs only the standard library.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from .core.pictures import Pictured

__version__ = "0.1.0"
Pictured.painter = lambda value: import_module(".drawing.picture", __name__).picture_of(value)

if TYPE_CHECKING:
    from .authoring.slots import question as question
    from .bots.deals import sample as sample
    from .bots.named import bot as bot
    from .cards.catalogue import topics as topics
    from .cards.notes import Note as Note
    from .cards.puzzles import Puzzle as Puzzle
    from .cards.questions import Question as Question
    from .coding.exercise import Exercise as Exercise
    from .coding.exercise import exercises as exercises
    from .coding.values import Hand as Hand
    from .core.errors import DominoError as DominoError
    from .core.errors import IllegalMove as IllegalMove
    from .core.errors import NotationError as NotationError
    from .core.errors import SetupError as SetupError
    from .core.moves import Move as Move
    from .core.tiles import Tile as Tile
    from .core.tiles import tiles as tiles
    from .experiments.analysis import analyse as analyse
    from .experiments.contests import simulate as simulate
    from .experiments.contests import tournament as tournament
    from .experiments.results import BotError as BotError
    from .games import games as games
    from .marking.gradebook import gradebook as gradebook
    from .play.dealing import deal as deal
    from .play.dealing import position as position
    from .play.match import Match as Match
    from .publish.diagram import diagram as diagram
    from .publish.rules_card import rules_card as rules_card
    from .registry import register as register
    from .widgets.board import Board as Board
    from .widgets.course import Course as Course
    from .widgets.decks import Lesson as Lesson
    from .widgets.decks import Quiz as Quiz
    from .widgets.editor import Editor as Editor
    from .widgets.practice import Practice as Practice
    from .widgets.pupil import join as join
    from .widgets.replay import Replay as Replay
    from .widgets.room import Room as Room
    from .widgets.site import learn as learn

_HOMES = {
    "bots.deals": ["sample"],
    "bots.named": ["bot"],
    "coding.exercise": ["Exercise", "exercises"],
    "coding.values": ["Hand"],
    "core.errors": ["DominoError", "IllegalMove", "NotationError", "SetupError"],
    "core.moves": ["Move"],
    "core.tiles": ["Tile", "tiles"],
    "experiments.analysis": ["analyse"],
    "experiments.contests": ["simulate", "tournament"],
    "experiments.results": ["BotError"],
    "games": ["games"],
    "marking.gradebook": ["gradebook"],
    "play.dealing": ["deal", "position"],
    "play.match": ["Match"],
    "cards.notes": ["Note"],
    "cards.puzzles": ["Puzzle"],
    "cards.questions": ["Question"],
    "authoring.slots": ["question"],
    "cards.catalogue": ["topics"],
    "publish.diagram": ["diagram"],
    "publish.rules_card": ["rules_card"],
    "registry": ["register"],
    "widgets.board": ["Board"],
    "widgets.course": ["Course"],
    "widgets.decks": ["Lesson", "Quiz"],
    "widgets.editor": ["Editor"],
    "widgets.practice": ["Practice"],
    "widgets.pupil": ["join"],
    "widgets.replay": ["Replay"],
    "widgets.room": ["Room"],
    "widgets.site": ["learn"],
}
if sys.platform == "emscripten":
    _HOMES["widgets.no_room"] = ["Room", "join"]
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names}

__all__ = sorted(_HOME_OF)


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOME_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}", name=name)
        value = globals()[name] = getattr(import_module(f".{_HOME_OF[name]}", __name__), name)
        return value
