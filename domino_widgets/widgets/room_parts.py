"""What a room takes from the widgets that a teacher sets: their content, and none of their work."""

from pathlib import Path

from ..authoring.deck import make_lesson
from ..authoring.toml_text import read_toml
from ..bots.named import bot
from ..cards.card import Card
from ..controllers.seating import people_in
from ..core.errors import SetupError, located, quoted
from ..room.own_pace import Game, Part
from ..storage.files import PathLike
from .board import Board
from .by_name import file_named
from .course import Course
from .course_items import Item
from .decks import Lesson, Quiz
from .practice import Practice
from .replay import Replay

Settable = Lesson | Quiz | Practice | Course | Replay | Board


def parts_of(activity: object) -> tuple[str, list[Part]]:
    """Its title, and its one part or a course's many."""
    if isinstance(activity, Course):
        sections = activity._sections
        parts = [_part(item, heading.title) for heading, its in sections for item in its.values()]
        return activity.title, parts
    if not isinstance(activity, Lesson | Quiz | Practice | Replay | Board):
        advice = " Put one card to the class with room.ask()." * isinstance(activity, Card)
        raise SetupError(
            "A room is set a dw.Lesson, dw.Quiz, dw.Practice or dw.Course, "
            f"not {quoted(activity)}.{advice}"
        )
    part = _part(Item(activity))
    return part.title, [part]


def _part(item: Item, section: str = "") -> Part:
    given, title = item.content, item.shown_title
    if isinstance(given, Card):
        return Part(title, make_lesson([given], title=title), section)
    if isinstance(given, Lesson | Quiz):
        return Part(title, given.deck, section)
    if isinstance(given, Practice):
        return Part(title, given.syllabus, section)
    if isinstance(given, Replay):
        return Part(title, given._shown_study, section)
    assert isinstance(given, Board)
    players = given._players
    seat = min(people_in(players), default=0)
    bots = [each.strategy or bot("random") for each in players]
    return Part(title, Game(given.match, seat, bots, given.hints), section)


def work_named(source: str, topics: PathLike | None) -> Settable:
    """What a file holds, or the lesson of a game."""
    if not (file := file_named(source, Path())):
        return Lesson(source)
    with located(source):
        keys = read_toml(file).keys()
    if "item" in keys:
        return Course.load(file, topics=topics)
    is_quiz = keys & {"question", "mode", "hand_in", "variants"}
    return (Quiz if is_quiz else Lesson).load(file, topics=topics, save=False)
