"""What must hold for every topic."""

import pytest
from support.screens import public_names, tiles_named

import domino_widgets as dw
from domino_widgets.authoring.deck import make_quiz
from domino_widgets.cards.catalogue import question_about
from domino_widgets.teaching.controller import DeckController

OPEN_HANDED = ("draw/who-leads", "block/who-leads", "spinners/who-opens")


# Tactics have open hands and take longer to find, so test_tactics.py has their checks.
@pytest.mark.sweep
@pytest.mark.parametrize("topic", [t for t in dw.topics() if not t.endswith("/tactic")])
def test_a_topic_asks_sound_and_varied_questions(topic):
    # A round of Mexican Train is long, so fewer are searched.
    count = 60 if topic.startswith("train/") else 200
    questions = [dw.question(topic, seed=seed) for seed in range(count)]
    for question in questions:
        assert question.check(question.solution).correct
        assert dw.question(topic, position=question.position).solution == question.solution
        wrong = [question.check(c) for c in question.choices if c != question.solution]
        assert all(v.counted and not v.correct and v.feedback for v in wrong)
        shown = DeckController(make_quiz([question])).screen()
        played, seat = question.position, shown["scene"]["home"]["seat"]
        hidden = set(played.boneyard).union(*played.hands) - set(played.hands[seat])
        hidden = hidden.difference(*played.seen_by(None).face_up)
        if topic not in OPEN_HANDED:
            assert not tiles_named(shown["scene"]) & (set(map(str, hidden)) - public_names(played))
        assert shown["scene"]["outcome"] is None
    solutions = [question.solution for question in questions]
    assert max(map(solutions.count, solutions)) <= 0.65 * count


@pytest.mark.parametrize("topic", [t for t in dw.topics() if not t.endswith("/tactic")])
def test_an_unforeseen_answer_is_pointed_at_the_rule(topic):
    card = dw.question(topic, seed=1)
    if isinstance(card, dw.Question):
        assert card.otherwise != "Not quite."
        assert card.explanation not in card.otherwise
    else:
        wrong = [move for move in card.position.legal_moves() if not card.check(move).correct]
        assert not [move for move in wrong if "not the one asked" in card.check(move).feedback]


def test_the_pointer_is_the_first_hint_unless_an_author_sets_the_hints():
    card = dw.question("draw/deal", seed=1)
    assert card.check(999).feedback == f"Not quite. {card.stage(()).hints[0].text}"
    unaided = question_about("draw/deal", card.position, hints=[])
    assert unaided.check(999).feedback == "Not quite."
