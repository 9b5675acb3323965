"""A pupil's screen in a room, as a widget in their own notebook."""

import json
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, cast

import traitlets

from ..authoring.names import checked_name, pupil_key
from ..cards.card import Verdict
from ..controllers.controller import Controller
from ..controllers.screen import Header, Screen
from ..controllers.seat_board import NEXT_ROUND
from ..core.errors import DominoError, IllegalMove, SetupError, located, whole_number
from ..core.moves import Move
from ..core.phrases import joined
from ..core.text import as_text
from ..core.tiles import Tile
from ..frontend.assets import built, kit
from ..room.addresses import checked_url, code_in
from ..room.client import Client
from ..room.wire import Message
from ..storage.documents import digest, part
from ..storage.files import PathLike, path_of, read_file, replace_file
from ..work.saving import USUAL_FOLDER
from .shell import Shell

SEAT_FORMAT = 1


class _Relay(Controller):
    """The room has the controller. This passes its screens on."""

    client: Client

    @property
    def saves(self) -> bool:
        return True

    def act(self, kind: str, message: Mapping[str, object]) -> None:
        self.client.forward({"view": message.get("view"), "action": message.get("action")})

    def draw_screen(self) -> Screen:
        shown = {name: value for name, value in self.client.shown.items() if name != "kit"}
        link = {"connected": self.client.is_connected, "refusal": self.client.refusal}
        header = Header(title=shown["name"], detail="", buttons=[])
        return cast(Screen, {"header": header, "pupil": shown, "link": link})


class Pupil(Shell):
    """What `dw.join` gives. Each call returns once the room has stored what it did."""

    _controller: _Relay
    _esm, _css = built("pupil.js"), built("room.css")
    _kit = traitlets.Dict(kit("room")).tag(sync=True)

    def __init__(self, site: str, hello: Message) -> None:
        relay = _Relay()
        self._client = relay.client = Client(site, hello)
        self._client.connect()
        super().__init__(relay, False, self._client.shown["language"])
        self._client.follow(self._publish)

    @property
    def name(self) -> str:
        return str(self._client.look()["name"])

    def submit(self, answer: object, number: int | None = None) -> Verdict:
        """Answer the card on screen, or the one with this `number`.

        >>> room = dw.Room(dw.Quiz([dw.Question("2 + 2?", 4)]), save="7b/")
        >>> ana = dw.join(room.address, name="Ana")
        >>> ana.submit(4, number=1).correct
        True
        >>> ana.close(); room.close()
        """
        is_tiles = isinstance(answer, list | tuple | set) and not isinstance(answer, Move | Tile)
        text = " ".join(map(as_text, cast(Any, answer))) if is_tiles else as_text(answer)
        action: Message = {"type": "answer", "answer": text}
        if number is not None:
            action["number"] = whole_number("number", number, 1, 10_000)
        shown = self._showing("deck", "question", otherwise="There is no question to answer.")
        return Verdict(**self._client.act(shown, action)["verdict"])

    def hand_in(self) -> None:
        """End the quiz.

        >>> room = dw.Room(dw.Quiz([dw.Question("2 + 2?", 4)]), save="7b/")
        >>> ana = dw.join(room.address, name="Ana")
        >>> ana.submit(4).correct
        True
        >>> ana.hand_in()
        >>> ana.close(); room.close()
        """
        shown = self._showing("deck", otherwise="There is no quiz to hand in.")
        if not shown["screen"]["deck"]["handIn"]:
            raise SetupError("Only a quiz is handed in. The teacher has this work already.")
        self._client.act(shown, {"type": "hand-in"})

    def legal_moves(self) -> list[Move]:
        """At a table. There are none unless it is this pupil's turn.

        >>> room = dw.Room(save="7b/")
        >>> ana = dw.join(room.address, name="Ana")
        >>> room.tables("block", players=2, seed=3)
        >>> len(ana.legal_moves()) > 0
        True
        >>> ana.close(); room.close()
        """
        return [Move.parse(move) for move in self._client.look().get("moves", ())]

    def play(self, move: Move | Tile | str) -> None:
        """Make a move at this pupil's table.

        >>> room = dw.Room(save="7b/")
        >>> ana = dw.join(room.address, name="Ana")
        >>> room.tables("block", players=2, seed=3)
        >>> ana.play(ana.legal_moves()[0])
        >>> ana.close(); room.close()
        """
        self._at_table({"type": "move", "move": str(Move.parse(move))})

    def next_round(self) -> None:
        """Go on from a round or a match that is over."""
        self._at_table({"type": NEXT_ROUND})

    def turn_to(self, number: int) -> None:
        """Open an item of a course, counting from 1."""
        number = whole_number("number", number, 1, 10_000)
        shown = self._client.look()
        if "contents" not in shown and not shown.get("buttons"):
            raise SetupError("This is not a course. To answer another question, give its number.")
        self._client.act(shown, {"type": "open", "part": number - 1})

    def close(self) -> None:
        """Disconnect. Joining again from this folder comes back to the same seat."""
        if client := getattr(self, "_client", None):
            client.close()

    def _at_table(self, action: Message) -> None:
        shown = self._showing("board", otherwise="You are not at a table.")
        try:
            self._client.act(shown, action)
        except DominoError as error:
            raise IllegalMove(*error.args) from None

    def _showing(self, *kinds: str, otherwise: str) -> Message:
        if (shown := self._client.look())["kind"] not in kinds:
            raise SetupError(joined([otherwise, shown.get("text", "")]))
        return shown

    def _receive(self, widget: object, content: object, buffers: object) -> None:
        if isinstance(content, dict):
            self._controller.act("", content)

    def _publish(self) -> None:
        self._kit = self._client.shown["kit"]
        super()._publish()

    def __repr__(self) -> str:
        return f"<{self._client.shown['name']}, in a room>"


def join(address: str, name: str, *, save: PathLike | Literal[False] = USUAL_FOLDER) -> Pupil:
    """Join a room from a notebook. It shows what a pupil's page would, and takes calls too.

    The secret that holds the seat is kept in the folder `save`, so that running the cell again
    comes back to it.

    >>> room = dw.Room(save="7b/")
    >>> me = dw.join(room.address, name="Ana")
    >>> room.ask("Which would you play?", choices=["5-5", "2-5"])
    >>> me.submit("5-5").counted
    True
    >>> me.close(); room.close()
    """
    site, name = checked_url("The address", address), checked_name(name)
    if not (code := code_in(address)):
        raise SetupError("The address needs the room's code on its end, as in /?code=BCD346.")
    secret = secrets.token_hex(16)
    if save is not False:
        file = f".seat-{digest(code.upper(), pupil_key(name))}.json"
        secret = _kept(path_of("save", save) / file, secret)
    return Pupil(site, {"code": code, "secret": secret, "name": name})


def _kept(file: Path, secret: str) -> str:
    """The secret that is in the file, or else this one, which is put there."""
    if not file.exists():
        # A Hub's accounts share a disk. The file's mode outlasts its being replaced.
        replace_file(file, "").chmod(0o600)
    with located(str(file)):
        if not (data := read_file(file)):
            replace_file(file, json.dumps({"format": SEAT_FORMAT, "secret": secret}))
            return secret
        try:
            return part(json.loads(data), "secret", str)
        except ValueError:
            raise SetupError("It is damaged. Delete it, and join again.") from None
