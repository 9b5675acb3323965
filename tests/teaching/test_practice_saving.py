"""No practice is lost: over days, between widgets, or on a shared computer."""

import json
import random
import shutil
from pathlib import Path
from unittest.mock import Mock

import pytest
from support.faults import full_disk
from support.learners import practise, progress, wrong_answer
from support.screens import screen, send
from support.stored import events_in, names_in

import domino_widgets as dw
from domino_widgets.teaching.practice.portable import Hosted, describe
from domino_widgets.work import practice_paper

END, FIT = "draw/new-end", "draw/which-fit"
SAMPLE = Path(__file__).parent.parent / "samples" / "progress-2-practice.json"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "me.json"


def answered(practice):
    return int(progress(practice)["detail"].split()[0])


def test_stopping_and_resuming_changes_nothing(file):
    straight, stopping = dw.Practice("draw", seed=5), dw.Practice("draw", seed=5, save=file)
    stopping.next(), straight.next()
    assert not file.exists()
    for _ in range(3):
        assert practise(stopping, 5, [FIT]) == practise(straight, 5, [FIT])
        stopping = dw.Practice("draw", seed=5, save=file)
        assert stopping.mastery == straight.mastery
        assert stopping.question.picture() == straight.question.picture()


def test_resuming_makes_only_the_latest_card_again(file, monkeypatch):
    practice, chance = dw.Practice([END, FIT], seed=2, save=file), random.Random(2)
    for _ in range(60):
        right, wrong = practice.question.solution, wrong_answer(practice.question)
        for step in chance.choice([[], [right], [right], [wrong, right], [None], [None, right]]):
            send(practice, "hint") if step is None else practice.submit(step)
        practice.next()
    practice.submit(wrong_answer(practice.question))
    made = Mock(wraps=practice_paper.made_again)
    monkeypatch.setattr(practice_paper, "made_again", made)
    again = dw.Practice([END, FIT], seed=2, save=file)
    assert len({call.args[0] for call in made.call_args_list}) == 1
    assert (again.mastery, progress(again)) == (practice.mastery, progress(practice))
    old, noted = (each._controller.paper.work for each in (practice, again))
    assert [work.state for work in noted] == [work.state for work in old]


def test_a_page_is_sent_only_what_each_click_adds(file):
    practice = dw.Practice(END, seed=1, save=file)
    practise(practice, 20)
    hosted, text = Hosted(describe(practice.syllabus)), file.read_text()
    reply = json.loads(hosted.handle(json.dumps({"action": {"type": "refresh"}, "saved": text})))
    for click in ("solution", "next"):
        action = {"type": click, "revision": reply["screen"]["revision"]}
        reply = json.loads(hosted.handle(json.dumps({"action": action})))
        text = text[: reply["kept"]] + reply["saved"]
    assert len(reply["saved"]) < len(text) / 10
    file.write_text(text)
    assert answered(dw.Practice(END, seed=1, save=file)) == 21


def test_a_teacher_marks_the_answers_and_not_their_notes(tmp_path):
    practice = dw.Practice(END, hand_in=True, name="Ana", save=False)
    practise(practice, 6, [END])
    practice.hand_in(file := tmp_path / "Ana.json")
    honest = dw.gradebook(file, practice).practice
    assert '"wrong"' in file.read_text()
    file.write_text(file.read_text().replace('"wrong"', '"right"'))
    assert dw.gradebook(file, practice).practice == honest


def test_running_the_cell_again_does_not_undo_a_wrong_try(file):
    practice = dw.Practice(END, save=file)
    practice.submit(wrong_answer(practice.question))
    again = dw.Practice(END, save=file)
    assert again.submit(practice.question.solution).correct and again.mastery == practice.mastery


@pytest.mark.parametrize("seed", [None, 1])
def test_widgets_on_one_file_keep_their_own_questions_and_every_answer(file, seed):
    chance, positions = random.Random(1), set()
    widgets = [dw.Practice([END, FIT], seed=seed, save=file) for _ in range(3)]
    for _ in range(40):
        practice = chance.choice(widgets)
        card = practice.question
        if chance.random() < 0.1:
            widgets[widgets.index(practice)] = dw.Practice([END, FIT], seed=seed, save=file)
        elif chance.random() < 0.6:
            assert practice.submit(card.solution).correct
            positions.add(card.picture())
        else:
            practice.next()
    assert answered(dw.Practice([END, FIT], save=file)) == len(positions) > 8
    assert len({event["sitting"] for event in events_in(file)}) == 1


def test_answers_made_while_the_disk_is_full_join_those_of_another_widget(file):
    one, other = dw.Practice(END, save=file), dw.Practice(END, save=file)
    practise(one, 1)

    with full_disk():
        practise(one, 2), practise(other, 3)
        assert "No space left" in one.save_error
    practise(other, 1)
    assert answered(dw.Practice(END, save=file)) == 7


def test_pupils_share_a_computer_and_hand_in_more_than_once(file, tmp_path):
    practice = dw.Practice(END, hand_in=True, save=file)
    with pytest.raises(dw.SetupError, match="needs a name"):
        practice.submit(1)
    send(practice, "name", name="Anna"), send(practice, "begin")
    practise(practice, 3)
    practice.correct_name("Ana")
    practice.name = "Luis"
    practise(practice, 1, wrong_on=[END])
    practice = dw.Practice(END, hand_in=True, save=file)
    asks = screen(practice)["deck"]
    assert (asks["signIn"], asks["name"], "practice" in asks) == ("known", "Luis", False)
    practice.name = "ana"
    assert practice.mastered == [END]
    practice.hand_in(tmp_path / "in" / "Ana.json")
    assert practice.handed_in and json.loads(screen(practice)["deck"]["receipt"])["receipt"]
    practise(practice, 1)
    with pytest.raises(dw.SetupError, match="in first"):
        practice.clear()
    practice.hand_in(tmp_path / "in" / "Ana.json")
    practice.clear()
    assert names_in(file) == ["Luis"]
    practice.name = "Luis"
    practice.hand_in(tmp_path / "in" / "Ana.json")
    rows = dw.gradebook(tmp_path / "in").rows
    assert [(row["file"], row["answered"]) for row in rows] == [
        ("Ana (2).json", 4),
        ("Ana.json", 1),
    ]


def test_a_hand_in_replaces_only_an_earlier_copy_of_its_own_sitting(tmp_path):
    for files in (1, 2):
        practice = dw.Practice(END, seed=1, hand_in=True, name="Ana")
        for _ in range(2):
            practise(practice, 1)
            practice.hand_in(tmp_path / "Ana.json")
        assert len(list(tmp_path.iterdir())) == files


def test_a_hand_in_does_not_solve_the_open_question(file):
    practice = dw.Practice(END, hand_in=True, name="Ana", save=file)
    practise(practice, 1)
    practice.hand_in()
    again = dw.Practice(END, hand_in=True, name="Ana", save=file)
    assert again.handed_in and not screen(again)["deck"]["card"]["done"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\n,", "\n", "cut short"),
        ('"card"', '"cord"', "'card' is missing"),
        ('"day":"2', '"day":"x', "is not a day"),
        ('"topic":"draw/', '"topic":"draw/x', "Question 1: There is no topic"),
        ("moves: ", "moves: 9-9, ", "Question 1"),
        ('"recipe": ["draw/', '"recipe": ["block/', "a different practice"),
        ('"kind": "practice"', '"kind": "quiz"', "a quiz, not a practice"),
    ],
)
def test_a_damaged_save_is_refused_and_kept(file, old, new, message):
    practise(dw.Practice(END, save=file), 2)
    damaged = file.read_text().replace(old, new)
    file.write_text(damaged)
    with pytest.raises(dw.SetupError, match=f"{message}.*has not been changed"):
        dw.Practice(END, save=file)
    assert file.read_text() == damaged


def test_other_work_is_never_written_over(file, tmp_path):
    practice = dw.Practice(END, save=file)
    practise(practice, 1)
    for other in ({"hand_in": True}, {"players": 3}, {"title": "Week 2"}):
        with pytest.raises(dw.SetupError, match=r"another (title|mode)|a different practice"):
            dw.Practice(END, save=file, **other)
        practise(
            dw.Practice(END, save=f"{tmp_path}/all/", name=other.get("hand_in") and "A", **other), 1
        )
    assert len(list((tmp_path / "all").glob("draw-practice-*.json"))) == 3
    for widget in (dw.Quiz(END), dw.Practice(END)):
        with pytest.raises(dw.SetupError, match="holds saved work"):
            widget.hand_in(file)


def test_the_sample_still_opens_and_marks_the_same(file):
    practice = dw.Practice([FIT, END], hand_in=True, name="Ana", save=shutil.copy(SAMPLE, file))
    assert (practice.mastered, answered(practice)) == ([FIT], 6)
    (row,) = dw.gradebook(SAMPLE).rows
    assert (row["name"], row["score"], row["out of"]) == ("Ana", 1, 2)


def test_two_tabs_that_write_at_once_lose_nothing():
    tabs = [Hosted(describe(dw.Practice(END).syllabus)) for _ in range(2)]

    def ask(tab, saved, kind, **more):
        refresh = {"action": {"type": "refresh"}, "saved": saved}
        revision = json.loads(tab.handle(json.dumps(refresh)))["screen"]["revision"]
        action = {"type": kind, "revision": revision, **more}
        return json.loads(tab.handle(json.dumps({"action": action, "saved": saved})))

    first, _ = (ask(tab, "", "answer", answer="999")["saved"] for tab in tabs)
    both = ask(tabs[1], first, "refresh")["saved"]
    assert (
        ask(tabs[0], both, "progress")["screen"]["deck"]["practice"]["page"]["detail"]
        == "2 answered"
    )
