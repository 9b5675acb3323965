"""A class list, and finding a typed name on it."""

import difflib
import os
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from ..core.errors import SetupError, located, quoted
from ..storage.files import path_of, read_file
from ..teaching.names import name_key
from .tables import read_table

# Words in a heading that mark a column as first names, last names or whole ones.
_FIRST = {"first", "firstname", "given", "forename", "prenom", "vorname"}
_LAST = {"last", "lastname", "second", "family", "surname", "nachname", "apellido", "apellidos"}
_WHOLE = {"name", "names", "student", "students", "learner", "pupil", "nom", "nombre"}
_FILLERS = {"full", "of", "the", "completo", "de", "famille"}
# Rows that spreadsheets and Canvas put among the names.
_NOT_NAMES = ("", "total", "average", "points possible")


class Finding(NamedTuple):
    name: str | None
    loose: bool
    candidates: tuple[str, ...]


class Roster:
    def __init__(
        self, source: object, *, encoding: object = None, name_columns: object = None
    ) -> None:
        self.names = _names(source)
        self.advice = "Check that this is the right class list."
        self._exact = {" ".join(name.casefold().split()): name for name in self.names}
        self._loose: dict[str, set[str]] = {}
        for name in self._exact.values():
            self._loose.setdefault(_loose_key(name), set()).add(name)

    def find(self, typed: str) -> Finding:
        key = " ".join(typed.casefold().split())
        if key in self._exact:
            return Finding(self._exact[key], False, ())
        alike = sorted(self._loose.get(_loose_key(typed), ()))
        if len(alike) == 1:
            return Finding(alike[0], True, ())
        near = difflib.get_close_matches(key, self._exact, 3, 0.7)
        return Finding(None, False, tuple(alike or (self._exact[each] for each in near)))


def _loose_words(text: str) -> list[str]:
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", re.sub("['’]", "", "".join(letters)).casefold())


def _loose_key(name: str) -> str:
    return " ".join(sorted(_loose_words(name)))


def _names(source: object) -> list[str]:
    if isinstance(source, str | os.PathLike):
        with located(str(source)):
            names = _in_table(read_table(read_file(path_of("roster", source))))
    elif isinstance(source, Iterable):
        names = list(source)
    else:
        raise SetupError(f"roster is a CSV file or a list of names, not {quoted(source)}.")
    for name in names:
        if not isinstance(name, str):
            raise SetupError(f"The class list has {quoted(name)}, which is not a name.")
    names = [
        " ".join(unicodedata.normalize("NFC", name).split()) for name in names if name_key(name)
    ]
    if not names:
        raise SetupError("The class list has no names in it.")
    return names


def _in_table(table: list[list[str]]) -> list[str]:
    rows = [row for row in table if any(row)]
    # A title or two may come before the headings.
    for index, row in enumerate(rows[:5]):
        if columns := _name_columns(row):
            cells = ([each[n] for n in columns if n < len(each)] for each in rows[index + 1 :])
            names = (max(parts, key=len) if _repeats(parts) else " ".join(parts) for parts in cells)
            return [name for name in names if " ".join(_loose_words(name)) not in _NOT_NAMES]
    # With no headings, a name is whatever on its row is neither a number nor an address.
    wordy = [[cell for cell in row if cell and not re.search(r"[\d@]", cell)] for row in rows]
    if any(len(cells) > 2 for cells in wordy):
        raise SetupError('Head the column of names "Name", or two "First name" and "Last name".')
    return [" ".join(cells) or row[0] for cells, row in zip(wordy, rows, strict=True)]


def _name_columns(headings: list[str]) -> list[int]:
    """The column of whole names, or those of first and last names."""
    found: dict[str, int] = {}
    for column, heading in enumerate(headings):
        words = set(_loose_words(heading))
        kind = "first" if words & _FIRST else "last" if words & _LAST else "whole"
        # "Ana Student" or "Jo Last" is a person: a heading has no other words.
        if words & (_FIRST | _LAST | _WHOLE) and words <= _FIRST | _LAST | _WHOLE | _FILLERS:
            found.setdefault(kind, column)
    # Beside a column for one part of a name, "Name" is often the other part.
    parts = [found.get(kind, found.get("whole")) for kind in ("first", "last")]
    return list(dict.fromkeys(column for column in parts if column is not None))


def _repeats(parts: list[str]) -> bool:
    words = [set(_loose_words(part)) for part in parts]
    return len(words) == 2 and (words[0] < words[1] or words[1] < words[0])
