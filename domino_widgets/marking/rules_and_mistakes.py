"""What a class knows: how each rule fared, and the mistakes that were made."""

import operator
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ..authoring.names import name_key
from ..cards.card import Card
from ..cards.catalogue import game_of_topic, topic_named
from ..cards.fraction_form import FractionForm
from ..cards.prose import as_plain, plain_title
from ..cards.questions import Question
from ..core.phrases import Phrasebook, joined, reworked
from ..teaching.practice.mastery import outcome
from ..work.card_progress import Attempt, CardProgress

say = Phrasebook(__file__)

Row = dict[str, Any]
# One pupil's cards that count.
Cards = Sequence[CardProgress]
RuleName = Callable[[Card], str]
_ROUNDED = say("Rounded the right answer. A wide enough tolerance would accept it")


def rule_of(card: Card) -> str:
    """A topic's cards may each have a title of their own, but only a teacher's names a rule."""
    if card.origin:
        return str(card.origin.topic.title)
    if card.topic and card.title not in card.own_words:
        return topic_named(card.topic).title
    return reworked(card.title, plain_title) or _cut(as_plain(card.prompt), 80)


def rule_names(cards: Iterable[Card]) -> RuleName:
    """`rule_of`, with the game in front where two games among these cards share a name."""
    games: dict[str, set[str]] = defaultdict(set)
    for card in (card for card in cards if card.topic and not card.origin):
        games[rule_of(card)].add(card.topic.partition("/")[0])

    def name(card: Card) -> str:
        rule = rule_of(card)
        if card.topic and not card.origin and len(games[rule]) > 1:
            return joined([game_of_topic(card.topic).title, rule], ": ")
        return rule

    return name


def rules_in(sittings: Sequence[Cards], named: RuleName, *, practice: bool = False) -> list[Row]:
    """The least well known first. In `practice` a hinted answer is a miss, as it is for mastery."""
    asked, right = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for work in (work for sitting in sittings for work in sitting):
        rule = named(work.card), work.card.topic
        asked[rule] += 1
        right[rule] += bool(outcome(work)) if practice else work.state == "right"
    rows: list[Row] = [
        {"rule": rule[0], "topic": rule[1], "right": right[rule], "asked": count}
        for rule, count in asked.items()
    ]
    return sorted(rows, key=lambda row: row["right"] / row["asked"])


def misconceptions_in(sittings: Sequence[Cards], named: RuleName) -> list[Row]:
    """How many students showed each, the commonest first."""
    shown = Counter(each for sitting in sittings for each in _held_in(sitting, named))
    return [
        {"misconception": mistake, "rule": rule, "students": count}
        for (rule, mistake), count in shown.most_common()
    ]


def holders_in(sittings: Mapping[str, Cards], named: RuleName) -> list[Row]:
    """A row for each pupil and misconception, the commonest misconception first."""
    names: dict[tuple[str, str], list[str]] = defaultdict(list)
    for name, sitting in sittings.items():
        for held in _held_in(sitting, named):
            names[held].append(name)
    return [
        {"misconception": mistake, "rule": rule, "name": name}
        for rule, mistake in sorted(names, key=lambda held: -len(names[held]))
        for name in sorted(names[rule, mistake], key=name_key)
    ]


def _held_in(sitting: Cards, named: RuleName) -> list[tuple[str, str]]:
    return sorted(
        {
            (named(work.card), mistake)
            for work in sitting
            for attempt in work.counted
            if (mistake := mistake_in(work.card, attempt))
        }
    )


def mistake_in(card: Card, attempt: Attempt) -> str:
    """Empty for a right answer, and for a wrong one that says nothing."""
    if not (fault := attempt.fault):
        form = card.form if isinstance(card, Question) and not attempt.verdict.correct else None
        rounded = isinstance(form, FractionForm) and form.is_rounding(attempt.answer)
        return _ROUNDED if rounded else ""
    if named := card.misconceptions.get(fault):
        return named
    answer = as_plain(card.choice_labels.get(fault, "")) or fault
    feedback = as_plain(attempt.verdict.feedback)
    return _cut(say("Answered {answer}: {feedback}", answer=answer, feedback=feedback), 160)


def _cut(text: str, most: int) -> str:
    return reworked(text, operator.getitem, slice(most))
