"""The text of a web page, or of a word processor's file."""

from html.parser import HTMLParser

from ...core.errors import SetupError
from ...core.phrases import Phrasebook

say = Phrasebook(__file__)

# Code, and text that was deleted while changes were tracked.
_UNSEEN = {"script", "style", "w:deltext", "w:instrtext", "text:tracked-changes"}


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._unseen = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._unseen |= tag in _UNSEEN

    def handle_endtag(self, tag: str) -> None:
        self._unseen &= tag not in _UNSEEN

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.pieces.append(data)


def without_tags(markup: str) -> str:
    parser = _Text()
    try:
        # A last tag flushes the text. close() would too, but takes minutes over unclosed tags.
        parser.feed(f"{markup}<br>")
    except (AssertionError, ValueError):  # how html.parser meets "<![x" and a vast "&#1..."
        raise SetupError(say("Its HTML is damaged. Copy the pasted text to a .txt file.")) from None
    return "".join(parser.pieces)


def without_rtf(rich_text: str) -> str:
    from striprtf.striprtf import rtf_to_text

    try:
        return str(rtf_to_text(rich_text, errors="ignore"))  # type: ignore[no-untyped-call]
    except Exception:  # it has no error of its own
        raise SetupError(
            say("Its rich text is damaged. Copy the pasted text to a .txt file.")
        ) from None
