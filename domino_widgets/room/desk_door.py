"""The teacher's screen as a page, for a room with no notebook. It has a port of its own."""

import secrets

from ..controllers.controller import field
from ..core.phrases import Phrasebook
from .addresses import LOOPBACK, listen
from .desk import Desk
from .host import Host
from .pupils import Refusal
from .server import Door, Socket
from .wire import Message

say = Phrasebook(__file__)


def open_desk(host: Host, desk: Desk) -> str:
    """Only this computer can reach it, and only with the address that is returned."""
    secret = secrets.token_urlsafe(24)

    class DeskSocket(Socket):
        async def take(self, sent: Message) -> None:
            if self not in door.admitted:
                given = field(sent, "secret", str).encode("utf-8", "replace")
                if not secrets.compare_digest(given, secret.encode()):
                    raise Refusal("out", say("Open the address that the room gave you last."))
                self.admit()
                show()
            elif "ping" in sent:
                self.send({"pong": sent["ping"]})
            else:
                host.do(lambda: desk.receive(sent))

    def show() -> None:
        if door.admitted:
            screen = {**desk.screen(), "warning": desk.save_error}
            for each in door.admitted:
                each.send(screen)

    door = Door(host.hall, DeskSocket, "desk")
    host.doors.append(door)
    host.watchers.append(show)
    return f"http://{LOOPBACK}:{door.open(listen(False, 0, False))}/#{secret}"
