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

from ..core.errors import SetupError
from ..core.round import Round
from .batch import Batch, Failure, Tally, failure, packed

# The child keeps this up to date: how many times it has asked a bot, and whom it asked last.
_PULSE = struct.Struct("qq")
_CHILD = (
    "import sys; sys.path[:0] = sys.argv[2:]; "
    "from domino_widgets.experiments.guarded import serve; serve(sys.argv[1])"
)
_START_UP = 120


def play_guarded(batch: Batch, seconds: float) -> Tally:
    tally, asked, entrant, problem = _run(batch, seconds, stop_at=0)
    if tally is None:
        # Sending every position would be slow, so the batch is played again up to that one.
        tally, *_ = _run(batch, seconds, stop_at=asked)
        record = tally.failure.record if tally and tally.failure else ""
        tally = Tally.empty(len(batch.bots))
        tally.failure = Failure(entrant, problem, record)
    return tally


def _run(batch: Batch, seconds: float, stop_at: int) -> tuple[Tally | None, int, int, str]:
    """The child's tally, or else the question it stopped at, whose it was, and how it stopped."""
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
            asked, entrant = _PULSE.unpack(pulse)
        if (folder / "tally").exists():
            return pickle.loads((folder / "tally").read_bytes()), asked, entrant, ""
    if not asked:
        raise SetupError("The bots could not be loaded in another process.")
    return (
        None,
        asked,
        entrant,
        "stopped Python" if finished else f"did not answer in {seconds:g} s",
    )


def _wait(child: subprocess.Popen[bytes], pulse: mmap.mmap, seconds: float) -> bool:
    """Wait until the child ends, or its pulse has not changed for too long."""
    last, since = pulse[:], time.monotonic()
    while time.monotonic() - since < (seconds if any(last) else _START_UP):
        try:
            child.wait(0.02)
        except subprocess.TimeoutExpired:
            if pulse[:] != last:
                last, since = pulse[:], time.monotonic()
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

    def watch(entrant: int, played: Round) -> None:
        nonlocal asked
        asked += 1
        _PULSE.pack_into(pulse, 0, asked, entrant)
        if asked == stop_at:
            finish(Tally(failure=failure(entrant, "", played)))

    with (folder / "pulse").open("r+b") as file, mmap.mmap(file.fileno(), 0) as pulse:
        finish(batch.play(watch))
