"""Before hand-in, what a test shows does not depend on which answer is right."""

import json
import re
from functools import cache

import pytest
from support.screens import screen, send

import domino_widgets as dw
from domino_widgets.cards.catalogue import question_about
from domino_widgets.publish.card_table import card_table
from domino_widgets.publish.formats.items import item_of
from domino_widgets.publish.formats.worksheet import worksheet_html

STUCK = dw.position("draw", line="5-4 4-2", hands=["1-1 3-6 0-3", "6-6"], seed=1)
FITS = dw.position("draw", line="5-4 4-2", hands=["1-5 2-5 0-3", "6-6"], seed=1)


@cache
def cards_of(topic):
    return [dw.question(topic, seed=seed) for seed in range(1 if "tactic" in topic else 6)]


def with_another_key(card):
    """The same question with another right answer, if it could have one."""
    if isinstance(card, dw.Question):
        if card.answered_by == "tiles":
            other = "none" if card.solution else card.form.hand[:1]
        elif card.choices:
            other = next(key for key in card.choice_labels if not card.check(key).correct)
        else:
            other = card.solution + 1
        return question_about(card.topic, card.position, solution=other, feedback={})
    wrong = [move for move in card.position.legal_moves() if not card.check(move).correct]
    return wrong and question_about(card.topic, card.position, accept=wrong[:1], feedback={})


def sheet_of(card):
    return worksheet_html("Test", [item_of(card, 1)]).partition('<section id="key">')[0]


def clicks_on(scene):
    """The moves that a click on a button, or on a tile and then on an end, sends."""
    moves = [each["action"]["move"] for each in scene["buttons"] if "picks" not in each]
    for held in () if "picking" in scene else scene["home"]["shown"]:
        moves += [f"{held['id']} {end}".strip() for end in held.get("targets", [""])]
    return moves


def shown(state):
    return {
        "scene": state.get("scene"),
        "card": state["deck"]["card"],
        "lit": state.get("spotlight"),
    }


@pytest.mark.sweep
@pytest.mark.parametrize("topic", dw.topics())
def test_another_key_gives_the_same_screens_and_worksheet(topic):
    for card in cards_of(topic):
        if not (other := with_another_key(card)):
            continue
        assert other.solving_path != card.solving_path or "tactic" in topic
        assert sheet_of(card) == sheet_of(other)
        pages = [card_table(each, test=True) for each in (card, other)]
        assert (
            len({json.dumps([page["face"], page["stages"][""].get("scene")]) for page in pages})
            == 1
        )
        quizzes = [dw.Quiz([each], mode="test") for each in (card, other)]
        assert shown(screen(quizzes[0])) == shown(screen(quizzes[1]))
        for (answer,) in (card.solving_path, other.solving_path):
            ours, theirs = (send(quiz, "answer", answer=answer or "none") for quiz in quizzes)
            assert ours["deck"]["standings"] == ["answered"]
            assert shown(ours) == shown(theirs)


@pytest.mark.sweep
@pytest.mark.parametrize("topic", dw.topics())
def test_a_tile_that_fits_behaves_as_one_that_does_not(topic):
    """Which moves are legal is no key that could be swapped, and may be the very question."""
    for card in cards_of(topic):
        quiz = dw.Quiz([card], mode="test")
        before, page = screen(quiz), card_table(card, test=True)["stages"][""]
        scene = before["scene"]
        assert json.loads(json.dumps(page["scene"])) == scene
        assert "foldsInLesson" not in scene["table"]
        if card.answered_by != "move":
            continue
        looks = [held | {"id": "", "name": "", "caption": ""} for held in scene["home"]["shown"]]
        assert all(look == looks[0] for look in looks)
        for move in clicks_on(scene):
            after = send(quiz, "move", move=move)
            state = after["deck"]["card"]
            assert (after["scene"], state["given"], state["verdict"]) == (scene, move, None)
            reply = page["replies"][move]
            assert (reply["answer"], reply.get("reworded", "")) == (move, state["reworded"])
            assert reply["tone"] != "plain"


@pytest.mark.parametrize("position", [STUCK, FITS])
def test_every_listed_tile_has_an_end_whether_or_not_playing_is_right(position):
    card = dw.question("draw/draw-or-pass", position=position)
    listed = sorted(option.answer for option in item_of(card, 1).options)
    assert [re.sub(r"\d-\d (left|right)", "tile", each) for each in listed] == [
        *["tile"] * 3,
        "draw",
        "pass",
    ]
    boxes = re.findall("<span>(.*?)</span>", sheet_of(card))
    assert boxes == [*map(str, sorted(position.hands[0])), "draw", "pass", "left", "right"]


def test_the_key_has_every_right_move():
    sheet = worksheet_html("", [item_of(dw.question("draw/draw-or-pass", position=FITS), 1)])
    assert "Answer: <b>1-5 left, 2-5 left or 2-5 right</b>" in sheet


@pytest.mark.parametrize(
    ("answer", "score"), [("1-5", 1), ("1-5 left", 1), ("1-5 right", 0), ("0-3", 0), ("draw", 0)]
)
def test_an_answer_keeps_its_mark_with_or_without_its_end(answer, score):
    card = dw.question("draw/draw-or-pass", position=FITS)
    quiz = dw.Quiz([card], mode="test")
    send(quiz, "move", move=answer)
    assert send(quiz, "hand-in")["deck"]["standings"] == ["correct" if score else "wrong"]
    reply = card_table(card, test=True)["stages"][""]["replies"][answer]
    assert reply["tone"] == ("right" if score else "wrong")


def test_block_offers_no_draw_but_still_marks_one_that_was_stored():
    card = dw.question("block/draw-or-pass", seed=1)
    page = card_table(card, test=True)["stages"][""]
    assert [each["label"] for each in page["scene"]["buttons"]] == ["Pass"]
    assert page["replies"]["draw"]["tone"] == "wrong"


@pytest.mark.sweep
@pytest.mark.parametrize("topic", dw.topics())
def test_no_verdict_asks_for_a_try_that_a_test_does_not_give(topic):
    for card in [*cards_of(topic), dw.Question("Six and six?", 12)]:
        assert not re.findall(
            "(?i)another look|look again|try a", json.dumps(card_table(card, True))
        )
