"""Which marks are too doubtful to go into an LMS, where nobody would see their flags."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from ...core.phrases import Phrasebook
from ..counting import Counted
from ..practice_marks import Practised
from ..pupils import Claim, Pupils

say = Phrasebook(__file__)

_NOT_AS_SET = say("the work is not what was set")


def doubtful_quizzes(found: Mapping[str, Counted], pupils: Pupils) -> dict[str, str]:
    """The reason, for each pupil whose mark is in doubt."""
    return _doubtful({name: each.claim for name, each in found.items()}, pupils)


def doubtful_practice(found: Mapping[str, Practised], pupils: Pupils) -> dict[str, str]:
    rules = {name: frozenset(each.mastery.skills) for name, each in found.items() if each.mastery}
    usual = [each for each, _ in Counter(rules.values()).most_common(1)]
    others = {name: _NOT_AS_SET for name in rules if rules[name] not in usual}
    return others | _doubtful({name: each.claim for name, each in found.items()}, pupils)


def _doubtful(claims: Mapping[str, Claim], pupils: Pupils) -> dict[str, str]:
    sharers = defaultdict(list)
    for name, claim in claims.items():
        sharers[claim.work.sitting.id].append(name)
    shared = {name for names in sharers.values() if len(names) > 1 for name in names}
    doubts = {}
    for name, claim in claims.items():
        if claim.work.other_quiz or claim.work.irregular:
            doubts[name] = _NOT_AS_SET
        # Giving a file to a pupil in `aliases` settles whose it is.
        elif (claim.other_sender or name in shared) and not pupils.has_alias_for_file(claim.work):
            doubts[name] = say("the work may be someone else's")
    return doubts
