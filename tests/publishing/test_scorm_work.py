"""What a SCORM package stores: that it fits, and is marked as the gradebook marks all the work."""

import json
import random
import re
import subprocess
import zipfile
from fractions import Fraction
from pathlib import Path

import pytest
from support.packages import bundled

import domino_widgets as dw
from domino_widgets.publish.card_table import card_table
from domino_widgets.publish.scorm.capacity import room_for

MODULES = [f"carriers/scorm/{name}.js" for name in ("sitting", "work", "suspend-data", "lms")]
SAMPLE = Path(__file__).parent.parent / "samples" / "scorm-suspend-data-1.txt"
NAME = "𠮷" * 60
# Each run is played twice: straight through, and resumed from its stored text at each "leave".
PLAY = """
const { LmsSitting, Work, packed, unpacked } = ours;
const { items, pages, runs, name } = input;
function play(run, leaves) {
  let [work, longest, cores, receipts] = [new Work(items), "", [], []];
  work.firstName = name;
  function open(index) {
    const briefing = { kept: work.kept[index], name, firstName: work.firstName, pupil: "7" };
    const sitting = new LmsSitting(pages[index], { ...briefing, confirmed: true, byHand: true });
    const hear = ({ kept }) => { work.kept[index] = kept ?? work.kept[index] };
    return [sitting, sitting.carrier(hear)];
  }
  run.forEach((actions, index) => {
    let [sitting, carrier] = open(index);
    for (const action of actions) {
      if (!action.type.startsWith("leave")) carrier.send(action);
      else if (leaves) {
        const text = packed(work.fromFullest(index), 99);
        if (text.length > longest.length) longest = text;
        work = new Work(items, unpacked(text));
        if (action.type === "leave-full" && work.kept[index]) work.kept[index].extra = "";
        [sitting, carrier] = open(index);
      }
    }
    cores.push(work.kept[index]?.core.length ?? 0);
    receipts.push(sitting.receipt);
  });
  return { score: work.score, longest, cores, receipts };
}
return runs.map((run) => [play(run, false), play(run, true)]);
"""


def in_node(body, **given):
    call = f"(input => {{{body}}})({json.dumps(given)})"
    script = f"{bundled(*MODULES)}console.log(JSON.stringify({call}))"
    return json.loads(subprocess.check_output(["node", "-"], input=script, encoding="utf-8"))


def data_in(archive, address):
    html = archive.read(address).decode()
    return json.loads(re.search(r'json" id="dw-\w+">(.*?)</', html)[1])


def played(item, runs, folder):
    with zipfile.ZipFile(item.export(folder / "package.zip", format="scorm")) as archive:
        items = data_in(archive, "index.html")["scorm"]["items"]
        pages = [data_in(archive, each["address"]) for each in items]
    return in_node(PLAY, items=items, pages=pages, runs=runs, name=NAME)


def score_of(receipt, quiz, folder):
    (folder / "in.json").write_text(receipt, "utf-8")
    (row,) = dw.gradebook(folder / "in.json", quiz=quiz).rows
    assert "mismatched" not in row["flags"]
    return row["score"]


def long_number(dice):
    return f"{dice.randrange(10, 99)}.{dice.randrange(10**54, 10**55)}1%"


def random_actions(deck, dice):
    cards, actions = deck.cards_for(NAME if deck.hand_in else ""), []
    tables = [card_table(card) for card in cards]
    for _ in range(14 * len(cards)):
        index = dice.randrange(len(cards))
        card, stages = cards[index], tables[index]["stages"].values()
        answers = [answer for stage in stages for answer in stage["replies"]]
        if card.answered_by == "number":
            answers += ["-999999", long_number(dice), "1 2/3"]
        elif card.answered_by == "tiles":
            answers += [str(card.form.hand), "none"]
        if answers and dice.random() < 0.6:
            given = dice.choice([card.solving_path, [dice.choice(answers)]])
            actions += [{"type": "answer", "answer": each, "number": index + 1} for each in given]
        else:
            kinds = ["hint", "restart", "solution", "reveal", "leave", "leave-full", "start-again"]
            (kind,) = dice.choices(kinds, [4, 2, 2 * (deck.mode != "test"), 1, 4, 4, 1])
            actions.append({"type": kind, "number": index + 1})
    return [*actions, {"type": "hand-in"}][: len(actions) + (deck.hand_in or deck.mode == "test")]


def own_cards():
    position = dw.deal("draw", seed=3)
    return [
        dw.Note("Take care."),
        dw.Question("The chance of a double?", Fraction(1, 4), tolerance=0.2),
        dw.Question("Which?", "Sí, el | 1;2,3:4", choices=["Sí, el | 1;2,3:4", "No " * 30]),
        dw.Question("Which key?", "a", choices={"a": "Red", "b": "Green"}),
        dw.Question("Pick one.", [position.hands[0][0]], position=position, seat=0, pick=True),
        *[dw.Question("Pips?", 17, hints=["Count."])] * 2,
    ]


@pytest.mark.sweep
@pytest.mark.parametrize(
    "make",
    [
        lambda: dw.Lesson("draw"),
        lambda: dw.Quiz(own_cards()),
        lambda: dw.Quiz(own_cards(), mode="test"),
        lambda: dw.Quiz("draw", count=4, hand_in=True, variants=2),
    ],
    ids=["lesson", "quiz", "test", "hand-in"],
)
def test_the_score_is_the_gradebooks_however_often_the_work_is_resumed(make, tmp_path):
    widget, dice = make(), random.Random(12)
    cards = widget.deck.cards_for(NAME if widget.deck.hand_in else "")
    total = sum(card.has_mark for card in cards)
    room = sum(room_for(card, card_table(card), True) for card in cards)
    runs = [[random_actions(widget.deck, dice)] for _ in range(12)]
    scores = set()
    for straight, resumed in played(widget, runs, tmp_path):
        right = score_of(straight["receipts"][0], widget, tmp_path)
        assert score_of(resumed["receipts"][0], widget, tmp_path) == right
        assert straight["score"] == resumed["score"] == round(100 * right / total, 2)
        assert resumed["cores"][0] <= room
        assert re.fullmatch(r"[\w|;,:./~-]+", resumed["longest"], re.ASCII)
        scores.add(right)
    assert len(scores) > 2


def test_a_choice_with_a_key_has_room_for_its_text_too(tmp_path):
    card = dw.Question("Which?", "a", choices={"a": "Red", "b": "Green"})
    run = [{"type": "answer", "answer": "b", "number": 1}, {"type": "solution", "number": 1}]
    ((straight, _),) = played(dw.Quiz([card]), [[run]], tmp_path)
    assert 15 < straight["cores"][0] <= room_for(card, card_table(card), True)


@pytest.mark.slow
def test_the_largest_course_fits_whatever_is_typed(tmp_path):
    def course(size):
        cards = [dw.Question(f"Chance {n}?", Fraction(1, 3), tolerance=0.001) for n in range(size)]
        return dw.Course("Chances", [dw.Quiz(cards[:30]), dw.Quiz(cards[30:])])

    with pytest.raises(dw.SetupError, match=r"could take 4,097 characters.* at most 4,096"):
        course(71).export(tmp_path / "large.zip", format="scorm")
    dice = random.Random(1)

    def worst(count):
        actions = []
        for number in range(1, count + 1):
            typed = [long_number(dice), long_number(dice), "1/3"]
            actions += [{"type": "answer", "answer": each, "number": number} for each in typed]
        return [*actions, {"type": "leave"}, {"type": "start-again"}, {"type": "leave"}]

    ((straight, resumed),) = played(course(70), [[worst(30), worst(40)]], tmp_path)
    assert 3700 < len(resumed["longest"]) <= 4096
    for whole, kept in zip(straight["receipts"], resumed["receipts"], strict=True):
        first_tries = [
            {e["card"]: e["answer"] for e in json.loads(each)["events"][::-1] if "answer" in e}
            for each in (whole, kept)
        ]
        assert first_tries[0] == first_tries[1]


def test_stored_text_that_is_cut_short_or_altered_is_never_read():
    whole = SAMPLE.read_text().strip()
    cut = [whole[:n] for n in range(len(whole))]
    altered = [f"{whole[:n]}{odd}{whole[n + 1 :]}" for n in range(len(whole)) for odd in "7|é"]
    texts = [whole, *{*cut, *altered} - {whole}]
    saved, *others = in_node("return input.texts.map(ours.unpacked)", texts=texts)
    assert (saved["firstName"], saved["kept"][0]["right"]) == ("Ana Ruiz", 1)
    assert not any(others)


def test_a_time_is_a_valid_timespan_however_long():
    lengths = [0, 59_600, 3_723_000, 100 * 3_600_000, 1e15]
    spans = in_node("return input.lengths.map(ours.timespan)", lengths=lengths)
    assert spans == ["00:00:00", "00:01:00", "01:02:03", "100:00:00", "9999:59:59"]


def test_a_lesson_is_finished_though_a_solved_step_was_set_up_again(tmp_path):
    lesson = dw.Lesson([dw.Question("Tiles?", 28), dw.Question("Halves?", 2)])
    with zipfile.ZipFile(lesson.export(tmp_path / "package.zip", format="scorm")) as archive:
        (item,) = data_in(archive, "index.html")["scorm"]["items"]
        page = data_in(archive, item["address"])
    body = """
    const briefing = { name: "Ana", firstName: "Ana", pupil: "7", confirmed: true };
    const sitting = new ours.LmsSitting(input.page, briefing);
    const carrier = sitting.carrier(() => {});
    return input.actions.map((action) => (carrier.send(action), !!sitting.finished));
    """
    first, second = ({"type": "answer", "answer": answer} for answer in ("28", "2"))
    actions = [first, {"type": "restart"}, {"type": "go", "number": 2}, second]
    assert in_node(body, page=page, actions=actions) == [False, False, False, True]
