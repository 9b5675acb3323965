"""A course made ready to publish: its sections, and each item's page and address."""

from dataclasses import dataclass
from typing import TypedDict

from ..frontend.words.course import COURSE_WORDS
from .multilingual import Languages
from .page import Page

HOME = "index.html"


class CourseItem(TypedDict):
    title: str
    kind: str
    address: str
    # Its page's key. Progress that was made under another is not this item's.
    key: str


class CourseData(TypedDict):
    title: str
    home: str
    items: list[CourseItem]
    words: dict[str, str]


@dataclass(frozen=True)
class Heading:
    """What begins a section. `description` is Markdown, and `cover` an SVG."""

    title: str = ""
    description: str = ""
    cover: str = ""


@dataclass(frozen=True)
class Stop:
    """One item. Its `page` is as it would stand alone, and `name` is safe as a file's."""

    name: str
    title: str
    description: str
    kind: str
    page: Page

    @property
    def address(self) -> str:
        return f"{self.name}.html"


@dataclass(frozen=True)
class Outline:
    title: str
    introduction: str
    sections: list[tuple[Heading, list[Stop]]]
    # Those of the contents. Each page has its own.
    languages: Languages

    @property
    def stops(self) -> list[Stop]:
        return [stop for _, stops in self.sections for stop in stops]

    @property
    def companions(self) -> dict[str, str]:
        """The files that any of its pages need beside them, each once."""
        return {name: text for stop in self.stops for name, text in stop.page.companions.items()}

    @property
    def data(self) -> CourseData:
        items = [
            CourseItem(title=stop.title, kind=stop.kind, address=stop.address, key=stop.page.key)
            for stop in self.stops
        ]
        return CourseData(title=self.title, home=HOME, items=items, words=COURSE_WORDS)
