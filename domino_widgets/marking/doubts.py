"""What only the teacher can know, and how they can say it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from ..core.phrases import Phrasebook, joined, reworked
from ..core.text import listed
from .class_lists.roster import Roster
from .counting import Counted
from .practice_marks import Practised
from .pupils import Claim
from .rules_and_mistakes import Row

say = Phrasebook(__file__)

_Doubt = tuple[str, str, str]
_NAMES_SHOWN = 4


def doubts_in(
    found: Mapping[str, Counted], practised: Mapping[str, Practised], roster: Roster | None
) -> list[Row]:
    claims = {name: each.claim for name, each in practised.items()}
    claims |= {name: each.claim for name, each in found.items()}
    doubts = [*(_about_names(claims, roster) if roster else ()), *_about_cards(found)]
    return [dict(zip(("about", "doubt", "to settle it"), each, strict=True)) for each in doubts]


def _about_names(found: Mapping[str, Claim], roster: Roster) -> Iterator[_Doubt]:
    strangers = {name: claim for name, claim in found.items() if claim.maybe is not None}
    if strangers and len(strangers) == len(found) and roster.advice:
        yield say("The class list"), say("None of the work matches a name on it."), roster.advice
    for name, claim in strangers.items():
        # Whoever has no work yet is the likelier.
        maybe = sorted(claim.maybe or (), key=lambda each: each in found)[:_NAMES_SHOWN]
        if maybe:
            doubt = say("Is this {names}?", names=listed(maybe, "or"))
            advice = _alias_advice(name, maybe[0])
        else:
            doubt = say("Who is this?")
            advice = _alias_advice(name, say("their name on the list"))
        yield name, doubt, advice
    for name, places in Counter(roster.names).items():
        if places > 1 and name in found:
            advice = say(
                "Tell them apart on the list, then give each file to its pupil in aliases=."
            )
            doubt = say.plural(
                "{count} pupil on the list has this name.",
                "{count} pupils on the list have this name.",
                places,
            )
            yield name, doubt, advice


def _alias_advice(typed: str, pupil: str) -> str:
    pair = joined(["{", repr(typed), ": ", reworked(pupil, repr), "}"], "")
    return say("Once you know, mark again with aliases={pair}", pair=pair)


def _about_cards(found: Mapping[str, Counted]) -> Iterator[_Doubt]:
    reworded: dict[tuple[int, str], list[str]] = defaultdict(list)
    unverified: set[int] = set()
    for name, (claim, _) in found.items():
        questions = claim.work.sitting.questions
        for number, work in enumerate(claim.work.cards or (), 1):
            if any(questions[key].unverified for key in work.asked_as):
                unverified.add(number)
            for prompt in {questions[key].prompt for key in work.earlier_forms}:
                reworded[number, prompt[:200]].append(name)
    for (number, prompt), names in sorted(reworded.items()):
        who = listed(names)
        if len(names) > _NAMES_SHOWN:
            who = say.plural("{count} pupil", "{count} pupils", len(names))
        doubt = say(
            "It has changed since it asked “{prompt}” for {pupils}. Its id is the same.",
            prompt=prompt,
            pupils=who,
        )
        advice = say(
            "If you only reworded it, do nothing. If it is a new question, give it a new id."
        )
        yield say("Question {number}", number=number), doubt, advice
    for number in sorted(unverified):
        doubt = say("Files from the first release do not say which tiles were highlighted.")
        advice = say("If you set several forms, mark each with its own.")
        yield say("Question {number}", number=number), doubt, advice
