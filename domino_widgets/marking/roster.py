"""A class list, and finding a typed name on it."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from ..core.errors import SetupError, located, quoted
from ..storage.files import path_of, read_file
from ..teaching.names import name_key
from .tables import read_table

_WHOLE = ("name", "fullname", "student", "studentname", "learner", "pupil", "nombrecompleto")
_FIRST = ("firstname", "first", "givenname", "forename", "prenom", "vorname", "nombre")
_LAST = ("lastname", "last", "surname", "familyname", "nom", "nachname", "apellido", "apellidos")


class Roster:
    def __init__(self, source: object) -> None:
        self.names = _names(source)
        self.places = Counter(map(name_key, self.names))
        self._exact = {name_key(name): name for name in self.names}
        self._loose: dict[str, set[str]] = {}
        for name in self.names:
            self._loose.setdefault(_loose_key(name), set()).add(self._exact[name_key(name)])

    def find(self, typed: str) -> str | None:
        """The listed name. Accents and word order may differ, if only one name then fits."""
        near = self._loose.get(_loose_key(typed), set())
        return self._exact.get(name_key(typed)) or (next(iter(near)) if len(near) == 1 else None)


def _loose_words(text: str) -> list[str]:
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", "".join(letters).casefold())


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
    names = [" ".join(name.split()) for name in names if name_key(name)]
    if not names:
        raise SetupError("The class list has no names in it.")
    return names


def _in_table(table: list[list[str]]) -> list[str]:
    rows = [row for row in table if any(row)]
    # A title or two may come before the headings.
    for index, row in enumerate(rows[:5]):
        heads = ["".join(_loose_words(cell)) for cell in row]
        whole, first, last = (
            next((heads.index(head) for head in known if head in heads), None)
            for known in (_WHOLE, _FIRST, _LAST)
        )
        if first is not None or last is not None:
            pair = [whole if first is None else first, whole if last is None else last]
        else:
            pair = [whole]
        if columns := [column for column in pair if column is not None]:
            return [
                " ".join(each[n] for n in columns if n < len(each)) for each in rows[index + 1 :]
            ]
    # With no headings, a name is whatever on its row is neither a number nor an address.
    wordy = [[cell for cell in row if cell and not re.search(r"[\d@]", cell)] for row in rows]
    if any(len(cells) > 2 for cells in wordy):
        raise SetupError('Head the column of names "Name", or two "First name" and "Last name".')
    return [" ".join(cells) or row[0] for cells, row in zip(wordy, rows, strict=True)]
