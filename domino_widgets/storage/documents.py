"""The JSON envelope of saved progress and handed-in work, and checks on what is in it."""

import hashlib
import json
from typing import Any, TypeVar

from ..core.errors import SetupError, quoted
from ..core.phrases import Phrasebook
from ..core.text import decode

say = Phrasebook(__file__)

FORMAT = "domino-widgets progress"
LATEST_VERSION = 3
MAX_WORK_BYTES = 100_000_000
# What follows the last event of a save.
END = "\n]}"

Document = dict[str, Any]
_Value = TypeVar("_Value")


def digest(*parts: object) -> str:
    """A short name for some values. It is stored, so it must come out the same in every release."""
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()[:16]


def write_document(document: Document) -> bytes:
    """Each entry of a list has a line."""

    def written(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def field(name: str, value: object) -> str:
        if isinstance(value, list):
            return f"{written(name)}: [\n" + ",\n".join(map(written, value)) + "\n]"
        return f"{written(name)}: {written(value)}"

    try:
        fields = ",\n".join(field(*each) for each in document.items())
    except RecursionError:
        raise SetupError(say("It is damaged: its lists are nested too deeply.")) from None
    data = f"{{\n{fields}\n}}\n".encode("utf-8", "backslashreplace")
    check_fits(len(data))
    return data


def check_fits(size: int) -> None:
    if size > MAX_WORK_BYTES:
        limit = f"{MAX_WORK_BYTES:,}"
        raise SetupError(
            say("It is full: the limit is {limit} bytes. Use a new file.", limit=limit)
        )


def read_document(data: str | bytes) -> Document:
    text = decode(data, MAX_WORK_BYTES)
    document = _parsed(text)
    # Only a save is added to, so only a save can have been torn.
    if document is None and '"receipt"' not in text.partition('"events"')[0]:
        document = _parsed(_mended(text))
    if document is None and FORMAT in text[:200]:
        raise SetupError(say("It is damaged or cut short."))
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SetupError(say("It was not saved by domino-widgets."))
    if not 1 <= part(document, "version", int) <= LATEST_VERSION:
        raise SetupError(
            say(
                "It is in format {found}, and this release reads formats up to {latest}. "
                "Upgrade domino-widgets.",
                found=quoted(document["version"]),
                latest=LATEST_VERSION,
            )
        )
    part(document, "kind", str)
    return document


def _mended(text: str) -> str:
    """A save that a crash has left without its end, less the last line if that was torn."""
    whole, _, last = text.rstrip("\0 \n").rpartition("\n")
    is_entry = isinstance(_parsed(last.lstrip(" ,")), dict)
    return f"{whole}\n{last if is_entry else ''}{END}" if '"events"' in text else text


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def part(table: object, name: str, kind: type[_Value]) -> _Value:
    """One field of a document, which anyone may have edited."""
    value = table.get(name) if isinstance(table, dict) else None
    if type(value) is not kind:
        raise SetupError(
            say("It is damaged: {part} is missing or of the wrong kind.", part=repr(name))
        )
    return value
