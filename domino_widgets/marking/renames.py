"""Whose a sitting is, when copies of it were sent under different names."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from ..core.phrases import Phrasebook
from ..core.text import listed
from .marks import Marked
from .pupils import Claim, Pupils

say = Phrasebook(__file__)

Contains = Callable[[Marked, Marked], bool]


def following_renames(marked: Sequence[Marked], pupils: Pupils, contains: Contains) -> list[Claim]:
    """Give a copy made before its name was corrected to the same pupil, and flag shared work.

    A listed pupil whose name was on it keeps that copy only if they sent no work of their own.
    """
    claims = [pupils.claim(work) for work in marked]
    copies = _copies_of_each_sitting(claims)
    corrected = _sent_before_a_correction(claims, copies, contains)
    own: dict[str, list[int]] = defaultdict(list)
    for index, claim in enumerate(claims):
        if index not in corrected and claim.work.cards and claim.work.sitting.actions:
            own[claim.pupil].append(index)
    for index, last in corrected.items():
        claim, work = claims[index], claims[index].work
        if pupils.are_two(claim, last):
            others = [n for n in own[claim.pupil] if _is_another_sitting(claims[n].work, work)]
            if not others or pupils.has_alias_for_file(work):
                continue
            flag = say(
                "name also typed by {name}, for whom {file} counts",
                name=last.pupil,
                file=work.source,
            )
            for other in others:
                claims[other] = _flagged(claims[other], flag)
        claims[index] = last._replace(work=work._replace(flags=last.work.flags))
    _flag_sharers(claims, copies)
    return claims


def _sent_before_a_correction(
    claims: Sequence[Claim], copies: list[list[int]], contains: Contains
) -> dict[int, Claim]:
    """By index, each with the copy that has the latest name."""
    corrected: dict[int, Claim] = {}
    for indexes in copies:
        last = max((claims[n] for n in indexes), key=lambda c: len(c.work.sitting.names))
        for index in indexes:
            work = claims[index].work
            renamed = work.name in last.work.sitting.former_names and work is not last.work
            if renamed and contains(last.work, work):
                corrected[index] = last
    return corrected


def _flag_sharers(claims: list[Claim], copies: list[list[int]]) -> None:
    for indexes in copies:
        sharers = dict.fromkeys(claims[index].pupil for index in indexes)
        for index in indexes if len(sharers) > 1 else ():
            names = listed([name for name in sharers if name != claims[index].pupil][:4])
            claims[index] = _flagged(claims[index], say("same sitting as {names}", names=names))


def _copies_of_each_sitting(claims: Sequence[Claim]) -> list[list[int]]:
    by_id: dict[str, list[int]] = defaultdict(list)
    for index, work in enumerate(claim.work for claim in claims):
        by_id[work.sitting.id].append(index)
    return [indexes for indexes in by_id.values() if len(indexes) > 1]


def _is_another_sitting(one: Marked, other: Marked) -> bool:
    return one.heading.key == other.heading.key and one.sitting.id != other.sitting.id


def _flagged(claim: Claim, flag: str) -> Claim:
    return claim._replace(work=claim.work.flagged(flag))
