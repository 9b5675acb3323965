"""A bot's time limit in a browser, where there is no other process to play in and to stop."""

import io
import pickle
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from types import CodeType
from typing import Any

from ..core.round import Round
from .batch import OUR_FOLDER, Batch, Tally, failure, packed
from .guarded import time_allowed, too_slow

_TOOL = 4  # Python keeps 0, 1, 2 and 5 for debuggers and the like.
# Once time is up, our `with` blocks must still put the working folder and the imports back.
_NEVER_STOPPED = OUR_FOLDER, redirect_stdout.__exit__.__code__.co_filename


class _OutOfTime(BaseException):
    """Not an Exception, which a bot might catch."""


class _Dropped(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


def play_watched(batch: Batch, seconds: float) -> Tally:
    """Look at the clock at each loop and call in a bot. One long built-in call is not stopped."""
    monitoring: Any = vars(sys)["monitoring"]  # Python 3.12 and later, as in every Pyodide we use.
    events = monitoring.events
    # A copy, as another process would get, so that the results are the same.
    copy: Batch = pickle.loads(packed(batch))
    asked: tuple[int, Round | None] | None = None
    deadline = float("inf")

    def check_time() -> None:
        if time.monotonic() > deadline:
            raise _OutOfTime

    def watch(entrant: int, played: Round | None) -> None:
        nonlocal asked, deadline
        check_time()
        asked, deadline = (
            (entrant, played),
            time.monotonic() + time_allowed(seconds, played is None),
        )

    def step(code: CodeType, *_: int) -> object:
        if code.co_filename.startswith(_NEVER_STOPPED):
            return monitoring.DISABLE
        check_time()
        return None

    with redirect_stdout(_Dropped()), redirect_stderr(_Dropped()):
        monitoring.use_tool_id(_TOOL, "domino-widgets")
        try:
            for event in (events.JUMP, events.PY_START):
                monitoring.register_callback(_TOOL, event, step)
            monitoring.set_events(_TOOL, events.JUMP | events.PY_START)
            tally = copy.play(watch)
            check_time()
            return tally
        except _OutOfTime:
            assert asked
        finally:
            monitoring.set_events(_TOOL, 0)
            monitoring.free_tool_id(_TOOL)
    tally = Tally.empty(len(batch.bots))
    tally.failure = failure(asked[0], too_slow(seconds, asked[1] is None), asked[1])
    return tally
