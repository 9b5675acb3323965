"""The words of written moves. Each game declares its own, and its catalogues translate them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from typing import Any, ClassVar

from . import languages
from .errors import SetupError, quoted
from .phrases import Phrasebook, joined, reworked, said
from .text import tidy
from .tiles import TILE_PATTERN, Tile, Tiles, read_tiles

say = Phrasebook(__file__)

# What may follow a word: its pattern, how it is read, and an example.
_ARGUMENTS: dict[type | None, tuple[str, Callable[[str], Any], str]] = {
    None: ("", str, ""),
    int: (" ?[0-9]{1,6}", int, "2"),
    Tile: (f" ?{TILE_PATTERN}", Tile.parse, "6-6"),
    Tiles: (f"(?:[ ,;]*{TILE_PATTERN})+", read_tiles, "1-6 2-6 3-6"),
}


@dataclass(frozen=True)
class MoveWord:
    """A word that begins a move, and is its `kind`. List it in the `move_words` of your rules.

    It is followed by nothing, or `then` is `int` for the move's `number`, or `Tiles` for its
    `tiles`. `also` gives other ways to type it in English.

    >>> from domino_widgets.gamekit import MoveWord
    >>> from domino_widgets.gamekit.line import LineRules
    >>> class Auction(LineRules):
    ...     move_words = (*LineRules.move_words, MoveWord("bid", then=int))
    >>> move = dw.Move.parse("Bid 30")
    >>> move.kind, move.number
    ('bid', 30)
    """

    takes: ClassVar[tuple[type | None, ...]] = (None, int, Tiles)

    name: str
    then: type | None = None
    also: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not (isinstance(self.name, str) and re.fullmatch("[a-z]{2,20}", self.name)):
            raise SetupError(f"A move's word is 2 to 20 small letters, not {quoted(self.name)}.")
        if self.then not in self.takes:
            kinds = " or ".join(kind.__name__ for kind in self.takes if kind)
            raise SetupError(f"“{self.name}” may be followed by {kinds}, not {quoted(self.then)}.")

    @property
    def example(self) -> str:
        return f"{self.name} {_ARGUMENTS[self.then][2]}".rstrip()

    def argument_in(self, plain: str) -> Any:
        """What follows the word in tidied text: "" for nothing, or None if it is not this word."""
        pattern, read, _ = _ARGUMENTS[self.then]
        ways = "|".join(map(re.escape, (self.name, *self.also)))
        found = re.fullmatch(f"(?:{ways})({pattern})", plain)
        return read(found[1].strip()) if found else None


class PlaceWord(MoveWord):
    """A word that follows a tile and says where it goes, which is the move's `end`.

    It stands alone, or `then` is `int` or `Tile`.

    >>> from domino_widgets.gamekit import PlaceWord
    >>> from domino_widgets.gamekit.line import LineRules
    >>> class Rows(LineRules):
    ...     move_words = (PlaceWord("row", then=int),)
    >>> dw.Move.parse("12-5 row 2").end
    'row 2'
    """

    takes = (None, int, Tile)

    @property
    def example(self) -> str:
        return f"4-6 {super().example}"


def _side(name: str) -> PlaceWord:
    return PlaceWord(name, also=(f"on {name}", f"on the {name}"))


# Translators: list every way to type it, with commas between. The first is the one shown.
LEFT = _side(say.about("typed in a move", "left"))
RIGHT = _side(say.about("typed in a move", "right"))
UP = _side(say.about("typed in a move", "up"))
DOWN = _side(say.about("typed in a move", "down"))
DRAW_AND_PASS = (
    MoveWord(say.about("typed in a move", "draw")),
    MoveWord(say.about("typed in a move", "pass")),
)

_declared: dict[MoveWord, None] = {}
_shown: dict[str, str] = {}


def declare(words: Iterable[MoveWord]) -> None:
    for word in words:
        _declared[word] = None
        _shown.setdefault(word.name, reworked(word.name, _first))


def _first(ways: str) -> str:
    return ways.partition(",")[0]


declare((LEFT, RIGHT, UP, DOWN, *DRAW_AND_PASS))


def known_words() -> list[MoveWord]:
    """The words of the built-in games, and of any others that have been defined."""
    # Listing the games loads them. The registry is built on the core, so it is found only now.
    import_module("..registry", __package__).built_in_names()
    return list(_declared)


def in_words(notation: object) -> str:
    """A move or a place as the reader would type it: `4-6 izquierda` for `4-6 left`."""
    return joined(_shown.get(word, word) for word in str(notation).split())


def readings(typed: str, words: Iterable[MoveWord]) -> Iterator[str]:
    """Tidied text as it is, and then with each other language's words put into English."""
    yield typed
    for language in languages.languages():
        if language != languages.ENGLISH:
            yield _in_english(typed, language, words)


def _in_english(typed: str, language: str, words: Iterable[MoveWord]) -> str:
    with languages.speaking(language):
        meanings = {tidy(way): word.name for word in words for way in said(word.name).split(",")}
    ways = "|".join(map(re.escape, sorted(filter(None, meanings), key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{ways})(?!\w)", lambda found: meanings.get(found[0], ""), typed)
