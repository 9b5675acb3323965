"""Marking practice. All that a pupil has sent is one history, and mastery is traced afresh."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..authoring.fingerprints import fingerprint
from ..authoring.own_topics.topic import OwnTopic
from ..authoring.recipes import function_recipe
from ..authoring.syllabus import Syllabus
from ..cards.catalogue import topic_named
from ..core.errors import DominoError, quoted
from ..core.phrases import Phrasebook, joined
from ..teaching.practice.mastery import Mastery, evidence_in, outcome
from ..work.card_progress import CardProgress
from ..work.practice_paper import PracticePaper
from .marks import Marked, has_other_title, not_marked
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


def mark_practice(work: Marked, syllabus: Syllabus | None, own: Mapping[str, OwnTopic]) -> Marked:
    heading = work.heading
    for topic in heading.topics:
        if function_recipe(topic) not in heading.recipe:
            topic_named(topic)  # refuses one that this release does not have
    if has_other_title(work, syllabus):
        return work
    if syllabus and heading.recipe != tuple(syllabus.recipe):
        rules = quoted(", ".join(heading.recipe))
        work = work.flagged(say("mismatched: it is practice on {topics}", topics=rules))
    try:
        paper = PracticePaper(work.sitting, own)
    except DominoError as error:
        return work.flagged(not_marked(joined([work.source, error], ": ")))
    return work._replace(cards=paper.work).flagged(*_changes_in(paper))


def _changes_in(paper: PracticePaper) -> Iterator[str]:
    gone = {each.topic for key, each in paper.sitting.questions.items() if key not in paper.placed}
    changed = {each.card.topic for each in paper.work if each.earlier_forms or not each.counts}
    for topic in sorted(gone | changed):
        yield say("question changed: some of {topic}", topic=topic)
    for topic in sorted({each.card.topic for each in paper.work if each.misread}):
        yield say("check {topic}: some answers cannot be read under its key", topic=topic)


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
    return work.cards is None, -len(work.sitting.handed_over), work.source


def _practised(claims: list[Claim], syllabus: Syllabus | None) -> Practised:
    kept, aside = _without_copies([claim.work for claim in claims])
    sound = [work for work in kept if work.cards is not None]
    flags = [*dict.fromkeys(flag for claim in claims for flag in claim.work.flags)]
    topics = syllabus.topics if syllabus else [t for work in sound for t in work.heading.topics]
    history = [work for work in _history(sound) if work.card.topic in topics]
    own = {work.card.topic: work.card.origin.topic for work in history if work.card.origin}
    own |= syllabus.own_topics if syllabus else {}
    return Practised(
        max(claims, key=lambda claim: claim.work.handed_in),
        history,
        Mastery(topics, evidence_in(history), own) if sound else None,
        [*flags, *_joining_flags(sound)],
        [work.source for work in kept],
        aside,
    )


def _without_copies(marked: Sequence[Marked]) -> tuple[list[Marked], list[tuple[str, str]]]:
    kept: list[Marked] = []
    aside = []
    for work in sorted(marked, key=_fullest_first):
        same = (w for w in kept if w.cards is not None and w.sitting.id == work.sitting.id)
        if copy := next((w for w in same if w.sitting.holds_all_of(work.sitting)), None):
            reason = say("It is a copy of the practice in {file}.", file=copy.source)
            aside.append((work.source, reason))
        else:
            kept.append(work)
    return kept, aside


def _joining_flags(sound: Sequence[Marked]) -> Iterator[str]:
    if len(sound) > 1:
        yield say.plural("joined from {count} sitting", "joined from {count} sittings", len(sound))
    if repeats := _repeats(sound):
        yield say.plural(
            "repeated: {count} answer not counted, as an earlier sitting had the "
            "same questions (give each lesson its own seed, or none)",
            "repeated: {count} answers not counted, as an earlier sitting had the "
            "same questions (give each lesson its own seed, or none)",
            repeats,
        )


def _history(marked: Sequence[Marked]) -> list[CardProgress]:
    """The answered questions, day by day. Of two tries at one position, the first counts."""
    answered = (
        [(work.sitting.id, each) for each in work.cards or () if outcome(each) is not None]
        for work in sorted(marked, key=lambda work: (not work.handed_in, work.handed_in))
    )
    first: dict[tuple[str, str], CardProgress] = {}
    for sitting, work in heapq.merge(*answered, key=lambda pair: pair[1].day):
        # Another sitting cannot help meeting a function's cards again, so there they count.
        first.setdefault((fingerprint(work.card), sitting if work.card.origin else ""), work)
    return list(first.values())


def _repeats(marked: Sequence[Marked]) -> int:
    """How many answers were to a position that another sitting had asked already."""
    copies: dict[str, list[Marked]] = defaultdict(list)
    for work in marked:
        copies[work.sitting.id].append(work)
    if len(copies) < 2:
        return 0
    return sum(len(_history(each)) for each in copies.values()) - len(_history(marked))


def _flag_other_titles(found: dict[str, Practised], claims: dict[str, list[Claim]]) -> None:
    """With no practice to go by, take the title that most of the class used."""
    titles = {name: sorted({c.work.heading.title_key for c in own}) for name, own in claims.items()}
    for usual, _ in Counter(title for own in titles.values() for title in own).most_common(1):
        for name in (name for name, own in titles.items() if usual not in own):
            title = quoted(found[name].claim.work.heading.title)
            found[name].flags.append(
                say("mismatched: other work here is not titled {title}", title=title)
            )


def _flag_other_rules(found: dict[str, Practised]) -> None:
    """A file lists its own rules, so a shorter list must not pass for having learnt them all."""
    rules = {name: frozenset(each.mastery.skills) for name, each in found.items() if each.mastery}
    for usual, pupils in Counter(rules.values()).most_common(1):
        for name in (name for name in rules if pupils > 1 and rules[name] != usual):
            found[name].flags.append(say("mismatched: most of the class practised other rules"))
