"""Where a board's page gets Pyodide, the Python that runs in a browser."""

import base64
import gzip
import json
import os
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NotRequired, TypedDict

from ..core.errors import SetupError, located, switch
from ..storage.files import path_of, read_file

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
SCRIPT_NAME = f"domino-runtime-{VERSION}.js"
_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_LARGEST_FILE = 50_000_000


class RuntimeSource(TypedDict):
    cdn: str
    files: tuple[str, ...]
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
        data: RuntimeSource = {"cdn": CDN, "files": _FILES, "name": SCRIPT_NAME}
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
    notice = f"// Pyodide {VERSION}, unchanged (MPL-2.0): https://github.com/pyodide/pyodide"
    return f"{notice}\nwindow.dominoRuntime = {json.dumps(packed)};\n"


def pyodide_folder(given: Path) -> Path:
    """The folder, at or in `given`, that holds our version of Pyodide."""
    # Unpacking npm's archive makes a folder "package", and Pyodide's own one "pyodide".
    places = (given, given / "package", given / "pyodide", given / "node_modules" / "pyodide")
    folder = next((place for place in places if (place / _FILES[0]).is_file()), given)
    missing = [name for name in _FILES if not (folder / name).is_file()]
    advice = f"Get it with `npm pack pyodide@{VERSION}` or from its release page, and unpack it."
    if missing:
        raise SetupError(f"{given} does not hold Pyodide: {missing[0]} is missing. {advice}")
    with located(str(folder)):
        loader = read_file(folder / _FILES[0], _LARGEST_FILE)
    if f'"{VERSION}"'.encode() not in loader:
        raise SetupError(f"{given} holds a version of Pyodide other than {VERSION}. {advice}")
    return folder


@lru_cache(maxsize=1)
def _packed(given: Path) -> dict[str, str]:
    folder = pyodide_folder(given)
    with located(str(folder)):
        files = {name: read_file(folder / name, _LARGEST_FILE) for name in _FILES}
    return {
        name: base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()
        for name, data in files.items()
    }
