"""How fractions are read, as a static page is sent it."""

import re
from typing import TypedDict

from ..cards import fractions
from ..cards.card import Verdict
from ..cards.prose import as_markdown
from ..cards.typed_words import all_number_words
from ..teaching.card_screen import Remark, remark


class FractionReading(TypedDict):
    longest: int
    rewrites: list[tuple[str, str]]
    grouped: str
    groupMarks: str
    refusals: list[tuple[str, Remark]]
    number: str
    unreadable: Remark


def fraction_reading() -> FractionReading:
    rewrites = fractions.rewrites(all_number_words())
    return {
        "longest": fractions.MAX_TYPED,
        "rewrites": [(old, re.sub(r"\\g<(.)>", r"$0\1", new)) for old, new in rewrites],
        "grouped": fractions.GROUPED,
        "groupMarks": fractions.GROUP_MARKS,
        "refusals": [(pattern, refusal(advice)) for pattern, advice in fractions.REFUSALS],
        "number": fractions.NUMBER,
        "unreadable": refusal(fractions.UNREADABLE),
    }


def refusal(advice: str) -> Remark:
    return remark(Verdict(False, as_markdown(advice), counted=False))
