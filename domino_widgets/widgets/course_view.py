"""A course in a notebook: its contents, and above them the item that has been opened."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from html import escape
from typing import Any, NamedTuple

import anywidget
import ipywidgets
import traitlets

from ..controllers.controller import Onward
from ..core.errors import DominoError
from ..core.languages import language_tag
from ..core.text import counted
from ..frontend.assets import built
from ..frontend.words.course import COURSE_WORDS, next_label
from ..frontend.words.input import INPUT_WORDS
from ..publish.contents import contents
from ..publish.multilingual import in_first, untranslatable
from ..publish.outline import Heading
from .course_progress import Progress
from .exportable import Exportable
from .static import is_static
from .still import RUN_NOTEBOOK

_VIEW = "application/vnd.jupyter.widget-view+json"


@dataclass
class Stage:
    """An item, whose widget is made only when it is opened or `may_have_work`."""

    title: str
    description: str
    kind: str
    make: Callable[[], Exportable]
    may_have_work: Callable[[], bool] = lambda: True
    address = "#"

    @cached_property
    def widget(self) -> Exportable:
        return self.make()


class Plan(NamedTuple):
    title: str
    introduction: str
    sections: Sequence[tuple[Heading, Sequence[Stage]]]
    language: str

    def html(self, *, linked: bool) -> str:
        inside = contents(*self[:3], (self.language,), linked=linked)
        return f'<div class="dw-contents" lang="{language_tag(self.language)}">{inside}</div>'

    def still(self) -> str:
        """What shows where the widget cannot."""
        advice = escape(in_first((self.language,), RUN_NOTEBOOK))
        return f"<p><b>{advice}</b></p><style>{built('path.css')}</style>{self.html(linked=False)}"


class _Contents(anywidget.AnyWidget):
    _esm, _css = built("path.js"), built("path.css")
    _html = traitlets.Unicode().tag(sync=True)
    _course: Any = traitlets.Dict().tag(sync=True)
    # For each item, its progress.
    _progress: Any = traitlets.List().tag(sync=True)
    _open = traitlets.Int(-1).tag(sync=True)
    _trouble = traitlets.Unicode().tag(sync=True)

    def set_state(self, sync_data: object) -> None:
        """The browser sends actions and never writes state."""


class CourseView(ipywidgets.VBox):  # type: ignore[misc]
    """With `eager`, a learner who has done nothing yet is put straight into the first item."""

    def __init__(self, plan: Plan, *, eager: bool = False) -> None:
        self._plan = plan
        self._stages = [stage for _, stages in plan.sections for stage in stages]
        items = [{"title": s.title, "kind": s.kind, "address": s.address} for s in self._stages]
        words = COURSE_WORDS | {name: INPUT_WORDS[name] for name in ("gone", "offline")}
        self._holder = ipywidgets.VBox()
        self._contents = _Contents(
            _html=plan.html(linked=True),
            _course=self._said({"items": items, "words": words}),
            _progress=[Progress(state="new")] * len(items),
        )
        super().__init__([self._holder, self._contents])
        self.add_class("dw-course")
        self._watched: set[int] = set()
        self._contents.on_msg(self._receive)
        self._read_work()
        if eager and all(each["state"] == "new" for each in self._contents._progress):
            self._show(0)

    def _said(self, value: Any) -> Any:
        return untranslatable(in_first((self._plan.language,), value))

    def _receive(self, widget: object, content: object, buffers: object) -> None:
        match content:
            case {"type": "open", "index": int(index)} if 0 <= index < len(self._stages):
                self._show(index)
            case {"type": "refresh"}:
                self._read_work()

    def _read_work(self) -> None:
        """Other notebooks may save to the same files."""
        for index, stage in enumerate(self._stages):
            # A file that cannot be used is reported when its item is opened.
            with suppress(DominoError, OSError):
                if stage.may_have_work():
                    self._watch(index)._catch_up()
                    self._note(index, stage.widget._last_saved())

    def _watch(self, index: int) -> Exportable:
        widget = self._stages[index].widget
        if index not in self._watched:
            self._watched.add(index)
            widget.observe(lambda _: self._note(index, time.time()), "_screen")
        return widget

    def _note(self, index: int, used: float) -> None:
        kept = list(self._contents._progress)
        progress = self._stages[index].widget._course_progress()
        progress["used"] = max(used, kept[index].get("used", 0))
        # As in a site, turning back in a replay or dealing again does not undo having finished.
        if kept[index]["state"] == "done" and progress.keys() == {"state", "used"}:
            progress["state"] = "done"
        kept[index] = progress
        self._contents._progress = kept

    def _show(self, index: int) -> None:
        """Open an item. Past the last, only the contents are left."""
        if self._holder.children:
            self._holder.children[0]._lead_on(None)
        opened, trouble = [], ""
        if index < len(self._stages):
            try:
                opened = [self._watch(index)]
            except DominoError as error:
                trouble = self._said(error.args[0])
        for widget in opened:
            label = next_label([stage.title for stage in self._stages[index + 1 :]])
            widget._lead_on(Onward(label, partial(self._show, index + 1)))
        self._contents._open, self._contents._trouble = index if opened else -1, trouble
        self._holder.children = opened

    def _repr_mimebundle_(self, **keywords: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        shown = {"text/plain": repr(self), "text/html": self._plan.still()}
        if is_static():
            return shown, {}
        # The contents' own, since its metadata tells some hosts how to load an anywidget.
        data, metadata = self._contents._repr_mimebundle_(**keywords) or ({}, {})
        view = data[_VIEW] | {"model_id": self.model_id}
        note = {"model": self.model_id, "process": os.getpid()}
        return {_VIEW: view, **shown}, {**metadata, "domino-widgets": note}

    # ipywidgets 7 would show the box without its picture.
    _ipython_display_ = None

    def __repr__(self) -> str:
        return f"<Course {self._plan.title!r}: {counted(len(self._stages), 'item')}>"
