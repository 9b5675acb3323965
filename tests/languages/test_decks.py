"""Lessons, quizzes and practice show no English in another language, and store nothing else."""

import json
import re

import pytest
from support.pseudo import english_in
from support.screens import screen, send

import domino_widgets as dw
from domino_widgets.authoring.game_lesson import further_lessons
from domino_widgets.registry import games
from domino_widgets.units import probability

LESSONS = [name for game in games() for name in (game.name, *further_lessons(game))]
NAME = "Аня"
WRONG = {"number": ["?", "9999"], "tiles": ["", "none"], "move": ["?", "0-0"], "note": []}


def shown(widget, kind, **fields):
    send(widget, kind, **fields)
    return screen_now(widget)


def screen_now(widget):
    """Less the answers in English notation, which only the script reads."""
    sent = screen(widget)
    for unread in ("given", "solution", "wrong"):
        (sent.get("deck", {}).get("card") or {}).pop(unread, None)
    return sent


def worked_through(widget, card, solve=True):
    """The screens of every hint, some wrong answers and the right one."""
    field = "move" if card.answered_by == "move" else "answer"
    for _ in range(screen(widget)["deck"]["card"]["hintCount"]):
        yield shown(widget, "hint")
    foreseen = [*getattr(card, "feedback", ()), *card.misconceptions, *card.choice_labels]
    for answer in [*WRONG.get(card.answered_by, ["?"]), *dict.fromkeys(foreseen)][:5]:
        if not card.check(answer).correct:
            yield shown(widget, field, **{field: answer})
    for answer in card.solving_path if solve else ():
        yield shown(widget, field, **{field: answer})


def sat(widget):
    cards = widget.steps if isinstance(widget, dw.Lesson) else widget.questions
    for number, card in enumerate(cards, 1):
        yield shown(widget, "go", to=number)
        yield from worked_through(widget, card)
    yield shown(widget, "go", to=len(cards) + 1)


def signed(widget):
    yield shown(widget, "name", name=" ")
    yield shown(widget, "name", name="я" * 99)
    yield shown(widget, "name", name=NAME)
    yield shown(widget, "begin")


def stored(text):
    """A save or a hand-in, less its ids and times."""
    return re.sub(r'"(sitting|id|order|time|since)": ?"?[^,"]+', "", text)


def in_both(pseudo, tmp_path, make, work):
    """Do the same work in English and in the made-up language."""
    kept = {}
    for language in ("en", pseudo):
        path = tmp_path / f"{language}.json"
        screens = list(work(make(language=language, save=path)))
        receipts = [each.get("deck", {}).get("receipt", "") for each in screens]
        kept[language] = stored(path.read_text("utf-8") + "".join(receipts))
    assert english_in(screens) == set()
    assert '"Answered"' in kept["en"]
    assert kept[pseudo] == kept["en"]


@pytest.mark.sweep
@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson(name, pseudo, tmp_path):
    in_both(pseudo, tmp_path, lambda **more: dw.Lesson(name, **more), sat)


@pytest.mark.sweep
@pytest.mark.parametrize("game", [game.name for game in games()])
def test_every_topic_in_a_test_that_is_handed_in(game, pseudo, tmp_path):
    topics = [topic for topic in dw.topics() if topic.startswith(f"{game}/")]
    deck = dw.Quiz(topics, seed=1, mode="test", hand_in=True, variants=1).deck

    def work(quiz):
        yield from signed(quiz)
        yield from sat(quiz)
        yield shown(quiz, "hand-in")
        yield from (shown(quiz, "go", to=number) for number in range(1, len(topics) + 1))
        yield shown(quiz, "start-again")

    in_both(pseudo, tmp_path, lambda **more: dw.Quiz(deck, **more), work)
    for card in dw.Quiz(deck, language=pseudo).questions:
        texts = [card.explanation, *card.misconceptions.values(), *card.choices]
        texts += [card.check(answer).feedback for answer in card.misconceptions]
        assert english_in([*texts, card._repr_svg_()]) == set(), card.topic


def practised(practice):
    yield from signed(practice)
    yield from worked_through(practice, practice.question, solve=False)
    yield shown(practice, "solution")
    while len(practice.mastered) < len(practice.mastery):
        yield shown(practice, "next")
        practice.submit(practice.question.solving_path[0])
        yield screen_now(practice)
    yield shown(practice, "progress")
    yield shown(practice, "hand-in")


def test_practice(pseudo, tmp_path):
    topics = ["draw/new-end", "block/which-fit"]
    in_both(
        pseudo,
        tmp_path,
        lambda **more: dw.Practice(topics, seed=1, hand_in=True, **more),
        practised,
    )


@pytest.mark.slow
def test_the_probability_unit(pseudo, tmp_path):
    in_both(pseudo, tmp_path, probability.chances, sat)
    test = probability.test(language=pseudo, name=NAME)
    assert english_in([*sat(test), shown(test, "hand-in")]) == set()


def test_what_follows_a_quiz_or_a_lesson(pseudo):
    quiz = dw.Quiz("draw/new-end", count=1, seed=1, language=pseudo)
    lesson = dw.Lesson("draw", language=pseudo)
    send(quiz, "reveal")
    lesson.number = len(lesson.steps) + 1
    extra, game = shown(quiz, "practise-missed"), shown(lesson, "play-game")
    assert extra["deck"]["followUp"] and "deck" not in game
    still = quiz._repr_mimebundle_()[0]["text/html"]
    words = [re.sub(r"\{\w+\}", "", each) for each in quiz._kit["words"].values()]
    assert english_in([extra, game, still, words]) == set()


def test_a_test_begun_in_english_is_finished_in_spanish(tmp_path):
    def opened(language):
        settings = {"mode": "test", "hand_in": True, "name": "Ana", "save": tmp_path / "work"}
        return dw.Quiz("draw", count=4, language=language, **settings)

    english = opened("en")
    for number, card in enumerate(english.questions[:2], 1):
        english.submit(card.solution, number)
    spanish = opened("es")
    assert spanish.number == 3
    spanish.submit(spanish.questions[2].solution, 3)
    spanish.hand_in(tmp_path / "ana.json")
    assert spanish.score == opened("en").score == 3
    assert json.loads((tmp_path / "ana.json").read_text("utf-8"))["title"] == "Draw quiz"
    for quiz in (english, spanish):
        assert [row["score"] for row in dw.gradebook(tmp_path / "ana.json", quiz=quiz).rows] == [3]
