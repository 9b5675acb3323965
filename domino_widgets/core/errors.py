"""The package's refusals, and the checks that word them alike."""

import inspect
import operator
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager


class DominoError(ValueError):
    """Any refusal. Its message says what to do instead.

    >>> try:
    ...     dw.deal("drow")
    ... except dw.DominoError as error:
    ...     print(error)
    There is no game 'drow'. Did you mean 'draw'? ...
    """


class NotationError(DominoError):
    """Text that cannot be read as a tile, a move or a record.

    >>> try:
    ...     dw.Tile("25")
    ... except dw.NotationError as error:
    ...     print(error)
    '25' is not a tile. Write its two halves, like 2-5.
    """


class IllegalMove(DominoError):
    """A move that breaks a rule, which the message names.

    >>> try:
    ...     dw.position("draw", line="5-4", hands=["2-5 1-1", 5]).after("1-1")
    ... except dw.IllegalMove as error:
    ...     print(error)
    A tile must match an open end. They show 5 and 4, and 1-1 has neither.
    """


class SetupError(DominoError):
    """An impossible position, an unknown name or option, or a bad file.

    >>> try:
    ...     dw.position("draw", line="5-4", hands=["2-5", "2-5"])
    ... except dw.SetupError as error:
    ...     print(error)
    A set has only one 2-5, but it is in hand 0 and in hand 1.
    """


def quoted(value: object) -> str:
    """Show a user's value in a message, cut short if it is long."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # a vast number or a very deep list
        return f"an oversized {type(value).__name__}"
    return text if len(text) <= 48 else text[:45] + "..."


def unknown(what: str, name: object, known: Iterable[str]) -> SetupError:
    """The error for a name that is not among `known`, suggesting the nearest."""
    import difflib  # slow to load, and needed only here

    names = list(known)
    near = difflib.get_close_matches(name[:80].lower(), names, 1) if isinstance(name, str) else []
    guess = f" Did you mean {near[0]!r}?" if near else ""
    return SetupError(f"There is no {what} {quoted(name)}.{guess} Choose from: {', '.join(names)}.")


def check_known(what: str, names: Iterable[object], known: Iterable[str]) -> None:
    """Refuse the first of `names` that is not among `known`."""
    known = list(known)
    for name in names:
        if name not in known:
            raise unknown(what, name, known)


def whole_number(name: str, value: object, least: int, most: int) -> int:
    """Return `value` as an int within the bounds, or refuse it by name."""
    if not isinstance(value, bool) and hasattr(value, "__index__"):
        number = operator.index(value)
        if least <= number <= most:
            return number
    allowed = str(least) if least == most else f"a whole number from {least} to {most}"
    raise SetupError(f"{name} must be {allowed}, not {quoted(value)}.")


def switch(name: str, value: object) -> bool:
    """Return `value` if it is True or False. Text such as "no" would silently count as true."""
    if not isinstance(value, bool):
        raise SetupError(f"{name} must be true or false, not {quoted(value)}.")
    return value


def takes(function: Callable[..., object], count: int) -> bool:
    """Whether a user's function can be called with that many arguments."""
    try:
        inspect.signature(function, follow_wrapped=False).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # a built-in function that has no signature
        pass
    return True


@contextmanager
def located(where: str, kind: type[DominoError] | None = None) -> Iterator[None]:
    """Put `where` before any refusal raised inside, and optionally change its kind."""
    try:
        yield
    except DominoError as error:
        raise (kind or type(error))(f"{where}: {error}") from error.__cause__
