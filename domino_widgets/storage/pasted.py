"""A document as one word that survives forms, mail and spreadsheets, and finding it again."""

import base64
import re
import string
import zlib
from collections.abc import Callable

from ..core.errors import SetupError
from ..core.phrases import Phrasebook
from ..core.text import check_size
from .documents import Document, write_document

say = Phrasebook(__file__)

PASTED_START, PASTED_END = "DOMINO1:", ":END"
# Python's zlib and a browser's each begin in their own way.
_OPENINGS = (f"{PASTED_START}eN", f"{PASTED_START}eJ")
_FOREIGN = bytes(set(range(256)) - set(f"{string.ascii_letters}{string.digits}+/=:".encode()))
_SHORTEST = 100
_MAX_BYTES = 10_000_000


def to_paste(document: Document) -> str:
    packed = base64.b64encode(zlib.compress(write_document(document), 9)).decode()
    return f"{PASTED_START}{packed}{PASTED_END}"


def pasted_in(text: str) -> list[str]:
    """Each different pasted text, whole or not. Prose that only mentions the markers is none."""
    # Line breaks, quote marks and soft hyphens all go. zlib's checksum vouches for what is left.
    bare = text.encode("ascii", "ignore").translate(None, _FOREIGN).decode()
    pieces = bare.replace(PASTED_START, f" {PASTED_START}").replace(PASTED_END, f"{PASTED_END} ")
    return list(dict.fromkeys(filter(_is_pasted, pieces.split())))


def _is_pasted(piece: str) -> bool:
    last = piece.removesuffix(PASTED_END).rpartition(":")[2]
    return piece.startswith(_OPENINGS) or (piece.endswith(PASTED_END) and len(last) > _SHORTEST)


def from_pasted(text: str, spend: Callable[[int], None] = lambda size: None) -> bytes:
    """The file that the first pasted text stands for. `spend` is told its size, whole or not."""
    first = next(iter(pasted_in(text)), "")
    whole = re.fullmatch(f"{PASTED_START}([^:]*){PASTED_END}", first)
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.b64decode(whole[1] if whole else ""), _MAX_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    spend(len(data))
    check_size(len(data), _MAX_BYTES)
    if not unpacker.eof:
        raise SetupError(say("The pasted text is cut short or changed. Ask for it again."))
    return data
