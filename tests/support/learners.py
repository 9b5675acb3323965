"""Answering generated questions rightly, or wrongly in a foreseen way where there is one."""

import re

from domino_widgets.drawing.offered import offered_moves
from support.screens import send


def wrong_answer(card):
    if card.answered_by == "move":
        tries = offered_moves(card.stage(()).scenes[-1])
    elif card.answered_by == "tiles":
        tries = [*card.feedback, "none", *map(str, card.form.hand)]
    else:
        tries = [*card.feedback, *card.choice_labels, "999"]
    return next(each for each in tries if (mark := card.check(each)).counted and not mark.correct)


def practise(practice, count, wrong_on=()):
    """Answer `count` questions, and return their topics."""
    topics = []
    for _ in range(count):
        card = practice.question
        topics.append(card.topic)
        practice.submit(wrong_answer(card) if card.topic in wrong_on else card.solution)
        practice.next()
    return topics


def progress(practice):
    """The page of progress, with its rules and their levels. The widget is left on a question."""
    page = send(practice, "progress")["deck"]["practice"]["page"]
    send(practice, "practise")
    return page | {"rules": dict(re.findall("<li [^>]*>(.*?) <b>(.*?)</b>", page["html"]))}
