"""The picture of a class, from its quizzes and its practice together."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..cards.card import Card
from ..teaching.practice.mastery import outcome
from .counting import Counted
from .grid import Grid, practice_grid, quiz_grid, titles_in
from .next_quiz import Missed
from .practice_marks import Practised
from .rules_and_mistakes import (
    Cards,
    Row,
    holders_in,
    misconceptions_in,
    rule_names,
    rule_of,
    rules_in,
)


class Picture(NamedTuple):
    rules: list[Row]
    misconceptions: list[Row]
    holders: list[Row]
    grids: tuple[Grid, ...]
    missed: Missed


def picture_of(
    quiz: Mapping[str, Counted | None], practice: Mapping[str, Practised | None]
) -> Picture:
    """Both name every row. The lists are about the quiz, or with none about practice."""
    names, sat = list(quiz), _cards_that_count(quiz)
    practised = {name: each for name, each in practice.items() if each}
    masteries = {name: each.mastery for name, each in practised.items() if each.mastery}
    grids: tuple[Grid, ...] = (practice_grid(practice, masteries),) if practice else ()
    # A mistake that a pupil has since got past needs no teaching.
    unlearnt: Mapping[str, Cards] = {
        name: [w for w in practised[name].history if not own.skills[w.card.topic].learnt]
        for name, own in masteries.items()
    }
    if names or not practice:
        named = rule_names(work.card for sitting in sat.values() for work in sitting)
        current, everything = sat, list(sat.values())
        grids = (quiz_grid(names, sat, named), *grids)
    else:
        titles = titles_in(masteries.values())

        def named(card: Card, /) -> str:
            return titles[card.topic]

        current, everything = unlearnt, [each.history for each in practised.values()]
    missed: dict[tuple[str, str], tuple[str, Card]] = {}
    for name, card in _missed(sat, unlearnt):
        missed.setdefault((name, card.topic or rule_of(card)), (name, card))
    slipped = any(not outcome(work) for each in practised.values() for work in each.history)
    return Picture(
        rules_in(everything, named, practice=bool(practice) and not names),
        misconceptions_in(list(current.values()), named),
        holders_in(current, named),
        grids,
        Missed([*missed.values()], slipped),
    )


def _cards_that_count(quiz: Mapping[str, Counted | None]) -> Mapping[str, Cards]:
    marked = {name: each.claim.work.cards for name, each in quiz.items() if each}
    return {name: [w for w in cards if w.counts] for name, cards in marked.items() if cards}


def _missed(sat: Mapping[str, Cards], unlearnt: Mapping[str, Cards]) -> Iterator[tuple[str, Card]]:
    for name, sitting in sat.items():
        yield from ((name, work.card) for work in sitting if work.state != "right")
    for name, sitting in unlearnt.items():
        yield from ((name, work.card) for work in sitting if not outcome(work))
