"""The ways in which a question is answered: a number, a choice, or picked tiles."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from ..core import languages
from ..core.errors import NotationError, SetupError, quoted
from ..core.phrases import Phrasebook, in_english, said_in
from ..core.text import LOOKALIKES, as_text, listed, tidy
from ..core.tiles import Tile, Tiles, read_tiles
from .numbers import BARE_NUMBER, read_number
from .prose import as_written, text_of, texts_of
from .translations import is_by_language, item_by_item
from .typed_words import NONE_IN_WORDS, means_no_tiles

say = Phrasebook(__file__)

Answer = int | Fraction | str | Tiles
NO_TILES = "none"
_MAX_CHOICES = 12


class Judged(NamedTuple):
    """`faults` are the feedback keys that describe the answer, the most telling first."""

    spelling: str
    right: bool
    faults: list[str]
    # What to add to the reply if it is wrong, and none of them has feedback.
    advice: str = ""


class Form(ABC):
    name: str
    # How to answer, where the question cannot be relied on to say.
    instruction = ""

    @abstractmethod
    def read(self, answer: object) -> Answer:
        """The answer's value, or a NotationError that says how to write it."""

    def spelling(self, answer: Answer) -> str:
        return str(answer)

    def in_words(self, spelling: str) -> str:
        """An answer as the learner reads it."""
        return spelling

    def key(self, written: object) -> str:
        """The standard spelling of a key in a teacher's feedback."""
        return self.spelling(self.read(written))

    def judge(self, answer: object, solution: Answer) -> Judged:
        given = self.read(answer)
        return Judged(self.spelling(given), given == solution, self.faults(given, solution))

    def faults(self, given: Answer, solution: Answer) -> list[str]:
        return [self.spelling(given)]


class NumberForm(Form):
    name = "number"

    def read(self, answer: object) -> int:
        return read_number(answer)


class ChoiceForm(Form):
    """A choice is read from its key, or its text in any language.

    Its value is the text, and its spelling the key.
    """

    name = "choice"

    def __init__(self, choices: object) -> None:
        choices = item_by_item("choices", choices)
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
        self._by_reading: dict[str, str] = {}
        for text in texts:
            if (reading := _comparable(text)) in self._by_reading:
                both = f"{quoted(self._by_reading[reading])} and {quoted(text)}"
                raise SetupError(f"Two of the choices read the same: {both}.")
            self._by_reading[reading] = text
        for key, text in zip(keys, texts, strict=True):
            other = self._by_reading.setdefault(_comparable(key), text)
            if other != text:
                raise SetupError(
                    f"The key {quoted(key)} of the choice {quoted(text)} could also mean the "
                    f"choice {quoted(other)}. Give it another key."
                )
        self._check_translations(texts)
        # A key is saved and sent, so it must not be a phrase that could be translated.
        self.labels = dict(zip(map(in_english, keys), texts, strict=True))
        self._keys = dict(zip(texts, self.labels, strict=True))

    def _check_translations(self, texts: Sequence[str]) -> None:
        meanings = dict(self._by_reading)
        for text in texts:
            for written in as_written(text):
                if (other := meanings.setdefault(_comparable(written), text)) != text:
                    raise SetupError(
                        f"{quoted(written)} could mean the choice {quoted(text)} or the choice "
                        f"{quoted(other)}. Word one of them another way."
                    )

    def read(self, answer: object) -> str:
        typed = text_of("It", answer) if is_by_language(answer) else as_text(answer)
        for reading in self._readings(typed):
            if choice := self._by_reading.get(reading):
                return choice
        options = listed(self.labels.values(), "or")
        raise NotationError(
            say("{typed} is not a choice. Choose {choices}.", typed=quoted(answer), choices=options)
        )

    def _in_any_language(self, typed: str) -> str:
        """The one choice that reads so in some language, with its accents or else without."""
        texts = self.labels.values()
        sayings = [(said_in(code, text), text) for code in languages.languages() for text in texts]
        for reading in (_comparable, _unaccented):
            wanted = reading(typed)
            if meant := {text for saying, text in sayings if reading(saying) == wanted}:
                return meant.pop() if len(meant) == 1 else ""
        return ""

    def in_words(self, spelling: str) -> str:
        return self.labels[spelling]

    def spelling(self, answer: Answer) -> str:
        return self._keys[str(answer)]

    def _readings(self, typed: str) -> Iterator[str]:
        """What an answer may mean, the most literal first."""
        yield _comparable(typed)
        if translated := self._in_any_language(typed):
            yield _comparable(translated)
        yield (plain := _comparable(tidy(typed)))
        with suppress(NotationError):
            yield str(read_number(plain))
        # Beside a choice such as 1/2, a slash makes a fraction and not a tile.
        if not any("/" in reading for reading in self._by_reading):
            with suppress(NotationError):
                yield str(Tile.parse(plain))


class TilesForm(Form):
    """Any number of the tiles in `hand`. Feedback is given for one tile at a time."""

    name = "tiles"

    def __init__(self, hand: Tiles) -> None:
        self.hand = hand

    def read(self, answer: object) -> Tiles:
        if isinstance(answer, str) and not tidy(answer):
            raise NotationError(say("Pick some tiles first, or say that there are none."))
        if isinstance(answer, str) and means_no_tiles(answer):
            return Tiles()
        tiles = read_tiles([answer] if isinstance(answer, Tile) else answer)
        for tile in tiles:
            if tile not in self.hand:
                raise NotationError(
                    say("Pick from your own tiles: you do not hold {tile}.", tile=tile)
                )
        return Tiles(sorted(set(tiles)))

    def spelling(self, answer: Answer) -> str:
        return str(answer) or NO_TILES

    def in_words(self, spelling: str) -> str:
        return NONE_IN_WORDS if spelling == NO_TILES else spelling

    def key(self, written: object) -> str:
        if len(self.read(written)) != 1:
            raise SetupError("With pick, each feedback is about one tile.")
        return super().key(written)

    def faults(self, given: Answer, solution: Answer) -> list[str]:
        assert isinstance(given, Tiles) and isinstance(solution, Tiles)
        extra = [tile for tile in given if tile not in solution]
        return [*map(str, extra), *(str(tile) for tile in solution if tile not in given)]


def _words(name: str, values: Iterable[object]) -> tuple[str, ...]:
    try:
        texts = [
            str(each) if isinstance(each, int | float | Fraction | Tile) else each
            for each in values
        ]
    except ValueError:
        raise SetupError(f"A number in {name} is too large.") from None
    return texts_of(name, texts)


def _unaccented(answer: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", _comparable(answer)))


def _comparable(answer: object) -> str:
    """An answer without its case, spacing, or way of writing a tile or a number.

    A slash or another script is kept, as it may be the very thing that tells two choices apart.
    """
    text = tidy(as_text(answer), LOOKALIKES).replace("`", "")
    if found := re.fullmatch(BARE_NUMBER, plain := " ".join(text.split())):
        return str(int(found[1]))
    if plain.isascii() and "/" not in plain:
        with suppress(NotationError):
            return str(Tile.parse(plain))
    return text
