"""The JSON envelope of saved progress and handed-in work, and checks on what is in it."""

import json
from typing import Any, TypeVar

from ..core.errors import SetupError
from ..core.text import decode

FORMAT, VERSION = "domino-widgets progress", 1
MAX_BYTES = 5_000_000

Document = dict[str, Any]
_Value = TypeVar("_Value")


def new_document(kind: str, **fields: object) -> Document:
    return {"format": FORMAT, "version": VERSION, "kind": kind, **fields}


def write_document(document: Document) -> bytes:
    data = json.dumps(document, indent=1, ensure_ascii=False).encode("utf-8", "backslashreplace")
    if len(data) > MAX_BYTES:
        raise SetupError(f"It is full: the limit is {MAX_BYTES:,} bytes. Use a new file.")
    return data + b"\n"


def read_document(data: str | bytes) -> Document:
    text = decode(data, MAX_BYTES)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        document = None
    if document is None and FORMAT in text[:200]:
        raise SetupError("It is damaged or cut short.")
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SetupError("It was not saved by domino-widgets.")
    if part(document, "version", int) != VERSION:
        raise SetupError(
            f"It is in format {document['version']}, and this release reads format {VERSION}. "
            "Upgrade domino-widgets."
        )
    part(document, "kind", str)
    return document


def part(table: object, name: str, kind: type[_Value]) -> _Value:
    """One field of a document, which anyone may have edited."""
    value = table.get(name) if isinstance(table, dict) else None
    if type(value) is not kind:
        raise SetupError(f"It is damaged: {name!r} is missing or of the wrong kind.")
    return value
