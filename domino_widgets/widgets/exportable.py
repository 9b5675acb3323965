"""A widget that can also be a page, which needs no kernel."""

import sys
from dataclasses import replace
from typing import Any

from ..core.errors import SetupError
from ..publish.multilingual import Languages
from ..publish.page import Embedded, Page
from .shell import Shell
from .static import is_static, show_boxes_statically
from .still import RUN_NOTEBOOK, still


class Exportable(Shell):
    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        if is_static():
            show_boxes_statically()

    def _page(self, *, languages: Languages = ()) -> Page:
        """With no `languages`, it is in the widget's own."""
        raise NotImplementedError

    def _or_own(self, languages: Languages) -> Languages:
        return languages or (self.language,)

    def _presented(self, page: Page) -> Page:
        return replace(page, present=self.present)

    def _repr_mimebundle_(self, **keywords: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        if is_static():
            return {"text/plain": repr(self), "text/html": self._static_html()}, {}
        return super()._repr_mimebundle_(**keywords)

    def _static_html(self) -> str:
        try:
            return Embedded(self._page())._repr_html_()
        except SetupError as error:
            print(f"domino-widgets: {error}", file=sys.stderr)
            return still(self._controller, self._heading(), RUN_NOTEBOOK)
