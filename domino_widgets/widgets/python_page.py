"""Exporting a widget whose page runs this package's Python: a board, or practice."""

from collections.abc import Sequence
from pathlib import Path

from ..publish.multilingual import Languages, chosen_languages
from ..publish.page import Embedded, Page
from ..publish.runtime import Runtime
from ..storage.files import PathLike, path_of
from .exportable import Exportable


class PythonPageWidget(Exportable):
    def save_html(
        self,
        path: PathLike,
        *,
        runtime: PathLike | None = None,
        inline: bool = False,
        language: str | None = None,
        languages: Sequence[str] | None = None,
    ) -> Path:
        """Write a page that needs no kernel. A board plays on from here; practice starts afresh.

        Its Python comes from Pyodide's CDN, unless `runtime` is a folder that holds Pyodide. That
        is then put beside the page, or with `inline` inside it.
        With several `languages` it has a switch.
        """
        target, chosen = self._export_path(path), chosen_languages(language, languages)
        return self._page(Runtime(runtime, target.parent, inline), languages=chosen).write(target)

    def embed(
        self,
        *,
        runtime: PathLike | None = None,
        language: str | None = None,
        languages: Sequence[str] | None = None,
    ) -> Embedded:
        """The same page as a cell's output, which survives publishing."""
        return Embedded(
            self._page(Runtime(runtime), languages=chosen_languages(language, languages))
        )

    def _page(self, runtime: Runtime | None = None, *, languages: Languages = ()) -> Page:
        return self._presented(self._page_under(runtime or Runtime(None), self._or_own(languages)))

    def _page_under(self, runtime: Runtime, languages: Languages) -> Page:
        raise NotImplementedError

    def _export_path(self, path: PathLike) -> Path:
        return path_of("path", path)
