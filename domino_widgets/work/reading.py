"""The work in a saved or handed-in file of any release, as a heading and events."""

from collections.abc import Mapping
from typing import NamedTuple

from ..authoring.deck import Deck
from ..authoring.own_topics.topic import OwnTopic
from ..storage.documents import LATEST_VERSION, Document, part
from .events import Event, decode
from .heading import Heading
from .upgrade.files import upgraded


class Work(NamedTuple):
    heading: Heading
    events: list[Event]
    # Whether it is a hand-in, and not a save.
    is_receipt: bool


def work_in(
    document: Document, source: str, deck: Deck | None = None, own: Mapping[str, OwnTopic] = {}
) -> Work:
    """An older file knew its cards otherwise, so it is read with the help of what was set."""
    if document["version"] < LATEST_VERSION:
        document = upgraded(document, source, deck, own)
    events = list(map(decode, part(document, "events", list)))
    return Work(Heading.read(document), events, bool(document.get("receipt")))
