"""Reading a file within a limit, making a zip, and replacing a file in a single step."""

import io
import os
import re
import secrets
import shutil
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..core.errors import SetupError, located, quoted
from ..core.phrases import Phrasebook
from ..core.text import MAX_FILE_BYTES, check_size
from .documents import FORMAT
from .export_kinds import Kind, kind_of
from .lite_drive import forget_deleted

say = Phrasebook(__file__)

PathLike = str | os.PathLike[str]
_WORK_BEGINS = re.compile(rf'^[^{{]{{0,8}}\{{\s*"format":\s*"{FORMAT}"'.encode())
_DRAFT_SECONDS = 60
_LARGEST_EXPORT = 1 << 28
# Seconds between tries at a file that another program has open.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
# What a system most often says, which it says in English.
_USUAL_REASONS = {
    text: text
    for text in (
        say("Permission denied"),
        say("No space left on device"),
        say("Read-only file system"),
        say("Disk quota exceeded"),
        say("No such file or directory"),
    )
}


def path_of(name: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike) or not Path(value).name.strip(" ."):
        if value in (".", Path()):
            return Path()
        raise SetupError(f"{name} must be the path of a file, not {quoted(value)}.")
    path = Path(os.path.expanduser(value))  # noqa: PTH111 (Path's own raises on "~$name")
    forget_deleted(path)
    return path


def reason(error: Exception) -> str:
    text = str(getattr(error, "strerror", None) or error)
    return _USUAL_REASONS.get(text, text)


def why_unopened(error: Exception) -> str:
    return say("The file cannot be opened ({reason}).", reason=reason(error))


def read_file(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise SetupError(why_unopened(error)) from None
    check_size(len(data), limit)
    return data


def holds_work(path: Path) -> bool:
    """Whether a file begins as saved or handed-in work does."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path's own raises on a name that is too long)
        return False
    with suppress(OSError), path.open("rb") as file:
        return bool(_WORK_BEGINS.search(file.read(400).replace(b"\0", b"")))
    return False


def write_file(path: Path, data: str | bytes, kind: Kind = kind_of, unlike: str = "") -> Path:
    """Write an export. It replaces only a file that we wrote, of the same `kind`.

    `unlike` says what is wrong with any other file, where the usual words would not fit.
    """
    check_replaceable(path, data, kind, unlike)
    return replace_file(path, data)


def check_replaceable(
    path: Path, data: str | bytes, kind: Kind = kind_of, unlike: str = ""
) -> None:
    if not os.path.isfile(path):  # noqa: PTH113 (Path's own raises on a name that is too long)
        return
    if holds_work(path):
        raise SetupError(f"{path} holds saved work, which this would erase. Name another file.")
    with located(str(path)):
        old, new = read_file(path, _LARGEST_EXPORT), _as_bytes(data)
    if old not in (b"", new) and not kind(old) == kind(new) != "":
        unlike = unlike or "is not an earlier export of the same kind"
        raise SetupError(
            f"This would overwrite {path}, which {unlike}. Name another file, or delete that one."
        )


def _as_bytes(data: str | bytes) -> bytes:
    return data.encode("utf-8", "replace") if isinstance(data, str) else data


def zipped(files: Mapping[str, str | bytes]) -> bytes:
    """With no date or system of its own, so the same files always give the same bytes."""
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in files.items():
            member = ZipInfo(name)
            member.create_system, member.external_attr = 3, 0o100644 << 16
            archive.writestr(member, _as_bytes(content), ZIP_DEFLATED)
    return data.getvalue()


def replace_file(path: Path, data: str | bytes) -> Path:
    try:
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        remove_old_drafts(target.parent)
        write_whole(target, _as_bytes(data))
    except (OSError, ValueError, RuntimeError) as error:
        raise SetupError(f"{path} cannot be written ({reason(error)}).") from None
    return path


def remove_old_drafts(folder: Path) -> None:
    """Clear up after a crash. A draft that is still being written is far younger."""
    for draft in folder.glob(f".{'[0-9a-f]' * 12}.part"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()


def write_whole(path: Path, data: bytes) -> None:
    """Write the whole file or, whatever goes wrong, leave it as it was."""
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as file:
            _fill(file, data)
        if path.is_file():
            shutil.copymode(path, draft)
        try:
            patiently(draft.replace, path)
        except PermissionError:
            _overwrite(path, data)
    finally:
        with suppress(OSError):
            draft.unlink()


def patiently(action: Callable[..., object], *paths: Path) -> None:
    """Windows refuses to touch a file while a scanner has it open, which is seldom for long."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            action(*paths)
            return
        time.sleep(pause)
    action(*paths)


def _overwrite(path: Path, data: bytes) -> None:
    """A file that is kept open can still be written into."""
    path.touch()
    with path.open("r+b") as file:
        before = file.read()
        try:
            _fill(file, data)
        except BaseException:
            _fill(file, before)
            raise


def _fill(file: BinaryIO, data: bytes) -> None:
    file.seek(0)
    file.write(data)
    file.truncate()
    file.flush()
    os.fsync(file.fileno())
