"""One call of a student's function, which may print, fail, change what it is given or never end."""

import builtins
import dis
import io
import sys
import time
from collections.abc import Callable, Iterator, MappingView
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from copy import copy, deepcopy
from dataclasses import dataclass
from itertools import islice
from types import FrameType
from typing import Any

from .task import Case

_MOST_PRINTED, _MOST_YIELDED = 600, 10_000
# Python 3.11 reports no line in `while True: pass`, so there every instruction is watched.
_JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])


class OutOfTime(BaseException):
    """Not an Exception, which the function might catch."""


class AskedForInput(BaseException):
    """Nobody is there to answer once for every case."""


@dataclass
class Attempt:
    """`changed` has each argument that the function altered, by its place, as it was left."""

    case: Case
    got: Any
    error: BaseException | None
    printed: str
    changed: dict[int, Any]


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, _MOST_PRINTED - self.tell())])
        return len(text)


def attempt(function: Callable[..., Any], case: Case, seconds: float) -> Attempt:
    arguments, printed = deepcopy(case.arguments), _Printed()
    # By `repr`, since not every value can be compared with its copy.
    before = [*map(repr, arguments)]
    try:
        with redirect_stdout(printed), redirect_stderr(printed), unattended(AskedForInput):
            got = _called(function, arguments, time.monotonic() + seconds)
    except KeyboardInterrupt:
        raise
    except BaseException as raised:
        return Attempt(case, None, raised, printed.getvalue(), {})
    changed = {n: each for n, each in enumerate(arguments) if repr(each) != before[n]}
    # A later call may add to the very list that this one returned.
    got = copy(got) if isinstance(got, list | set | dict) else got
    return Attempt(case, got, None, printed.getvalue(), changed)


def _called(function: Callable[..., Any], arguments: tuple[Any, ...], deadline: float) -> Any:
    """Look at the clock at every line, since JupyterLite has no other way to stop a function."""

    def watch(frame: FrameType, event: str, _: object) -> Any:
        if time.monotonic() > deadline:
            raise OutOfTime
        if event == "call":
            if is_ours(frame):
                return None
            frame.f_trace_opcodes = _JUMP_TO_ITSELF in frame.f_code.co_code
        return watch

    earlier = sys.gettrace()
    sys.settrace(watch)
    try:
        got = function(*arguments)
        is_lazy = isinstance(got, Iterator | MappingView | range)
        return list(islice(got, _MOST_YIELDED)) if is_lazy else got
    finally:
        sys.settrace(earlier)


def is_ours(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith("domino_widgets.")


@contextmanager
def unattended(error: type[BaseException]) -> Iterator[None]:
    """Make `input()` raise this error, since nobody is there to answer."""

    def refuse(prompt: object = "", /) -> str:
        raise error

    usual, builtins.input = builtins.input, refuse
    try:
        yield
    finally:
        builtins.input = usual
