"""Seeded properties of the record: merging, and marks under edits, restarts and failed writes."""

import json
import random
import subprocess
from contextlib import nullcontext

import pytest
from support.faults import full_disk
from support.packages import bundled
from support.screens import send
from support.stored import events_in

import domino_widgets as dw
from domino_widgets.work.events import decode, encode
from domino_widgets.work.paper import DeckPaper
from domino_widgets.work.sitting import Sitting

CARDS = [dw.Question(f"{n}?", n % 3, hints=["Think."]) for n in range(4)]


def worked_on(file, dice, mode):
    """Two widgets at one sitting, so that its events come from more than one writer."""
    quizzes = [dw.Quiz(CARDS, mode=mode, hand_in=True, name="Ana", save=file) for _ in "12"]
    for step in range(25):
        quiz = dice.choice(quizzes)
        kind = dice.choice(["answer"] * 5 + ["hint", "solution", "start-again", "go"])
        number = dice.randint(1, len(CARDS))
        send(quiz, kind, answer=dice.choice("012x"), number=number, to=number)
        if dice.random() < 0.1:
            quiz.correct_name(f"Ana {step}")
    quiz.hand_in()
    return quiz.deck, events_in(file)


def shuffled_batches(events, dice):
    again = events + dice.sample(events, len(events) // 2)
    dice.shuffle(again)
    cuts = sorted(dice.sample(range(len(again)), 4))
    return [again[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]


def state_of(paper):
    cards = [(w.state, w.path, w.wrong, w.attempts, w.counts) for w in paper.work]
    return paper.sitting.names, paper.handed_in, paper.sitting.events, cards


@pytest.mark.parametrize("seed", range(12))
def test_merging_depends_on_neither_order_nor_repetition(seed, tmp_path):
    dice = random.Random(seed)
    deck, events = worked_on(tmp_path / "work.json", dice, ["test", "practice"][seed % 2])
    assert [encode(decode(each)) for each in events] == events
    whole = DeckPaper(Sitting("s", map(decode, events)), deck)
    for _ in range(5):
        paper = DeckPaper(Sitting("s"), deck)
        for batch in shuffled_batches(events, dice):
            paper.sitting.merge(map(decode, batch))
            paper.catch_up()
        assert state_of(paper) == state_of(whole)


def test_a_page_merges_to_the_same_events(tmp_path):
    dice = random.Random(1)
    _, events = worked_on(tmp_path / "work.json", dice, "test")
    for event in events:
        event["order"] //= 4  # so that ties are broken too
    runs = [shuffled_batches(events, dice) for _ in range(20)]
    script = f"""{bundled("work/sitting.js")}
    console.log(JSON.stringify({json.dumps(runs)}.map((batches) => {{
      const sitting = new ours.Sitting();
      for (const batch of batches) sitting.merge(batch);
      return [sitting.events.map((event) => event.id), sitting.names, sitting.handedIn];
    }})))"""
    merged = json.loads(subprocess.check_output(["node", "-"], input=script, encoding="utf-8"))
    whole = Sitting("s", map(decode, events))
    assert merged == [[[each.id for each in whole.events], whole.names, whole.handed_in]] * 20


class Classroom:
    """Pupils at one computer, with a plain note of what each has done to check the marks by."""

    def __init__(self, folder, dice):
        self.folder, self.dice = folder, dice
        self.cards = [self.new_card() for _ in range(4)]
        self.answers = {"Ana": {}, "Bo": {}, "Cy": {}}
        self.handed_in = set()
        self.restart()

    def new_card(self):
        dice = self.dice
        return {"words": dice.random(), "id": dice.choice(["", f"{dice.random()}"]), "key": 0}

    def made(self, **more):
        cards = [dw.Question(f"{c['words']}?", c["key"], id=c["id"]) for c in self.cards]
        return dw.Quiz([*cards, CARDS[0]], mode="test", hand_in=True, title="Week 1", **more)

    def restart(self):
        self.quiz = self.made(save=f"{self.folder}/")

    def edit(self):
        dice, card = self.dice, self.dice.choice(self.cards)
        match dice.randrange(5):
            case 0:
                self.cards.append(self.new_card())
            case 1 if len(self.cards) > 1:
                self.cards.remove(card)
            case 2:
                card["words"] = dice.random()
            case 3:
                card["key"] = dice.randrange(3)
        dice.shuffle(self.cards)
        self.restart()

    def work(self):
        dice, name = self.dice, self.dice.choice(sorted(self.answers))
        self.quiz.name = name
        if dice.random() < 0.1:
            self.quiz.correct_name(name + "a")
            self.answers[name + "a"] = self.answers.pop(name)
            self.handed_in |= {name + "a"} if name in self.handed_in else set()
        elif name in self.handed_in:
            return
        elif dice.random() < 0.05:
            self.quiz.hand_in()
            self.handed_in.add(name)
        else:
            card, answer = dice.choice(self.cards), dice.randrange(3)
            self.quiz.submit(answer, self.cards.index(card) + 1)
            self.answers[name][card["id"] or card["words"]] = answer, card["words"]


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(25))
def test_each_mark_is_what_that_pupil_did_or_is_flagged(seed, tmp_path):
    dice = random.Random(seed)
    room = Classroom(tmp_path, dice)
    for _ in range(50):
        if dice.random() < 0.2:
            dice.choice([room.edit, room.restart])()
        with full_disk(dice.randrange(200)) if dice.random() < 0.2 else nullcontext():
            room.work()
    room.restart()
    rows = {row["name"]: row for row in dw.gradebook(tmp_path, room.made(save=False)).rows}
    assert {name for name in room.answers if room.answers[name]} <= rows.keys() <= {*room.answers}
    for name, row in rows.items():
        for number, card in enumerate(room.cards, 1):
            answer, words = room.answers[name].get(card["id"] or card["words"], (None, None))
            mark, flags = row[f"Q{number}"], row["flags"]
            if answer is None and mark is None:
                assert f"Q{number}" in flags.partition("never asked")[2]
            else:
                assert mark == (answer == card["key"])
            if answer is not None and words != card["words"]:
                assert f"Q{number}" in flags.partition("question changed")[2]
