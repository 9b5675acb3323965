"""Text as people type and save it, and small helpers for writing sentences."""

import codecs
import re
from collections.abc import Iterable

from .errors import SetupError

MAX_FILE_BYTES = 1_000_000

PLAIN_FORMS = (
    {full_width: full_width - 0xFEE0 for full_width in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(ord, "‐‑‒–—−"), ord("-"))
    | dict.fromkeys(map(ord, "\ufeff\u200b"))
)


def tidy(text: str) -> str:
    """Lower-case typed text, with plain digits, plain hyphens and single spaces."""
    return " ".join(text.translate(PLAIN_FORMS).lower().split())


def decode(data: str | bytes, limit: int = MAX_FILE_BYTES) -> str:
    """A file's text with plain line ends, whether saved as UTF-8 or UTF-16, BOM or not."""
    if len(data) > limit:
        raise SetupError(f"It is too large: the limit is {limit:,} bytes.")
    if isinstance(data, bytes):
        try:
            data = data.decode(_encoding(data))
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise SetupError(f"Line {line} is not UTF-8 text. Save the file as UTF-8.") from None
    return data.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    if data.startswith(codecs.BOM_UTF16_LE) or data[1:2] == b"\0":
        return "utf-16-le"
    if data.startswith((codecs.BOM_UTF16_BE, b"\0")):
        return "utf-16-be"
    return "utf-8"


def printable(text: str) -> str:
    """Text without the control characters that XML cannot hold and terminals act on."""
    return re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "\ufffd", text)


def counted(number: int, noun: str) -> str:
    """`1 tile`, `2 tiles`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """`a, b and c`."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last
