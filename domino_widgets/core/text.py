"""Text as people type and save it, and small helpers for writing sentences."""

import re
from collections.abc import Container, Iterable, Mapping
from itertools import chain, count

from .errors import SetupError, quoted
from .phrases import Phrasebook, joined, reworked

say = Phrasebook(__file__)

MAX_FILE_BYTES = 1_000_000

# Characters that are only another way to print an ASCII one, or none.
LOOKALIKES = (
    {full_width: full_width - 0xFEE0 for full_width in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(ord, "‐‑‒–—−"), ord("-"))
    | dict.fromkeys(map(ord, "\ufeff\u200b"))
)
# Arabic's decimal point and comma, and the unseen marks that steer and join right-to-left text.
_SCRIPT_MARKS = {0x066B: ord("."), 0x060C: ord(",")} | dict.fromkeys(
    (0x061C, *range(0x200C, 0x2010), *range(0x202A, 0x202F), 0x2060, *range(0x2066, 0x206A))
)
# The zero of every other set of decimal digits in Unicode 18; one to nine follow each. They are
# listed because searching for them is slow, and so that every Python and browser reads alike.
DIGIT_ZEROS = (
    0x0660, 0x06F0, 0x07C0, 0x0966, 0x09E6, 0x0A66, 0x0AE6, 0x0B66, 0x0BE6, 0x0C66, 0x0CE6, 0x0D66,
    0x0DE6, 0x0E50, 0x0ED0, 0x0F20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90,
    0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0xFF10,
    0x104A0, 0x10D30, 0x10D40, 0x11066, 0x110F0, 0x11136, 0x111D0, 0x112F0, 0x11450, 0x114D0,
    0x11650, 0x116C0, 0x116D0, 0x116DA, 0x11730, 0x118E0, 0x11950, 0x11BF0, 0x11C50, 0x11D50,
    0x11DA0, 0x11DE0, 0x11F50, 0x16130, 0x16A60, 0x16AC0, 0x16B50, 0x16D70, 0x1CCF0, 0x1D7CE,
    0x1D7D8, 0x1D7E2, 0x1D7EC, 0x1D7F6, 0x1E140, 0x1E2F0, 0x1E4F0, 0x1E5F1, 0x1E950, 0x1FBF0,
)  # fmt: skip
PLAIN_FORMS = (
    LOOKALIKES
    | _SCRIPT_MARKS
    | {zero + digit: 0x30 + digit for zero in DIGIT_ZEROS for digit in range(10)}
)


def tidy(text: str, forms: Mapping[int, int | None] = PLAIN_FORMS) -> str:
    """Lower-case typed text, with plain digits, plain hyphens and single spaces."""
    return " ".join(text.translate(forms).lower().split())


def as_text(value: object) -> str:
    """`str(value)`, or a few words for a value that Python refuses to write out."""
    try:
        return str(value)
    except (ValueError, RecursionError):  # a vast number or a very deep list
        return quoted(value)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise SetupError(say("It is too large: the limit is {limit} bytes.", limit=f"{limit:,}"))


def decode(data: str | bytes, limit: int = MAX_FILE_BYTES) -> str:
    """A file's text with plain line ends, whether saved as UTF-8 or UTF-16, BOM or not."""
    check_size(len(data), limit)
    if isinstance(data, bytes):
        import json  # slow to load, and a deal has no need of it

        try:
            data = data.decode(json.detect_encoding(data))
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            fault = say("Line {line} is not UTF-8 text. Save the file as UTF-8.", line=line)
            raise SetupError(fault) from None
    return data.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """Text without the control characters that XML cannot hold and terminals act on."""
    return re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "\ufffd", text)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def one_line(text: str) -> str:
    """Text with single spaces between its words, and none round them."""
    return reworked(text, _single_spaced)


def _single_spaced(text: str) -> str:
    return " ".join(text.split())


def capitalised(text: str) -> str:
    return reworked(text, _with_capital)


def _with_capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    """`1 tile`, `2 tiles`: for messages to programmers, which stay English."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def unique(name: str, taken: Container[str]) -> str:
    """The name, or else the first of `name 2`, `name 3` and so on that is free."""
    numbered = (f"{name} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """`a, b and c`."""
    *most, last = map(str, items)
    if not most:
        return last
    others = joined(most, ", ")
    if joiner == "and":
        return say("{others} and {last}", others=others, last=last)
    if last.lstrip("`*").startswith("8"):
        return say.about("before the number 8", "{others} or {last}", others=others, last=last)
    return say("{others} or {last}", others=others, last=last)
