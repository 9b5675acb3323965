"""A document as one word that survives forms, mail and spreadsheets, and finding it again."""

import base64
import re
import zlib

from ..core.errors import SetupError
from .documents import MAX_BYTES, Document, write_document

PASTED_START, PASTED_END = "DOMINO1:", ":END"


def to_paste(document: Document) -> str:
    packed = base64.b64encode(zlib.compress(write_document(document), 9)).decode()
    return f"{PASTED_START}{packed}{PASTED_END}"


def from_pasted(text: str) -> bytes:
    found = re.search(f"{PASTED_START}([A-Za-z0-9+/=]*){PASTED_END}", "".join(text.split()))
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.b64decode(found[1] if found else ""), MAX_BYTES)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof:
        raise SetupError("The pasted text is cut short or changed. Ask for it again.")
    return data
