"""Finding each student's bot in a folder or a zip, as an LMS or nbgrader leaves it."""

import marshal
import os
import re
import tempfile
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from fnmatch import fnmatch
from itertools import takewhile
from pathlib import Path, PurePosixPath

from ..core.errors import SetupError, located, quoted
from ..core.phrases import Phrasebook, reworked
from ..core.text import decode, listed
from ..marking.archives import members_of, open_zip, unpack
from ..marking.folders import entries_in
from ..marking.hand_ins.senders import sender_in
from ..marking.limits import MAX_UNPACKED_BYTES
from ..storage.files import path_of, read_file
from .notebook_code import cells_in, code_for, defines, on_line
from .submission import Submission

say = Phrasebook(__file__)

_CODE = (".py", ".ipynb")
# Brightspace adds this list of the hand-ins.
_LISTING = "index.html"
# A notebook holds its outputs too.
_MOST_BYTES = 50_000_000


@contextmanager
def hand_ins(where: object, function: object) -> Iterator[list[tuple[str, Submission | str]]]:
    """Each student's name, with their code or else what is wrong with their work."""
    if not (isinstance(function, str) and function.isidentifier()):
        raise SetupError(f'function is the name of a function, like "bot", not {quoted(function)}.')
    path = path_of("The folder of bots", where)
    folder = Path(*takewhile(lambda part: "*" not in part, path.parts))
    pattern = "/".join(path.parts[len(folder.parts) :])
    with ExitStack() as stack:
        with located(str(path)):
            if folder.suffix.lower() == ".zip" and folder.is_file():
                scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
                folder = _unzipped(folder, Path(stack.enter_context(scratch)))
            elif not folder.is_dir():
                raise SetupError(
                    "There is no such folder or zip. Give the bots as a folder of files, "
                    'or as a list or a dict, like ["random", my_bot].'
                )
            students = _students(folder.resolve(), pattern)
            if len(students) < 2:
                raise SetupError("It takes at least two students' .py or .ipynb files to play.")
        yield [(name, _work(files, function)) for (name, _), files in students.items()]


def _unzipped(path: Path, folder: Path) -> Path:
    archive = open_zip(read_file(path, MAX_UNPACKED_BYTES))
    for name, member in members_of(archive):
        # Only what every system takes in a name, and no way out of the folder.
        parts = [re.sub(r'[<>:"|?*\x00-\x1f]|\.\.$', "_", part) for part in name.split("/")]
        target = folder.joinpath(*parts)
        with located(name):
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(unpack(archive, member))
            except OSError as error:
                raise SetupError(f"It cannot be unpacked ({error.strerror}).") from None
    return folder


def _students(folder: Path, pattern: str) -> dict[tuple[str, str], list[Path]]:
    """The files of each student: a file or a folder directly inside, or whatever an LMS has named.

    The key holds the LMS's number too, since two students may have one name.
    """
    students: dict[tuple[str, str], list[Path]] = {}
    for entry in entries_in(folder):
        file = PurePosixPath(entry.name)
        if any(part.startswith(".") or part == "__pycache__" for part in file.parts):
            continue
        top, is_wanted = file.parts[0], fnmatch(entry.name, pattern or "*")
        if sender := sender_in(top):
            name, number = sender, re.findall(r"\d+", top)[0]
        elif len(file.parts) > 1:
            name, number = top, ""
        elif is_wanted and top != _LISTING:
            # Notepad saves Tom.py as Tom.py.txt.
            name, number = re.sub(r"(?i)\.(py|ipynb)$", "", file.stem), ""
        else:
            continue
        files = students.setdefault((unicodedata.normalize("NFC", name), number), [])
        files += [folder / file] * is_wanted
    # Unpacking a zip often leaves everything inside one more folder.
    likely = [
        folder / name
        for (name, number), files in students.items()
        if number or (folder / name).is_dir() or any(map(_is_code, files))
    ]
    if len(likely) == 1 and likely[0].is_dir():
        inner = _students(likely[0], pattern)
        return {key: files for key, files in students.items() if key[0] != likely[0].name} | inner
    return students


def _work(handed_in: list[Path], function: str) -> Submission | str:
    files = [*filter(_is_code, handed_in)]
    if not files:
        return _only(say("handed in no .py or .ipynb file"), [file.name for file in handed_in[:5]])
    read, faults = dict[Path, dict[int, str]](), list[str]()
    for file in files:
        try:
            text = decode(read_file(file, _MOST_BYTES), _MOST_BYTES)
            read[file] = cells_in(text) if _is_notebook(file) else {0: text}
        except SetupError as error:
            faults.append(_unreadable(file, error))
    found = [file for file in read if any(defines(each, function) for each in read[file].values())]
    match found or (list(read) if len(files) == 1 else []):
        case [file]:
            return _compiled(file, read[file], function)
        case []:
            return faults[0] if faults else _lacking(function, read.values())
    shared = os.path.commonpath(found)
    names = listed(file.relative_to(shared).as_posix() for file in found[:5])
    return say(
        "has a function called {name} in more than one file: {files}", name=function, files=names
    )


def _lacking(function: str, files: Iterable[dict[int, str]]) -> str:
    sources = "\n".join(source for cells in files for source in cells.values())
    names = [*dict.fromkeys(re.findall(r"^def[ \t]+(\w+)", sources, re.MULTILINE))]
    others = [name for name in names if name != function][:8]
    return _only(say("has no function called {name}", name=function), others)


def _only(problem: str, others: list[str]) -> str:
    return (
        say("{problem}, only {others}", problem=problem, others=listed(others))
        if others
        else problem
    )


def _unreadable(file: Path, error: Exception) -> str:
    why = reworked(str(error), str.rstrip, ".")
    return say("has a file that cannot be read: {file} ({why})", file=file.name, why=why)


def _compiled(file: Path, cells: dict[int, str], function: str) -> Submission | str:
    try:
        with warnings.catch_warnings(action="ignore"):
            if _is_notebook(file):
                code = code_for(function, cells)
            else:
                code = (compile(cells[0], file.name, "exec"),)
        return Submission(file, function, marshal.dumps(code), _lacking(function, [cells]))
    except SyntaxError as error:
        line = error.lineno or 1
        in_file = say("on line {line} of {file}", line=line, file=file.name)
        where = on_line(line, error.filename or "") if _is_notebook(file) else in_file
        return say("has a syntax error {where} ({why})", where=where, why=error.msg)
    except (ValueError, RecursionError, MemoryError) as error:
        return _unreadable(file, error)


def _is_code(file: Path) -> bool:
    return file.suffix.lower() in _CODE


def _is_notebook(file: Path) -> bool:
    return file.suffix.lower() == ".ipynb"
