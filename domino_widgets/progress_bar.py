"""The one bar that every long call shows, in a terminal or under a notebook's cell."""

import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import Any, Self, TypeVar

_Item = TypeVar("_Item")
QUIET_SECONDS, SECONDS_BETWEEN = 2.0, 0.2
_SHARE = "{percentage:3.0f}%|{bar:16}| {elapsed}<{remaining}"
_running: ContextVar["Progress | None"] = ContextVar("progress", default=None)


class Progress:
    """Work of `total` steps, or with 0 of an unknown number. They are counted if given a `unit`.

    Nothing shows for the first two seconds, and nothing is left afterwards. Work that is begun
    inside other work fills one step of that bar.
    """

    def __init__(self, total: int = 0, unit: str = "", *, shown: bool = True) -> None:
        self._total, self._unit, self._shown = total, unit, shown
        self._done, self._reached = 0, 0.0
        self._show: Callable[[str], None] | None = None

    def __enter__(self) -> Self:
        self._outer, self._began = _running.get(), time.monotonic()
        self._due = self._began + QUIET_SECONDS
        _running.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        _running.set(self._outer)
        if self._show:
            self._show("")

    def over(self, items: Iterable[_Item]) -> Iterator[_Item]:
        """The items, each of which is a step."""
        for item in items:
            yield item
            self.advance()

    def advance(self, steps: int = 1) -> None:
        self._done += steps
        self._reach(0)

    def _reach(self, share_of_step: float) -> None:
        # A step with several parts must not send the bar back.
        self._reached = max(self._reached, self._done + share_of_step)
        if self._outer:
            self._outer._reach(self._reached / self._total if self._total else 0)
        elif self._shown and time.monotonic() >= self._due and not 0 < self._total <= self._reached:
            self._due = time.monotonic() + SECONDS_BETWEEN
            self._show = self._show or _output()
            if self._show:
                self._show(self._line())

    def _line(self) -> str:
        from tqdm import tqdm

        elapsed, form = time.monotonic() - self._began, _SHARE if self._total else "{elapsed}"
        line = tqdm.format_meter(self._reached, self._total, elapsed, bar_format=form)
        return f"{line} {self._done:,} {self._unit}" if self._unit else line


def _output() -> Callable[[str], None] | None:
    """Where somebody is watching, which is not in a log, nor on a thread such as a room's."""
    if threading.current_thread() is not threading.main_thread():
        return None
    if sys.stderr and sys.stderr.isatty():
        return _terminal()
    ipython: Any = sys.modules.get("IPython")
    if not (ipython and ipython.get_ipython()):
        return None
    # A widget would stay behind, broken, in the saved notebook.
    output = ipython.display.display({}, raw=True, display_id=True)
    return lambda line: output.update({"text/plain": line} if line else {}, raw=True)


def _terminal() -> Callable[[str], None]:
    width = 0

    def show(line: str) -> None:
        nonlocal width
        width = max(width, len(line))
        print(line.ljust(width), end="\r", file=sys.stderr, flush=True)

    return show
