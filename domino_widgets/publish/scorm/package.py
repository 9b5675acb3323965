"""A lesson, quiz or course as a zip for an LMS."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypedDict

from ...authoring.names import MAX_NAME_LENGTH
from ...cards.prose import plain_title
from ...core.errors import SetupError
from ...frontend.assets import built
from ...frontend.words.scorm import FROM_LESSONS, FROM_QUIZZES, LAUNCH_WORDS
from ...progress_bar import Progress
from ...storage.files import write_file, zipped
from ..course_site import contents_html, course_tag
from ..multilingual import Languages
from ..outline import HOME, Outline
from ..page import Page, head, noscript
from .capacity import check_room
from .deck_item import DeckItem, PackedItem, short_key
from .manifest import manifest

SCORM = "scorm"
_LONGEST_ID = 60
_LONE_LAUNCH = """<style>{style}</style>
{noscript}
{data}
<script type="module">{script}</script>
</html>
"""


class PackageData(TypedDict):
    title: str
    items: list[PackedItem]
    # For each item, what the LMS's report calls its questions that count.
    questionIds: list[list[str]]
    # Under a course's contents.
    remark: str
    longestName: int
    words: dict[str, str]


class _Part(NamedTuple):
    title: str
    address: str
    # What it is still known by when its cards have changed.
    label: str
    content: DeckItem | Page


def write_deck(path: Path, deck: DeckItem) -> Path:
    title, kind = plain_title(deck.deck.title), deck.deck.kind
    data, pages = _packed(title, [_Part(title, f"{kind}.html", kind, deck)])
    launch = head(title, deck.languages, "launch") + _LONE_LAUNCH.format(
        style=built("scorm.css"),
        noscript=noscript(deck.languages),
        data=course_tag({"scorm": data}, deck.languages),
        script=built("scorm-launch.js"),
    )
    return _write(path, title, deck.languages, {HOME: launch, **pages})


def write_course(
    path: Path, outline: Outline, decks: Sequence[DeckItem | None], ids: Sequence[str]
) -> Path:
    """`decks` and `ids` have a place for each stop. One with no cards keeps its own page."""
    parts = []
    for stop, deck, own_id in zip(outline.stops, decks, ids, strict=True):
        label = f"{deck.deck.kind if deck else stop.kind} {own_id or stop.title}"
        parts.append(_Part(stop.title, stop.address, label, deck or stop.page))
    data, pages = _packed(outline.title, parts)
    styles = ("navigation.css", "scorm.css")
    launch = contents_html(outline, "scorm-launch.js", styles, {"scorm": data}, "launch")
    return _write(
        path, outline.title, outline.languages, {HOME: launch, **pages, **outline.companions}
    )


def _packed(title: str, parts: Sequence[_Part]) -> tuple[PackageData, dict[str, str]]:
    """Quizzes give the score, or else lessons. Both must be finished, or else everything."""
    decks = [part.content for part in parts if isinstance(part.content, DeckItem)]
    kinds = {each.deck.kind for each in decks if each.total}
    scored = "quiz" if "quiz" in kinds else "lesson"
    items, rooms, question_ids, pages, earlier = [], [], [], {}, Counter[str]()
    with Progress(len(parts)) as bar:
        for number, (shown_title, address, label, content) in enumerate(bar.over(parts), 1):
            deck = content if isinstance(content, DeckItem) else None
            total = deck.total if deck else 0
            item = PackedItem(
                title=shown_title,
                address=address,
                titleKey=short_key(label, earlier[label]),
                cardsKey=deck.cards_key if deck and total else "",
                hasCards=bool(deck),
                total=total,
                counts=bool(deck and total and deck.deck.kind == scored),
                needed=bool(total or not kinds),
            )
            earlier[label] += 1
            page, room = content.packed(item) if isinstance(content, DeckItem) else (content, 0)
            pages[address] = replace(page if deck else _with_pupils_storage(page), role="item").html
            items.append(item)
            rooms.append(room)
            prefix = f"Part{number}_" if len(parts) > 1 else ""
            question_ids.append(_question_ids(deck, prefix) if deck and item["counts"] else [])
    check_room(rooms)
    remark = FROM_QUIZZES if scored == "quiz" else FROM_LESSONS
    data = PackageData(
        title=title,
        items=items,
        questionIds=question_ids,
        remark=remark if kinds else "",
        longestName=MAX_NAME_LENGTH,
        words=LAUNCH_WORDS,
    )
    return data, pages


def _question_ids(deck: DeckItem, prefix: str) -> list[str]:
    """The number that a pupil sees, then any `id` in the few characters that SCORM allows."""
    ids = []
    for number, card in enumerate(deck.first, 1):
        plain = unicodedata.normalize("NFKD", card.id or "").encode("ascii", "ignore").decode()
        words = re.findall(r"[A-Za-z0-9-]+", plain[:_LONGEST_ID])
        if card.has_mark:
            ids.append("_".join([f"{prefix}Q{number}", *words]))
    return ids


def _with_pupils_storage(page: Page) -> Page:
    # A classic script runs before any module, wherever it stands.
    return replace(page, extra=f"{page.extra}<script>{{{built('scorm-storage.js')}}}</script>\n")


def _write(path: Path, title: str, languages: Languages, files: Mapping[str, str]) -> Path:
    if path.suffix.lower() != ".zip":
        raise SetupError(f"A SCORM package is a zip, so its name must end in .zip: {path.name}.")
    listing = manifest(title, HOME, files, languages)
    return write_file(path, zipped({"imsmanifest.xml": listing, **files}))
