"""How a value draws itself in a notebook, though nothing here knows how to draw."""

from collections.abc import Callable
from typing import ClassVar


class Pictured:
    __slots__ = ()
    # The package supplies this when it is imported.
    painter: ClassVar[Callable[[object], str]]

    def _repr_svg_(self) -> str:
        return Pictured.painter(self)
