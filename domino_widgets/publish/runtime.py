"""Where a board's page gets Pyodide, the Python that runs in a browser."""

import base64
import gzip
import io
import json
import os
import re
import zlib
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NotRequired, TypedDict
from zipfile import ZIP_STORED, BadZipFile, ZipFile

from ..core.errors import SetupError, located, switch
from ..storage.files import path_of, read_file

VERSION = "314.0.8"
# The mirror of npm's package, whose files are those that the tests run.
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
SCRIPT_NAME = f"domino-runtime-{VERSION}.js"
# A browser refuses a download that does not have its hash.
FILES = {
    "pyodide.mjs": "sha256-G7jMFPlAWqp81OAMEu3QqFOd6cwCZhjW7lqWY/Nn3HA=",
    "pyodide.asm.mjs": "sha256-IlFLi+aYDiigLIsdY4fOjf5mb8Tt+NVHz/Xc4p/02XI=",
    "pyodide.asm.wasm": "sha256-4U1JzsqbSg4nTqkY86iY3i04gLblVzps/hoiZ+zHAyk=",
    "python_stdlib.zip": "sha256-K9M5ShRb+75bvJ2darkTaru5hsb+9sFCs6KWIieqXCg=",
    "pyodide-lock.json": "sha256-XcL8EZEIvBSMdFfchudnW1yH4cr9QgucNMHq73s2wBA=",
}
_LOADER, _LIBRARY = "pyodide.mjs", "python_stdlib.zip"
_LARGEST_FILE = 50_000_000
# What no page has a use for in the standard library: servers and mail, tools for programmers,
# slow twins of built-in modules, and old encodings. Pages of other releases share the script.
_UNUSED = re.compile(
    r"""(ftplib | http/cookiejar | http/server | imaplib | mailbox | multiprocessing | poplib
        | smtplib | socketserver | wsgiref | xmlrpc
        | _pyrepl | bdb | compileall | cProfile | doctest | modulefinder | optparse | pdb
        | pickletools | profile | pstats | pydoc | trace | unittest
        | _pydatetime | _pyio)[/.]
    | encodings/(?!cp437|cp1252)(big5|cp|euc|gb|iso|koi8|mac|shift)""",
    re.VERBOSE,
)


class RuntimeSource(TypedDict):
    cdn: str
    files: dict[str, str]
    name: str
    script: NotRequired[str]
    packed: NotRequired[dict[str, str]]


class Runtime:
    """`source` is None for the CDN, a folder of Pyodide, or the address of a shared script.

    A folder becomes that script: in the folder `beside`, or else inside the page.
    It is read only for a page that needs it.
    """

    def __init__(self, source: object, beside: Path | None = None, inline: bool = False) -> None:
        source = os.environ.get("DOMINO_WIDGETS_RUNTIME") or None if source is None else source
        self._script = source if isinstance(source, str) and source.endswith(".js") else ""
        self._folder = None if self._script else source
        if switch("inline", inline) and self._folder is None:
            raise SetupError("To inline the runtime, also give the folder that holds Pyodide.")
        if self._folder is not None and beside and not inline:
            self._script = SCRIPT_NAME

    @property
    def data(self) -> RuntimeSource:
        data: RuntimeSource = {"cdn": CDN, "files": FILES, "name": SCRIPT_NAME}
        if self._script:
            data["script"] = self._script
        elif self._folder is not None:
            data["packed"] = _packed(path_of("runtime", self._folder).absolute())
        return data

    @cached_property
    def companions(self) -> dict[str, str]:
        is_beside = self._script and self._folder is not None
        return {SCRIPT_NAME: runtime_script(self._folder)} if is_beside else {}


def runtime_script(folder: object) -> str:
    """Pyodide as one classic script: the only kind of file that a page on disk may load."""
    packed = _packed(path_of("runtime", folder).absolute())
    source = "https://github.com/pyodide/pyodide"
    notice = f"// Pyodide {VERSION}, less unused standard modules (MPL-2.0): {source}"
    return f"{notice}\nwindow.dominoRuntime = {json.dumps(packed)};\n"


def pyodide_folder(given: Path) -> Path:
    """The folder, at or in `given`, that holds our version of Pyodide."""
    # Unpacking npm's archive makes a folder "package", and Pyodide's own one "pyodide".
    places = (given, given / "package", given / "pyodide", given / "node_modules" / "pyodide")
    folder = next((place for place in places if (place / _LOADER).is_file()), given)
    missing = [name for name in FILES if not (folder / name).is_file()]
    advice = f"Get it with `npm pack pyodide@{VERSION}` or from its release page, and unpack it."
    if missing:
        raise SetupError(f"{given} does not hold Pyodide: {missing[0]} is missing. {advice}")
    with located(str(folder)):
        loader = read_file(folder / _LOADER, _LARGEST_FILE)
    if f'"{VERSION}"'.encode() not in loader:
        raise SetupError(f"{given} holds a version of Pyodide other than {VERSION}. {advice}")
    return folder


@lru_cache(maxsize=1)
def _packed(given: Path) -> dict[str, str]:
    folder = pyodide_folder(given)
    with located(str(folder)):
        files = {name: read_file(folder / name, _LARGEST_FILE) for name in FILES}
        files[_LIBRARY] = _trimmed(files[_LIBRARY])
    return {
        name: base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()
        for name, data in files.items()
    }


def _trimmed(library: bytes) -> bytes:
    """Its files are left uncompressed, since they pack smaller together than one by one."""
    data = io.BytesIO()
    try:
        with ZipFile(io.BytesIO(library)) as whole, ZipFile(data, "w") as trimmed:
            for member in whole.infolist():
                if not _UNUSED.match(member.filename):
                    trimmed.writestr(member, whole.read(member), ZIP_STORED)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise SetupError(f"{_LIBRARY} is damaged. Unpack Pyodide again.") from None
    return data.getvalue()
