"""The items of a course: what each may be, what it is called, and the name of its page."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ..cards.card import Card
from ..cards.prose import as_plain, as_written, plain_title, text_of, with_warnings
from ..core.errors import SetupError, check_known, quoted
from ..core.languages import ENGLISH
from ..core.phrases import Phrasebook, reworked
from ..core.text import printable, shortened
from ..frontend.words.course import KIND_WORDS
from ..play.origin import owes_to_chance
from ..publish.multilingual import Languages
from ..publish.outline import Heading, Stop
from ..publish.page import Page
from ..publish.practice_page import practice_page
from ..publish.runtime import Runtime
from ..publish.scorm.deck_item import DeckItem
from ..storage.documents import digest
from .board import Board
from .decks import Lesson, Quiz
from .exportable import Exportable
from .practice import Practice
from .replay import Replay

say = Phrasebook(__file__)

MAX_ITEMS = 200
MAX_TITLE_LENGTH = 200
LABELS = ("title", "description", "id")
_ID = re.compile("[a-z0-9][a-z0-9_-]{0,59}")
# The contents page, and what Windows keeps for devices.
_TAKEN = re.compile("index|con|prn|aux|nul|(com|lpt)[0-9]")


@dataclass(frozen=True)
class Item:
    """A widget or a card, and what the course says about it."""

    content: Exportable | Card
    title: str = ""
    description: str = ""
    id: str = ""

    @property
    def kind(self) -> str:
        if isinstance(self.content, Quiz) and self.content.deck.mode == "test":
            return "test"
        names = (each.__name__.lower() for each in type(self.content).__mro__)
        return next((name for name in names if name in KIND_WORDS), "question")

    @property
    def shown_title(self) -> str:
        content = self.content
        if isinstance(content, Board):
            own = say("Play {game}", game=content.match.rules.title)
        elif isinstance(content, Card):
            own = content.title or reworked(as_plain(content.prompt), shortened, 60)
        # A widget's `title` has been said in its own language, and these can be said in any.
        elif isinstance(content, Lesson | Quiz):
            own = content.deck.title
        elif isinstance(content, Practice):
            own = content.syllabus.title
        else:
            own = content._shown_study.title if isinstance(content, Replay) else ""
        return self.title or reworked(plain_title(own), _one_line) or KIND_WORDS[self.kind]

    @property
    def is_handed_in(self) -> bool:
        if isinstance(self.content, Practice):
            return self.content.syllabus.hand_in
        return isinstance(self.content, Quiz) and self.content.deck.hand_in

    @property
    def is_unseeded_board(self) -> bool:
        return isinstance(self.content, Board) and owes_to_chance(self.content.match)

    def widget(self, language: str = ENGLISH) -> Exportable:
        """A card becomes a step on its own, in `language`."""
        if isinstance(self.content, Card):
            return Lesson([self.content], step=1, title=self.shown_title, language=language)
        return self.content

    def page(self, runtime: Runtime, languages: Languages) -> Page:
        """Its address tells it from others, so a title need not. But a hand-in has no address."""
        content = self.widget()
        if isinstance(content, Quiz) and not self.is_handed_in:
            content = Quiz(replace(content.deck, own_title=False), present=content.present)
        elif isinstance(content, Practice) and not self.is_handed_in:
            page = practice_page(replace(content.syllabus, own_title=False), runtime, languages)
            return content._presented(page)
        page = content._page(runtime, languages)
        if isinstance(content, Board) and self.is_unseeded_board:
            return replace(page, key=content._lasting_key())
        return page

    def scorm_deck(self, languages: Languages) -> DeckItem | None:
        """Its cards, if it has any, for a package in which the LMS keeps their answers."""
        content = self.widget()
        return content._scorm_item(languages) if isinstance(content, Lesson | Quiz) else None

    def stop(self, runtime: Runtime, languages: Languages) -> Stop:
        page, title = self.page(runtime, languages), self.shown_title
        data = dict(page.data)
        if self.title and not isinstance(self.content, Board):  # A board's header names its game.
            data["title" if "title" in data else "heading"] = title
        if isinstance(self.content, Lesson | Quiz) and not self.id:
            # An edit renames its page. Only quizzes with no title are likely to be confused.
            deck = self.content.deck
            data["byFolder"] = deck.kind == "lesson" or deck.own_title or deck.hand_in
        # Other work is stored by address and key, so a name made from the key lasts as long as it.
        name = self.id or f"{self.kind}-{digest(page.key, page.data.get('only', 0))[:8]}"
        return Stop(name, title, self.description, self.kind, replace(page, title=title, data=data))


def entry_of(given: object) -> Item | Heading:
    """One member of an author's list, checked."""
    if isinstance(given, Item | Heading):
        return given
    table: dict[Any, Any] = dict(given) if isinstance(given, Mapping) else {"item": given}
    known = ("section", "description") if "section" in table else ("item", *LABELS, "section")
    check_known("key", table, known)
    description = prose_of("description", table.get("description", ""))
    if "section" in table:
        return Heading(title_of("section", table["section"]), description)
    if "item" not in table:
        raise SetupError("It needs the key 'item', or 'section' to begin a section.")
    if not isinstance(table["item"], Exportable | Card):
        raise SetupError(
            f"{quoted(table['item'])} is not a dw.Lesson, dw.Quiz, dw.Practice, dw.Replay, "
            "dw.Board or card."
        )
    title = title_of("title", table["title"]) if "title" in table else ""
    return Item(table["item"], title, description, id_of(table["id"]) if "id" in table else "")


def prose_of(name: str, value: object) -> str:
    return reworked(with_warnings(text_of(name, value)), printable)


def title_of(name: str, value: object) -> str:
    title = reworked(text_of(name, value, required=True), _one_line)
    if max(map(len, as_written(title))) > MAX_TITLE_LENGTH:
        raise SetupError(f"{name} is longer than {MAX_TITLE_LENGTH} characters.")
    return plain_title(title)


def id_of(value: object) -> str:
    if not (isinstance(value, str) and _ID.fullmatch(value)):
        raise SetupError(
            "An id names a file, so it is up to 60 small letters from a to z, digits and hyphens, "
            f'such as "week-1". {quoted(value)} is not.'
        )
    if _TAKEN.fullmatch(value):
        raise SetupError(f"A page cannot be called {value}.html. Choose another id.")
    return value


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))
