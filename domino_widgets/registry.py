"""Finding games: the folders in `games`, installed packages, and those registered in code."""

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from typing import Any, Protocol, TypeVar

from .core.errors import SetupError, quoted, unknown
from .core.game import Game
from .core.rules import Rules

GROUP = "domino_widgets.games"
_FOLDERS = f"{__package__}.games"
_NAME = "[a-z][a-z0-9-]{0,39}"
_NAME_RULE = "A game's name is up to 40 small letters, digits and hyphens"
# Ends the error for a name that may be that of a game from elsewhere.
ELSEWHERE = "For any other, run its dw.register(...), or install its package and restart Python."

_registered: dict[str, Game] = {}
# A round keeps working with the game that made it, even after its cell has been run again.
_by_rules: dict[type[Rules], Game] = {}
_clearers: list[Callable[[], None]] = []


class _Cached(Protocol):
    def cache_clear(self) -> None: ...


_Cache = TypeVar("_Cache", bound=_Cached)


def until_games_change(cached: _Cache) -> _Cache:
    """For a cache of what depends on a game's code, which running its cell again may change."""
    _clearers.append(cached.cache_clear)
    return cached


def _forget() -> None:
    for clear in _clearers:
        clear()


def _keep(game: Game) -> Game:
    _registered[game.name] = _by_rules[game.rules] = game
    _forget()
    return game


def register(game: Game) -> Game:
    """Make a game known by its name. Running the cell that defines it again replaces it.

    >>> from domino_widgets.gamekit.line import LineGame, LineRules
    >>> class DrawOne(LineRules):
    ...     name, title, draw_limit = "draw-one", "Draw One", 1
    >>> game = dw.register(LineGame(DrawOne))
    >>> print(dw.deal("draw-one").rules.title)
    Draw One
    """
    if not isinstance(game, Game):
        advice = f" Write LineGame({game.__name__})." if isinstance(game, type) else ""
        raise SetupError(f"A game is a gamekit.Game or a LineGame, not {quoted(game)}.{advice}")
    if not (isinstance(game.name, str) and re.fullmatch(_NAME, game.name)):
        raise SetupError(f"{_NAME_RULE}, not {quoted(game.name)}.")
    earlier, home = _registered.get(game.name), game.rules.__module__.partition(".")[0]
    # A package may register its own game while it is being loaded.
    plug_ins = [p for p in _plug_ins().get(game.name, ()) if p.module.partition(".")[0] != home]
    if built_in(game.name):
        owner = "a built-in game"
    elif plug_ins:
        owner = f"a game of the installed package {plug_ins[0].dist.name}"
    elif earlier and earlier.rules.__module__ != game.rules.__module__:
        owner = f"a game in {earlier.rules.__module__}"
    else:
        return _keep(game)
    with suppress(SetupError):
        if game_named(game.name) is game:
            return game
    raise SetupError(f"{game.name!r} is the name of {owner}. Give your rules a name of their own.")


@contextmanager
def on_trial(game: Game) -> Iterator[None]:
    """Know a game for a while, and then whatever had its name before."""
    before = dict(_registered)
    earlier = _by_rules.get(game.rules) if isinstance(game, Game) else None
    register(game)
    try:
        yield
    finally:
        _registered.clear()
        _registered.update(before)
        if earlier:
            _by_rules[game.rules] = earlier
        _forget()


def adopt(game: Game) -> None:
    """Know a game that has come from another process."""
    known = _by_rules.get(game.rules)
    if not (built_in(game.name) or (known and known.stamp == game.stamp)):
        _keep(game)


def game_named(name: object) -> Game:
    key = name.strip().lower() if isinstance(name, str) else ""
    if game := built_in(key) or _registered.get(key):
        return game
    if key in _plug_ins():
        return _plugged_in(key)
    if isinstance(name, Game):
        raise SetupError(f"Register {name.title}, and then give its name: {name.name!r}.")
    raise SetupError(f"{unknown('game', name, game_names())} {ELSEWHERE}")


def game_of(rules: Rules) -> Game:
    return _by_rules.get(type(rules)) or game_named(rules.name)


def game_names() -> list[str]:
    return list(dict.fromkeys([*built_in_names(), *sorted(_plug_ins()), *_registered]))


def games() -> Iterator[Game]:
    """Every game that works. A broken one is reported only to whoever names it."""
    for name in game_names():
        with suppress(SetupError):
            yield game_named(name)


@cache
def built_in_names() -> tuple[str, ...]:
    """In the `ORDER` that each folder gives itself."""
    from pkgutil import iter_modules  # slow to load, and a deal lists no games

    folders = (each.name for each in iter_modules(import_module(_FOLDERS).__path__) if each.ispkg)
    names = list(filter(built_in, folders))
    return tuple(sorted(names, key=lambda name: folder_setting(name, "ORDER", len(names))))


def folder_setting(name: str, setting: str, usual: Any) -> Any:
    """What a built-in game says of itself: its `ORDER`, or how the start page shows it."""
    return getattr(import_module(f"{_FOLDERS}.{name}"), setting, usual)


def built_in(name: str) -> Game | None:
    return _in_folder(name) if name.isalnum() and name.isascii() and len(name) <= 40 else None


@cache
def _in_folder(name: str) -> Game | None:
    try:
        # What is left of a deleted folder, such as its bytecode, is a package with no game.
        game: Game | None = getattr(import_module(f"{_FOLDERS}.{name}"), "GAME", None)
    except ModuleNotFoundError as error:
        if error.name != f"{_FOLDERS}.{name}":
            raise
        return None
    return game and _by_rules.setdefault(game.rules, game)


@cache
def _plug_ins() -> dict[str, list[Any]]:
    from importlib.metadata import entry_points  # slow to load, and built-in games need none

    found: dict[str, list[Any]] = {}
    for point in entry_points(group=GROUP):
        if built_in(point.name):
            package = point.dist and point.dist.name
            message = f"{package} has a game {point.name!r}, but a built-in game has that name."
            warnings.warn(f"{message} The built-in one is used.", stacklevel=1)
        else:
            found.setdefault(point.name.lower(), []).append(point)
    return found


@cache
def _plugged_in(name: str) -> Game:
    point, *others = _plug_ins()[name]
    where = f"The game {name!r} of the package {point.dist.name}"
    if others:
        raise SetupError(f"{where} has the name of one in {others[0].dist.name}. Uninstall one.")
    if not re.fullmatch(_NAME, point.name):
        raise SetupError(f"{where} cannot be used. {_NAME_RULE}, not {quoted(point.name)}.")
    try:
        game = point.load()
    except (Exception, SystemExit) as error:
        raise SetupError(f"{where} cannot be loaded: it raised {error!r}.") from error
    if not isinstance(game, Game) or game.name != name:
        raise SetupError(f"{where} must be a gamekit.Game of that name, not {quoted(game)}.")
    return _by_rules.setdefault(game.rules, game)
