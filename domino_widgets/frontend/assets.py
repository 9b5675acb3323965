"""The front end as it is sent. `built/` is committed, so that nobody needs Node to use it."""

from functools import cache
from importlib.resources import files
from typing import Literal, TypedDict

from ..drawing.faces import BODY, FACES, INK, HalfFace, Shape
from .words.deck import DECK_WORDS, notation_words
from .words.editor import EDITOR_WORDS
from .words.input import INPUT_WORDS
from .words.page import PAGE_WORDS
from .words.replay import REPLAY_WORDS
from .words.room import DESK_WORDS, ROOM_WORDS
from .words.table import TABLE_WORDS

# A board is sent none of what a lesson or quiz adds to it.
Kind = Literal["board", "deck", "editor", "replay", "room", "desk"]


class Kit(TypedDict):
    """What every screen is drawn with."""

    body: list[Shape]
    faces: dict[str, HalfFace]
    ink: str
    words: dict[str, str]


def words(kind: Kind, *, static: bool) -> dict[str, str]:
    deck = DECK_WORDS | notation_words() if kind in ("deck", "room", "desk") else {}
    room = REPLAY_WORDS | deck | ROOM_WORDS
    kinds = {"deck": deck, "editor": EDITOR_WORDS, "replay": REPLAY_WORDS}
    own = (kinds | {"room": room, "desk": room | DESK_WORDS}).get(kind, {})
    return TABLE_WORDS | INPUT_WORDS | own | (PAGE_WORDS if static else {})


def kit(kind: Kind, *, static: bool = False) -> dict[str, object]:
    return dict(Kit(body=BODY, faces=FACES, ink=INK, words=words(kind, static=static)))


@cache
def built(name: str) -> str:
    return (files(__package__) / "built" / name).read_text(encoding="utf-8")
