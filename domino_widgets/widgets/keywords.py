"""The keywords that a widget is made with."""

import inspect
from collections.abc import Iterable
from typing import Any

from ..core.errors import unknown
from ..play.dealing import keywords_of
from ..registry import games

_WIDGET_KEYWORDS = ["layout", "tooltip"]


def widget_keywords(
    kind: type, keywords: dict[str, Any], allowed: Iterable[str] | None = None
) -> dict[str, Any]:
    """Take ipywidgets' own keywords out of `keywords`, and refuse any that is not `allowed`."""
    taken = {name: keywords.pop(name) for name in _WIDGET_KEYWORDS if name in keywords}
    options = _game_keywords() if allowed is None else list(allowed)
    for name in keywords:
        if name not in options:
            known = dict.fromkeys([*_own_keywords(kind)[1:], *options])
            raise unknown(f"{kind.__name__} option", name, known)
    return taken


def _game_keywords() -> list[str]:
    return list(dict.fromkeys(name for game in games() for name in keywords_of(game)))


def _own_keywords(kind: Any) -> list[str]:
    return list(inspect.signature(kind.__init__).parameters)[1:-1]


def is_settled(kind: type, name: str) -> bool:
    """Whether a keyword counts only when a widget is made. A user's subclass may keep its own."""
    known = getattr(kind, name, None)
    return (
        kind.__module__.startswith(str(__package__))
        and (known is None or (isinstance(known, property) and known.fset is None))
        and (name in _own_keywords(kind) or name in _game_keywords())
    )
