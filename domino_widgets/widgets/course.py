"""A course: lessons, replays, quizzes and boards in order, to publish as a site."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self

from ..authoring.own_topics.naming import Functions, functions_in
from ..cards.card import Card
from ..cards.prose import Text
from ..core.errors import SetupError, located, quoted, unknown
from ..core.languages import ENGLISH
from ..core.text import counted
from ..progress_bar import Progress
from ..publish.course_site import site_files
from ..publish.multilingual import Languages, chosen_languages
from ..publish.outline import HOME, Heading, Outline, Stop
from ..publish.runtime import Runtime
from ..publish.scorm.package import SCORM, write_course
from ..storage.files import PathLike, path_of
from ..storage.site_folder import write_site
from .course_file import read_course
from .course_items import MAX_ITEMS, Item, entry_of, prose_of, title_of
from .course_view import CourseView, Plan, Stage
from .exportable import Exportable


class Course:
    """Items in order: `Course("Year 7 dominoes", [lesson, replay, quiz, board]).save_site("site")`.

    An item is a widget or a card. To say more of one, write `{"item": quiz, "title": ...,
    "description": ..., "id": ...}`, where `id` names its page. `{"section": "Week 2"}` begins a
    section, and may have a description too. Descriptions and the `introduction` are Markdown.
    With a `language` every page is in that one, and otherwise each item keeps its own.
    In a notebook it shows its contents, with the learner's progress, and opens each item there.

    >>> dw.Course("Week 1", [dw.Lesson("draw"), dw.Board("draw", seed=7)])
    <Course 'Week 1': 2 items>
    """

    def __init__(
        self,
        title: Text,
        items: Sequence[Exportable | Card | Mapping[str, Any] | Item | Heading],
        *,
        introduction: Text = "",
        language: str | None = None,
    ) -> None:
        self.title = title_of("title", title)
        self.introduction = prose_of("introduction", introduction)
        self._languages = chosen_languages(language, None)
        if isinstance(items, str) or not isinstance(items, Sequence):
            raise SetupError(f"Give the items as a list, not {quoted(items)}.")
        if not 1 <= len(items) <= MAX_ITEMS:
            raise SetupError(f"There must be 1 to {MAX_ITEMS} items, not {len(items)}.")
        # Each item is under its number in the author's list, which is how a refusal names it.
        self._sections: list[tuple[Heading, dict[int, Item]]] = []
        self._loaded_from = ""
        for number, given in enumerate(items, 1):
            with located(f"item {number}"):
                entry = entry_of(given)
            if isinstance(entry, Heading):
                self._sections.append((entry, {}))
            elif self._sections:
                self._sections[-1][1][number] = entry
            else:
                self._sections.append((Heading(), {number: entry}))
        for heading, its in self._sections:
            if not its:
                raise SetupError(f"The section {quoted(heading.title)} has no items after it.")
        if pair := _first_alike({n: item.id for n, item in self._numbered.items() if item.id}):
            raise SetupError(f"Items {pair[0]} and {pair[1]} have the same id. Give each its own.")

    @classmethod
    def load(
        cls, path: PathLike, *, topics: Functions | None = None, language: str | None = None
    ) -> Self:
        """The course in a TOML file. The files that it names are relative to it.

        `topics` are your own functions, or a .py file of them, which it and those files may name.

        >>> from pathlib import Path
        >>> _ = Path("course.toml").write_text('''
        ...     format = 1
        ...     title = "Week 1"
        ...     [[item]]
        ...     lesson = "draw"
        ...     ''')
        >>> dw.Course.load("course.toml")
        <Course 'Week 1': 1 item>
        """
        file, functions = path_of("The name", path), functions_in(topics)
        with located(str(path), SetupError):
            title, introduction, own, items = read_course(file, functions)
            language = own if language is None else language
            course = cls(title, items, introduction=introduction, language=language)
        course._loaded_from = str(path)
        return course

    @property
    def language(self) -> str:
        """That of the contents: its own, or else the one that all its widgets share."""
        found = {*self._languages} or {
            it.language for it in self.items if isinstance(it, Exportable)
        }
        return found.pop() if len(found) == 1 else ENGLISH

    @property
    def items(self) -> tuple[Exportable | Card, ...]:
        """The widgets and cards, in order and without the sections' headings."""
        return tuple(item.content for item in self._numbered.values())

    @property
    def _numbered(self) -> dict[int, Item]:
        return {number: item for _, its in self._sections for number, item in its.items()}

    def save_site(
        self,
        folder: PathLike,
        *,
        runtime: PathLike | None = None,
        inline: bool = False,
        language: str | None = None,
        languages: Sequence[str] | None = None,
    ) -> Path:
        """Write a page for each item, and the contents, whose path is returned.

        Boards and practice get their Python from Pyodide's CDN, unless `runtime` is a folder that
        holds Pyodide. That is then put in the site once, or with `inline` inside each such page.
        With several `languages` each page has a switch.

        >>> course = dw.Course("Week 1", [dw.Question("Six and six?", 12)])
        >>> course.save_site("site").as_posix()
        'site/index.html'
        """
        target, chosen = path_of("folder", folder), chosen_languages(language, languages)
        outline = self._outline(Runtime(runtime, target, inline), chosen)
        keys = {stop.address: stop.page.key for stop in outline.stops}
        for remark in write_site(target, site_files(outline), keys):
            print(f"domino-widgets: {remark}", file=sys.stderr)
        return target / HOME

    def export(
        self,
        path: PathLike,
        format: str = SCORM,
        *,
        runtime: PathLike | None = None,
        language: str | None = None,
        languages: Sequence[str] | None = None,
    ) -> Path:
        """Write a SCORM 1.2 package (.zip), whose score and completion an LMS keeps.

        `runtime` is a folder that holds Pyodide, to pack for any boards and practice.

        >>> course = dw.Course("Week 1", [dw.Question("Six and six?", 12)])
        >>> course.export("week1.zip").name
        'week1.zip'
        """
        if format != SCORM:
            raise unknown("format", format, [SCORM])
        target, items = path_of("path", path), self._numbered.values()
        outline = self._outline(
            Runtime(runtime, target.parent), chosen_languages(language, languages)
        )
        pairs = zip(items, outline.stops, strict=True)
        decks = [item.scorm_deck(stop.page.languages) for item, stop in pairs]
        ids = [item.id for item in items]
        with located(self._loaded_from or self.title):
            return write_course(target, outline, decks, ids)

    def _outline(self, runtime: Runtime, chosen: Languages) -> Outline:
        """Every item's page, with no navigation in it yet."""
        stops: dict[int, Stop] = {}
        for_all = chosen or self._languages
        with located(self._loaded_from or self.title), Progress(len(self._numbered)) as bar:
            for number, item in bar.over(self._numbered.items()):
                with located(f"item {number}, {quoted(item.shown_title)}"):
                    speaker = item.content if isinstance(item.content, Exportable) else self
                    stop = item.stop(runtime, for_all or (speaker.language,))
                # Nothing tells such boards apart but their order.
                twins = sum(each.name.startswith(stop.name) for each in stops.values())
                if twins and item.is_unseeded_board and not item.id:
                    stop = replace(stop, name=f"{stop.name}-{twins + 1}")
                stops[number] = stop
            self._check_distinct(stops)
        sections = [(heading, [stops[n] for n in its]) for heading, its in self._sections]
        return Outline(self.title, self.introduction, sections, for_all or (self.language,))

    def _check_distinct(self, stops: Mapping[int, Stop]) -> None:
        """Numbering twins in order would give one the other's work when the order changed."""
        handed_in = {n: stops[n].page.key for n, it in self._numbered.items() if it.is_handed_in}
        if pair := _first_alike(handed_in):
            raise SetupError(
                f"Items {pair[0]} and {pair[1]} ask the same, so their hand-ins could not be told "
                "apart. Give each its own seed."
            )
        if pair := _first_alike({number: stop.name for number, stop in stops.items()}):
            raise SetupError(
                f"Items {pair[0]} and {pair[1]} have the same questions or game. "
                "Give the newer one an id, so that each keeps its own work."
            )

    @cached_property
    def _plan(self) -> Plan:
        def stage(item: Item) -> Stage:
            make = partial(item.widget, self.language)
            return Stage(item.shown_title, item.description, item.kind, make)

        sections = [(heading, [*map(stage, its.values())]) for heading, its in self._sections]
        return Plan(self.title, self.introduction, sections, self.language)

    @cached_property
    def _view(self) -> CourseView:
        return CourseView(self._plan)

    def _repr_mimebundle_(self, **keywords: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return self._view._repr_mimebundle_(**keywords)

    def _repr_html_(self) -> str:
        return self._plan.still()

    def __repr__(self) -> str:
        return f"<Course {self.title!r}: {counted(len(self.items), 'item')}>"


def _first_alike(values: Mapping[int, str]) -> tuple[int, int] | None:
    first: dict[str, int] = {}
    for number, value in values.items():
        if first.setdefault(value, number) != number:
            return first[value], number
    return None
