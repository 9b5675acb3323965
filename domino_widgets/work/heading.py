"""What a file says of the lesson, quiz or practice that its work is on."""

from dataclasses import asdict, dataclass

from ..authoring.deck import Deck, title_key
from ..authoring.syllabus import Syllabus
from ..core.errors import SetupError
from ..core.phrases import Phrasebook, in_english
from ..storage.documents import FORMAT, LATEST_VERSION, Document, part

say = Phrasebook(__file__)

PRACTICE = "practice"


@dataclass(frozen=True)
class Heading:
    kind: str
    title: str
    # Whether an author chose the title. One that this package made up may be worded otherwise.
    own_title: bool
    mode: str
    hand_in: bool
    # For practice: how it was asked for, and the topics that this came to.
    recipe: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()

    @classmethod
    def of(cls, work: Deck | Syllabus) -> "Heading":
        title = in_english(work.title)
        if isinstance(work, Deck):
            return cls(work.kind, title, work.own_title, work.mode, work.hand_in)
        lists = tuple(work.recipe), tuple(work.topics)
        return cls(PRACTICE, title, work.own_title, PRACTICE, work.hand_in, *lists)

    @classmethod
    def read(cls, document: Document) -> "Heading":
        lists = [texts_in({name: []} | document, name) for name in ("recipe", "topics")]
        if document["kind"] == PRACTICE and not all(lists):
            raise SetupError(say("It is damaged: it names no topics."))
        return cls(
            document["kind"],
            part(document, "title", str),
            part(document, "own_title", bool),
            part(document, "mode", str),
            part(document, "hand_in", bool),
            *lists,
        )

    @property
    def document(self) -> Document:
        lists = {name: [*getattr(self, name)] for name in ("recipe", "topics")}
        given = {name: value for name, value in (asdict(self) | lists).items() if value != []}
        return {"format": FORMAT, "version": LATEST_VERSION, **given}

    @property
    def title_key(self) -> str:
        """The title as it tells one quiz from another: only an author's does."""
        return title_key(self.title) if self.own_title else ""

    @property
    def key(self) -> tuple[object, ...]:
        """Work under another heading is another quiz's."""
        return self.kind, self.mode, self.hand_in, self.title_key, *self.recipe


def texts_in(table: Document, name: str) -> tuple[str, ...]:
    return tuple(part({name: text}, name, str) for text in part(table, name, list))
