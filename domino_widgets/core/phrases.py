"""Words for a learner, which can be said in any language.

A phrase is a str that holds the English, so whatever is compared, saved or marked is the same in
every language. It is translated last, by `said`, where it is shown. Slicing or adding to one gives
plain English, so sentences are made whole, with `say`, and put side by side with `joined`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Self, TypeVar, cast

from . import languages
from .languages import ENGLISH, language_in_force

_Value = TypeVar("_Value")


class Phrase(str):
    """English, and the call that says it in the language in force."""

    __slots__ = ("parts", "saying")
    saying: Callable[..., str]
    parts: tuple[Any, ...]

    def __new__(cls, english: str, saying: Callable[..., str], *parts: Any) -> Self:
        phrase = str.__new__(cls, english)
        phrase.saying, phrase.parts = saying, parts
        return phrase

    def __str__(self) -> str:
        """Itself, so that `str(error)` can still be translated."""
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase, (str.__str__(self), self.saying, *self.parts)


class Phrasebook:
    """`say = Phrasebook(__file__)`, and then `say("{name} passed.", name=name)`.

    Its translations are in the nearest `locale` folder. With no values, braces are left alone.

    >>> from domino_widgets.gamekit import Phrasebook
    >>> say = Phrasebook("sips/__init__.py")
    >>> print(say("{name} passed.", name="Ana"))
    Ana passed.
    """

    def __init__(self, file: str) -> None:
        self._file = languages.portable_path(file)

    def __call__(self, message: str, /, **values: object) -> str:
        return self._phrase(message, "gettext", (message,), values)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        """The form that suits `count`, which fills in `{count}`.

        >>> from domino_widgets.gamekit import Phrasebook
        >>> say = Phrasebook("sips/__init__.py")
        >>> print(say.plural("{count} point", "{count} points", 5))
        5 points
        """
        english = one if count == 1 else many
        return self._phrase(english, "ngettext", (one, many, count), {"count": count, **values})

    def about(self, context: str, message: str, /, **values: object) -> str:
        """For English that has two meanings. Only the translator sees `context`.

        >>> from domino_widgets.gamekit import Phrasebook
        >>> print(Phrasebook("sips/__init__.py").about("the game", "Draw"))
        Draw
        """
        return self._phrase(message, "pgettext", (context, message), values)

    def _phrase(
        self, message: str, lookup: str, key: tuple[object, ...], values: dict[str, object]
    ) -> str:
        english = message.format_map(values) if values else message
        return Phrase(english, _translated, self._file, lookup, key, values)


def _translated(file: str, lookup: str, key: tuple[object, ...], values: dict[str, object]) -> str:
    message: str = getattr(languages.catalogue(file, language_in_force()), lookup)(*key)
    return message.format_map(said(values)) if values else message


def said(value: _Value) -> _Value:
    """A phrase in the language in force; or a dict, list or tuple with all its phrases so."""
    return value if language_in_force() == ENGLISH else cast(_Value, _said(value))


def said_in(language: str, value: _Value) -> _Value:
    with languages.speaking(language):
        return said(value)


def _said(value: object) -> object:
    if isinstance(value, Phrase):
        return value.saying(*value.parts)
    if isinstance(value, dict):
        return {key: _said(each) for key, each in value.items()}
    if type(value) is list or type(value) is tuple:
        return type(value)(map(_said, value))
    return value


def joined(parts: Iterable[object], between: str = " ") -> str:
    """Whole sentences, or the items of a list, side by side. Empty ones are left out.

    >>> from domino_widgets.gamekit import joined
    >>> print(joined(["Ana passed.", "", "It is your turn."]))
    Ana passed. It is your turn.
    """
    texts = [text for part in parts if (text := str(part))]
    return Phrase(between.join(texts), _joined, texts, between)


def _joined(texts: list[str], between: str) -> str:
    return said(between).join(said(texts))


def reworked(text: str, change: Callable[..., str], *more: Any) -> str:
    """`change(text, *more)`, which will be done to its translations too."""
    if not isinstance(text, Phrase):
        return change(text, *more)
    with languages.speaking(ENGLISH):
        english = change(str.__str__(text), *more)
    return Phrase(english, _reworked, text, change, more)


def _reworked(text: str, change: Callable[..., str], more: tuple[Any, ...]) -> str:
    return change(said(text), *more)


def in_languages(texts: Mapping[str, str]) -> str:
    """An author's own translations. English, or else the first, stands in for any that it lacks."""
    usual = texts.get(ENGLISH, next(iter(texts.values())))
    return Phrase(usual, _chosen, dict(texts), usual)


def _chosen(texts: dict[str, str], usual: str) -> str:
    language = language_in_force()
    return texts.get(language) or texts.get(language.partition("_")[0], usual)


def own_languages(text: object) -> set[str]:
    """The languages in which an author wrote this text, or a part of it. It loads no catalogue."""
    if isinstance(text, Phrase) and text.saying is _chosen:
        return set(text.parts[0])
    parts = text.parts if isinstance(text, Phrase) else text if isinstance(text, list) else ()
    return {language for part in parts for language in own_languages(part)}


def in_english(text: str) -> str:
    """Plain text that `said` leaves alone, for what is stored or is a key."""
    return str.__str__(text)
