"""Practice as it is saved and handed in: a quiz's sittings, but each with a growing list."""

from collections.abc import Mapping, Sequence

from ...authoring.own_topics.stored import own_card
from ...authoring.own_topics.topic import OwnTopic
from ...authoring.syllabus import Syllabus, games_in
from ...core.errors import SetupError, quoted
from ...core.phrases import Phrasebook, in_english
from ...storage.documents import Document, new_document, part
from ...storage.save_file import file_for
from ..identity import own_title
from ..merging import cards_by_key, changed_labels, holds_all_of, joined_log
from ..progress import check_id_lists, check_sitting, check_texts, restored, stored_form
from ..register import Register
from ..sitting import Sitting

say = Phrasebook(__file__)

KIND = "practice"


def practice_document(syllabus: Syllabus, sittings: Sequence[Sitting] = ()) -> Document:
    return new_document(
        KIND,
        title=in_english(syllabus.title),
        own_title=syllabus.own_title,
        mode="practice",
        recipe=list(syllabus.recipe),
        topics=list(syllabus.topics),
        sittings=[stored_form(sitting) for sitting in sittings],
    )


def checked_practice(document: Document) -> Document:
    part(document, "title", str), part(document, "own_title", bool)
    check_texts(document, "recipe")
    check_texts(document, "topics")
    check_id_lists(document)
    if not document["topics"]:
        raise SetupError(say("It is damaged: it names no topics."))
    for sitting in part(document, "sittings", list):
        check_sitting(sitting)
    return document


def restored_practice(stored: Document, own: Mapping[str, OwnTopic]) -> Sitting:
    """Marked afresh. Handing practice in does not close it, so no solution is shown for that."""
    sitting = restored(stored | {"handed_in": ""}, None, test=False, own=own)
    sitting.handed_in = stored["handed_in"]
    return sitting


def joined_practice(theirs: Document, ours: Document, last_seen: Document | None) -> Document:
    """Every question of either copy, those in the file first."""
    if theirs == last_seen:
        return ours
    cards, saved = cards_by_key(theirs), cards_by_key(last_seen) if last_seen else {}
    for key, card in cards_by_key(ours).items():
        if (other := cards.setdefault(key, card)) != card:
            log = joined_log(
                other["log"], card["log"], len(saved[key]["log"]) if key in saved else 0
            )
            cards[key] = card | other | {"log": log}
    both = theirs | changed_labels(ours, last_seen) | {"cards": list(cards.values())}
    whole = (copy for copy in (theirs, ours) if copy["handed_in"] and holds_all_of(copy, both))
    return both | {"handed_in": max((copy["handed_in"] for copy in whole), default="")}


def carries_on(document: Document, earlier: Document) -> bool:
    """Whether a hand-in is an earlier one, with or without more work.

    With a seed, another sitting can have the very same answers, and is still another lesson's work.
    """
    (new,), (old,) = document["sittings"], earlier["sittings"]
    return earlier["kind"] == KIND and new["id"] == old["id"] and holds_all_of(new, old)


def _other_topics(topics: str, hand_in: bool) -> str:
    if hand_in:
        return say("It holds a different practice, on {topics} and with hand_in.", topics=topics)
    return say("It holds a different practice, on {topics} and without hand_in.", topics=topics)


class PracticeRegister(Register):
    _joined = staticmethod(joined_practice)
    # A sitting is long and is written at every click, and indenting it takes most of that time.
    _indent = None
    _joins_namesakes = True

    def __init__(self, syllabus: Syllabus, save: object = None) -> None:
        blank, self._own = practice_document(syllabus), syllabus.own_topics
        game = next(iter(games_in(syllabus.topics)), "my")
        path = None if save is None else file_for(save, game, KIND, practice_key(syllabus))
        super().__init__(blank, syllabus.hand_in, path)

    def _fresh(self, name: str) -> Sitting:
        return Sitting([], name)

    def _restored(self, stored: Document) -> Sitting:
        return restored_practice(stored, self._own)

    def _vetted(self, document: Document) -> Document:
        checked_practice(document)
        named = {bool(stored["name"]) for stored in document["sittings"]}
        if document["recipe"] != self._blank["recipe"] or named - {self.takes_names}:
            raise SetupError(_other_topics(quoted(", ".join(document["recipe"])), any(named)))
        if own_title(document) != own_title(self._blank):
            raise SetupError(
                say(
                    "It holds a different practice, {title}. "
                    "To carry on with that work, give this practice that title.",
                    title=quoted(document["title"]),
                )
            )
        # Everyone's work is checked now, and not when its pupil comes back.
        for stored in document["sittings"] if self._own else ():
            for card in (card for card in stored["cards"] if "seed" in card):
                own_card(card, self._own)
        return document


def practice_key(syllabus: Syllabus) -> list[object]:
    """Equal for two practices that may share a save file. The seed does not matter."""
    title = own_title(practice_document(syllabus))
    functions = sorted(each.signature for each in syllabus.own_topics.values())
    return [KIND, list(syllabus.recipe), syllabus.hand_in, title, *functions]
