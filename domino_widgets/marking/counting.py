"""Which of a pupil's pieces of work counts, and why each of the others does not."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..authoring.names import pupil_key
from ..core.errors import quoted
from ..core.phrases import Phrasebook, joined
from .marks import Marked
from .pupils import Claim, Pupils
from .renames import following_renames

say = Phrasebook(__file__)


class Aside(NamedTuple):
    """Work that does not count. Its `flag`, if it has one, goes on the pupil's row."""

    work: Marked
    reason: str
    flag: str = ""


class Counted(NamedTuple):
    claim: Claim
    aside: list[Aside]


def counted_by_pupil(
    marked: Sequence[Marked], pupils: Pupils, quiz_is_known: bool
) -> dict[str, Counted]:
    claims = following_renames(marked, pupils, _contains)
    by_pupil: dict[str, list[Claim]] = defaultdict(list)
    for claim in claims if quiz_is_known else _flagging_other_quizzes(claims):
        by_pupil[claim.pupil].append(claim)
    return {pupil: _counted(own) for pupil, own in by_pupil.items()}


def _counted(claims: list[Claim]) -> Counted:
    kept: list[Claim] = []
    aside: list[Aside] = []
    # The fullest copy of a sitting comes first, and stands for the rest.
    for claim in sorted(claims, key=_completeness):
        whole = next((each for each in kept if _contains(each.work, claim.work)), None)
        if whole:
            reason = say("It is a copy of the work in {file}.", file=whole.work.source)
            sent = claim.other_sender not in ("", whole.other_sender)
            flag = say("also sent by {name}", name=claim.other_sender) if sent else ""
            aside.append(Aside(claim.work, reason, flag))
        else:
            kept.append(claim)
    first, *others = sorted(kept, key=_precedence)
    return Counted(first, [*(_passed_over(each, first) for each in others), *aside])


def _completeness(claim: Claim) -> tuple[object, ...]:
    source = claim.work.source
    return -len(claim.work.sitting.handed_over), bool(claim.other_sender), len(source), source


def _precedence(claim: Claim) -> tuple[object, ...]:
    """The earliest sound hand-in comes first. Of work that was only saved, the fullest does."""
    work = claim.work
    answered = sum(bool(each.attempts) for each in work.cards or ())
    standing = not work.handed_in, work.handed_in or -answered
    return work.cards is None, work.other_quiz, work.irregular, *standing, claim.loose, work.source


def _contains(whole: Marked, part: Marked) -> bool:
    """Whether `part` is the same sitting as `whole`, as it stands or at some earlier point."""
    # A page and its file may disagree on an old sitting's id, but not on when it was handed in.
    same = whole.sitting.id == part.sitting.id or "" != part.handed_in == whole.handed_in
    return (
        same and whole.heading.key == part.heading.key and whole.sitting.holds_all_of(part.sitting)
    )


def _passed_over(claim: Claim, first: Claim) -> Aside:
    work, counts = claim.work, first.work.source
    if work.cards:
        score = work.score
        result = say("{file} scored {score}", file=work.source, score=score)
        again = say("It is another sitting, and scored {score}.", score=score)
    else:
        result = say("{file} was not marked", file=work.source)
        again = say("It is another sitting, and was not marked.")
    other_title = work.heading.title_key != first.work.heading.title_key
    if other_title or (work.other_quiz and not first.work.other_quiz):
        if other_title:
            title = quoted(work.heading.title)
            reason = say("It is work on {title}, so {file} counts.", title=title, file=counts)
            also = say("also sat {title}", title=title)
        else:
            reason = say("It is work on other questions, so {file} counts.", file=counts)
            also = say("also sat other questions")
        flag = joined([also, result], ": ")
        return Aside(work, reason, flag)
    if pupil_key(work.name) != pupil_key(first.work.name):
        result = _result_under_another_name(work)
    reason = joined([again, say("{file} counts.", file=counts)])
    return Aside(work, reason, joined([say.about("gradebook", "duplicate"), result], ": "))


def _result_under_another_name(work: Marked) -> str:
    known = {"file": work.source, "name": work.name}
    if work.cards:
        return say("{file}, typed as {name}, scored {score}", score=work.score, **known)
    return say("{file}, typed as {name}, was not marked", **known)


def _flagging_other_quizzes(claims: list[Claim]) -> list[Claim]:
    """With no quiz to go by, take the one that most of the class sat, and of equals the latest."""
    sat: dict[tuple[object, ...], set[str]] = defaultdict(set)
    for claim in sorted(claims, key=lambda claim: claim.work.handed_in, reverse=True):
        sat[claim.work.quiz].add(claim.pupil)
    if len(sat) < 2:
        return claims
    usual = max(sat, key=lambda quiz: len(sat[quiz]))

    def flagged(work: Marked) -> Marked:
        if len(sat[usual]) > 1 and work.quiz != usual:
            flag = say("mismatched: most of the class sat another quiz")
        # If no two sat the same one, each was given a seed of their own, and only a title tells.
        elif work.heading.title_key != usual[1]:
            flag = say(
                "mismatched: other work here is not titled {title}",
                title=quoted(work.heading.title),
            )
        else:
            return work
        return work.flagged(flag)._replace(other_quiz=True)

    return [claim._replace(work=flagged(claim.work)) for claim in claims]
