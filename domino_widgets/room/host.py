"""An open room: its thread, its doors, and whoever is watching from the teacher's desk."""

import asyncio
import atexit
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, TypeVar

from ..core.errors import SetupError
from ..core.phrases import Phrasebook
from .addresses import LOOPBACK, listen, own_addresses
from .background import Background
from .hall import Hall
from .journal import Journal
from .server import Door, PupilSocket

say = Phrasebook(__file__)

_Value = TypeVar("_Value")
# How often the teacher's screen follows the class, and how often even if nobody has acted.
_TICK, _TICKS_WHEN_QUIET = 0.4, 25
_TEACHERS_SHARE = 0.015
# How long a thinking bot keeps Python from the room. The usual 5 ms would be paid many times over.
_SWITCH_SECONDS = 0.0002
_USUAL_SWITCH = sys.getswitchinterval()


def check_can_host() -> None:
    if "google.colab" in sys.modules:
        raise SetupError(
            "Colab cannot hold a room, since pupils cannot reach its computers. Open the room on "
            "your own computer or a JupyterHub, or hand out a page with quiz.save_html()."
        )


class Host:
    # By folder. Running a cell again takes over from the room that it opened before.
    _by_folder: ClassVar[dict[Path, "Host"]] = {}

    def __init__(
        self, folder: Path, language: str, network: bool | None, port: int, public_url: str
    ) -> None:
        earlier = self._by_folder.get(folder.resolve())
        if earlier:
            earlier.close()
        self.public_url, self._fixed_port = public_url, port
        self.watchers: list[Callable[[], None]] = []
        self.doors: list[Door] = []
        self.is_closed = False
        journal, self._thread = Journal(folder), Background()
        try:
            self._thread.call(lambda: self._start(journal, language, network, earlier))
        except BaseException:
            self._thread.stop()
            journal.close()
            raise
        self._by_folder[journal.folder] = self
        atexit.register(self.close)
        sys.setswitchinterval(_SWITCH_SECONDS)

    def _start(
        self, journal: Journal, language: str, network: bool | None, earlier: "Host | None"
    ) -> None:
        with journal.place.opening():
            self.hall = Hall(journal, language)
            self.network = journal.value("network", False) if network is None else network
            self.port = self._fixed_port or journal.value("port", 0)
        self.hall.agenda.resume([*earlier.hall.agenda.makers.values()] if earlier else [])
        self.doors.append(Door(self.hall, PupilSocket, "room", self.public_url))
        self._listen()
        self._ticking = asyncio.create_task(self._tick())

    def _listen(self) -> None:
        self.port = self.doors[0].open(listen(self.network, self.port, bool(self._fixed_port)))
        self.hall.journal.set("port", self.port)
        hosts = own_addresses() if self.network else [LOOPBACK]
        # Where the page is, the one to give out first.
        self.sites = [f"http://{host}:{self.port}/" for host in hosts]
        self.sites = [self.public_url] if self.public_url else self.sites

    def open_to(self, network: bool) -> None:
        self.doors[0].close()
        self.network = network
        self.hall.journal.set("network", network)
        self._listen()

    @property
    def address(self) -> str:
        return f"{self.sites[0]}?code={self.hall.code}"

    def read(self, look: Callable[[], _Value]) -> _Value:
        """From any thread, even once the room is closed."""
        return self._thread.call(look)

    def do(self, change: Callable[[], _Value]) -> _Value:
        """From any thread. It has been stored and sent by the time that this returns."""

        def run() -> _Value:
            try:
                return change()
            finally:
                self.hall.flush()
                self._show()

        if self.is_closed:
            raise SetupError(say("The room is closed. To open it again, run its cell."))
        return self._thread.call(run)

    async def _tick(self) -> None:
        while True:
            for _ in range(_TICKS_WHEN_QUIET):
                started = time.thread_time()
                if self.hall.has_news:
                    self._show()
                # With hundreds in the room the teacher's screen is dear, and must not hold them up.
                await asyncio.sleep(max(_TICK, (time.thread_time() - started) / _TEACHERS_SHARE))
            # Who is stuck changes with time alone, and a full disk may have been cleared.
            self.hall.tell(self.hall.pupils if self.hall.trouble else ())

    def _show(self) -> None:
        self.hall.has_news = False
        for watcher in list(self.watchers):
            watcher()

    def close(self) -> None:
        if not self.is_closed:
            self._thread.call(self._close)
            self._thread.stop()
            atexit.unregister(self.close)
            del self._by_folder[self.hall.journal.folder]
            if not self._by_folder:
                sys.setswitchinterval(_USUAL_SWITCH)

    def _close(self) -> None:
        self.is_closed = True
        self.hall.close()
        self._show()
        for door in self.doors:
            door.close()
