"""Whatever goes wrong in Moodle, it ends with the mark or the pupil is told and has a file."""

import json
import re
import subprocess
import zipfile
from fractions import Fraction
from pathlib import Path

import pytest
from support.lms import SCORE, STATUS, interactions, sums
from support.packages import bundled

import domino_widgets as dw

SUPPORT = Path(__file__).parent.parent / "support"
MODULES = ("session", "sitting", "work", "suspend-data", "lms")
RUN = """(async () => {
  const ends = [];
  for (let seed = 1; seed <= input.seeds; seed++) ends.push(await runInMoodle(input, seed));
  console.log(JSON.stringify(ends));
})()"""


def runs(item, steps, seeds, folder):
    with zipfile.ZipFile(item.export(folder / "package.zip", format="scorm")) as archive:

        def data(address):
            html = archive.read(address).decode()
            return json.loads(re.search(r'json" id="dw-\w+">(.*?)</', html)[1])

        scorm = data("index.html")["scorm"]
        pages = [data(each["address"]) for each in scorm["items"]]
    given = {"scorm": scorm, "pages": pages, "steps": steps, "seeds": seeds}
    script = [
        bundled(*(f"carriers/scorm/{name}.js" for name in MODULES)),
        *((SUPPORT / name).read_text("utf-8") for name in ("moodle.js", "moodle_runs.js")),
        f"const input = {json.dumps(given)};",
        RUN,
    ]
    output = subprocess.check_output(["node", "-"], input="\n".join(script), encoding="utf-8")
    return json.loads(output)


def sat(index, quiz, answers):
    actions = [
        {"type": "answer", "answer": answer, "number": number}
        for number, answer in enumerate(answers, 1)
        if answer
    ]
    # Before handing in, a pupil sees which answers were lost, and gives them again.
    last = [[*actions, {"type": "hand-in"}]] * (quiz.deck.mode == "test")
    return [(index, step) for step in [[each] for each in actions] + last]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("parts", "score", "results"),
    [
        ([("test", ["2", "4", "9"])], "66.67", "correct correct wrong"),
        ([("practice", ["9", "9", "9"])], "0", "wrong wrong wrong"),
        (
            [("practice", ["2", "9", "6"]), ("test", ["2", "", "9"])],
            "50",
            "correct wrong correct correct wrong wrong",
        ),
    ],
    ids=["test", "nothing right", "course"],
)
def test_saved_is_true_under_any_run_of_moodles_faults(parts, score, results, tmp_path):
    quizzes = [sums(1, 2, 3, mode=mode, title=mode) for mode, _ in parts]
    steps = [step for n, quiz in enumerate(quizzes) for step in sat(n, quiz, parts[n][1])]
    ends = runs(dw.Course("Unit", quizzes) if parts[1:] else quizzes[0], steps, 300, tmp_path)
    for end in ends:
        assert not end["untruths"], end
        if end["told"]:
            assert all(end["files"]) and not end["mendsAtEnd"], end
            continue
        record = end["record"]
        assert (end["saved"], record[SCORE], record[STATUS]) == (True, score, "completed"), end
    # A review cannot write, so a report by question is whole only where the last visit could.
    whole = [end["record"] for end in ends if end["open"] and not end["told"]]
    assert {" ".join(row["result"] for row in interactions(each)) for each in whole} == {results}

    told = [end for end in ends if end["told"]]
    assert len(told) > 20 and len(whole) > 60
    met = {fault for end in ends for fault in end["met"]}
    # A test alone has no score for "Force completed" to act on until it is over.
    assert met == {"200", "offline", "503", *["reopened"] * (parts[0][0] != "test")}
    right = 0
    for quiz, file in zip(quizzes, told[0]["files"], strict=True):
        (tmp_path / "in.json").write_text(file, "utf-8")
        right += dw.gradebook(tmp_path / "in.json", quiz=quiz).rows[0]["score"]
    assert right == results.count("correct")


def test_each_kind_of_answer_is_reported_as_a_teacher_can_read_it(tmp_path):
    position = dw.position("draw", line="5-4 4-2", hands=["5-5 3-6 1-6", "5-3 5-1 4-4"])
    long = "🁣" * 200
    cards = [
        dw.Note("Take care."),
        dw.Question("Pips?", 17, id="¿cuántos puntos?"),
        dw.Question("The chance?", Fraction(1, 4)),
        dw.Question("Colour?", "a", choices={"a": "Red", "b": "Dark green"}),
        dw.Question("Which?", long, choices=[long, "No"]),
        dw.Puzzle(position, "Go on.", "5-5"),
        dw.Question("Left out?", 1),
    ]
    quiz = dw.Quiz(cards, mode="test")
    steps = sat(0, quiz, ["", "16", "1/4", "b", long, cards[5].solving_path[0]])
    end = next(end for end in runs(quiz, steps, 10, tmp_path) if end["open"] and not end["told"])
    assert [tuple(row.values()) for row in interactions(end["record"])] == [
        ("Q2_cuantos_puntos", "numeric", "16", "wrong"),
        ("Q3", "fill-in", "1/4", "correct"),
        ("Q4", "fill-in", "Dark green", "wrong"),
        ("Q5", "fill-in", long[:127], "correct"),
        ("Q6", "performance", cards[5].solving_path[0], "correct"),
        ("Q7", "numeric", "", "wrong"),
    ]
