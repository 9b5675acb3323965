"""The front end as it is sent. `built/` is committed, so that nobody needs Node to use it."""

from functools import cache
from importlib.resources import files
from typing import TypedDict

from ..drawing.faces import BODY, FACES, INK, Shape
from .words import WORDS


class Kit(TypedDict):
    """What every screen is drawn with."""

    body: list[Shape]
    faces: dict[str, Shape]
    ink: str
    words: dict[str, str]


def kit() -> dict[str, object]:
    return dict(Kit(body=BODY, faces=FACES, ink=INK, words=WORDS))


@cache
def built(name: str) -> str:
    return (files(__package__) / "built" / name).read_text(encoding="utf-8")
