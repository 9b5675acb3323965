"""What a class answered to one question, as a table of bars."""

from collections import Counter
from collections.abc import Iterable, Iterator
from html import escape
from typing import NamedTuple

from ..cards.card import Card
from ..cards.prose import to_html
from ..core.phrases import Phrasebook, said
from .progress import answer_in_words

say = Phrasebook(__file__)

_MOST_BARS = 6


class _Bar(NamedTuple):
    """`right` is None in a poll."""

    html: str
    pupils: int
    right: bool | None


def spread_html(card: Card, answers: Iterable[str], is_poll: bool) -> str:
    """Every choice in its order, or else the right answer and the commonest others."""
    bars = [*_bars(card, answers, is_poll)]
    limit = len(bars) if card.choice_labels else _MOST_BARS
    shown = bars[:limit] + [each for each in bars[limit:] if each.right]
    if rest := sum(each.pupils for each in bars[limit:] if not each.right):
        shown.append(_Bar(said(say("Other answers")), rest, False))
    most = max(1, *(each.pupils for each in shown))
    rows = "".join(
        f'<tr data-right="{str(each.right).lower()}">'
        f'<th scope="row">{each.html}{" ✓" * bool(each.right)}</th>'
        f'<td><i style="width:{100 * each.pupils // most}%"></i></td>'
        f"<td>{each.pupils}</td></tr>"
        for each in shown
    )
    caption = said(say("What the class answered"))
    return f'<table class="dw-spread"><caption>{caption}</caption>{rows}</table>'


def _bars(card: Card, answers: Iterable[str], is_poll: bool) -> Iterator[_Bar]:
    counts = Counter(answers)
    counts.update(dict.fromkeys([*card.choice_labels] or card.solving_path, 0))
    for answer in [*card.choice_labels] or [each for each, _ in counts.most_common()]:
        right = None if is_poll else card.reply((), answer).verdict.correct
        if label := card.choice_labels.get(answer):
            html = said(to_html(label, inline=True))
        else:
            html = escape(said(answer_in_words(card, answer)))
        yield _Bar(html, counts[answer], right)
