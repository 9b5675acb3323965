"""The ways in which a question is answered: a number, a choice, or picked tiles."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence

from ..core.errors import DominoError, NotationError, SetupError, quoted
from ..core.text import listed, tidy
from ..core.tiles import Tile, Tiles, read_tiles
from .numbers import read_number
from .prose import texts_of

Answer = int | str | Tiles
NO_TILES = "none"
_MAX_CHOICES = 12


class Form(ABC):
    name: str

    @abstractmethod
    def read(self, answer: object) -> Answer:
        """The answer's value, or a NotationError that says how to write it."""

    def spelling(self, answer: Answer) -> str:
        return str(answer)

    def key(self, written: object) -> str:
        """The standard spelling of a key in a teacher's feedback."""
        return self.spelling(self.read(written))

    def faults(self, given: Answer, solution: Answer) -> list[str]:
        """The feedback keys that describe a wrong answer, the most telling first."""
        return [self.spelling(given)]


class NumberForm(Form):
    name = "number"

    def read(self, answer: object) -> int:
        return read_number(answer)


class ChoiceForm(Form):
    """A choice is read from its key or its text. Its value is the text, its spelling the key."""

    name = "choice"

    def __init__(self, choices: object) -> None:
        if isinstance(choices, Mapping):
            keys, texts = (
                _words("the keys of choices", choices),
                _words("choices", choices.values()),
            )
        elif isinstance(choices, Sequence) and not isinstance(choices, str):
            keys = texts = _words("choices", choices)
        else:
            raise SetupError(f'choices is a list like ["Yes", "No"], not {quoted(choices)}.')
        if not 2 <= len(texts) <= _MAX_CHOICES:
            raise SetupError(f"A question has 2 to {_MAX_CHOICES} choices, not {len(texts)}.")
        self._by_reading = {_comparable(text): text for text in texts}
        if len(self._by_reading) < len(texts):
            raise SetupError("Two of the choices read the same.")
        for key, text in zip(keys, texts, strict=True):
            other = self._by_reading.setdefault(_comparable(key), text)
            if other != text:
                raise SetupError(
                    f"The key {quoted(key)} of the choice {quoted(text)} could also mean the "
                    f"choice {quoted(other)}. Give it another key."
                )
        self.labels = dict(zip(keys, texts, strict=True))
        self._keys = dict(zip(texts, keys, strict=True))

    def read(self, answer: object) -> str:
        if choice := self._by_reading.get(_comparable(answer)):
            return choice
        options = listed(self.labels.values(), "or")
        raise NotationError(f"{quoted(answer)} is not a choice. Choose {options}.")

    def spelling(self, answer: Answer) -> str:
        return self._keys[str(answer)]


class TilesForm(Form):
    """Any number of the tiles in `hand`. Feedback is given for one tile at a time."""

    name = "tiles"

    def __init__(self, hand: Tiles) -> None:
        self.hand = hand

    def read(self, answer: object) -> Tiles:
        if isinstance(answer, str) and tidy(answer) == NO_TILES:
            return Tiles()
        if isinstance(answer, str) and not tidy(answer):
            raise NotationError("Pick some tiles first, or say that there are none.")
        tiles = read_tiles([answer] if isinstance(answer, Tile) else answer)
        for tile in tiles:
            if tile not in self.hand:
                raise NotationError(f"Pick from your own tiles: you do not hold {tile}.")
        return Tiles(sorted(set(tiles)))

    def spelling(self, answer: Answer) -> str:
        return str(answer) or NO_TILES

    def key(self, written: object) -> str:
        if len(self.read(written)) != 1:
            raise SetupError("With pick, each feedback is about one tile.")
        return super().key(written)

    def faults(self, given: Answer, solution: Answer) -> list[str]:
        assert isinstance(given, Tiles) and isinstance(solution, Tiles)
        extra = [tile for tile in given if tile not in solution]
        return [*map(str, extra), *(str(tile) for tile in solution if tile not in given)]


def _words(name: str, values: Iterable[object]) -> tuple[str, ...]:
    return texts_of(name, [str(each) if isinstance(each, int | Tile) else each for each in values])


def _comparable(answer: object) -> str:
    """An answer without its case, spacing, or way of writing a tile or a number."""
    text = tidy(str(answer)).replace("`", "")
    for read in (Tile.parse, read_number):
        try:
            return str(read(text))
        except DominoError:
            continue
    return text
