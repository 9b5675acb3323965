"""The pupils' door: a page, and a websocket on which nothing but a pupil's action can be sent."""

import asyncio
import json
import socket
from collections.abc import Sequence
from urllib.parse import urlsplit

from tornado.httpserver import HTTPServer
from tornado.web import Application
from tornado.websocket import WebSocketHandler

from ..controllers.controller import BadMessage, field
from ..core.errors import DominoError
from ..core.phrases import Phrasebook, said_in
from ..frontend.assets import Kind
from .hall import Hall
from .limits import MAX_CONNECTIONS, MAX_MESSAGE_BYTES, SECONDS_TO_JOIN, WRONG_CODES, RateLimit
from .page import Page, PageHandler, kit_in
from .pupils import Pupil, Refusal
from .wire import Message, send

say = Phrasebook(__file__)

_SHORTEST_SECRET = 16
_CLOSED = say("The room is closed. If it opens again, you will be let back in.")
_BUSY = say("The room is busy. Trying again…")


class Socket(WebSocketHandler):
    """It takes JSON objects. The first must say who is there, and come soon."""

    def initialize(self, door: "Door") -> None:
        self.door = door

    def check_origin(self, origin: str) -> bool:
        """A proxy may give the request its own host."""
        return super().check_origin(origin) or origin.lower() == self.door.public_origin

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self.deadline = asyncio.get_running_loop().call_later(SECONDS_TO_JOIN, self.close)
        self.door.strangers[self] = None
        self.door.make_room()

    def admit(self) -> None:
        self.deadline.cancel()
        self.door.strangers.pop(self, None)
        self.door.admitted.add(self)

    async def on_message(self, message: str | bytes) -> None:
        try:
            sent = json.loads(message)
        except (ValueError, RecursionError):
            sent = None
        try:
            if not isinstance(sent, dict):
                raise BadMessage
            if self in self.door.admitted or self in self.door.strangers:
                await self.take(sent)
        except DominoError as error:
            self.refuse(error if isinstance(error, Refusal) else Refusal("bad", str(error)))

    async def take(self, sent: Message) -> None:
        raise NotImplementedError

    def send(self, message: Message) -> None:
        send(self, message)

    def refuse(self, refusal: Refusal) -> None:
        self.send({"refused": refusal.kind, "text": said_in(self.door.hall.spoken, str(refusal))})
        self.close()
        self.on_close()

    def on_close(self) -> None:
        self.door.strangers.pop(self, None)
        self.door.admitted.discard(self)


class PupilSocket(Socket):
    pupil: Pupil | None = None
    # What seldom changes is sent only when it does.
    _language = _rules = ""

    async def take(self, sent: Message) -> None:
        if not self.pupil:
            self.pupil = self._whose(sent)
            self.admit()
            self.door.hall.enter(self.pupil, self)
        elif not self.pupil.rate.take():
            raise Refusal("busy", _BUSY)
        elif "ping" in sent:
            super().send({"pong": field(sent, "ping", str)})
        else:
            await self.door.hall.act(self.pupil, sent)

    def _whose(self, sent: Message) -> Pupil:
        hall, secret = self.door.hall, field(sent, "secret", str)
        if len(secret) < _SHORTEST_SECRET:
            raise BadMessage
        if pupil := hall.pupils.holding(secret):
            if not pupil.rate.take():
                raise Refusal("busy", _BUSY)
            return pupil
        # A whole class may share an address, so guesses are counted for the room.
        if self.door.guesses.wait:
            raise Refusal("busy", _BUSY)
        if not hall.has_code(field(sent, "code", str)):
            self.door.guesses.take()
            raise Refusal("code", say("That is not this room’s code. Check it, and try again."))
        if "name" not in sent:
            raise Refusal("out", "")
        hall.has_news = True
        try:
            return hall.pupils.join(sent["name"], secret)
        except DominoError as error:
            raise Refusal(getattr(error, "kind", "name"), str(error)) from None

    def send(self, message: Message) -> None:
        if (language := message.get("language", self._language)) != self._language:
            self._language, message = language, message | {"kit": kit_in(language)}
        if screen := message.get("screen"):
            screen = message["screen"] = dict(screen)
            if (rules := screen.pop("rules", "")) != self._rules:
                self._rules = message["rules"] = rules
        super().send(message)

    def on_close(self) -> None:
        super().on_close()
        if self.pupil:
            self.door.hall.leave(self.pupil, self)


class Door:
    """A page and its websocket, under whatever path they are asked for."""

    def __init__(self, hall: Hall, handler: type[Socket], kind: Kind, public_url: str = "") -> None:
        self.hall, self.guesses = hall, RateLimit(*WRONG_CODES)
        self.public_origin = "{}://{}".format(*urlsplit(public_url)[:2]).lower()
        # Those that have yet to say who they are, the oldest first.
        self.strangers: dict[Socket, None] = {}
        self.admitted: set[Socket] = set()
        self._application = Application(
            [
                (r".*/socket", handler, {"door": self}),
                (r".*", PageHandler, {"page": Page(kind, hall.language)}),
            ],
            websocket_max_message_size=MAX_MESSAGE_BYTES,
            websocket_ping_interval=20,
            log_function=lambda handler: None,
        )
        self._server: HTTPServer | None = None

    def make_room(self) -> None:
        if len(self.strangers) + len(self.admitted) > MAX_CONNECTIONS:
            next(iter(self.strangers)).refuse(Refusal("busy", _BUSY))

    def open(self, sockets: Sequence[socket.socket]) -> int:
        self._server = HTTPServer(
            self._application,
            max_body_size=MAX_MESSAGE_BYTES,
            idle_connection_timeout=SECONDS_TO_JOIN,
            body_timeout=SECONDS_TO_JOIN,
        )
        self._server.add_sockets(sockets)
        return int(sockets[0].getsockname()[1])

    def close(self) -> None:
        """Pages that lose their connection keep trying, so they find a room that opens again."""
        if self._server:
            self._server.stop()
        for each in [*self.strangers, *self.admitted]:
            each.refuse(Refusal("closed", _CLOSED))
