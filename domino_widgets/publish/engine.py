"""The Python that a page carries, as a zip that its worker unpacks."""

import base64
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module, metadata
from pathlib import Path

from ..core.languages import DOMAIN
from ..storage.files import zipped

_PACKAGE = Path(__file__).parent.parent


@cache
def engine_zip(patterns: tuple[str, ...], libraries: tuple[tuple[str, str], ...] = ()) -> str:
    """`patterns` pick this package's files. `libraries` are pairs of a distribution and module."""
    ours = {file for pattern in patterns for file in _PACKAGE.glob(pattern)}
    files = {file.relative_to(_PACKAGE.parent).as_posix(): file.read_bytes() for file in ours}
    for distribution, module in libraries:
        files |= _library(distribution, module)
    return base64.b64encode(zipped(dict(sorted(files.items())))).decode()


def catalogues(games: Iterable[str], languages: Iterable[str]) -> list[str]:
    """Patterns for the package's and these games' words. `pt_BR` falls back on `pt`."""
    folders = ("", *(f"games/{game}/" for game in games))
    codes = sorted({code for each in languages for code in (each, each.partition("_")[0])})
    return [f"{home}locale/{code}/LC_MESSAGES/{DOMAIN}.mo" for home in folders for code in codes]


def _library(distribution: str, module: str) -> Iterator[tuple[str, bytes]]:
    """A pure Python library as it is installed here, with its licences."""
    folder = Path(import_module(module).__path__[0])
    for source in (*folder.rglob("*.py"), *folder.glob("*.txt")):
        yield source.relative_to(folder.parent).as_posix(), source.read_bytes()
    # A library may look up its own version as it loads.
    about = f"Name: {distribution}\nVersion: {metadata.version(distribution)}\n"
    yield f"{distribution.replace('-', '_')}.dist-info/METADATA", about.encode()
    for file in metadata.files(distribution) or ():
        if file.name.startswith("LICENSE"):
            inside = file.parts[0] == module
            yield file.as_posix() if inside else f"{module}/{file.name}", file.read_binary()
