"""A widget that can also be a page, which needs no kernel."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..controllers.controller import Onward
from ..core.errors import SetupError
from ..publish.multilingual import Languages, chosen_languages
from ..publish.page import Embedded, Page
from ..publish.runtime import Runtime
from ..storage.files import PathLike, path_of
from .course_progress import Progress
from .static import Publishable


class Exportable(Publishable):
    def save_html(
        self,
        path: PathLike,
        *,
        variants: int | None = None,
        runtime: PathLike | None = None,
        inline: bool = False,
        language: str | None = None,
        languages: Sequence[str] | None = None,
    ) -> Path:
        """Write a page that needs no kernel. A board plays on from here; the others start afresh.

        A lesson or quiz has `variants` forms of each generated question. A board or practice gets
        its Python from Pyodide's CDN, unless `runtime` is a folder that holds Pyodide. That is then
        put beside the page, or with `inline` inside it. With several `languages` it has a switch.

        >>> dw.Lesson("draw").save_html("lesson.html").name
        'lesson.html'
        """
        target, chosen = self._export_path(path), chosen_languages(language, languages)
        return self._page(Runtime(runtime, target.parent, inline), chosen, variants).write(target)

    def save_module(
        self,
        path: PathLike,
        *,
        variants: int | None = None,
        runtime: PathLike | None = None,
        inline: bool = False,
        language: str | None = None,
        languages: Sequence[str] | None = None,
    ) -> Path:
        """Write one ES module, to embed in a web page. The keywords are those of `save_html`.

        Show it with `<script type="module" src="board.mjs"></script>`, or with MyST's
        `{anywidget}` directive. Its default export has anywidget's `render({ model, el })`.

        >>> dw.Board("draw", seed=7).save_module("board.mjs").name
        'board.mjs'
        """
        target, chosen = self._export_path(path), chosen_languages(language, languages)
        page = self._page(Runtime(runtime, target.parent, inline), chosen, variants)
        return page.write(target, as_module=True)

    def embed(
        self,
        *,
        variants: int | None = None,
        runtime: PathLike | None = None,
        language: str | None = None,
        languages: Sequence[str] | None = None,
    ) -> Embedded:
        """The page that `save_html` writes, as a cell's output, which survives publishing.

        >>> dw.Board("draw", seed=7).embed()
        <Embedded page: Draw...>
        """
        chosen = chosen_languages(language, languages)
        return Embedded(self._page(Runtime(runtime), chosen, variants))

    def _page(
        self, runtime: Runtime | None = None, languages: Languages = (), variants: int | None = None
    ) -> Page:
        """With no `languages`, it is in the widget's own."""
        if variants is not None:
            raise SetupError("Only a lesson or quiz has variants.")
        return self._presented(self._page_under(runtime or Runtime(None), self._or_own(languages)))

    def _page_under(self, runtime: Runtime, languages: Languages) -> Page:
        raise NotImplementedError

    def _export_path(self, path: PathLike) -> Path:
        return path_of("path", path)

    def _or_own(self, languages: Languages) -> Languages:
        return languages or (self.language,)

    def _presented(self, page: Page) -> Page:
        return replace(page, present=self.present)

    def _course_progress(self) -> Progress:
        raise NotImplementedError

    def _last_saved(self) -> float:
        path = self._controller.save_path
        return path.stat().st_mtime if path and path.exists() else 0

    def _catch_up(self) -> None:
        """Show any work that another notebook has saved to the same file."""

    def _lead_on(self, onward: Onward | None) -> None:
        """A course has opened it, and has this to follow. With None, the course has left it."""
        self._publish()

    def _static_html(self) -> str:
        try:
            return Embedded(self._page())._repr_html_()
        except SetupError as error:
            print(f"domino-widgets: {error}", file=sys.stderr)
            return super()._static_html()
