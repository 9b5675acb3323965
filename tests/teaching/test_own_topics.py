"""An author's own functions as topics: making, saving, practising and marking."""

import itertools
import json
import random
import re
import shutil
import subprocess
import sys
import textwrap
from functools import partial
from pathlib import Path

import pytest
from support.stored import edit

import domino_widgets as dw
from domino_widgets.authoring.own_topics import topic as own_topic
from domino_widgets.authoring.own_topics.elsewhere import parts_elsewhere
from domino_widgets.cli import main
from domino_widgets.teaching.practice import portable
from domino_widgets.work.questions import described

CLASS = {"mode": "test", "hand_in": True}


@pytest.fixture(autouse=True)
def no_second_process(monkeypatch):
    """It takes most of the time, so only the tests that are about it start one."""
    monkeypatch.setattr(own_topic, "parts_elsewhere", lambda asked: {})


def pips(seed, slip=0):
    r = dw.deal("draw", seed=seed)
    total = r.hands[0].pips
    feedback = {7: "That is how many tiles."}
    return dw.Question("Your pips?", total + slip, position=r, seat=0, feedback=feedback)


def sums(seed, most=1000, words="What is {} + {}?", **more):
    rng = random.Random(seed)
    a, b = rng.randrange(most), rng.randrange(most)
    return dw.Question(words.format(a, b), a + b, **more)


def shed(seed):
    r = dw.deal("block", seed=seed)
    r = r.after(r.legal_moves()[0])
    return dw.Puzzle(r, "Make a move.", r.legal_moves()[:1], task="Take your turn.")


class Times:
    def __init__(self, table):
        self.table = table

    def __call__(self, seed):
        return dw.Question(f"{self.table} times {seed % 12}?", self.table * (seed % 12))


def prompts(quiz):
    return [card.prompt for card in quiz.questions]


def sit(quiz, name, folder, right=99):
    quiz.name = name
    for number, card in enumerate(quiz.questions, 1):
        quiz.submit(card.solution if number <= right else 7, number)
    quiz.hand_in(folder / f"{name}.json")


def marks(book):
    return [(row["score"], row["flags"]) for row in book.rows]


def practise(practice, count):
    for _ in range(count):
        practice.submit(practice.question.solution)
        practice.next()


def test_every_kind_of_callable_is_a_topic_beside_a_games():
    items = [pips, lambda s: sums(s), lambda s: shed(s), partial(sums, most=5), Times(3)]
    quiz = dw.Quiz([*items, {"topic": pips, "count": 2}, "draw/new-end"], seed=1, players=3)
    names = ["pips", "lambda", "lambda 2", "sums", "Times", "pips", "pips", "draw/new-end"]
    assert [card.topic for card in quiz.questions] == names
    assert all(quiz.submit(c.solution, n).correct for n, c in enumerate(quiz.questions, 1))
    assert len(dw.Quiz(pips).questions) == 5
    assert [card.topic for card in dw.Lesson([pips, sums]).steps] == ["pips", "sums"]


def test_seeds_are_plain_and_the_same_everywhere():
    def echo(seed):
        assert type(seed) is int and 0 <= seed < 2**31
        return dw.Question(f"{seed}", 0)

    assert prompts(dw.Quiz(echo, 2, seed=1)) == ["464278466", "2098574578"]
    assert dw.question(echo, seed=1).prompt == "1"
    for seed in (-1, 10**30, "week 1"):
        assert dw.question(echo, seed=seed).prompt == dw.question(echo, seed=seed).prompt


@pytest.mark.parametrize("count", [3, 12])
def test_no_pupil_is_asked_one_thing_twice(count):
    times = Times(3)
    deck = dw.Quiz([times, {"topic": times, "count": count - 1}], **CLASS).deck
    papers = [tuple(c.prompt for c in deck.cards_for(f"Pupil {n}")) for n in range(40)]
    assert all(len(set(paper)) == count for paper in papers)
    assert len(set(papers)) > 10 or count == 12


def test_a_function_with_one_card_repeats_it_and_can_be_learnt(tmp_path):
    card = dw.Question("Tiles in a set?", 28)
    assert prompts(dw.Quiz(lambda seed: card, 3)) == [card.prompt] * 3
    assert card.topic == ""
    practice = dw.Practice(lambda seed: card, hand_in=True, name="Ana")
    practise(practice, 3)
    assert practice.mastered == ["lambda"]
    practice.hand_in(tmp_path / "Ana.json")
    assert marks(dw.gradebook(tmp_path, quiz=practice)) == [(1, "")]


def test_a_second_sitting_counts_though_it_meets_the_same_cards(tmp_path):
    for day, answer in enumerate([7, 28]):
        practice = dw.Practice(lambda seed: dw.Question("Tiles?", 28), hand_in=True, name="Ana")
        for _ in range(5):
            practice.submit(answer)
            practice.next()
        practice.hand_in(tmp_path / f"{day}.json")
    shutil.copy(tmp_path / "1.json", tmp_path / "copy.json")
    (row,) = dw.gradebook(tmp_path, quiz=practice).rows
    assert (row["score"], row["answered"], row["flags"]) == (1, 10, "joined from 2 sittings")


def test_marking_follows_a_corrected_key_and_names_the_rule(tmp_path):
    sit(dw.Quiz(partial(pips, slip=1), 3, **CLASS), "Ana", tmp_path)
    quiz = dw.Quiz(pips, 3, **CLASS)
    sit(quiz, "Luis", tmp_path, right=2)
    book = dw.gradebook(tmp_path, quiz=quiz)
    assert marks(book) == [(0, ""), (2, "")]
    assert book.grid == [{"name": "Ana", "Pips": 0}, {"name": "Luis", "Pips": 0.67}]
    assert [row["misconception"] for row in book.misconceptions] == [
        "Answered 7: That is how many tiles."
    ]
    assert marks(dw.gradebook(tmp_path, topics=[pips])) == marks(book)
    assert all("the function pips" in flags for _, flags in marks(dw.gradebook(tmp_path)))
    file = book.next_quiz(tmp_path / "week 2.toml", 4)
    assert [card.topic for card in dw.Quiz.load(file, topics=[pips]).questions] == ["pips"] * 4
    with pytest.raises(dw.DominoError, match=r"week 2.toml: question 1: .*'pips'.*--topics"):
        dw.Quiz.load(file)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (sums, partial(sums, words="What is {} - {}?")),
        (sums, partial(sums, most=400_000)),
        (lambda s: pips(s), lambda s: pips(s + 1)),
        (lambda s: sums(s), lambda s: pips(s)),
    ],
)
def test_work_on_a_function_that_has_changed_is_kept_and_not_counted(before, after, tmp_path):
    save = tmp_path / "save.json"
    for make in (partial(dw.Quiz, count=2, **CLASS), partial(dw.Practice, hand_in=True)):
        save.unlink(missing_ok=True)
        widget = make(before, save=save, name="Ana")
        widget.submit(7)
        widget.hand_in(tmp_path / "in" / "Ana.json")
        kept = save.read_bytes()
        with pytest.raises(dw.DominoError, match="none in common"):
            make(after, save=save)
        assert save.read_bytes() == kept
        ((score, flags),) = marks(dw.gradebook(tmp_path / "in" / "Ana.json", quiz=make(after)))
        assert not score and re.search("no question in common|question changed", flags)
    assert dw.Quiz(before, seed=1)._page().key != dw.Quiz(after, seed=1)._page().key


def test_two_lambdas_that_swap_places_are_not_confused(tmp_path):
    both = [lambda s: sums(s), lambda s: sums(s + 1)]
    sit(dw.Quiz(both, **CLASS), "Ana", tmp_path)
    assert marks(dw.gradebook(tmp_path, quiz=dw.Quiz(both, **CLASS))) == [(2, "")]
    assert marks(dw.gradebook(tmp_path, quiz=dw.Quiz(both[::-1], **CLASS)))[0][0] is None
    for each in both:
        dw.Quiz(each, save=f"{tmp_path}/saves/").submit(7)
    assert len(list(tmp_path.glob("saves/*.json"))) == 2


def test_an_id_lets_the_words_change_with_a_flag(tmp_path):
    sit(dw.Quiz(partial(sums, id="sum"), 1, **CLASS), "Ana", tmp_path)
    quiz = dw.Quiz(partial(sums, id="sum", words="Add {} and {}."), 1, **CLASS)
    flag = "question changed: Q1, marked as answered"
    assert marks(dw.gradebook(tmp_path, quiz=quiz)) == [(1, flag)]


def test_another_pupils_questions_are_flagged(tmp_path):
    quiz = dw.Quiz(sums, 3, **CLASS)
    sit(quiz, "Ana", tmp_path)
    file = tmp_path / "Ana.json"
    file.write_text(file.read_text().replace('"Ana"', '"Luis"'))
    assert "not the questions set for this name" in marks(dw.gradebook(file, quiz=quiz))[0][1]


def test_unseeded_work_resumes_though_unseen_tiles_differ(tmp_path):
    def held(seed):
        r = dw.position("draw", line="5-4", hands=[f"{seed % 4}-6", "6-6"])
        return dw.Question("Pips?", seed % 4 + 6, position=r)

    def make():
        return dw.Quiz([held, sums, shed, dw.question(sums)], save=tmp_path / "s.json")

    quiz = make()
    for number, card in enumerate(quiz.questions, 1):
        quiz.submit(card.solution, number)
    again = make()
    assert (again.score, prompts(again)) == (4, prompts(quiz))
    sit(dw.Quiz(held, 2, **CLASS), "Ana", tmp_path / "in")
    assert marks(dw.gradebook(tmp_path / "in", quiz=dw.Quiz(held, 2, **CLASS))) == [(2, "")]


def test_a_failure_names_its_seed_and_keeps_its_cause():
    def risky(seed):
        return sums(seed) if seed % 9 else 1 / 0

    for make in (partial(dw.Quiz, count=1, **CLASS), dw.Practice):
        with pytest.raises(dw.DominoError, match=r"topic risky failed for seed \d+") as caught:
            make(risky)
        assert isinstance(caught.value.__cause__, ZeroDivisionError)
    seed = int(str(caught.value).split("seed ")[1].split(",")[0])
    with pytest.raises(dw.DominoError, match=f"seed {seed},"):
        dw.question(risky, seed=seed)


_calls = itertools.count()


@pytest.mark.parametrize(
    ("function", "said"),
    [
        (lambda seed: None, "returned None"),
        (lambda: None, "TypeError"),
        (lambda seed: sums(random.random()), "change in the wording"),
        (lambda seed: pips(None), "change in the position"),
        (lambda seed: dw.Question("How many?", next(_calls)), "change in the key"),
        (lambda seed: dw.Question("About?", 5, tolerance=next(_calls)), "change in the key"),
        (lambda s: dw.Question("Which?", "a", choices=random.sample("abcdefgh", 8)), "choices"),
    ],
)
def test_a_faulty_function_is_reported_when_the_work_is_made(function, said):
    for make in (dw.Quiz, dw.Lesson, dw.Practice):
        with pytest.raises(dw.DominoError, match=r"topic lambda .*seed \d+") as caught:
            make([function])
        assert said in str(caught.value)


def test_seeding_the_global_generator_works_and_leaves_it_as_it_was():
    def old_style(seed):
        random.seed(seed)
        return sums(random.random())

    state = random.getstate()
    assert prompts(dw.Quiz(old_style, seed=1)) == prompts(dw.Quiz(old_style, seed=1))
    assert random.getstate() == state


def test_hashes_are_caught_by_a_second_process(monkeypatch):
    monkeypatch.setattr(own_topic, "parts_elsewhere", parts_elsewhere)

    def harmless(seed):
        return dw.Question(f"{seed}?", "a", choices=list(set("abcdefgh")))

    with pytest.raises(dw.DominoError, match=r"topic lambda .* seed \d+ in a second Python"):
        dw.Quiz([harmless, pips, lambda seed: sums(hash(str(seed)))])


def test_a_test_refuses_a_puzzle_of_several_moves():
    def two(seed):
        r = dw.position("draw", line="5-4", hands=["4-4 4-3 0-0", "6-6 1-1"], boneyard="")
        return dw.Puzzle(r, "Play both.", "4-4", then=[{"accept": "4-3"}])

    with pytest.raises(dw.DominoError, match="topic two gave a puzzle of several moves"):
        dw.Quiz(two, mode="test")


@pytest.mark.parametrize("make", [dw.Quiz, dw.Practice])
def test_game_options_are_not_dropped_silently(make):
    for items, options in [([pips], {"players": 3}), ([{"topic": pips, "players": 3}], {})]:
        with pytest.raises(dw.DominoError, match=r"players.*functools.partial"):
            make(items, **options)


def test_no_pupil_makes_the_function_run():
    calls = []

    def counted(seed):
        calls.append(seed)
        return sums(seed)

    quiz, practice = dw.Quiz([counted, "draw/new-end"], **CLASS), dw.Practice(counted)
    calls.clear()
    for name in ("Ana", "Luis", "Mo"):
        quiz.name = name
    quiz.hand_in()
    quiz._page()
    quiz._controller.act("practise-missed", {})
    follow_up, met = quiz._controller._practice, []
    for _ in range(30):
        met.append(follow_up.question.card)
        follow_up.next()
    assert {card.topic for card in met} == {"counted", "draw/new-end"}
    assert quiz.questions[0].prompt not in [card.prompt for card in met]
    seen = [practice.question.prompt, *(practice.next().prompt for _ in range(110))]
    assert len(set(seen[:100])) == len(set(seen)) == 100
    assert calls == []


def test_every_run_of_an_unseeded_quiz_checks_the_same_seeds():
    def run():
        seeds = set()
        quiz = dw.Quiz(lambda seed: seeds.add(seed) or sums(seed), 10)
        return seeds, prompts(quiz)

    (authors, asked_first), (pupils, asked_then) = run(), run()
    assert authors == pupils and asked_first != asked_then


def test_practice_resumes_and_two_widgets_add_to_one_history(tmp_path):
    make = partial(dw.Practice, [sums, "draw/new-end"], save=tmp_path / "p.json")
    one, other = make(seed=1), make(seed=2)
    practise(one, 3), practise(other, 3)
    assert list(make().mastery) == ["sums", "draw/new-end"]
    assert sum(skill.answered for skill in make()._controller.mastery.skills.values()) == 6


def test_a_hinted_answer_is_a_miss_in_the_table_of_practised_rules(tmp_path):
    practice = dw.Practice(partial(sums, hints=["Add."], title="Adding"), hand_in=True, name="Ana")
    practice._controller.act("hint", {})
    practise(practice, 2)
    practice.hand_in(tmp_path / "Ana.json")
    rules = dw.gradebook(tmp_path, quiz=practice).rules
    assert rules == [{"rule": "Adding", "topic": "sums", "right": 1, "asked": 2}]


def test_a_page_of_practice_carries_cards_that_mark_alike():
    def tactic(seed):
        return dw.question("draw/new-end", seed=seed % 3)

    syllabus = dw.Practice([pips, shed, tactic]).syllabus
    carried = portable.Hosted(portable.describe(syllabus))._syllabus
    for name, bank in syllabus.banks.items():
        for ours, theirs in zip(bank, carried.banks[name], strict=True):
            assert described(ours) == described(theirs)
            assert ours.stage(()) == theirs.stage(())
            assert ours.check(ours.solution) == theirs.check(ours.solution)

    class Mine(dw.Question):
        pass

    with pytest.raises(dw.DominoError, match="topic lambda hold a Mine"):
        dw.Practice(lambda seed: Mine("One?", 1)).embed()


def test_only_a_page_with_maths_carries_the_libraries_for_it():
    def libraries(*topics, **more):
        return json.loads(dw.Practice(topics, **more)._page().data["setup"])["libraries"]

    assert not libraries(Times(3), "draw/new-end")
    assert libraries(partial(sums, most=2, hints=["Find $a + b$."]))
    assert libraries(partial(sums, most=2, hints=[r"Find \(a + b\)."]))
    assert libraries("draw/new-end", title="$x$")


def test_the_sample_hand_in_is_marked():
    sample = Path(__file__).parent.parent / "samples" / "progress-2-own-topics.json"
    assert marks(dw.gradebook(sample, quiz=dw.Quiz([pips, Times(3), pips], **CLASS))) == [(2, "")]


@pytest.mark.parametrize("name", ["q.xml", "q.json", "q.html"])
def test_other_formats_hold_the_authors_words(name, tmp_path):
    text = dw.Quiz([sums, shed], seed=1).export(tmp_path / name).read_text()
    assert prompts(dw.Quiz(sums, 1, seed=1))[0] in text and "Take your turn." in text


def test_the_command_marks_another_processs_work_and_runs_only_what_it_is_given(tmp_path, capsys):
    source = """
        import random
        from os import system
        import domino_widgets as dw

        def larger(seed):
            a, b = random.Random(seed).sample(range(99), 2)
            choices = dict(zip("xyz", {str(a), str(b), "neither"}))
            return dw.Question(f"{a} or {b}?", str(max(a, b)), choices=choices)

        if __name__ == "__main__":
            quiz = dw.Quiz.load("quiz.toml", topics=[larger], name="Ana")
            for number, card in enumerate(quiz.questions, 1):
                quiz.submit(card.solution, number)
            quiz.hand_in("in/Ana.json")
    """
    unit, quiz = tmp_path / "unit.py", tmp_path / "quiz.toml"
    unit.write_text(textwrap.dedent(source))
    quiz.write_text('format = 1\nhand_in = true\n[[question]]\ntopic = "larger"\ncount = 6\n')
    subprocess.run([sys.executable, unit], cwd=tmp_path, check=True)
    command = ["gradebook", str(tmp_path / "in"), "--quiz", str(quiz)]
    assert main(command) != 0
    assert "--topics FILE.py" in capsys.readouterr().err
    assert main([*command, "--topics", str(unit), "-o", str(tmp_path / "m.csv")]) == 0
    assert '"Ana",6,6,100,"",' in (tmp_path / "m.csv").read_text()
    quiz.write_text(quiz.read_text().replace("larger", "system"))
    with pytest.raises(dw.DominoError, match="Choose from: larger, draw, "):
        dw.Quiz.load(quiz, topics=unit)


def test_a_course_and_the_export_command_take_functions_only_from_their_caller(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    Path("unit.py").write_text(
        "import domino_widgets as dw\nopen('ran', 'a').write('.')\n"
        "twice = lambda seed: dw.Question(f'Twice {seed % 9}?', seed % 9 * 2)"
    )
    Path("quiz.toml").write_text('format = 1\n[[question]]\ntopic = "twice"')
    for item in ('quiz = "quiz.toml"', 'lesson = "quiz.toml"', 'practice = "twice"'):
        Path("course.toml").write_text(f'format = 1\n[[item]]\n{item}\ntopics = "unit.py"')
        with pytest.raises(dw.DominoError, match="topics cannot be set here"):
            dw.Course.load("course.toml")
    assert not Path("ran").exists()
    items = ['quiz = "quiz.toml"', 'lesson = "twice"', 'practice = ["twice", "draw/new-end"]']
    Path("course.toml").write_text("\n[[item]]\n".join(["format = 1", *items]))
    quiz, lesson, practice = dw.Course.load("course.toml", topics="unit.py").items
    assert {quiz.questions[0].topic, lesson.steps[0].topic, practice.question.topic} == {"twice"}
    assert Path("ran").read_text() == "."
    for what in (["course.toml"], ["quiz", "quiz.toml"], ["quiz", "twice"], ["practice", "twice"]):
        assert main(["export", *what]) != 0
        assert main(["export", *what, "--topics", "unit.py"]) == 0
    assert "Twice" in Path("twice-quiz.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("seed", [-2, 2**31, "7", None, 1.0, True])
def test_a_damaged_seed_never_reaches_the_function(seed, tmp_path):
    quiz = dw.Quiz(sums, 1, **CLASS)
    sit(quiz, "Ana", tmp_path)
    edit(tmp_path / "Ana.json", "Asked", seed=seed)
    assert "damaged" in dw.gradebook(tmp_path, quiz=quiz).unreadable[0]["problem"]
