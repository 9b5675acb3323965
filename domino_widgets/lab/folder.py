"""A learner's own copy of the notebooks."""

from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from ..core.errors import SetupError
from .notebooks import shipped_notebooks
from .upgrade import upgrade_folder

DEFAULT_FOLDER = Path("~/domino-lessons")


def copy_notebooks(folder: Path) -> tuple[list[Path], list[Path]]:
    """Copy the notebooks that `folder` lacks. Returns those copied and those left alone."""
    copied, kept = [], []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        upgrade_folder(folder)
        for source in shipped_notebooks():
            target = folder / source.name
            if _create(target, source.read_bytes()):
                copied.append(target)
            else:
                kept.append(target)
    except OSError as error:
        raise SetupError(
            f"The notebooks cannot be copied to {folder} ({error.strerror}). Name another folder."
        ) from None
    _trust(copied)
    return copied, kept


def _trust(notebooks: Sequence[Path]) -> None:
    """Sign our own notebooks. One that has been only partly run would otherwise stay untrusted."""
    if notebooks and find_spec("nbformat"):
        nbformat, sign = import_module("nbformat"), import_module("nbformat.sign")
        # An unsigned notebook still works, so a read-only home folder must not stop the lessons.
        with suppress(OSError):
            notary = sign.NotebookNotary()
            for path in notebooks:
                notary.sign(nbformat.read(path, as_version=nbformat.NO_CONVERT))


def _create(path: Path, data: bytes) -> bool:
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(data)
    except OSError:
        # Half a notebook would be kept as the learner's work the next time.
        path.unlink()
        raise
    return True
