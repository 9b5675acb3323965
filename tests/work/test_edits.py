"""A quiz is edited after it was answered. A notebook, a page, SCORM and the gradebook agree."""

import random
from functools import partial

import pytest
from support.visits import HAND_IN, RIGHT, outcomes

import domino_widgets as dw

TWO, FOUR, SIX = (dw.Question(f"{n} and {n}?", 2 * n) for n in (1, 2, 3))
CHANGED = "question changed: Q1, marked as answered"
LEFT_OUT = "question changed: Q1, left out of the total"
TOPIC = {"topic": "draw/new-end", "count": 2}
SOLVED = [(1, "5-5"), (1, "3-6")]


def quiz(*cards, **more):
    settings = {"mode": "test", "title": "Week 1", "hand_in": True, "variants": 2} | more
    return partial(dw.Quiz, list(cards), **settings)


def first_tries(*cards):
    return quiz(*cards, mode="practice")


def which(solution, choices, id="which"):
    return dw.Question("Which goes first?", solution, choices=choices, id=id)


def half(key, prompt="Half of 5?", **more):
    return dw.Question(prompt, key, **more)


def puzzle(accept="5-5", reply="5-3", then=("3-6",), hand="5-5 2-2 3-6 1-6 0-0", **more):
    position = dw.position("draw", line="5-4 4-2", hands=[hand, "5-3 5-1 4-4"], seed=1)
    later = [{"accept": move} for move in then]
    return dw.Puzzle(position, "Go on.", accept, replies=[reply], then=later, **more)


def pick(hand):
    position = dw.position("draw", line="5-4", hands=[hand, "6-6"], seed=1)
    return dw.Question("Which fit?", "1-5", position=position, pick=True, id="pick")


def function(words, **more):
    def twice(seed):
        return dw.Question(f"{words} {seed % 50}?", seed % 50 * 2, **more)

    return twice


DOUBLE = which("the double", ["the double", "the heaviest", "any"])
CAPITAL = which("The double", ["The double", "the heaviest", "any"])
KEYED = which("a", {"a": "red", "b": "green"})
TYPO = half(3, "Hlaf of 6?")
TYPOS_ID = "c338cf0479"

# The quiz as it was sat, her answers, and the quiz as edited. Then the marks and the flags if she
# had handed in, and the marks if she goes back to the edited quiz and hands in with no more done.
EDITS = {
    "nothing": (quiz(TWO, FOUR), [(1, "2"), (2, "5")], quiz(TWO, FOUR), "10", "", "10"),
    "a key": (quiz(half(2), TWO), [(1, "3")], quiz(half(3), TWO), "10", "", "10"),
    "one is deleted": (quiz(TWO, FOUR, SIX), [(1, "2"), (3, "6")], quiz(TWO, SIX), "11", "", "11"),
    "two change places": (quiz(TWO, FOUR), [(1, "2")], quiz(FOUR, TWO), "01", "", "01"),
    "a note is added": (quiz(TWO), [(1, "2")], quiz(dw.Note("Add."), TWO), "1", "", "1"),
    "one is added": (quiz(TWO), [(1, "2")], quiz(FOUR, TWO), "-1", "never asked: Q1", "01"),
    "one is asked twice": (quiz(TWO, TWO), [(2, "2")], quiz(TWO, TWO), "01", "", "01"),
    "an id is added": (quiz(half(3)), [(1, "3")], quiz(half(3, id="h")), "1", "", "1"),
    "words, with an id": (
        quiz(half(3, id="h"), TWO),
        [(1, "3")],
        quiz(half(3, "Half?", id="h"), TWO),
        "10",
        CHANGED,
        "10",
    ),
    "words, with no id": (
        quiz(TYPO, TWO),
        [(1, "3")],
        quiz(half(3), TWO),
        "-0",
        f'id = "{TYPOS_ID}"',
        "00",
    ),
    "words, with the id that the flag gave": (
        quiz(TYPO, TWO),
        [(1, "3")],
        quiz(half(3, id=TYPOS_ID), TWO),
        "10",
        CHANGED,
        "10",
    ),
    "the capital of her choice": (
        quiz(DOUBLE, TWO),
        [(1, "the double"), (2, "2")],
        quiz(CAPITAL, TWO),
        "-1",
        LEFT_OUT,
        "01",
    ),
    "the capital of another choice": (
        quiz(DOUBLE, TWO),
        [(1, "any"), (2, "2")],
        quiz(CAPITAL, TWO),
        "01",
        CHANGED,
        "01",
    ),
    "the capital, with the old text as its key": (
        quiz(DOUBLE, TWO),
        [(1, "the double")],
        quiz(which("the double", {"the double": "The double", "any": "any"}), TWO),
        "10",
        CHANGED,
        "10",
    ),
    "her last choice is removed": (
        quiz(DOUBLE, TWO),
        [(1, "the double"), (1, "any"), (2, "2")],
        quiz(which("the double", ["the double", "the heaviest"]), TWO),
        "-1",
        LEFT_OUT,
        "01",
    ),
    "her first try is removed": (
        first_tries(DOUBLE, TWO),
        [(1, "any"), (1, "the double")],
        first_tries(which("the double", ["the double", "no"]), TWO),
        "-0",
        LEFT_OUT,
        "00",
    ),
    "choices change keys": (
        quiz(KEYED),
        [(1, "a")],
        quiz(which("b", {"a": "green", "b": "red"})),
        "1",
        "",
        "1",
    ),
    "a choice becomes a number": (
        quiz(which("2", ["2", "3"]), TWO),
        [(1, "2")],
        quiz(half(2, id="which"), TWO),
        "-0",
        LEFT_OUT,
        "00",
    ),
    "a key that refused her answer": (quiz(half(2)), [(1, "2.5")], quiz(half(2.5)), "1", "", "1"),
    "a key that cannot read her answer": (
        quiz(half(2.5)),
        [(1, "2"), (1, "1.5")],
        quiz(half(2)),
        "0",
        "check Q1",
        "0",
    ),
    "her tile leaves the hand": (
        quiz(pick("1-5 2-3"), TWO),
        [(1, "2-3")],
        quiz(pick("1-5 2-2"), TWO),
        "-0",
        LEFT_OUT,
        "00",
    ),
    "her move leaves the hand": (
        quiz(puzzle(then=(), id="p"), TWO),
        [(1, "2-2")],
        quiz(puzzle(then=(), hand="5-5 2-3", id="p"), TWO),
        "-0",
        LEFT_OUT,
        "00",
    ),
    "a puzzle accepts another first move": (
        first_tries(puzzle()),
        SOLVED,
        first_tries(puzzle(["2-2", "5-5"])),
        "1",
        "",
        "1",
    ),
    "a puzzle accepts the move at which she stopped": (
        first_tries(puzzle(), TWO),
        [(1, "2-2")],
        first_tries(puzzle(["2-2", "5-5"]), TWO),
        "-0",
        LEFT_OUT,
        "00",
    ),
    "she stopped after a right move": (
        first_tries(puzzle()),
        SOLVED[:1],
        first_tries(puzzle(["2-2", "5-5"])),
        "0",
        "",
        "0",
    ),
    "a puzzle refuses her first move": (
        first_tries(puzzle()),
        SOLVED,
        first_tries(puzzle("2-2")),
        "0",
        "",
        "0",
    ),
    "a puzzle's reply": (
        first_tries(puzzle(id="p"), TWO),
        SOLVED,
        first_tries(puzzle(reply="5-1", then=["1-6"], id="p"), TWO),
        "-0",
        LEFT_OUT,
        "00",
    ),
    "a puzzle gains a move": (
        first_tries(puzzle(then=(), id="p"), TWO),
        SOLVED[:1],
        first_tries(puzzle(id="p"), TWO),
        "-0",
        LEFT_OUT,
        "00",
    ),
    "a puzzle loses a move": (
        first_tries(puzzle(id="p"), TWO),
        SOLVED,
        first_tries(puzzle(then=(), id="p"), TWO),
        "10",
        CHANGED,
        "10",
    ),
    "one is deleted before a topic": (quiz(TWO, TOPIC), [(2, RIGHT)], quiz(TOPIC), "10", "", "10"),
    "one is deleted before a seeded topic": (
        quiz(TWO, TOPIC, seed=4),
        [(2, RIGHT)],
        quiz(TOPIC, seed=4),
        "10",
        "",
        "10",
    ),
    "a topic is asked less": (quiz(TOPIC), [(1, RIGHT)], quiz(TOPIC | {"count": 1}), "1", "", "1"),
    "a topic is asked more": (
        quiz(TOPIC),
        [(2, RIGHT)],
        quiz(TOPIC | {"count": 3}),
        "01-",
        "never asked: Q3",
        "010",
    ),
    "a function's words, with an id": (
        quiz(function("Twice", id="f"), TWO),
        [(1, RIGHT)],
        quiz(function("Double", id="f"), TWO),
        "10",
        CHANGED,
        "10",
    ),
    "a function's words, with no id": (
        quiz(function("Twice"), TWO),
        [(1, RIGHT)],
        quiz(function("Double"), TWO),
        "-0",
        "never asked: Q1",
        "00",
    ),
}


def assert_all_give(outcome, marks):
    assert outcome.marks == dict.fromkeys(outcome.marks, marks)
    total = len(marks.replace("-", ""))
    assert outcome.percent_in_lms == round(100 * marks.count("1") / total, 2)


@pytest.mark.sweep
@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_gives_one_mark_everywhere(edit, tmp_path):
    sat, answers, edited, marks, flag, carried_on = EDITS[edit]
    histories = [
        [(sat, [*answers, HAND_IN]), (edited, [])],
        [(sat, answers), (edited, [HAND_IN]), (edited, [])],
    ]
    handed_in, still_open = outcomes(histories, tmp_path)
    if edit == "one is deleted before a seeded topic":
        # The LMS has no room for positions, so a file made after this edit lacks them.
        assert handed_in.marks.pop("file from SCORM") == "--"
    assert_all_give(handed_in, marks)
    assert flag in handed_in.flags if flag else not handed_in.flags
    if edit == "one is deleted before a seeded topic":
        assert still_open.marks.pop("file from SCORM").replace("-", "") == "0"
    assert_all_give(still_open, carried_on)


@pytest.mark.sweep
@pytest.mark.parametrize("edit", [edit for edit in EDITS if "-" in EDITS[edit][3]])
def test_what_is_left_out_is_asked_while_the_work_is_open(edit, tmp_path):
    sat, answers, edited, marks, *_ = EDITS[edit]
    number = marks.index("-") + 1
    again = [(number, RIGHT)]
    if "puzzle" in edit:
        again = [(1, "3-6" if "stopped" in edit else edited().questions[0].solving_path[1])]
    history = [(sat, answers), (edited, again), (edited, [HAND_IN]), (edited, [])]
    (outcome,) = outcomes([history], tmp_path)
    assert_all_give(outcome, marks.replace("-", "1"))


@pytest.mark.parametrize(
    ("edit", "advice"),
    [
        ("words, with no id", f'id = "{TYPOS_ID}"'),
        ("the capital of her choice", 'key "the double"'),
    ],
)
def test_an_answer_that_an_edit_left_blank_is_flagged_with_its_cure(edit, advice, tmp_path):
    sat, answers, edited, *_ = EDITS[edit]
    (outcome,) = outcomes([[(sat, answers), (edited, [HAND_IN])]], tmp_path)
    assert outcome.flags.startswith("question changed: Q1, asked again and left blank")
    assert advice in outcome.flags


def test_a_right_answer_that_the_old_key_refused_is_flagged(tmp_path):
    history = [(quiz(half(2)), [(1, "2.5"), (1, "2"), HAND_IN]), (quiz(half(2.5)), [])]
    (outcome,) = outcomes([history], tmp_path)
    assert_all_give(outcome, "0")
    assert outcome.flags.startswith("check Q1: the old key refused")


@pytest.mark.parametrize(
    ("edit", "told"),
    [
        ("a key", ["", ""]),
        ("one is added", ["new", ""]),
        ("words, with an id", ["stands", ""]),
        ("the capital of her choice", ["again"]),
    ],
)
def test_a_pupil_is_told_what_has_changed(edit, told, tmp_path):
    sat, answers, edited, *_ = EDITS[edit]
    (outcome,) = outcomes([[(sat, answers), (edited, []), (edited, [HAND_IN])]], tmp_path)
    assert {tuple(visits[1][: len(told)]) for visits in outcome.told} == {tuple(told)}


def test_an_unanswered_question_that_a_page_has_lost_is_replaced(tmp_path):
    sat, edited = quiz(TWO, TOPIC, seed=4), quiz(TOPIC, seed=4)
    history = [(sat, [(2, RIGHT)]), (edited, [(2, RIGHT)]), (edited, [HAND_IN])]
    (outcome,) = outcomes([history], tmp_path)
    # The LMS has no room for the position of the question that she answered before the edit.
    assert outcome.marks.pop("file from SCORM").replace("-", "") == "1"
    assert_all_give(outcome, "11")


def random_history(dice):
    """Each card is its wording, any id and its key. She answers with a digit, as the keys are."""
    cards, history, mode = [], [], dice.choice(["test", "practice"])
    kept = dw.Question("Always here?", 0)
    for visit in range(dice.randint(2, 4)):
        for _ in range(3 if visit == 0 else dice.randint(0, 3)):
            edit = dice.choice(["add", "delete", "reword", "key", "shuffle"]) if cards else "add"
            card = dice.choice(cards) if cards else None
            if edit == "add" or visit == 0:
                id = dice.choice(["", f"id {dice.random()}"])
                cards.append({"words": dice.random(), "id": id, "key": dice.randrange(3)})
            elif edit == "delete":
                cards.remove(card)
            elif edit == "shuffle":
                dice.shuffle(cards)
            else:
                card |= {"words": dice.random()} if edit == "reword" else {"key": dice.randrange(3)}
        made = [dw.Question(f"{c['words']}?", c["key"], id=c["id"]) for c in cards]
        typed = ["0", "1", "2", "1.5", "many"]
        steps = [(dice.randint(1, len(made) + 1), dice.choice(typed)) for _ in range(6)]
        if mode == "test" and dice.random() < 0.3:
            steps.insert(dice.randrange(6), "start-again")
        history.append((quiz(*made, kept, mode=mode), steps))
    closing = dice.randrange(len(history))
    return [(make, steps + [HAND_IN] * (n == closing)) for n, (make, steps) in enumerate(history)]


@pytest.mark.slow
def test_any_run_of_edits_gives_one_mark_everywhere(tmp_path):
    dice, seen = random.Random(19), set()
    for outcome in outcomes([random_history(dice) for _ in range(40)], tmp_path):
        assert_all_give(outcome, marks := outcome.marks["notebook"])
        seen |= set(marks)
    assert seen == set("01-")
