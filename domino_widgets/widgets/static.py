"""DOMINO_WIDGETS_STATIC=1, under which widgets show as pages that need no kernel."""

import os
from collections.abc import Iterator
from typing import Any

import ipywidgets

from .shell import Shell
from .still import RUN_NOTEBOOK, still


def is_static() -> bool:
    return os.environ.get("DOMINO_WIDGETS_STATIC", "").lower() not in ("", "0", "false", "no")


class Publishable(Shell):
    """A widget that a static build shows, by default as its picture."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        if is_static():
            _show_boxes_statically()

    def _repr_mimebundle_(self, **keywords: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        if is_static():
            return {"text/plain": repr(self), "text/html": self._static_html()}, {}
        return super()._repr_mimebundle_(**keywords)

    def _static_html(self) -> str:
        return still(self._controller, self._heading(), RUN_NOTEBOOK)


def _show_boxes_statically() -> None:
    """A box would be dead in a published page, so one that holds our widgets shows them alone."""
    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()
    if shell and hasattr(ipywidgets.Box, "_ipython_display_"):  # ipywidgets 7
        shell.display_formatter.ipython_display_formatter.for_type(ipywidgets.Box, _display_box)
    elif shell:
        shell.display_formatter.mimebundle_formatter.for_type(ipywidgets.Box, _box_bundle)


def _box_bundle(box: Any, **keywords: Any) -> Any:
    return _static_bundle(box) or box._repr_mimebundle_(**keywords)


def _display_box(box: Any) -> None:
    from IPython.display import publish_display_data

    if bundle := _static_bundle(box):
        publish_display_data(bundle)  # type: ignore[no-untyped-call]
    else:
        box._ipython_display_()


def _static_bundle(box: Any) -> dict[str, str]:
    if is_static() and (html := "".join(_pages_in(box))):
        return {"text/plain": repr(box), "text/html": html}
    return {}


def _pages_in(widget: Any) -> Iterator[str]:
    if isinstance(widget, Publishable):
        yield widget._static_html()
    for child in getattr(widget, "children", ()):
        yield from _pages_in(child)
