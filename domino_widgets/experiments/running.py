"""Working through batches in order, here or on an executor, with a progress bar."""

import math
import pickle
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future
from typing import TypeVar

import cloudpickle

from ..bots.named import NamedBot, OwnBot, Strategy, bot
from ..core.errors import SetupError, quoted, switch, whole_number
from ..core.languages import speaking
from ..core.phrases import Phrasebook, said
from ..core.rules import Rules
from ..core.text import unique
from ..progress_bar import Progress
from .batch import Batch, Tally, packed
from .guarded import play_guarded
from .watched import play_watched

say = Phrasebook(__file__)

_Item = TypeVar("_Item")
MAX_GAMES = 10**9
_IN_FLIGHT = 64
_IN_BROWSER = sys.platform == "emscripten"


def entrants_of(bots: object) -> dict[str, Strategy]:
    """Each bot under a name of its own."""
    if isinstance(bots, Mapping):
        pairs = [(str(name), each) for name, each in bots.items()]
    elif isinstance(bots, Sequence) and not isinstance(bots, str):
        pairs = [(_name_of(each), each) for each in bots]
    else:
        raise SetupError(
            f'Give the bots as a list or a dict, like ["random", my_bot], not {quoted(bots)}.'
        )
    named = by_unique_name([(name, _strategy_of(each)) for name, each in pairs])
    if len(named) < 2:
        raise SetupError("It takes at least two bots to play.")
    return named


def by_unique_name(pairs: Sequence[tuple[str, _Item]]) -> dict[str, _Item]:
    """A second Ana becomes "Ana 2"."""
    named: dict[str, _Item] = {}
    for name, each in pairs:
        named[unique(name, named)] = each
    return named


def _strategy_of(each: str | Strategy) -> Strategy:
    if isinstance(each, OwnBot):
        return _strategy_of(each.function)
    return each if callable(each) else bot(each)


def _name_of(each: object) -> str:
    if isinstance(each, str | NamedBot | OwnBot):
        return each if isinstance(each, str) else each.name
    return str(getattr(each, "__name__", type(each).__name__)).strip("<>")


def length_of(rules: Rules, rounds: object, matches: object) -> tuple[int, bool]:
    """How many games to play, and whether they are whole matches."""
    if (rounds is None) == (matches is None):
        raise SetupError("Say how long to play with either rounds= or matches=, like matches=200.")
    if rounds is None:
        return whole_number("matches", matches, 1, MAX_GAMES), True
    if not rules.rounds_have_winners:
        raise SetupError(f"A round of {rules.title} has no winner, so give matches= instead.")
    return whole_number("rounds", rounds, 1, MAX_GAMES), False


def check_portable(entrants: Mapping[str, object]) -> None:
    for name, each in entrants.items():
        if problem := why_unsent(each):
            raise SetupError(f"{name} {problem}.")


def why_unsent(entrant: object) -> str:
    try:
        cloudpickle.dumps(entrant)
    except Exception as error:
        return say(
            "cannot be sent to another process ({error}). "
            "A bot must not use a widget, an open file or the like",
            error=str(error),
        )
    return ""


def tallies(
    batches: Iterable[Batch], executor: Executor | None, seconds: float | None = None
) -> Iterator[tuple[Batch, Tally]]:
    """Each batch with its tally. Only a few are in hand at once, so memory stays flat."""
    if executor is None:
        yield from ((batch, _played(batch, seconds)) for batch in batches)
        return
    if not hasattr(executor, "submit"):
        raise SetupError(f"executor is a concurrent.futures executor, not {quoted(executor)}.")
    waiting: deque[tuple[Batch, Future[Tally]]] = deque()
    try:
        for batch in batches:
            waiting.append((batch, executor.submit(_unpacked, packed(batch), seconds)))
            if len(waiting) == _IN_FLIGHT:
                yield waiting[0][0], waiting.popleft()[1].result()
        while waiting:
            yield waiting[0][0], waiting.popleft()[1].result()
    finally:
        for _, future in waiting:
            future.cancel()


def _unpacked(sent: bytes, seconds: float | None) -> Tally:
    # A worker's other threads may draw on `random` too, as Dask's do, and change a bot's luck.
    if seconds is None and threading.active_count() > 1:
        seconds = math.inf
    return _played(pickle.loads(sent), seconds)


def _played(batch: Batch, seconds: float | None) -> Tally:
    if seconds is None or all(isinstance(each, NamedBot) for each in batch.bots):
        return batch.play()
    return (play_watched if _IN_BROWSER else play_guarded)(batch, seconds)


def progress_bar(total: int, whole_matches: bool, shown: bool, language: str) -> Progress:
    with speaking(language):
        unit = said(say("matches") if whole_matches else say("rounds"))
    return Progress(total, unit, shown=switch("progress", shown))
