"""The front end as it is sent. `built/` is committed, so that nobody needs Node to use it."""

from functools import cache
from importlib.resources import files

from ..drawing.faces import BODY, FACES, INK
from .words import WORDS


def kit() -> dict[str, object]:
    """What every screen is drawn with."""
    return {"body": BODY, "faces": FACES, "ink": INK, "words": WORDS}


@cache
def built(name: str) -> str:
    return (files(__package__) / "built" / name).read_text(encoding="utf-8")
