"""What both ends of a room's websocket send, and how."""

import json
from contextlib import suppress
from typing import Any

from tornado.websocket import WebSocketClientConnection, WebSocketClosedError, WebSocketHandler

Message = dict[str, Any]


def send(socket: WebSocketHandler | WebSocketClientConnection, message: Message) -> None:
    """A lost connection is no error here, since each end hears of it as it closes."""
    with suppress(WebSocketClosedError):
        sending = socket.write_message(json.dumps(message, separators=(",", ":")))
        sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())
