"""A pupil's end of the connection, for a notebook. It does what a pupil's page does."""

import asyncio
import atexit
import json
import secrets
from collections.abc import Callable
from typing import Any

from tornado.httpclient import HTTPClientError
from tornado.websocket import WebSocketClientConnection, WebSocketError, websocket_connect

from ..core.errors import DominoError, SetupError
from ..core.phrases import Phrasebook
from .background import Background
from .limits import SENDING, RateLimit
from .wire import Message, send

say = Phrasebook(__file__)

_PATIENCE, _RETRY = 30, 0.5
_OUT = say("You are no longer in this room.")
_UNREACHABLE = say(
    "The room at {site} is not answering. Check the address, and that the room is open."
)


class Client:
    """`shown` is the latest screen. An action is sent until the room says that it is stored."""

    def __init__(self, site: str, hello: Message) -> None:
        self._site, self._hello = site, hello
        self._changed: Callable[[], None] = lambda: None
        self.shown: Message = {}
        self.is_connected, self.refusal = False, ""
        self._outbox: dict[str, tuple[Message, asyncio.Future[Message]]] = {}
        self._socket: WebSocketClientConnection | None = None
        self._rate = RateLimit(*SENDING)
        self._thread = Background()
        atexit.register(self.close)

    def connect(self) -> None:
        try:
            self._thread.wait_for(self._start())
        except BaseException:
            self.close()
            raise

    def follow(self, changed: Callable[[], None]) -> None:
        """Have this called now, and after every change."""
        self._changed = changed
        self._thread.call(changed)

    async def _start(self) -> None:
        # Held, since the loop keeps only a weak reference to a task.
        self._running = asyncio.create_task(self._run())
        await self._until(lambda: self.is_connected)

    async def _run(self) -> None:
        while not self.refusal:
            try:
                await self._listen()
            except (OSError, HTTPClientError, WebSocketError, ValueError):
                # An address that has never worked is likelier wrong than restarting.
                self.refusal = "" if self.shown else _UNREACHABLE.format(site=self._site)
            self._socket, self.is_connected = None, False
            self._changed()
            await asyncio.sleep(_RETRY)

    async def _listen(self) -> None:
        url = f"ws{self._site.removeprefix('http')}socket"
        self._socket = await websocket_connect(url, connect_timeout=5, ping_interval=20)
        await self._socket.write_message(json.dumps(self._hello))
        while (text := await self._socket.read_message()) is not None:
            self._receive(json.loads(text))

    def _receive(self, message: Message) -> None:
        if "refused" in message:
            if message["refused"] not in ("busy", "closed"):
                self.refusal = message["text"] or _OUT
            return
        replies = [{"id": message["pong"]}] if "pong" in message else message["replies"]
        for reply in replies:
            if waiting := self._outbox.pop(reply["id"], None):
                waiting[1].set_result(reply)
        if "pong" not in message:
            kept = {name: self.shown[name] for name in ("kit", "rules") if name in self.shown}
            is_mended = self.shown.get("warning") and not message["warning"]
            self.shown = kept | message
            if is_mended or not self.is_connected:
                # A pupil who is removed must not join again by merely reconnecting.
                self._hello.pop("name", None)
                self.is_connected = True
                for sent, _ in self._outbox.values():
                    self._write(sent)
            self._changed()

    def _write(self, message: Message) -> None:
        if self._socket and self.is_connected:
            send(self._socket, message)

    async def _until(self, is_ready: Callable[[], bool]) -> None:
        for _ in range(_PATIENCE * 200):
            if is_ready():
                return
            if self.refusal:
                raise SetupError(self.refusal)
            await asyncio.sleep(0.005)
        raise SetupError(self.shown.get("warning") or _UNREACHABLE.format(site=self._site))

    async def _post(self, message: Message, id: str) -> "asyncio.Future[Message]":
        while not self._rate.take():
            await asyncio.sleep(self._rate.wait)
        reply = asyncio.get_running_loop().create_future()
        self._outbox[id] = message, reply
        self._write(message)
        return reply

    async def _reply_to(self, message: Message, id: str) -> Message:
        reply = await self._post(message, id)
        await asyncio.wait([reply], timeout=0.1)
        await self._until(reply.done)
        return reply.result()

    def look(self) -> Message:
        """The screen as it is now, once any bots have moved."""

        async def run() -> Message:
            id = secrets.token_hex(6)
            await self._reply_to({"ping": id}, id)
            await self._until(lambda: not self.shown.get("screen", {}).get("thinking"))
            return self.shown

        return self._wait_for(run)

    def act(self, shown: Message, action: Message) -> Message:
        """The room's reply to an action on that screen. A refusal is raised."""
        action = action | {"revision": shown.get("screen", {}).get("revision", 0)}
        message = {"id": secrets.token_hex(6), "view": shown["view"], "action": action}
        reply = self._wait_for(lambda: self._reply_to(message, message["id"]))
        if "refusal" in reply:
            raise DominoError(reply["refusal"])
        return reply

    def _wait_for(self, work: Callable[[], Any]) -> Message:
        if self.refusal:
            raise SetupError(self.refusal)
        reply: Message = self._thread.wait_for(work())
        return reply

    def forward(self, message: Message) -> None:
        """Pass on a click in the widget, without waiting."""
        if not self.refusal:
            id = secrets.token_hex(6)
            asyncio.run_coroutine_threadsafe(
                self._post(message | {"id": id}, id), self._thread.loop
            )

    def close(self) -> None:
        self.refusal = self.refusal or _OUT
        if self._socket:
            self._thread.call(self._socket.close)
        self._thread.stop()
        atexit.unregister(self.close)
        self._socket, self.is_connected = None, False
        changed, self._changed = self._changed, lambda: None
        changed()
