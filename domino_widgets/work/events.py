"""All that a pupil does, as events that never change. Merging two copies of some work is union."""

from dataclasses import MISSING, dataclass, fields
from datetime import date
from typing import Any

from ..authoring.own_topics.topic import SEED_LIMIT
from ..core.errors import SetupError, quoted
from ..core.phrases import Phrasebook
from ..storage.documents import Document, part

say = Phrasebook(__file__)

# "restart" sets a card up again and keeps its score. Starting again clears that too: as a "retake"
# where the learner has seen how the card was marked, and otherwise as a "blank".
ACTIONS = ("hint", "solution", "restart", "retake", "blank")
OUTCOMES = {"right": True, "wrong": False, "open": None}


@dataclass(frozen=True, kw_only=True)
class Event:
    """These three are filled in when it is recorded. `order` is a clock that never runs back."""

    sitting: str = ""
    id: str = ""
    order: int = 0


@dataclass(frozen=True)
class Named(Event):
    """The first name picked the questions. Any later one is a correction."""

    name: str


@dataclass(frozen=True)
class Asked(Event):
    """A card is put to the pupil. `card` is its fingerprint, with `~1` added for a second copy."""

    card: str
    card_id: str = ""
    prompt: str = ""
    topic: str = ""
    # For a generated card, how it was asked for. It is made again from its position or its seed.
    recipe: str = ""
    position: str = ""
    seed: int = -1
    lap: int = 0
    # Whether it may have had other tiles highlighted, which its fingerprint cannot vouch for.
    unverified: bool = False
    # In practice, a checksum, which shows that it is undamaged without the card being made again.
    check: str = ""

    def __post_init__(self) -> None:
        if not (-1 <= self.seed < SEED_LIMIT and self.lap >= 0):
            raise SetupError(say("It is damaged: a question has an impossible seed."))

    @property
    def fingerprint(self) -> str:
        return self.card.partition("~")[0]


@dataclass(frozen=True)
class Withdrawn(Event):
    """A page no longer holds a generated card that was left unanswered, and asks another."""

    card: str


@dataclass(frozen=True)
class OnCard(Event):
    card: str
    # In an author's puzzle of several moves, all that had been played before this.
    after: str | None = None
    # In practice, the date.
    day: str = ""
    # In practice, one of OUTCOMES once this was done, and one in how many guesses would be right.
    # They spare a learner's widget from making old cards again. No mark rests on them.
    outcome: str = ""
    odds: int = 0

    def __post_init__(self) -> None:
        try:
            date.fromisoformat(self.day or "2000-01-01")
        except ValueError:
            raise SetupError(
                say("It is damaged: {value} is not a day.", value=quoted(self.day))
            ) from None


@dataclass(frozen=True, kw_only=True)
class Answered(OnCard):
    """In its standard spelling or, if it was `unread`, as it was typed."""

    answer: str
    unread: bool = False
    # The words of an author's choice, whose key is the answer.
    label: str = ""
    # As `after`, for the table that the pupil was shown next.
    led_to: str | None = None


@dataclass(frozen=True, kw_only=True)
class Acted(OnCard):
    action: str

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.action not in ACTIONS:
            raise SetupError(
                say("It is damaged: {value} is not an action.", value=quoted(self.action))
            )


@dataclass(frozen=True)
class HandedIn(Event):
    time: str


@dataclass(frozen=True)
class Reopened(Event):
    """A test that nobody collects is started again."""


@dataclass(frozen=True)
class Copied(Event):
    """The hand-in is now somewhere else too, so the work may be cleared from here."""


@dataclass(frozen=True)
class Cleared(Event):
    """All that is left of a cleared sitting, so that no other widget writes it back."""


@dataclass(frozen=True)
class Played(Event):
    """A lesson's closing game. Its record is `kept` letters of the event `since`'s, then `more`."""

    since: str = ""
    kept: int = 0
    more: str = ""
    on_screen: bool = False
    level: str = ""


_TYPES: dict[str, type[Event]] = {
    kind.__name__: kind
    for kind in (
        Named,
        Asked,
        Withdrawn,
        Answered,
        Acted,
        HandedIn,
        Reopened,
        Copied,
        Cleared,
        Played,
    )
}
_DEFAULTS = {kind: {each.name: each.default for each in fields(kind)} for kind in _TYPES.values()}
_ALWAYS = ("sitting", "id", "order")


def encode(event: Event) -> Document:
    usual = _DEFAULTS[type(event)]
    given = {n: value for n, value in vars(event).items() if n in _ALWAYS or value != usual[n]}
    return {"type": type(event).__name__, **given}


def decode(stored: Any) -> Event:
    """Anyone may have edited a file, so each field is checked. Unknown ones are passed over."""
    if not (kind := _TYPES.get(part(stored, "type", str))):
        raise SetupError(
            say("It is damaged: {value} is not an action.", value=quoted(stored["type"]))
        )
    values: Document = {
        name: part(stored, name, str if usual in (MISSING, None) else type(usual))
        for name, usual in _DEFAULTS[kind].items()
        if name in stored or name in _ALWAYS or usual is MISSING
    }
    return kind(**values)
