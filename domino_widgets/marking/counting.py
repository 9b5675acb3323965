"""Which of a pupil's pieces of work counts, and why each of the others does not."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..authoring.names import pupil_key
from ..core.errors import quoted
from ..core.phrases import Phrasebook, joined
from ..teaching.progress import is_touched, logs_of
from .marks import Marked, QuizKey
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
    return {pupil: _counted(own, quiz_is_known) for pupil, own in by_pupil.items()}


def _counted(claims: list[Claim], quiz_is_known: bool) -> Counted:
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
    return Counted(first, [*(_passed_over(each, first, quiz_is_known) for each in others), *aside])


def _completeness(claim: Claim) -> tuple[object, ...]:
    stored, source = claim.work.stored, claim.work.source
    done = -sum(map(len, logs_of(stored))), not stored["handed_in"], -len(stored["former_names"])
    return *done, bool(claim.other_sender), len(source), source


def _precedence(claim: Claim) -> tuple[object, ...]:
    """The earliest sound hand-in comes first. Of work that was only saved, the fullest does."""
    work = claim.work
    unsound = not work.sitting, work.other_quiz, work.irregular, not is_touched(work.stored)
    answered = sum(bool(each.attempts) for each in work.sitting.work) if work.sitting else 0
    # Work that was carried on after a rewording was handed in on today's words.
    reworded = sum("was" not in work.stored["cards"][number - 1] for number in work.reworded)
    standing = reworded, not work.handed_in, work.handed_in or -answered
    return *unsound, *standing, claim.loose, work.source


def _contains(whole: Marked, part: Marked) -> bool:
    """Whether `part` is the same sitting as `whole`, as it stands or at some earlier point."""
    # Format 1 had no ids, but the second at which work was handed in tells it well enough.
    same = whole.stored["id"] == part.stored["id"] or "" != part.handed_in == whole.handed_in
    ours, theirs = logs_of(whole.stored), logs_of(part.stored)
    if not same or whole.quiz != part.quiz:
        return False
    if part.handed_in:
        return ours == theirs and part.handed_in == whole.handed_in
    return all(log[: len(begun)] == begun for log, begun in zip(ours, theirs, strict=True))


def _passed_over(claim: Claim, first: Claim, quiz_is_known: bool) -> Aside:
    work, counts = claim.work, first.work.source
    if not is_touched(work.stored):
        return Aside(work, say("Nothing in it was answered."))
    if work.sitting:
        score = work.sitting.score
        result = say("{file} scored {score}", file=work.source, score=score)
        again = say("It is another sitting, and scored {score}.", score=score)
    else:
        result = say("{file} was not marked", file=work.source)
        again = say("It is another sitting, and was not marked.")
    other_title = work.quiz.title != first.work.quiz.title
    if other_title or (work.other_quiz and not first.work.other_quiz):
        if work.title != first.work.title:
            title = quoted(work.title)
            reason = say("It is work on {title}, so {file} counts.", title=title, file=counts)
            also = say("also sat {title}", title=title)
        else:
            reason = say("It is work on other questions, so {file} counts.", file=counts)
            also = say("also sat other questions")
        flag = joined([also, result], ": ")
        return Aside(work, reason, "" if quiz_is_known and other_title else flag)
    if pupil_key(work.name) != pupil_key(first.work.name):
        result = _result_under_another_name(work)
    reason = joined([again, say("{file} counts.", file=counts)])
    return Aside(work, reason, joined([say.about("gradebook", "duplicate"), result], ": "))


def _result_under_another_name(work: Marked) -> str:
    known = {"file": work.source, "name": work.name}
    if work.sitting:
        return say("{file}, typed as {name}, scored {score}", score=work.sitting.score, **known)
    return say("{file}, typed as {name}, was not marked", **known)


def _flagging_other_quizzes(claims: list[Claim]) -> list[Claim]:
    """With no quiz to go by, take the one that most of the class sat, and of equals the latest."""
    sat: dict[QuizKey, set[str]] = defaultdict(set)
    for claim in sorted(claims, key=lambda claim: claim.work.handed_in, reverse=True):
        sat[claim.work.quiz].add(claim.pupil)
    if len(sat) < 2:
        return claims
    usual = max(sat, key=lambda quiz: len(sat[quiz]))

    def flagged(work: Marked) -> Marked:
        if len(sat[usual]) > 1 and work.quiz != usual:
            flag = say("mismatched: most of the class sat another quiz")
        # If no two sat the same one, each was given a seed of their own, and only a title tells.
        elif work.quiz.title != usual.title:
            flag = say(
                "mismatched: other work here is not titled {title}", title=quoted(work.title)
            )
        else:
            return work
        return work.flagged(flag)._replace(other_quiz=True)

    return [claim._replace(work=flagged(claim.work)) for claim in claims]
