"""Marking practice. All that a pupil has sent is one history, and mastery is traced afresh."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..authoring.own_topics.topic import OwnTopic
from ..authoring.syllabus import Syllabus
from ..cards.catalogue import topic_named
from ..core.errors import DominoError, SetupError, quoted
from ..core.phrases import Phrasebook, joined
from ..storage.documents import Document
from ..teaching.identity import asked, own_title
from ..teaching.merging import holds_all_of
from ..teaching.practice.mastery import Mastery, evidence_in, outcome
from ..teaching.practice.stored import KIND, checked_practice, practice_document, restored_practice
from ..teaching.progress import is_touched, logs_of
from ..teaching.sitting import CardProgress
from .hand_ins.collect import Found
from .marks import Marked, QuizKey, not_marked
from .pupils import Claim, Pupils
from .renames import following_renames

say = Phrasebook(__file__)


class Practised(NamedTuple):
    """One pupil's practice. `mastery` is None where none of it could be marked."""

    claim: Claim
    history: list[CardProgress]
    mastery: Mastery | None
    flags: list[str]
    sources: list[str]
    # Each file that adds nothing, with the reason.
    aside: list[tuple[str, str]]


def practice_in(
    found: Found, document: Document, syllabus: Syllabus | None, own: Mapping[str, OwnTopic]
) -> Iterator[Marked]:
    sittings = list(filter(is_touched, checked_practice(document)["sittings"]))
    if not sittings:
        raise SetupError(say("It holds no work yet."))
    key = QuizKey(KIND, own_title(document), tuple(document["topics"]))
    for topic in document["topics"]:
        if f"{topic}()" not in document["recipe"]:
            topic_named(topic)  # refuses one that this release does not have
    retitled = syllabus is not None and key.title != own_title(practice_document(syllabus))
    flags: tuple[str, ...] = ()
    if syllabus and document["recipe"] != list(syllabus.recipe):
        rules = quoted(", ".join(document["recipe"]))
        flags = (say("mismatched: it is practice on {topics}", topics=rules),)
    elif retitled:
        flags = (
            say("mismatched: these rules, but titled {title}", title=quoted(document["title"])),
        )
    for stored in sittings:
        work = Marked(
            found.source,
            found.sender,
            stored,
            document["title"],
            key,
            None,
            flags,
            other_quiz=retitled,
            is_practice=True,
        )
        try:
            yield work._replace(sitting=restored_practice(stored, own))
        except DominoError as error:
            yield work.flagged(not_marked(joined([found.source, error], ": ")))


def practised_by_pupil(
    marked: Sequence[Marked], pupils: Pupils, syllabus: Syllabus | None
) -> dict[str, Practised]:
    own: dict[str, list[Claim]] = defaultdict(list)
    # Copies of one sitting are joined, so the later need not hold all of the earlier.
    for claim in following_renames(sorted(marked, key=_fullest_first), pupils, lambda *_: True):
        own[claim.pupil].append(claim)
    found = {pupil: _practised(claims, syllabus) for pupil, claims in own.items()}
    _flag_other_rules(found)
    if not syllabus:
        _flag_other_titles(found, own)
    return found


def _fullest_first(work: Marked) -> tuple[object, ...]:
    stored = work.stored
    done = -sum(map(len, logs_of(stored))), -len(stored["former_names"]), not stored["handed_in"]
    return not work.sitting, *done, work.source


def _practised(claims: list[Claim], syllabus: Syllabus | None) -> Practised:
    kept: list[Marked] = []
    aside = []
    if any(claim.work.sitting and not claim.work.other_quiz for claim in claims):
        for work in (claim.work for claim in claims if claim.work.other_quiz):
            reason = say("It is practice titled {title}.", title=quoted(work.title))
            aside.append((work.source, reason))
        claims = [claim for claim in claims if not claim.work.other_quiz]
    for work in sorted((claim.work for claim in claims), key=_fullest_first):
        same = (w for w in kept if w.sitting and w.stored["id"] == work.stored["id"])
        if copy := next((w for w in same if holds_all_of(w.stored, work.stored)), None):
            reason = say("It is a copy of the practice in {file}.", file=copy.source)
            aside.append((work.source, reason))
        else:
            kept.append(work)
    flags = list(dict.fromkeys(flag for claim in claims for flag in claim.work.flags))
    sound = [work for work in kept if work.sitting]
    if len(sound) > 1:
        flags.append(
            say.plural("joined from {count} sitting", "joined from {count} sittings", len(sound))
        )
    if repeats := _repeats(sound):
        flags.append(
            say.plural(
                "repeated: {count} answer not counted, as an earlier sitting had the "
                "same questions (give each lesson its own seed, or none)",
                "repeated: {count} answers not counted, as an earlier sitting had the "
                "same questions (give each lesson its own seed, or none)",
                repeats,
            )
        )
    topics = syllabus.topics if syllabus else [str(t) for w in sound for t in w.quiz.cards]
    history = [work for work in _history(sound) if work.card.topic in topics]
    for topic in sorted({work.card.topic for work in history if work.misread}):
        flags.append(say("check {topic}: some answers cannot be read under its key", topic=topic))
    done = (each for work in sound if work.sitting for each in work.sitting.work)
    for topic in sorted({each.card.topic for each in done if each.goes_on_otherwise}):
        flags.append(say("check {topic}: the later moves of its puzzles have changed", topic=topic))
    own = {work.card.topic: work.card.origin.topic for work in history if work.card.origin}
    own |= syllabus.own_topics if syllabus else {}
    mastery = Mastery(topics, evidence_in(history), own) if sound else None
    latest = max(claims, key=lambda claim: claim.work.handed_in)
    return Practised(latest, history, mastery, flags, [work.source for work in kept], aside)


def _history(marked: Sequence[Marked]) -> list[CardProgress]:
    """The answered questions, day by day. Of two tries at one position, the first counts."""
    in_order = sorted(marked, key=lambda work: (not work.handed_in, work.handed_in))
    sittings = [work.sitting for work in in_order if work.sitting]
    answered = ([(each.id, w) for w in each.work if outcome(w) is not None] for each in sittings)
    first: dict[tuple[str, str, str], CardProgress] = {}
    for sitting, work in heapq.merge(*answered, key=lambda pair: pair[1].day):
        # Another sitting cannot help meeting a function's cards again, so there they count.
        within = sitting if work.card.origin else ""
        first.setdefault((work.card.topic, asked(work.card)["shown"], within), work)
    return list(first.values())


def _repeats(marked: Sequence[Marked]) -> int:
    """How many answers were to a position that another sitting had asked already."""
    copies: dict[str, list[Marked]] = defaultdict(list)
    for work in marked:
        copies[work.stored["id"]].append(work)
    if len(copies) < 2:
        return 0
    return sum(len(_history(each)) for each in copies.values()) - len(_history(marked))


def _flag_other_titles(found: dict[str, Practised], claims: dict[str, list[Claim]]) -> None:
    """With no practice to go by, take the title that most of the class used."""
    titles = {name: sorted({c.work.quiz.title for c in own}) for name, own in claims.items()}
    for usual, _ in Counter(title for own in titles.values() for title in own).most_common(1):
        for name in (name for name, own in titles.items() if usual not in own):
            title = quoted(found[name].claim.work.title)
            found[name].flags.append(
                say("mismatched: other work here is not titled {title}", title=title)
            )


def _flag_other_rules(found: dict[str, Practised]) -> None:
    """A file lists its own rules, so a shorter list must not pass for having learnt them all."""
    rules = {name: frozenset(each.mastery.skills) for name, each in found.items() if each.mastery}
    for usual, pupils in Counter(rules.values()).most_common(1):
        for name in (name for name in rules if pupils > 1 and rules[name] != usual):
            found[name].flags.append(say("mismatched: most of the class practised other rules"))
