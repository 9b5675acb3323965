import re

import pytest
from support.games import after, blocked_round
from support.screens import deliver, screen, send

import domino_widgets as dw

QUESTION = dw.question("draw/blocked-score", position=blocked_round())


@pytest.mark.parametrize(
    "typed", [94, 94.0, "94", " 94 ", "94.0", "94,0", "94 Points", "９４", "+94"]
)
def test_a_number_reads_the_same_however_it_is_typed(typed):
    assert QUESTION.check(typed).correct


@pytest.mark.parametrize("typed", ["", "9 4", "1,000", "94.000", "94.5", "9²", "many", None, True])
def test_unreadable_input_says_why_and_costs_nothing(typed):
    quiz = dw.Quiz([QUESTION])
    verdict = quiz.submit(typed)
    assert (verdict.correct, verdict.counted) == (False, False)
    assert "number" in verdict.feedback
    quiz.submit("94")
    assert quiz.score == 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_blocked_questions_come_from_real_rounds_and_tell_mistakes_apart(players):
    for seed in range(40):
        question = dw.question("draw/blocked-score", seed=seed, players=players)
        played = question.position
        assert dw.Match.from_record(dw.Match(played).record).round == played
        assert [event.move.kind for event in played.history[-players:]] == ["pass"] * players
        own, *others = sorted(hand.pips for hand in played.hands)
        assert question.solution == sum(others) - own
        wrong = {sum(others), sum(others) + own, own, sum(others) - own * len(others), 9999}
        reasons = {question.check(answer).feedback for answer in wrong - {question.solution}}
        assert len(reasons) == (4 if players == 2 else 5)
        assert not any(re.search(rf"\b{question.solution}\b", reason) for reason in reasons)


def test_a_tied_block_is_worth_nothing():
    tied = after(dw.position("draw", line="0-0", hands=["1-3", "2-2"], boneyard=""), "pass, pass")
    assert dw.question("draw/blocked-score", position=tied).solution == 0


def test_a_seed_fixes_the_questions_and_they_cover_every_table_size():
    def positions(seed):
        return [
            each.position for each in dw.Quiz("draw/blocked-score", count=6, seed=seed).questions
        ]

    assert positions(1) == positions(1) != positions(2)
    assert len(set(positions(1))) == 6
    assert {played.rules.players for played in positions(1)} == {2, 3, 4}


def test_only_the_first_counted_attempt_scores():
    quiz = dw.Quiz("draw/blocked-score", count=3, seed=1)
    scores = []
    quiz.observe(lambda change: scores.append(change.new), "score")
    first, second, _ = (each.solution for each in quiz.questions)
    quiz.submit(first + 1, number=1)
    assert quiz.submit(first, number=1).correct
    quiz.submit(second, number=2)
    quiz.submit(second + 1, number=2)
    assert (scores, quiz.solved, quiz.number) == ([1], (1, 2), 2)
    assert send(quiz, "go", to=4)["deck"]["standings"] == ["late", "right", "open"]


def test_an_answer_read_from_the_solution_is_not_counted_as_solved():
    quiz = dw.Quiz([QUESTION])
    quiz.submit(1)
    send(quiz, "solution")
    quiz.submit(94)
    assert (quiz.score, quiz.solved) == (0, ())


@pytest.mark.parametrize(
    "message",
    [
        {"type": "go", "to": 99},
        {"type": "go", "to": "1"},
        {"type": "answer", "answer": ["94"]},
        {"type": "solution"},
        {"type": "restart"},
        {"type": "play-game"},
        {"type": "answer", "answer": "94", "revision": -1},
    ],
)
def test_a_bad_message_changes_nothing(message):
    quiz = dw.Quiz([QUESTION])
    before = screen(quiz)
    deliver(quiz, {"revision": before["revision"], **message})
    assert screen(quiz)["notice"]["text"]
    assert (screen(quiz)["deck"], quiz.score) == (before["deck"], 0)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: dw.Quiz("draw/blocked"), "Did you mean 'draw/blocked-score'"),
        (lambda: dw.Quiz("draw", count=10**9), "count must be a whole number from 1 to 100"),
        (lambda: dw.Quiz("draw", players=5), "from 2 to 4"),
        (lambda: dw.Quiz("draw", cuont=5), "Did you mean 'count'"),
        (lambda: dw.Quiz([]), "1 to 100"),
        (lambda: dw.Quiz([94]), "Item 1 is 94"),
        (lambda: dw.Quiz([QUESTION]).submit(94, number=2), "question number must be 1"),
        (lambda: dw.question("draw/blocked-score", position=dw.deal("draw")), "a blocked round"),
    ],
)
def test_a_bad_quiz_names_its_cause(make, cause):
    with pytest.raises(dw.SetupError, match=cause):
        make()
