"""Replacing several things in a folder, all of them or none."""

import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from .files import patiently


@contextmanager
def staged(folder: Path, removed: Iterable[str]) -> Iterator[Path]:
    """An empty folder to fill. Its contents then go into `folder`, and `removed` leave it.

    All the writing comes first. What follows it is only renaming, which can be undone.
    """
    made = [each for each in (folder, *folder.parents) if not each.exists()]
    # Not tempfile's, whose private rights on Windows would stay with the files made in it.
    staging = folder / f".exporting-{secrets.token_hex(4)}"
    new, old = staging / "new", staging / "old"
    try:
        new.mkdir(parents=True)
        old.mkdir()
        yield new
        names = sorted(path.name for path in new.iterdir())
        leaving = sorted(name for name in {*removed, *names} if (folder / name).exists())
        with ExitStack() as undo:
            for source, target, moved in ((folder, old, leaving), (new, folder, names)):
                for name in moved:
                    patiently((source / name).rename, target / name)
                    undo.callback(patiently, (target / name).rename, source / name)
            undo.pop_all()
    finally:
        shutil.rmtree(staging, ignore_errors=True)
        for each in made:
            with suppress(OSError):  # It is empty only after a failure.
                each.rmdir()
