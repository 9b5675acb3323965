"""The gradebook's rows: one for each pupil, and one for each file that did not count."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ..authoring.deck import Deck
from ..authoring.names import name_key
from ..authoring.slots import is_note
from ..core.errors import quoted
from ..core.phrases import Phrasebook, joined
from .counting import Counted
from .hand_ins.collect import Found
from .practice_marks import Practised
from .pupils import Pupils
from .results import Results
from .rules_and_mistakes import Row

say = Phrasebook(__file__)


def quiz_rows(results: Results, pupils: Pupils, deck: Deck | None) -> list[Row]:
    """Questions have their numbers as on screen, where a note takes up a number too."""
    found = results.quizzes
    longest = max((len(each.claim.work.cards or ()) for each in found.values()), default=0)
    numbers = list(range(1, longest + 1))
    if deck:
        numbers = [number for number, slot in enumerate(deck.slots, 1) if not is_note(slot)]
    listing = _listing(found, results, pupils)
    return [
        _row(name, found.get(name), places, unread, numbers) for name, places, unread in listing
    ]


def practice_rows(results: Results, pupils: Pupils) -> list[Row]:
    found = results.practice
    listing = _listing(found, results, pupils)
    return [
        _practice_row(name, found.get(name), places, unread) for name, places, unread in listing
    ]


def _listing(
    with_work: Iterable[str], results: Results, pupils: Pupils
) -> Iterator[tuple[str, int, str | None]]:
    """Each pupil, how often the class list has them, and any file of theirs that was not read."""
    places = Counter(pupils.roster.names if pupils.roster else ())
    senders = {pupils.listed_as(each.sender): each.source for each in results.unread}
    absent = () if pupils.roster else (claim.pupil for claim in results.others)
    unlisted = sorted({*with_work, *absent} - {*places}, key=lambda name: (name_key(name), name))
    return ((name, places[name], senders.get(name)) for name in (*places, *unlisted))


def _row(
    name: str, found: Counted | None, places: int, unread: str | None, numbers: Sequence[int]
) -> Row:
    work = found.claim.work if found else None
    flags = _flags(work.flags if work else None, places, unread)
    flags += [aside.flag for aside in found.aside if aside.flag] if found else []
    cards = enumerate((work.cards or ()) if work else (), 1)
    marks = {n: int(each.state == "right") for n, each in cards if each.counts}
    score = sum(marks.values())
    return {
        "name": name,
        "score": score if marks else None,
        "out of": len(marks) or None,
        "percent": _percent(score, len(marks)) if marks else None,
        "flags": joined(flags, "; "),
        "handed in": work.handed_in if work else "",
        "file": work.source if work else "",
        **{f"Q{n}": marks.get(n) for n in numbers},
    }


def _practice_row(name: str, found: Practised | None, places: int, unread: str | None) -> Row:
    """The score is how many rules are learnt."""
    mastery = found.mastery if found else None
    return {
        "name": name,
        "score": len(mastery.learnt) if mastery else None,
        "out of": len(mastery.skills) if mastery else None,
        "percent": _percent(len(mastery.learnt), len(mastery.skills)) if mastery else None,
        "flags": joined(_flags(found.flags if found else None, places, unread), "; "),
        "handed in": found.claim.work.handed_in if found else "",
        "file": ", ".join(dict.fromkeys(found.sources)) if found else "",
        "answered": len(found.history) if found and mastery else None,
        "all learnt on": mastery.finished_on if mastery else "",
    }


def _percent(score: int, total: int) -> int:
    """A half goes up, as in a spreadsheet. Python's `round` would make 1 of 8 into 12."""
    return (200 * score + total) // (2 * total)


def _flags(own: Sequence[str] | None, places: int, unread: str | None) -> list[str]:
    """`own` are the flags on a pupil's work, and None if there is no work."""
    flags = [say.about("gradebook", "missing")] if own is None else [*own]
    if unread and own is None:
        flags.append(say("sent {file}, which could not be read", file=unread))
    if places > 1:
        flags.append(
            say.plural("on the class list {count} time", "on the class list {count} times", places)
        )
    return flags


def unreadable_row(found: Found) -> Row:
    sender = found.sender and say("Sent by {name}.", name=found.sender)
    return {"file": found.source, "problem": joined([found.fault, sender])}


def set_aside(results: Results, pupils: Pupils) -> list[Row]:
    found, practised, others, _ = results
    aside = [(a.work.source, name, a.reason) for name, each in found.items() for a in each.aside]
    aside += [(file, name, why) for name, each in practised.items() for file, why in each.aside]
    for work, name, *_ in others:
        aside.append(
            (work.source, name, say("It is work on {title}.", title=quoted(work.heading.title)))
        )
    for text in pupils.roster.left_out if pupils.roster else ():
        aside.append((say("The class list"), text, say("It was not taken for a pupil's name.")))
    for typed in pupils.unused_aliases.values():
        aside.append(("aliases", typed, say("No typed name or file here matches it.")))
    return [dict(zip(("file", "name", "reason"), each, strict=True)) for each in aside]
