"""With nothing asked for, no work is lost and no answer leaks."""

import json
import warnings
from pathlib import Path

import pytest
from support.learners import practise
from support.screens import screen, send
from support.stored import events_in

import domino_widgets as dw
from domino_widgets.gamekit.line import LineGame, LineRules

SUMS = [dw.Question(f"{n} and {n}?", 2 * n) for n in range(3)]
WEEK_1 = 'format = 1\nmode = "test"\nhand_in = true\n[[question]]\nprompt = "6 + 6?"\nsolution = 12'


def sit(quiz, name="Ana", answer="12"):
    send(quiz, "name", name=name), send(quiz, "begin")
    return send(quiz, "answer", answer=answer)


@pytest.fixture
def week1():
    Path("week1.toml").write_text(WEEK_1)
    return lambda **more: dw.Quiz.load("week1.toml", **more)


def test_what_a_person_does_in_work_to_be_handed_in_is_saved(week1):
    assert "unsaved" not in sit(week1())
    again = week1()
    assert (screen(again)["deck"]["signIn"], again.name, again.score) == ("known", "Ana", 1)
    again.hand_in("in/Ana.json")
    assert week1().handed_in
    sit(dw.Practice("draw/new-end", hand_in=True), answer="99")
    assert len(list(Path("my-work").glob("*.json"))) == 2


def test_a_script_saves_nothing_unasked_and_saving_can_be_turned_off(week1):
    assert sit(week1(save=False))["unsaved"]
    week1(name="Ana").submit(12)
    send(dw.Quiz(SUMS), "answer", answer="0")
    assert not Path("my-work").exists()
    sit(week1(), "Bo")
    for _ in range(2):
        quiz = week1(name="Ana")
        quiz.submit(12), quiz.hand_in()
    assert [row["name"] for row in dw.gradebook("my-work", quiz).rows] == ["Bo"]


def positions(**settings):
    quiz = dw.Quiz(["draw/new-end", "draw/which-fit"], hand_in=True, name="Ana", **settings)
    return {card.picture() for card in quiz.questions}


def test_the_title_picks_the_questions_unless_a_seed_does():
    assert not positions(title="Week 1") & (positions(title="Week 2") | positions())
    assert positions(title="Week 1") == positions(title="week  1")
    assert positions(title="Week 1", seed=1) == positions(title="Week 2", seed=1)


def test_the_title_picks_a_functions_cards_too():
    def big(seed):
        return dw.Question(f"{seed}?", 1)

    one, other = (dw.Quiz(big, hand_in=True, title=title).questions for title in "AB")
    assert not {card.prompt for card in one} & {card.prompt for card in other}


@pytest.mark.parametrize(
    "edited",
    [
        [SUMS[0], dw.Note("Well done.", position=dw.deal("draw", seed=1)), SUMS[1]],
        [SUMS[2], *SUMS[:2]],
        [dw.Question("0 and 0?", 0, id="first"), SUMS[1]],
    ],
)
def test_a_lesson_in_a_folder_outlasts_an_edit(edited):
    dw.Lesson(SUMS[:2], save="work/").submit(0)
    dw.Lesson([dw.Question("Another lesson?", 1)], save="work/").submit(2)
    assert dw.Lesson(edited, save="work/").score == 1
    assert len(list(Path("work").glob("*.json"))) == 2


def test_a_handed_in_test_stays_closed_after_a_typo_is_fixed():
    def test(prompt):
        cards = [dw.Question(prompt, 12), SUMS[1]]
        return dw.Quiz(cards, mode="test", hand_in=True, name="Ana", save="work/")

    test("Sx and six?").hand_in()
    assert test("Six and six?").handed_in


@pytest.mark.parametrize("roster", [None, ["Sila Kaya"], ["Sila Kaya", "Sıla Kaya"]])
def test_a_dotless_i_makes_another_pupil(roster):
    quiz = dw.Quiz(SUMS, hand_in=True, name="Sila Kaya", save="s.json")
    quiz.submit(0)
    quiz.name = "Sıla Kaya"
    assert quiz.score == 0
    quiz.submit(9)
    rows = dw.gradebook("s.json", quiz, roster).rows
    assert {row["name"]: row["score"] for row in rows} == {"Sila Kaya": 1, "Sıla Kaya": 0}


def test_a_hand_in_replaces_nothing_else(week1):
    quiz = week1(name="Ana")
    with pytest.raises(dw.SetupError, match=r"week1\.toml is not a hand-in"):
        quiz.hand_in("week1.toml")
    assert (Path("week1.toml").read_text(), quiz.handed_in) == (WEEK_1, False)


@pytest.mark.parametrize("roster", [None, ["Ana", "Bo"]])
def test_a_pupil_who_sat_only_another_week_is_missing(roster):
    for name, title in (("Ana", "Week 1"), ("Ana", "Week 2"), ("Bo", "Week 1")):
        dw.Quiz(SUMS, hand_in=True, title=title, name=name).hand_in(f"in/{name} {title}.json")
    book = dw.gradebook("in", dw.Quiz(SUMS, hand_in=True, title="Week 2"), roster)
    assert [(row["score"], row["flags"]) for row in book.rows] == [(0, ""), (None, "missing")]
    assert [row["reason"] for row in book.set_aside] == ["It is work on 'Week 1'."] * 2


def test_a_change_to_ones_own_rules_is_never_marked_silently():
    def quiz(score, **more):
        rules = {"name": "mine", "title": "Mine", "block_score": score}
        dw.register(LineGame(type("Mine", (LineRules,), rules)))
        return dw.Quiz("mine/blocked-score", count=5, hand_in=True, variants=1, **more)

    sat = quiz("difference", name="Ana")
    for number, card in enumerate(sat.questions, 1):
        sat.submit(card.solution, number)
    sat.hand_in("Ana.json")
    assert dw.gradebook("Ana.json", quiz("difference")).rows[0]["score"] == 5
    for marked_with in (quiz("others"), None):
        (row,) = dw.gradebook("Ana.json", marked_with).rows
        assert (row["score"], row["flags"][:10]) == (None, "mismatched")


def test_a_corrected_key_is_not_told_what_was_written_for_a_wrong_answer():
    with pytest.warns(UserWarning, match="give it as success"):
        card = dw.Question("How many doubles?", 7, feedback={7: "One too many."})
    assert card.check(7).feedback == "**Right.** The answer is 7."
    with warnings.catch_warnings(action="error"):
        assert (
            dw.Question("How many?", 7, success="Spot on.").check(7).feedback.startswith("Spot on.")
        )


@pytest.mark.slow
def test_a_class_may_practise_far_past_five_megabytes_in_one_file():
    practice = dw.Practice("draw/new-end", hand_in=True, name="Pupil 0", save="class.json")
    practise(practice, 10)
    document, text = (
        json.loads(Path("class.json").read_bytes()),
        json.dumps(events_in("class.json")),
    )
    for pupil in range(1, 900):
        copy = text.replace(document["events"][0]["sitting"], f"{pupil}")
        document["events"] += json.loads(copy.replace("Pupil 0", f"Pupil {pupil}"))
    Path("class.json").write_text(json.dumps(document))
    assert Path("class.json").stat().st_size > 6_000_000
    practice = dw.Practice("draw/new-end", hand_in=True, name="Ana", save="class.json")
    practise(practice, 2)
    assert not practice.save_error
    assert len(dw.gradebook("class.json").rows) == 901


def test_the_game_after_a_lesson_keeps_its_level():
    def game():
        lesson = dw.Lesson("draw", save="s.json")
        send(lesson, "go", to=9), send(lesson, "play-game")
        return lesson

    def labels(shown):
        return [button["label"] for button in shown["header"]["buttons"]]

    usual = labels(screen(lesson := game()))
    chosen = labels(send(lesson, "level"))
    assert labels(screen(game())) == chosen != usual


def test_practice_is_still_marked_beside_a_quiz_with_a_title():
    practice = dw.Practice("draw/new-end", hand_in=True, name="Ana")
    practise(practice, 2)
    practice.hand_in("in/practice.json")
    book = dw.gradebook("in", dw.Quiz(SUMS, hand_in=True, title="Week 1"))
    assert [(row["name"], row["answered"]) for row in book.practice] == [("Ana", 2)]


def test_a_title_is_the_same_however_its_accents_are_spelt():
    def quiz(title, **more):
        return dw.Quiz("draw", count=3, hand_in=True, title=title, **more)

    sat = quiz("Lecci\u00f3n", name="Ana")
    sat.submit(sat.questions[0].solving_path[0], 1)
    sat.hand_in("ana.json")
    (row,) = dw.gradebook("ana.json", quiz("Leccio\u0301n")).rows
    assert (row["score"], row["flags"]) == (1, "")
