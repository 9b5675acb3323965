"""A room, and pupils who join it as notebooks or as bare websockets."""

import json
import secrets
import time

import websocket

import domino_widgets as dw
from domino_widgets.room.limits import SENDING, RateLimit


class School:
    """All that it opens is closed with it."""

    def __init__(self, folder):
        self.folder, self.opened = folder, []

    def room(self, activity=None, save="7b", **options):
        self.opened.append(dw.Room(activity, save=self.folder / save, **options))
        return self.opened[-1]

    def join(self, room, *names, device="laptop"):
        pupils = [dw.join(room.address, name, save=self.folder / device) for name in names]
        self.opened += pupils
        return pupils if len(pupils) > 1 else pupils[0]

    def wire(self, room, name=None, **hello):
        self.opened.append(Wire(room.address, name, **hello))
        return self.opened[-1]

    def close(self):
        for each in reversed(self.opened):
            each.close()


class Wire:
    """A connection that sends whatever it is told to, and keeps all that it was sent."""

    def __init__(self, address, name=None, origin=None, **hello):
        site, _, code = address.partition("?code=")
        url, self.received = f"ws{site.removeprefix('http')}socket", []
        self.socket = websocket.create_connection(
            url, timeout=60, origin=origin, http_no_proxy=["*"]
        )
        self._rate = RateLimit(*SENDING)
        self.secret = hello.setdefault("secret", secrets.token_hex(16))
        if name is not None:
            self.send({"code": code, "name": name, **hello})
            self.first = self.read()

    def send(self, message):
        """At a notebook's pace, since a test on a fast computer would be a flood."""
        while not self._rate.take():
            time.sleep(self._rate.wait)
        self.socket.send(json.dumps(message))

    def read(self):
        """None once the room has hung up."""
        text = self.socket.recv()
        self.received += [json.loads(text)] if text else []
        return self.received[-1] if text else None

    def look(self):
        self.send({"ping": "?"})
        while "pong" not in self.read():
            pass
        return self.shown

    @property
    def shown(self):
        return next(each for each in reversed(self.received) if "view" in each)

    def message(self, **action):
        revision = self.shown.get("screen", {}).get("revision", 0)
        action = {"revision": revision, **action}
        return {"id": secrets.token_hex(6), "view": self.shown["view"], "action": action}

    def reply_to(self, message):
        self.send(message)
        while True:
            for reply in self.read().get("replies", ()):
                if reply["id"] == message["id"]:
                    return reply

    def act(self, **action):
        self.look()
        return self.reply_to(self.message(**action))

    def close(self):
        self.socket.shutdown()


def desk(room, **action):
    """The teacher's screen, after any action in it."""
    room._receive(room, {"revision": 0, "type": "part", "part": 0, **action}, [])
    return json.loads(room._screen)


def play_out(pupils):
    """The first legal move each time, until nobody has one."""
    while turns := [(me, moves) for me in pupils if (moves := me.legal_moves())]:
        for me, moves in turns:
            me.play(moves[0])
