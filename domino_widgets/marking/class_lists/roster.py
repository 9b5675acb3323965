"""A class list, and finding a typed name on it."""

import difflib
import os
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ...authoring.names import pupil_key
from ...core.errors import SetupError, located, quoted
from ...storage.files import path_of, read_file
from ..limits import MAX_TABLE_BYTES
from ..table_reading import checked_encoding, read_sheets
from .class_list import ClassList, checked_columns, read_class_list
from .name_rows import Table
from .spelling import loose_words, same_but_for_order_and_spacing, tones_differ

_SHORTLIST, _MOST_CANDIDATES, _NEAR_ENOUGH = 30, 5, 0.75


class Finding(NamedTuple):
    """The listed name or, where that is in doubt, the listed names that it might be."""

    name: str | None
    loose: bool
    candidates: tuple[str, ...]


class ListFile(NamedTuple):
    """The file as it was when it was read, and the tables of names in it."""

    name: str
    data: bytes
    tables: Sequence[Table]


class Roster:
    def __init__(
        self, source: object, *, encoding: object = None, name_columns: object = None
    ) -> None:
        listing, self.file = _read(source, encoding, name_columns)
        self.names = [tidy_name(name) for name in listing.names if pupil_key(name)]
        if not self.names:
            raise SetupError("The class list has no names in it.")
        # What stood among the names and was not taken for one, such as "Total".
        self.left_out = listing.left_out
        self.advice = listing.advice
        self._words = {name: loose_words(name) for name in self.names}
        self._exact: dict[str, list[str]] = {}
        self._anagrams: dict[str, list[str]] = {}
        for name, words in self._words.items():
            self._exact.setdefault(pupil_key(name), []).append(name)
            self._anagrams.setdefault(_letters(words), []).append(name)

    def find(self, typed: str) -> Finding:
        typed = tidy_name(typed)
        if exact := [typed] if typed in self._words else self._exact.get(pupil_key(typed)):
            if len(exact) == 1:
                return Finding(exact[0], False, ())
            return Finding(None, False, tuple(exact))
        if not (words := loose_words(typed)):
            return Finding(None, False, ())
        alike = [
            name
            for name in self._anagrams.get(_letters(words), ())
            if same_but_for_order_and_spacing(words, self._words[name])
        ]
        if len(alike) == 1 and not tones_differ(typed, alike[0]):
            return Finding(alike[0], _as_spoken(typed) != _as_spoken(alike[0]), ())
        return Finding(None, False, tuple(alike or self._near(words)))

    def _near(self, words: list[str]) -> list[str]:
        """Names that these words are a part of, or more than, or a slip for."""
        shared = Counter[str]()
        for pair in _letter_pairs(words):
            shared.update(self._with_pair.get(pair, ()))
        shortlist = [name for name, _ in shared.most_common(_SHORTLIST)]
        if parts := [name for name in shortlist if _either_is_part(words, self._words[name])]:
            return parts
        likeness = {name: _likeness(words, self._words[name]) for name in shortlist}
        near = [name for name in shortlist if likeness[name] >= _NEAR_ENOUGH]
        return sorted(near, key=lambda name: -likeness[name])[:_MOST_CANDIDATES]

    @cached_property
    def _with_pair(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for name, words in self._words.items():
            for pair in _letter_pairs(words):
                index.setdefault(pair, []).append(name)
        return index


def _read(
    source: object, encoding: object, name_columns: object
) -> tuple[ClassList, ListFile | None]:
    legacy, columns = checked_encoding(encoding), checked_columns(name_columns)
    if isinstance(source, str | os.PathLike):
        with located(str(source)):
            data = read_file(path_of("roster", source), MAX_TABLE_BYTES)
            listing = read_class_list(read_sheets(data, legacy), columns)
        return listing, ListFile(str(source), data, listing.tables)
    # A table's columns are what iterating over it gives, and they are nobody's name.
    if not isinstance(source, Iterable) or hasattr(source, "columns"):
        raise SetupError(
            f"roster is a CSV or .xlsx file, or a list of names, not {quoted(source)}."
        )
    if columns:
        raise SetupError("name_columns is for a class list in a file, and roster is a list.")
    names = list(source)
    for name in names:
        if not isinstance(name, str):
            raise SetupError(f"The class list has {quoted(name)}, which is not a name.")
    return ClassList(names, (), "Check that roster holds this class's names."), None


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _as_spoken(name: str) -> str:
    """A comma says which part is the surname: "King, Martin, Jr." is Martin King Jr."""
    surname, *rest = unicodedata.normalize("NFKC", name).split(",")
    return pupil_key(" ".join([*rest[:1], surname, *rest[1:]]))


def _letters(words: list[str]) -> str:
    return "".join(sorted("".join(words)))


def _letter_pairs(words: list[str]) -> list[str]:
    return sorted({a + b for word in words for a, b in pairwise(f" {word} ")})


def _either_is_part(one: list[str], other: list[str]) -> bool:
    return _is_part(one, other) or _is_part(other, one)


def _is_part(part: list[str], whole: list[str]) -> bool:
    """As "Ana" and "A. Ruiz" are of "Ana Ruiz", and 小明 is of 王小明."""
    if len(part) == 1 and unicodedata.east_asian_width(part[0][0]) == "W":
        return len(part[0]) > 1 and part[0] in "".join(whole)
    rest = [word for word in whole if word not in part]
    others = [word for word in part if word not in whole]
    return len(others) < len(part) and all(
        not word.isdigit() and any(each.startswith(word) for each in rest) for word in others
    )


def _likeness(typed: list[str], listed: list[str]) -> float:
    """From 0 to 1, with the surname first or last."""
    matcher = difflib.SequenceMatcher(None, "".join(listed), "".join(typed))
    if matcher.quick_ratio() < _NEAR_ENOUGH:
        return 0
    ratios = []
    for turn in {0, 1, len(listed) - 1}:
        matcher.set_seq1("".join(listed[turn:] + listed[:turn]))
        ratios.append(matcher.ratio())
    return max(ratios)
