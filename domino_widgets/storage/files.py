"""Reading a file within a limit, and replacing one in a single step."""

import os
import secrets
import shutil
from pathlib import Path

from ..core.errors import SetupError, quoted
from ..core.text import MAX_FILE_BYTES

PathLike = str | os.PathLike[str]


def path_of(name: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike) or not Path(value).name.strip(" ."):
        if value in (".", Path()):
            return Path()
        raise SetupError(f"{name} must be the path of a file, not {quoted(value)}.")
    return Path(os.path.expanduser(value))  # noqa: PTH111 (Path's own raises on "~$name")


def reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def read_file(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise SetupError(f"The file cannot be opened ({reason(error)}).") from None
    if len(data) > limit:
        raise SetupError(f"It is too large: the limit is {limit:,} bytes.")
    return data


def write_file(path: Path, data: str | bytes) -> Path:
    """Write the whole file or, whatever goes wrong, leave it as it was."""
    if isinstance(data, str):
        data = data.encode("utf-8", "replace")
    try:
        _replace(path.resolve(), data)
    except (OSError, ValueError) as error:
        raise SetupError(f"{path} cannot be written ({reason(error)}).") from None
    return path


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".{secrets.token_hex(6)}.part"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.is_file():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
