"""A game's own lesson under a class's house rules."""

import json
import re
from importlib.resources import files

import pytest

import domino_widgets as dw
from domino_widgets.authoring import game_lesson
from domino_widgets.cli import main
from domino_widgets.core.game import Game
from domino_widgets.publish.card_table import card_table

OTHERS = {"block_score": "others"}
TAKING_AWAY = r"minus|less (its|that)|then subtract|must be subtracted|subtract (those|only)"


def words_of(lesson):
    """All that it can say: prompts, hints, replies, scenes and the recap."""
    return json.dumps([lesson.deck.recap, [card_table(card) for card in lesson.steps]])


@pytest.mark.parametrize(
    ("game", "step", "others", "own", "worked"),
    [("draw", 7, 104, 10, "31 + 38 + 35 = 104"), ("block", 5, 17, 5, "4 + 7 + 6 = 17")],
)
def test_a_class_that_does_not_subtract_is_not_taught_to(game, step, others, own, worked):
    usual, ours = dw.Lesson(game), dw.Lesson(game, **OTHERS)
    assert usual.submit(others - own, step).correct
    assert re.search(TAKING_AWAY, words_of(usual), re.IGNORECASE)
    wrong = ours.submit(others - own, step)
    assert not wrong.correct
    assert "nothing is subtracted" in wrong.feedback
    right = ours.submit(others, step)
    assert right.correct
    assert f"**{worked}**" in right.feedback
    assert not re.search(TAKING_AWAY, words_of(ours), re.IGNORECASE)


@pytest.mark.sweep
@pytest.mark.parametrize("target", [1, 55])
@pytest.mark.parametrize(
    ("game", "usual"), [("draw", 100), ("block", 100), ("fives", 250), ("pinochle", 250)]
)
def test_a_lesson_teaches_the_class_target_and_resumes(game, usual, target, tmp_path):
    lesson = dw.Lesson(game, target=target, save=tmp_path)
    assert re.search(rf"\b{target}\b", " ".join(lesson.deck.recap))
    for words in (*lesson.deck.recap, *(card.prompt for card in lesson.steps)):
        assert not re.search(rf"\b({usual}|200)\b", words)
    assert "along the way" not in words_of(lesson)
    for number, card in enumerate(lesson.steps, 1):
        assert card.position.rules.target == target
        for answer in card.solving_path:
            assert lesson.submit(answer, number).correct
    assert dw.Lesson(game, target=target, save=tmp_path).score == len(lesson.steps)


def test_the_closing_game_is_played_by_the_same_rules():
    lesson = dw.Lesson("draw", target=50, **OTHERS)
    lesson.number = len(lesson.steps) + 1
    rules = lesson._controller._open_game().match.rules
    assert (rules.target, rules.block_score) == (50, "others")


def test_lessons_under_other_rules_keep_their_work_apart(tmp_path):
    houses = [{}, OTHERS, {"target": 50}, {"target": 50, **OTHERS}]
    for house in houses:
        lesson = dw.Lesson("draw", save=tmp_path, **house)
        assert lesson.solved == ()
        assert lesson.submit(104 if "block_score" in house else 94, 7).correct
    assert [dw.Lesson("draw", save=tmp_path, **house).solved for house in houses] == [(7,)] * 4
    pages = {dw.Lesson("draw", step=7, **house)._page().key for house in houses}
    assert len(pages) == 4


def test_another_lessons_file_is_neither_resumed_nor_marked(tmp_path):
    path = tmp_path / "ana.json"
    dw.Lesson("draw", save=path, **OTHERS).submit(104, 7)
    before = path.read_bytes()
    with pytest.raises(dw.SetupError, match="none in common"):
        dw.Lesson("draw", save=path)
    assert path.read_bytes() == before
    (row,) = dw.gradebook(tmp_path, dw.Lesson("draw", **OTHERS)).rows
    assert row["score"] == 1
    book = dw.gradebook(tmp_path, dw.Lesson("draw"))
    assert "no question in common" in book.rows[0]["flags"]
    assert not any(row["score"] for row in book.rows)


def test_usual_values_are_the_usual_lesson(tmp_path):
    dw.Lesson("draw", save=tmp_path / "me.json").submit(94, 7)
    same = dw.Lesson("draw", target=100, block_score="difference", save=tmp_path / "me.json")
    assert same.solved == (7,)
    assert words_of(same) == words_of(dw.Lesson("draw"))


@pytest.mark.parametrize(
    ("steps", "options", "cause"),
    [
        ("draw", {"highest": 9}, "cannot follow highest. It can follow target and block_score"),
        ("fives", {"teams": True}, "cannot follow teams. It can follow target"),
        ("spinners", {"match_rounds": 3}, "takes no house rules"),
        ("fives", OTHERS, "block_score"),
        ("draw", {"targt": 50}, "Did you mean 'target'"),
        ("draw", {"block_score": "other"}, "Did you mean 'others'"),
        ("draw", {"target": [0]}, "target must be"),
        (["draw/new-end"], {"target": 50}, "target"),
    ],
)
def test_options_that_a_lesson_cannot_follow_are_refused(steps, options, cause):
    with pytest.raises(dw.SetupError, match=cause):
        dw.Lesson(steps, **options)


def test_the_command_exports_a_lesson_with_options(tmp_path):
    page = tmp_path / "ours.html"
    assert main(["export", "lesson", "draw", "--set", "block_score=others", "-o", str(page)]) == 0
    assert page.read_text("utf-8") == dw.Lesson("draw", **OTHERS)._page().html
    assert page.read_text("utf-8") != dw.Lesson("draw")._page().html


def test_a_copy_of_a_games_lesson_opens_with_its_usual_words():
    copy = dw.Lesson.load(files("domino_widgets.games.draw") / "lesson.toml")
    # A copy is its author's, so its ends are labelled, and its later moves say what they follow.
    labels = '"caption": "(left|right)?"|, "(after|card)": "[^"]*"|, "labels": {[^}]*}'
    assert re.sub(labels, "", words_of(copy)) == re.sub(labels, "", words_of(dw.Lesson("draw")))


@pytest.mark.parametrize("top", ["", 'follows = ["target"]'])
def test_an_authors_own_word_usual_stays_a_word(top, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        f'format = 1\n{top}\n[[step]]\nprompt = "Is {{target}} or $target usual?"\n'
        'choices = { usual = "Usual", rare = "Rare" }\nsolution = "usual"\n'
    )
    (card,) = dw.Lesson.load(path).steps
    assert (card.prompt, card.choices) == ("Is {target} or $target usual?", ("Usual", "Rare"))


def test_a_game_with_no_lesson_file_follows_any_option(monkeypatch):
    monkeypatch.setattr(Game, "lesson", None)
    monkeypatch.setattr(game_lesson, "lesson_options", game_lesson.lesson_options.__wrapped__)
    house = {"players": 2, "highest": 8}
    deck = game_lesson.lesson_of(game_lesson.game_taught("block"), house)
    assert all(house.items() <= card.position.rules.options.items() for card in deck.cards_for())
