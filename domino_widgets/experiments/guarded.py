"""Playing a batch in a process of its own, which can be stopped if a bot never answers."""

import mmap
import os
import pickle
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from ..core.errors import SetupError
from ..core.phrases import Phrasebook
from ..core.round import Round
from .batch import Batch, Failure, Tally, failure, packed, while_loading

say = Phrasebook(__file__)

# The child keeps this up to date: how many times it has asked a bot, whom it asked last, and
# whether that was only to load.
_PULSE = struct.Struct("qq?")
_CHILD = (
    "import sys; sys.path[:0] = sys.argv[2:]; "
    "from domino_widgets.experiments.guarded import serve; serve(sys.argv[1])"
)
_START_UP = 120
# Importing a large library takes longer than a move may.
_MOVES_TO_LOAD = 4
_STOPPED = say("stopped Python")


class _Stop(NamedTuple):
    """The question that the child stopped at, whose it was, and whether it was only to load."""

    asked: int
    entrant: int
    loading: bool


def time_allowed(seconds: float, loading: bool) -> float:
    return seconds * _MOVES_TO_LOAD if loading else seconds


def too_slow(seconds: float, loading: bool) -> str:
    allowed = f"{time_allowed(seconds, loading):g}"
    if loading:
        return say("did not finish loading in {seconds} s", seconds=allowed)
    return say("did not answer in {seconds} s", seconds=allowed)


def play_guarded(batch: Batch, seconds: float) -> Tally:
    tally, stop, ended = _run(batch, seconds, stop_at=0)
    if tally is None:
        # Sending every position would be slow, so the batch is played again up to that one.
        again = None if stop.loading else _run(batch, seconds, stop_at=stop.asked)[0]
        record = again.failure.record if again and again.failure else ""
        stopped = while_loading(_STOPPED) if stop.loading else _STOPPED
        problem = stopped if ended else too_slow(seconds, stop.loading)
        tally = Tally.empty(len(batch.bots))
        tally.failure = Failure(stop.entrant, problem, record)
    return tally


def _run(batch: Batch, seconds: float, stop_at: int) -> tuple[Tally | None, _Stop, bool]:
    """The child's tally if it gave one, where it stopped, and whether it ended by itself."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "batch").write_bytes(pickle.dumps((packed(batch), stop_at)))
        (folder / "pulse").write_bytes(bytes(_PULSE.size))
        command = [sys.executable, "-c", _CHILD, name, *map(os.fspath, sys.path)]
        with (folder / "pulse").open("r+b") as file, mmap.mmap(file.fileno(), 0) as pulse:
            quiet = subprocess.DEVNULL
            with subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet) as child:
                try:
                    finished = _wait(child, pulse, seconds)
                finally:
                    child.kill()
            stop = _Stop(*_PULSE.unpack(pulse))
        if (folder / "tally").exists():
            return pickle.loads((folder / "tally").read_bytes()), stop, finished
    if not stop.asked:
        raise SetupError("The bots could not be loaded in another process.")
    return None, stop, finished


def _wait(child: subprocess.Popen[bytes], pulse: mmap.mmap, seconds: float) -> bool:
    """Wait until the child ends, or its pulse has not changed for too long."""
    last, deadline = bytes(_PULSE.size), time.monotonic() + _START_UP
    while time.monotonic() < deadline:
        try:
            child.wait(0.02)
        except subprocess.TimeoutExpired:
            if pulse[:] != last:
                last = pulse[:]
                deadline = time.monotonic() + time_allowed(seconds, _PULSE.unpack(last)[2])
        else:
            return True
    return False


def serve(name: str) -> None:
    folder, asked = Path(name), 0
    sent, stop_at = pickle.loads((folder / "batch").read_bytes())
    batch = pickle.loads(sent)

    def finish(tally: Tally) -> None:
        (folder / "tally").write_bytes(pickle.dumps(tally))
        os._exit(0)  # Threads that a bot has left running must not keep the process alive.

    def watch(entrant: int, played: Round | None) -> None:
        nonlocal asked
        asked += 1
        _PULSE.pack_into(pulse, 0, asked, entrant, played is None)
        if asked == stop_at:
            finish(Tally(failure=failure(entrant, "", played)))

    with (folder / "pulse").open("r+b") as file, mmap.mmap(file.fileno(), 0) as pulse:
        finish(batch.play(watch))
